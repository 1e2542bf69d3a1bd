-- Taking, keeping and giving up a seat in a group's room. docs/api.md describes these functions.

create function private.join_group(token text, name text, code text, game text, new_role text) returns jsonb
language plpgsql as $$
declare
  c_max_screens constant integer := 3;
  -- The seat, and its row in a game.
  c_seat_bytes constant integer := 1000;
  v_new private.newcomer := private.check_newcomer(token, name);
  v_refusal text := v_new.refusal;
  v_room private.rooms;
  v_game private.games;
  v_max_seats integer;
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  select * into v_room from private.rooms room
  where room.code = private.clean_code(join_group.code) and room.game = join_group.game for no key update;
  if exists (select from private.seats where room_id = v_room.id and token_hash = v_new.token_hash) then
    return public.read_room(v_room.id, token);
  end if;
  v_refusal := private.refusal_of_code(code, game, exists (select from private.seats where room_id = v_room.id));
  v_refusal := coalesce(v_refusal, case when v_room.is_locked then 'room_locked' end);
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;

  select * into v_game from private.games where games.game = v_room.game;
  v_room := private.set_call_time(v_room);
  if v_game.has_unique_names and new_role <> 'screen' and exists (
    select from private.seats
    where room_id = v_room.id and private.is_same_name(seats.name, v_new.name)
      and not private.is_abandoned(seats, v_room.called_at)
  ) then
    return private.refuse('name_taken');
  end if;
  v_refusal := private.refusal_of_storing(c_seat_bytes + octet_length(v_new.name));
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  -- Screens and people each have their own limit.
  v_max_seats := case
    when new_role = 'screen' then c_max_screens
    when v_room.is_playing then v_game.max_seats
    else v_game.max_players
  end;
  if v_max_seats <= (
    select count(*) from private.seats where room_id = v_room.id and (role = 'screen') = (new_role = 'screen')
  ) then
    delete from private.seats where room_id = v_room.id and number = (
      select number from private.seats
      where room_id = v_room.id and (role = 'screen') = (new_role = 'screen')
        and private.is_abandoned(seats, v_room.called_at)
      order by last_seen_at limit 1
    );
    if not found then
      return private.refuse(case when new_role = 'screen' then 'too_many_screens' else 'room_full' end);
    end if;
  end if;
  perform private.note_joined(v_room.code);
  return private.room_reply(private.add_seat(v_room, v_new, new_role));
end $$;

create function public.join_room(token text, name text, code text, game text) returns jsonb
language sql security definer set search_path = ''
return private.join_group(token, name, code, game, 'plays');

create function public.join_room_as_screen(token text, code text, game text) returns jsonb
language sql security definer set search_path = ''
return private.join_group(token, 'Big screen', code, game, 'screen');

-- Like read_room, for a page that can show only `game`.
create function public.return_to_room(room uuid, token text, game text) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  return private.room_reply(private.begin_room_call(room, token, game));
end $$;

create function public.read_room(room uuid, token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  return private.room_reply(private.begin_room_call(room, token));
end $$;

create function public.heartbeat_room(room uuid, token text, since integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token);
begin
  -- A crash may lose a presence, but the next heartbeat repeats it. A new version must reach the disk.
  if (v_call.room).version = v_call.earlier_version then
    set local synchronous_commit = off;
  end if;
  if (v_call.room).version = since then
    return jsonb_build_object('now', private.epoch_ms(v_call.at), 'unchanged', since);
  end if;
  return private.room_reply(v_call, null, since, 'heartbeat');
end $$;

create function public.leave_room(room uuid, token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_room private.rooms := v_call.room;
begin
  delete from private.seats where room_id = room and number = v_call.seat;
  if found then
    -- Only a host can unlock a room, so one that has none left must let people in.
    v_room.is_locked := v_room.is_locked and private.host_of(v_room) is not null;
    perform private.publish_room(private.advance_game(v_room));
    if not exists (select from private.seats where room_id = room) then
      perform private.lease_code(v_room.code, '0');
    end if;
  end if;
  return private.succeed();
end $$;

-- The removed player knows the code and the topic, so both change. Nothing is sent on the old
-- topic: the others learn the new one from their heartbeat.
create function public.remove_player(room uuid, token text, since integer, seat integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_room private.rooms := v_call.room;
  v_refusal text := private.refusal_of_host(v_call);
begin
  delete from private.seats where room_id = v_room.id and number = seat and number <> v_call.seat and v_refusal is null;
  if found then
    perform private.lease_code(v_room.code, '0');
    v_room.code := private.claim_code(v_room.game, 6);
    v_room.topic := gen_random_uuid();
    v_call.room := private.publish_room(private.advance_game(v_room));
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $$;

call private.expose(
  'public.join_room', 'public.join_room_as_screen', 'public.return_to_room', 'public.read_room',
  'public.heartbeat_room', 'public.leave_room', 'public.remove_player'
);
