-- What a link or a code leads to, in any game: a browser's own seats, and the invitation.

-- `tokens` has up to 100 tokens with commas between. A room's past codes tell nothing to a caller
-- without a seat in it, so this is no way to guess codes, and a removed player finds nothing.
create function public.find_seats(code text, tokens text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_code text := private.clean_code(code);
  v_tokens text[] := (string_to_array(left(tokens, 13000), ','))[:100];
begin
  return private.refuse(null) || (
    with hashed as (
      select place - 1 as index, private.token_hash(token) as hash from unnest(v_tokens) with ordinality as given (token, place)
    ), found as (
      select index, 'duel' as game, duel.id, display_name as name, duel.room_code as current_code
      from hashed join public.duel_players on session_token = hash join public.duels duel on duel.id = duel_id
      where v_code = any (duel.codes) and not exists (
        select from public.duel_players later join public.duels on duels.id = later.duel_id
        where later.session_token = hash and duels.group_room is not null
      )
      union all
      select index, room.game, room.id, seats.name, room.code
      from hashed join private.seats on token_hash = hash join private.rooms room on room.id = room_id
      where v_code = any (room.codes) or exists (
        select from public.duel_players join public.duels on duels.id = duel_id where session_token = hash and v_code = any (duels.codes)
      )
    )
    select jsonb_build_object(
      'seats', coalesce(jsonb_agg(jsonb_build_object('token', index, 'game', game, 'room', id, 'name', name) order by index), '[]'),
      'is_code_reused', coalesce(bool_and(current_code is distinct from v_code), false) and (
        exists (select from public.duels where room_code = v_code) or exists (select from private.rooms where rooms.code = v_code)
      )
    )
    from found
  );
end $$;

-- What an invitation says before it is accepted. It holds nothing that opens a room or its channel.
create function public.look_up_room(code text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_max_names constant integer := 4;
  v_code text := private.clean_code(code);
  v_room private.rooms := (select rooms from private.rooms where rooms.code = v_code);
  v_game text := (select game from private.room_codes where room_codes.code = v_code);
  -- The host comes first.
  v_names text[] := array(
    select name from private.seats where room_id = v_room.id and role <> 'screen' order by number <> private.host_of(v_room), number
  ) || array(
    select display_name from public.duel_players join public.duels on duels.id = duel_id
    where room_code = v_code and not has_left order by player_slot
  );
  v_refusal text := private.refusal_of_code(code, v_game, cardinality(v_names) > 0);
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  return private.refuse(null) || jsonb_build_object('game', v_game, 'count', cardinality(v_names), 'is_locked', v_room.is_locked is true)
    || case when v_room.is_locked then '{"host": null, "names": []}' else jsonb_build_object('host', v_names[1], 'names', v_names[:c_max_names]) end;
end $$;

call private.expose('public.find_seats', 'public.look_up_room');
