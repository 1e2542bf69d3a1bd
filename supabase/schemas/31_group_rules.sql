-- How a group's room runs: presence, a host, and the game's deadlines.
--
-- A game adds a row to private.games and four functions, named after it:
--   <game>_open(room, rules)     puts the game in its lobby when the room changes to it, with its last settings
--   <game>_snapshot(room, since) its part of what everyone may see, for a client that holds version `since`
--   <game>_private(room, seat)   its part of what one seat may see
--   <game>_advance(room)         returns the room, with the game's next `game_due_at` or, if it is over,
--                                with `is_playing` false. It runs when that time comes and when seats change.
--
-- 32_group_updates.sql has two more, which a game needs only if its part grows with the room.

-- The chosen host is at first the creator. While they are away, the host is whoever has been present longest.
create function private.host_of(room private.rooms) returns integer
language plpgsql stable as $$
begin
  return (
    select number from private.seats where room_id = room.id and role <> 'screen'
    order by present_since is null, number <> room.chosen_host, present_since, number limit 1
  );
end $$;

-- After 10 minutes of silence we assume that the tab was closed.
create function private.is_abandoned(seat private.seats, at timestamptz) returns boolean
language sql stable
return seat.last_seen_at < at - interval '10 minutes';

-- Who plays when a game starts. Those who are away do too: a locked phone may wake a moment later.
create function private.starting_seats(room private.rooms) returns setof private.seats
language sql stable as $$
  select * from private.seats where room_id = room.id and role = 'plays' and not private.is_abandoned(seats, room.called_at)
  order by present_since is null, number
  limit (select max_players from private.games where game = room.game)
$$;

-- What a call works with: the locked room, the caller's seat, and the time, read after taking the lock.
-- `earlier_send_at` and `earlier_version` are the room's from before the call. `other_room` is set, in place
-- of all the rest, when the call was for a game that the room is no longer on.
create type private.room_call as (
  room private.rooms, seat integer, at timestamptz, earlier_send_at timestamptz, earlier_version integer, other_room uuid
);

-- Gives each of these seats a win. The caller publishes the room next.
create function private.count_win(room private.rooms, winners integer[]) returns void
language plpgsql as $$
begin
  update private.seats set wins = wins + 1, version = room.version + 1 where room_id = room.id and number = any (winners);
end $$;

-- Reads the clock into `called_at`. The caller holds the room's lock.
create function private.set_call_time(inout room private.rooms)
language plpgsql as $$
begin
  select at, clock_offset into room.called_at, room.clock_offset from private.room_time(room.called_at, room.clock_offset);
  update private.rooms set (called_at, clock_offset) = (room.called_at, room.clock_offset) where id = room.id;
end $$;

create function private.advance_game(inout room private.rooms)
language plpgsql as $$
begin
  if room.is_playing then
    execute format('select * from private.%I($1)', room.game || '_advance') into room using room;
    room.game_due_at := case when room.is_playing then room.game_due_at end;
  end if;
end $$;

-- Every seated call starts here: it counts as presence, and settles what is due. The seat is null,
-- and nothing has changed, if the token has none in a room of that game.
create function private.begin_room_call(id_of_room uuid, token text, for_game text default null) returns private.room_call
language plpgsql as $$
declare
  v_room private.rooms;
  v_before private.rooms;
  v_seat private.seats;
  v_now timestamptz;
  v_seats_changed boolean;
  v_call private.room_call;
begin
  select * into v_room from private.rooms
  where id = id_of_room and (game = coalesce(for_game, game) or game_version > 0)
    and exists (select from private.seats where room_id = id_of_room and token_hash = private.token_hash(token))
  for no key update;
  -- Read again under the lock: the seat may have been taken away while we waited.
  select * into v_seat from private.seats where room_id = v_room.id and token_hash = private.token_hash(token);
  if not found then
    return null;
  elsif v_room.game <> for_game then
    v_call.other_room := v_room.id;
    return v_call;
  end if;
  v_room := private.set_call_time(v_room);
  v_now := v_room.called_at;
  v_before := v_room;

  update private.seats set last_seen_at = v_now, present_since = coalesce(present_since, v_now),
    version = case when present_since is null then v_room.version + 1 else version end, wants_updates = private.wants_updates()
  where room_id = v_room.id and number = v_seat.number;
  update private.seats set present_since = null, version = v_room.version + 1
  where room_id = v_room.id and present_since is not null and last_seen_at < v_now - interval '60 s';
  v_seats_changed := found or v_seat.present_since is null;

  -- Expiry goes by the database's clock, which may be behind the room's.
  if v_now - v_room.clock_offset not between v_room.active_at and v_room.active_at + interval '1 minute' then
    update private.rooms set active_at = v_now - clock_offset where id = v_room.id;
    perform private.lease_code(v_room.code, '2 hours');
    v_room.code := coalesce(v_room.code, private.claim_code(v_room.game, 6, has_guests => v_room.seats_issued > 1));
  end if;
  if v_seats_changed or v_now >= v_room.game_due_at then
    v_room := private.advance_game(v_room);
  end if;
  if v_seats_changed or v_room is distinct from v_before then
    v_room := private.publish_room(v_room);
  elsif v_now >= v_room.send_at then
    v_room := private.publish_progress(v_room);
  end if;
  return (v_room, v_seat.number, v_now, v_before.send_at, v_before.version, null)::private.room_call;
end $$;

create function private.refusal_of_host(room_call private.room_call) returns text
language sql stable
return case when room_call.seat is distinct from private.host_of(room_call.room) then 'not_host' end;

create function private.add_seat(room private.rooms, newcomer private.newcomer, new_role text default 'plays') returns private.room_call
language plpgsql as $$
begin
  room := private.set_call_time(room);
  room.seats_issued := room.seats_issued + 1;
  insert into private.seats (room_id, number, name, token_hash, last_seen_at, present_since, version, wants_updates, role)
  values (room.id, room.seats_issued, newcomer.name, newcomer.token_hash, room.called_at, room.called_at,
    room.version + 1, private.wants_updates(), new_role);
  -- The newcomer may have replaced an abandoned seat, which the game needs to know.
  return (private.publish_room(private.advance_game(room)), room.seats_issued, room.called_at, room.send_at, room.version, null)::private.room_call;
end $$;

-- The first half of creating a room. It gives either a `reply` to return as it is (a refusal, or the
-- room of an earlier attempt) or a new `room`, for the game to fill in before it seats the `creator`.
create function private.open_room(
  for_game text, token text, name text, refusal text, out room private.rooms, out creator private.newcomer, out reply jsonb
)
language plpgsql as $$
declare
  v_earlier uuid;
  v_code text;
begin
  creator := private.check_newcomer(token, name);
  if creator.refusal is not null then
    reply := private.refuse(creator.refusal);
    return;
  end if;
  perform private.lock_token(creator.token_hash);
  select id into v_earlier from private.rooms join private.seats on room_id = id
  where token_hash = creator.token_hash and (game = for_game or game_version > 0) limit 1;
  if found then
    reply := private.room_reply(private.begin_room_call(v_earlier, token, for_game));
    return;
  end if;

  if refusal is null then
    select * into v_code, refusal from private.code_for_new_room(for_game, 6);
  end if;
  if refusal is not null then
    reply := private.refuse(refusal);
    return;
  end if;
  delete from private.rooms where id in (
    select id from private.rooms
    where active_at < private.now() - interval '7 days' and code is null
    order by active_at limit 5 for update skip locked
  );
  insert into private.rooms (game, code, called_at, active_at) values (for_game, v_code, private.now(), private.now())
  returning * into room;
end $$;
