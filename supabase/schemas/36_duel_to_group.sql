-- "Play something else": both players of a finished duel go on to a group's room.

-- The link that the two have in their chat is the first duel's, so that code admits others if it can be had. Four
-- letters can be guessed, so it does so only for a while.
create function private.lend_duel_code(inout room private.rooms, duel public.duels, of_token_hash text)
language plpgsql as $$
declare
  c_lease constant interval := '30 minutes';
  v_first text := (
    select codes[1] from public.duels join public.duel_players on duel_id = duels.id
    where session_token = of_token_hash order by created_at limit 1
  );
  v_code text;
begin
  perform private.free_code(duel.room_code);
  room.duel_code_until := room.called_at + c_lease;
  foreach v_code in array array_remove(array[v_first, duel.room_code], null) loop
    -- Looking first avoids waiting on a code that another call is reclaiming.
    continue when exists (select from private.room_codes where code = v_code);
    insert into private.room_codes values (v_code, room.game, room.duel_code_until, private.caller_address())
    on conflict do nothing;
    if found then
      room.duel_code := v_code;
      return;
    end if;
  end loop;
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

  insert into private.rooms (game, code, codes, called_at, active_at, seats_issued, chosen_host, language)
  values (
    game, private.claim_code(game, 6), v_duel.codes, private.now(), private.now(), 2, v_call.slot,
    private.caller_language()
  )
  returning * into v_room;
  v_room := private.lend_duel_code(v_room, v_duel, private.token_hash(token));
  insert into private.seats (room_id, number, name, token_hash, last_seen_at, present_since, protocol, is_rude)
  -- Only a page that knows protocol 2 or later follows a duel to a group.
  select v_room.id, player_slot, display_name, session_token, v_room.called_at, v_room.called_at, 2,
    private.is_rude(display_name)
  from public.duel_players where duel_id = room and (player_slot = v_call.slot or not has_left);
  perform private.open_game(v_room, rules);
  perform private.publish_room(v_room);

  v_duel.room_code := null;
  v_duel.group_room := jsonb_build_object('id', v_room.id, 'game', game);
  return private.duel_reply(private.publish_duel(v_duel, 'duels'), v_call.slot);
end $$;

call private.expose('public.leave_duel_for_group');
