-- What a link or a code leads to, in any game: a browser's own seats, and the invitation.

-- `current_code` is the code that it was found by, if that still admits to the room.
create type private.found_seat as (game text, room uuid, name text, current_code text);

-- The seats of one token that a code, past or present, leads to.
create function private.seats_by_code(wanted_code text, hash text) returns setof private.found_seat
language plpgsql as $$
declare
  v_duels public.duels[] := array(
    select duels from public.duel_players join public.duels on duels.id = duel_id where session_token = hash
  );
  v_is_duels_code boolean := exists (select from unnest(v_duels) duel where wanted_code = any (duel.codes));
  v_has_gone_to_group boolean := exists (select from unnest(v_duels) duel where duel.group_room is not null);
begin
  if not v_has_gone_to_group then
    return query
    select 'duel', duel.id, player.display_name, duel.room_code
    from unnest(v_duels) duel join public.duel_players player on player.duel_id = duel.id
    where player.session_token = hash and wanted_code = any (duel.codes);
  end if;
  -- A duel's link also leads to the group that its players went on to.
  return query
  select room.game, room.id, seat.name, case when room.id = private.room_with_code(wanted_code) then wanted_code end
  from private.seats seat join private.rooms room on room.id = seat.room_id
  where seat.token_hash = hash and (wanted_code = any (room.codes) or v_is_duels_code);
end $$;

create function private.is_code_in_use(wanted_code text) returns boolean
language sql
return exists (select from public.duels where room_code = wanted_code)
  or private.room_with_code(wanted_code) is not null;

-- `tokens` has up to 100 tokens with commas between. A room's past codes tell nothing to a caller
-- without a seat in it, so this is no way to guess codes, and a removed player finds nothing.
create function public.find_seats(code text, tokens text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_code text := private.clean_code(code);
  v_tokens text[] := (string_to_array(left(tokens, 13000), ','))[:100];
  v_seat private.found_seat;
  v_seats jsonb := '[]';
  v_is_still_theirs boolean := false;
begin
  for place in 1..coalesce(cardinality(v_tokens), 0) loop
    for v_seat in select * from private.seats_by_code(v_code, private.token_hash(v_tokens[place])) loop
      v_seats := v_seats
        || jsonb_build_object('token', place - 1, 'game', v_seat.game, 'room', v_seat.room, 'name', v_seat.name);
      if v_seat.current_code = v_code then
        v_is_still_theirs := true;
      end if;
    end loop;
  end loop;
  return private.succeed(jsonb_build_object(
    'seats', v_seats,
    'is_code_reused', v_seats <> '[]' and not v_is_still_theirs and private.is_code_in_use(v_code)
  ));
end $$;

-- The people in the room that has the code, with its host first.
create function private.names_by_code(wanted_code text) returns text[]
language plpgsql as $$
declare
  v_id uuid := private.room_with_code(wanted_code);
  v_room private.rooms := (select rooms from private.rooms where id = v_id);
  v_host integer := private.host_of(v_room);
begin
  if v_room.id is not null then
    return array(
      select case
        when is_rude and is_renamed is null then private.friendly_name_of(v_room.language, room_id, number) else name
      end
      from private.seats
      -- A room that everyone has stepped out of still takes newcomers, and is known by those who left.
      where room_id = v_room.id and role <> 'screen' and (not has_left or not exists (
        select from private.seats where room_id = v_room.id and role <> 'screen' and not has_left
      ))
      order by number <> v_host, number
    );
  end if;
  return array(
    select case
      when private.is_rude(display_name) then private.friendly_name_of(words, duel_id, player_slot) else display_name
    end
    from public.duel_players join public.duels on duels.id = duel_id
    where room_code = wanted_code and not has_left order by player_slot
  );
end $$;

-- What an invitation says before it is accepted. It holds nothing that opens a room or its channel.
create function public.look_up_room(code text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_max_names constant integer := 4;
  v_code text := private.clean_code(code);
  v_game text := (select game from private.room_codes where room_codes.code = v_code);
  v_id uuid := private.room_with_code(v_code);
  v_is_locked boolean := exists (select from private.rooms where id = v_id and is_locked);
  v_names text[] := private.names_by_code(v_code);
  v_shown text[] := case when v_is_locked then '{}' else v_names[:c_max_names] end;
  v_refusal text := private.refusal_of_code(code, v_game, is_open => cardinality(v_names) > 0);
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  return private.succeed(jsonb_build_object(
    'game', v_game, 'count', cardinality(v_names), 'is_locked', v_is_locked, 'host', v_shown[1], 'names', v_shown,
    'options', (select private.duel_options(duels) from public.duels where room_code = v_code)
  ));
end $$;

call private.expose('public.find_seats', 'public.look_up_room');
