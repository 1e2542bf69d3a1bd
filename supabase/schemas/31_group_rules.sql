-- How a group's room runs: presence, a host, and the game's deadlines.
--
-- A game adds a row to private.games, and these functions, named after it:
--   <game>_open(room, rules)    puts the game in its lobby when the room changes to it
--   <game>_header(room)         its part of what everyone may see
--   <game>_private(room, seat)  its part of what one seat may see
--   <game>_advance(room)        returns the room, with the game's next `game_due_at` or, if it is over,
--                               with `is_playing` false. It runs when that time comes and when seats change.
--
-- It may add <game>_changes (32_group_updates.sql), <game>_options (38_group_settings.sql), <game>_rename
-- (39_hosting.sql), <game>_remove(room, seat) for when the host removes someone, and <game>_count_wins(room), which
-- runs when seats change, whichever game the room is then on.

create function private.has_function(game text, name text) returns boolean
language sql stable
return to_regproc('private.' || quote_ident(game || '_' || name)) is not null;

-- The only way to change a room's row. It writes every column, so a caller just sets fields on its own copy.
-- To tell the players too, call publish_room.
create function private.save_room(room private.rooms) returns void
language plpgsql as $$
begin
  update private.rooms set
    game = room.game,
    code = room.code,
    topic = room.topic,
    version = room.version,
    seats_issued = room.seats_issued,
    is_playing = room.is_playing,
    game_due_at = room.game_due_at,
    sent_at = room.sent_at,
    sent_version = room.sent_version,
    send_at = room.send_at,
    called_at = room.called_at,
    active_at = room.active_at,
    codes = room.codes,
    clock_offset = room.clock_offset,
    header_version = room.header_version,
    is_locked = room.is_locked,
    chosen_host = room.chosen_host,
    game_version = room.game_version,
    has_friendly_names = room.has_friendly_names,
    is_finished = room.is_finished,
    duel_code = room.duel_code,
    duel_code_until = room.duel_code_until,
    stepped_at = room.stepped_at,
    language = room.language,
    sockets = room.sockets,
    quiet_until = room.quiet_until
  where id = room.id;
end $$;

-- The chosen host is at first the creator. While they are away, whoever has been present longest stands in. Once they
-- have left it is the earliest seat, which so gets hosting back after a minute away.
create function private.host_of(room private.rooms) returns integer
language plpgsql stable as $$
declare
  v_is_expected boolean := exists (
    select from private.seats where room_id = room.id and number = room.chosen_host and not has_left
  );
begin
  return (
    select number from private.seats where room_id = room.id and role <> 'screen'
    order by present_since is null, number <> room.chosen_host, case when v_is_expected then present_since end, number
    limit 1
  );
end $$;

-- The chosen host, for as long as they have a seat.
create function private.real_host_of(room private.rooms) returns integer
language plpgsql stable as $$
begin
  return coalesce(
    (select number from private.seats where room_id = room.id and number = room.chosen_host), private.host_of(room)
  );
end $$;

-- The room that a code admits newcomers to.
create function private.room_with_code(wanted_code text) returns uuid
language plpgsql as $$
declare
  v_now timestamptz := private.now();
begin
  return coalesce(
    (select id from private.rooms where code = wanted_code),
    (select id from private.rooms where duel_code = wanted_code and duel_code_until > v_now limit 1)
  );
end $$;

-- After 10 minutes of silence we assume that the tab was closed.
create function private.is_abandoned(seat private.seats, at timestamptz) returns boolean
language sql stable
return seat.last_seen_at < at - interval '10 minutes';

-- Who plays when a game starts. Those who are away do too: a locked phone may wake a moment later.
create function private.starting_seats(room private.rooms) returns setof private.seats
language sql stable as $$
  select * from private.seats
  where room_id = room.id and role = 'plays' and not private.is_abandoned(seats, room.called_at)
  order by present_since is null, has_left, number
  limit (select max_players from private.games where game = room.game)
$$;

-- What a call works with: the locked room, the caller's seat, and the time, read after taking the lock.
-- `earlier_send_at` and `earlier_version` are the room's from before the call. `other_room` is set, in place
-- of all the rest, when the call was for a game that the room is no longer on.
create type private.room_call as (
  room private.rooms, seat integer, at timestamptz, earlier_send_at timestamptz, earlier_version integer,
  other_room uuid
);

-- Gives each of these seats a win. The caller publishes the room next.
create function private.count_win(room private.rooms, winners integer[]) returns void
language plpgsql as $$
begin
  update private.seats set wins = wins + 1, version = room.version + 1
  where room_id = room.id and number = any (winners);
end $$;

-- Reads the clock into `called_at`. The caller holds the room's lock, and saves the room next.
create function private.set_call_time(inout room private.rooms)
language plpgsql as $$
declare
  v_earlier_offset interval := room.clock_offset;
begin
  select at, clock_offset into room.called_at, room.clock_offset
  from private.room_time(room.called_at, room.clock_offset);
  if room.clock_offset <> v_earlier_offset then
    room.stepped_at := room.called_at;
  end if;
end $$;

-- Once a minute, renews the lease of the room's code, or claims a new one if that has been reclaimed.
create function private.keep_alive(inout room private.rooms)
language plpgsql as $$
declare
  -- Expiry goes by the database's clock, which may be behind the room's.
  v_now timestamptz := room.called_at - room.clock_offset;
begin
  if v_now not between room.active_at and room.active_at + interval '1 minute' then
    room.active_at := v_now;
    perform private.lease_code(room.code, '2 hours');
    room.code := coalesce(room.code, private.claim_code(room.game, 6, has_guests => room.seats_issued > 1));
  end if;
end $$;

-- Notes that the seat has been heard from, and who has not. Returns whether anyone came back or went away.
-- A call from a seat that has left was already on its way, so only private.come_back ends that.
create function private.update_presence(room private.rooms, caller private.seats) returns boolean
language plpgsql as $$
begin
  update private.seats set
    last_seen_at = room.called_at,
    present_since = coalesce(present_since, room.called_at),
    version = case when present_since is null then room.version + 1 else version end,
    protocol = private.caller_protocol()
  where room_id = room.id and number = caller.number and not has_left;
  update private.seats set present_since = null, version = room.version + 1
  where room_id = room.id and present_since is not null and last_seen_at < room.called_at - interval '60 s';
  return found or caller.present_since is null and not caller.has_left;
end $$;

create function private.advance_game(inout room private.rooms)
language plpgsql as $$
begin
  if room.is_playing then
    execute format('select * from private.%I($1)', room.game || '_advance') into room using room;
    room.game_due_at := case when room.is_playing then room.game_due_at end;
  end if;
end $$;

-- The caller publishes the room next.
create function private.after_seats_change(inout room private.rooms)
language plpgsql as $$
declare
  v_game text;
begin
  for v_game in select game from private.games where private.has_function(game, 'count_wins') loop
    execute format('select private.%I($1)', v_game || '_count_wins') using room;
  end loop;
  room := private.advance_game(room);
end $$;

-- Every seated call starts here: it counts as presence, and settles what is due. The seat is null,
-- and nothing has changed, if the token has none in a room of that game.
create function private.begin_room_call(id_of_room uuid, token text, for_game text default null)
returns private.room_call
language plpgsql as $$
declare
  v_stored private.rooms;
  v_seat private.seats;
  v_current private.rooms;
  v_room private.rooms;
  v_seats_changed boolean;
  v_call private.room_call;
begin
  select * into v_stored from private.rooms
  where id = id_of_room and (game = coalesce(for_game, game) or game_version > 0)
    and exists (select from private.seats where room_id = id_of_room and token_hash = private.token_hash(token))
  for no key update;
  -- Read again under the lock: the seat may have been taken away while we waited.
  select * into v_seat from private.seats where room_id = v_stored.id and token_hash = private.token_hash(token);
  if not found then
    return null;
  elsif v_stored.game <> for_game then
    v_call.other_room := v_stored.id;
    return v_call;
  end if;

  v_current := private.keep_alive(private.set_call_time(v_stored));
  v_seats_changed := private.update_presence(v_current, v_seat);
  v_room := v_current;
  if v_seats_changed then
    v_room := private.after_seats_change(v_room);
  elsif v_room.called_at >= v_room.game_due_at then
    v_room := private.advance_game(v_room);
  end if;

  if v_seats_changed or v_room is distinct from v_current or v_room.code is distinct from v_stored.code then
    v_room := private.publish_room(v_room);
  elsif v_room.called_at >= v_room.send_at then
    v_room := private.publish_progress(v_room);
  else
    perform private.save_room(v_room);
  end if;
  return (v_room, v_seat.number, v_room.called_at, v_stored.send_at, v_stored.version, null)::private.room_call;
end $$;

-- Why a call has no seat to work with.
create function private.refusal_of_outsider(room_call private.room_call) returns text
language sql stable
return coalesce((select 'code_is_for_' || game from private.rooms where id = room_call.other_room), 'no_seat');

create function private.refusal_of_host(room_call private.room_call) returns text
language sql stable
return case when (room_call.seat = private.host_of(room_call.room)) is not true then 'not_host' end;

create function private.refusal_while_playing(room private.rooms) returns text
language sql immutable
return case when room.is_playing then 'game_under_way' end;

-- For what a stand-in may not do.
create function private.refusal_of_real_host(room_call private.room_call) returns text
language sql stable
return coalesce(
  private.refusal_of_host(room_call),
  case when room_call.seat <> private.real_host_of(room_call.room) then 'only_standing_in' end
);

create function private.add_seat(room private.rooms, newcomer private.newcomer, new_role text default 'plays')
returns private.room_call
language plpgsql as $$
declare
  v_published private.rooms;
begin
  room := private.set_call_time(room);
  room.seats_issued := room.seats_issued + 1;
  insert into private.seats (
    room_id, number, name, token_hash, last_seen_at, present_since, version, protocol, role, is_rude
  )
  values (
    room.id, room.seats_issued, newcomer.name, newcomer.token_hash, room.called_at, room.called_at, room.version + 1,
    private.caller_protocol(), new_role, private.is_rude(newcomer.name)
  );
  perform private.deal_names(room);
  -- The newcomer may have replaced an abandoned seat, which the game needs to know.
  v_published := private.publish_room(private.advance_game(room));
  return (v_published, room.seats_issued, room.called_at, room.send_at, room.version, null)::private.room_call;
end $$;

-- The first half of creating a room. It gives either a `reply` to return as it is (a refusal, or the
-- room of an earlier attempt) or a new `room`, for the game to fill in before it seats the `creator`.
create function private.open_room(
  for_game text, token text, name text, refusal text, out room private.rooms, out creator private.newcomer,
  out reply jsonb
)
language plpgsql as $$
declare
  v_now timestamptz := private.now();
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
    where active_at < v_now - interval '7 days' and code is null
    order by active_at limit 5 for update skip locked
  );
  insert into private.rooms (game, code, called_at, active_at, language)
  values (for_game, v_code, v_now, v_now, private.caller_language())
  returning * into room;
end $$;
