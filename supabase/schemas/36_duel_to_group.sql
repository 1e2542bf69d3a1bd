-- "Play something else": both players of a finished duel go on to a group's room.

-- The link that the two have in their chat is the first duel's, so the room takes that code if it can.
create function private.code_after_duel(duel public.duels, of_token_hash text, for_game text) returns text
language plpgsql as $$
declare
  v_first text := (
    select codes[1] from public.duels join public.duel_players on duel_id = duels.id
    where session_token = of_token_hash order by created_at limit 1
  );
begin
  -- Looking first avoids waiting on a code that another call is reclaiming.
  if v_first is not null and not exists (select from private.room_codes where code = v_first) then
    insert into private.room_codes values (v_first, for_game, private.now(), private.caller_address())
    on conflict do nothing;
    if found then
      return v_first;
    end if;
  end if;
  return coalesce(duel.room_code, private.claim_code(for_game, 6));
end $$;

-- Replies with the duel, whose `group_room` sends both players on. The caller is the host.
create function public.leave_duel_for_group(room uuid, token text, game text, rules integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
  v_room private.rooms;
  v_refusal text;
begin
  if v_call.slot is null or v_duel.rematch_id is not null or v_duel.group_room is not null then
    return private.duel_reply(v_duel, v_call.slot);
  end if;
  v_refusal := coalesce(
    case when v_duel.status <> 'finished' then 'too_early' end,
    private.refusal_of_game(game, rules),
    private.refusal_of_storing(private.room_bytes())
  );
  if v_refusal is not null then
    return private.duel_reply(v_duel, v_call.slot, v_refusal);
  end if;

  insert into private.rooms (game, code, codes, called_at, active_at, seats_issued, chosen_host)
  values (
    game, private.code_after_duel(v_duel, private.token_hash(token), game), v_duel.codes, private.now(), private.now(),
    2, v_call.slot
  )
  returning * into v_room;
  insert into private.seats (room_id, number, name, token_hash, last_seen_at, present_since, protocol)
  -- Only a page that knows protocol 2 or later follows a duel to a group.
  select v_room.id, player_slot, display_name, session_token, v_room.called_at, v_room.called_at, 2
  from public.duel_players where duel_id = room and (player_slot = v_call.slot or not has_left);
  perform private.open_game(v_room, rules);
  perform private.lease_code(v_duel.room_code, '0');
  perform private.lease_code(v_room.code, '2 hours');
  perform private.publish_room(v_room);

  v_duel.room_code := nullif(v_duel.room_code, v_room.code);
  v_duel.group_room := jsonb_build_object('id', v_room.id, 'game', game);
  return private.duel_reply(private.publish_duel(v_duel, 'duels'), v_call.slot);
end $$;

call private.expose('public.leave_duel_for_group');
