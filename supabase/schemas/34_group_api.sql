-- Taking, keeping and giving up a seat in a group's room. docs/api.md describes these functions.

-- Makes room for one more seat, if need be by deleting one that has left or was abandoned. Screens and people each have
-- their own limit.
create function private.refusal_of_seating(room private.rooms, is_screen boolean) returns text
language plpgsql as $$
declare
  c_max_screens constant integer := 3;
  v_max_seats integer := (
    select case when is_screen then c_max_screens when room.is_playing then max_seats else max_players end
    from private.games where game = room.game
  );
begin
  if v_max_seats > (select count(*) from private.seats where room_id = room.id and (role = 'screen') = is_screen) then
    return null;
  end if;
  delete from private.seats where room_id = room.id and number = (
    select number from private.seats
    where room_id = room.id and (role = 'screen') = is_screen and (has_left or private.is_abandoned(seats, room.called_at))
    order by wins > 0, number = room.chosen_host, last_seen_at limit 1
  );
  return case when found then null when is_screen then 'too_many_screens' else 'room_full' end;
end $$;

create function private.join_group(token text, name text, code text, game text, new_role text) returns jsonb
language plpgsql as $$
declare
  -- The seat, and its row in a game.
  c_seat_bytes constant integer := 1000;
  v_new private.newcomer := private.check_newcomer(token, name);
  v_bytes integer := c_seat_bytes + octet_length(v_new.name);
  v_refusal text := v_new.refusal;
  v_id uuid := private.room_with_code(private.clean_code(code));
  v_room private.rooms;
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  -- The code is checked again under the lock, because a removal changes it.
  select * into v_room from private.rooms room
  where id = v_id and private.clean_code(join_group.code) in (room.code, duel_code) and room.game = join_group.game
  for no key update;
  if exists (select from private.seats where room_id = v_room.id and token_hash = v_new.token_hash) then
    return public.read_room(v_room.id, token);
  end if;
  v_refusal := private.refusal_of_code(code, game, exists (select from private.seats where room_id = v_room.id));
  v_refusal := coalesce(v_refusal, case when v_room.is_locked then 'room_locked' end);
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;

  v_room := private.set_call_time(v_room);
  v_refusal := coalesce(
    case when new_role <> 'screen' then private.refusal_of_release_2_name(v_room, v_new.name) end,
    case when not private.may_store(v_bytes) then 'too_much_stored' end,
    private.refusal_of_seating(v_room, new_role = 'screen'),
    private.refusal_of_storing(v_bytes)
  );
  if v_refusal is not null then
    return private.refuse(v_refusal);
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

-- Takes back a step_out.
create function private.come_back(inout room_call private.room_call)
language plpgsql as $$
begin
  update private.seats set
    has_left = false, last_seen_at = room_call.at, present_since = room_call.at, version = (room_call.room).version + 1,
    protocol = private.caller_protocol()
  where room_id = (room_call.room).id and number = room_call.seat and has_left;
  if found then
    room_call.room := private.publish_room(private.after_seats_change(room_call.room));
  end if;
end $$;

-- Like read_room, for a page that can show only `game`.
create function public.return_to_room(room uuid, token text, game text) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  return private.room_reply(private.come_back(private.begin_room_call(room, token, game)));
end $$;

create function public.read_room(room uuid, token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  return private.room_reply(private.come_back(private.begin_room_call(room, token)));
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

-- The seat waits, with its wins and its part in the game. A big screen has neither, so it gives its seat up.
create function public.step_out(room uuid, token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token);
begin
  delete from private.seats where room_id = room and number = v_call.seat and role = 'screen';
  if not found then
    update private.seats set has_left = true, present_since = null, version = (v_call.room).version + 1
    where room_id = room and number = v_call.seat and not has_left;
  end if;
  if found then
    perform private.publish_room(private.after_seats_change(v_call.room));
  end if;
  return private.succeed();
end $$;

-- Unlike step_out, it gives the seat up. Earlier releases' pages leave this way, and so does leave_duel.
create function public.leave_room(room uuid, token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_room private.rooms := v_call.room;
begin
  delete from private.seats where room_id = room and number = v_call.seat;
  if found then
    if v_call.seat = v_room.chosen_host then
      v_room.chosen_host := coalesce((
        select number from private.seats where room_id = room and role <> 'screen' order by present_since, number limit 1
      ), v_room.chosen_host);
    end if;
    v_room.topic := gen_random_uuid();
    -- Only a host can unlock a room, so one that has none left must let people in.
    v_room.is_locked := v_room.is_locked and private.host_of(v_room) is not null;
    perform private.publish_room(private.after_seats_change(v_room));
    if not exists (select from private.seats where room_id = room) then
      perform private.lease_code(v_room.code, '0');
    end if;
  end if;
  return private.succeed();
end $$;

-- For what a host does to one seat, and a stand-in to any but the real host's.
create function private.refusal_of_host_over(room_call private.room_call, seat integer) returns text
language sql stable
return coalesce(
  private.refusal_of_host(room_call),
  case when seat = (room_call.room).chosen_host then private.refusal_of_real_host(room_call) end
);

-- The removed player knows the code and the topic, so both change. Nothing is sent on the old
-- topic: the others learn the new one from their heartbeat.
create function public.remove_player(room uuid, token text, since integer, seat integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_room private.rooms := v_call.room;
  v_refusal text := private.refusal_of_host_over(v_call, seat);
  v_role text;
begin
  delete from private.seats where room_id = v_room.id and number = seat and number <> v_call.seat and v_refusal is null
  returning role into v_role;
  if found then
    if private.has_function(v_room.game, 'remove') and private.caller_protocol() >= 3 then
      execute format('select private.%I($1, $2)', v_room.game || '_remove') using v_room, seat;
    end if;
    -- A big screen has shown the code to everyone anyway.
    if v_role <> 'screen' or private.caller_protocol() < 3 then
      perform private.lease_code(v_room.code, '0');
      v_room.code := private.claim_code(v_room.game, 6);
      v_room.duel_code := null;
    end if;
    v_room.topic := gen_random_uuid();
    v_call.room := private.publish_room(private.after_seats_change(v_room));
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $$;

call private.expose(
  'public.leave_room',
  'public.join_room', 'public.join_room_as_screen', 'public.return_to_room', 'public.read_room',
  'public.heartbeat_room', 'public.step_out', 'public.remove_player'
);
