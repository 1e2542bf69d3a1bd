-- What a group's room tells its players, in replies and in broadcasts.
--
-- An update holds only what changed since a version, so its size doesn't grow with the room. Its header
-- is all that changes rarely, and is sent whole when any of it does. A game with a part that changes often
-- adds <game>_changes(room, since), which returns what has changed of it or null, and calls publish_progress.

create function private.game_header(room private.rooms) returns jsonb
language plpgsql as $$
declare
  v_header jsonb;
begin
  if private.has_function(room.game, 'header') then
    execute format('select private.%I($1)', room.game || '_header') into v_header using room;
  else
    -- A game that was written for release 2 may have only this.
    execute format('select private.%I($1, 0)', room.game || '_snapshot') into v_header using room;
  end if;
  return v_header;
end $$;

create function private.game_changes(room private.rooms, since integer) returns jsonb
language plpgsql as $$
declare
  v_changes jsonb;
begin
  if private.has_function(room.game, 'changes') then
    execute format('select private.%I($1, $2)', room.game || '_changes') into v_changes using room, since;
  end if;
  return v_changes;
end $$;

create function private.room_header(room private.rooms) returns jsonb
language plpgsql as $$
begin
  return jsonb_build_object(
    'id', room.id,
    'code', room.code,
    'topic', 'updates:' || room.topic,
    'due_at', private.epoch_ms(room.game_due_at),
    'host', coalesce(private.host_of(room), 0),
    'real_host', private.real_host_of(room),
    'is_locked', room.is_locked,
    'is_quiet', room.quiet_until is not null,
    'is_finished', room.is_finished,
    'has_friendly_names', room.has_friendly_names,
    'on_screen', array(select number from private.seats where room_id = room.id and is_on_screen order by number),
    'left', array(select number from private.seats where room_id = room.id and has_left order by number),
    'seat_requests', private.seat_requests(room),
    'seats', array(select number from private.seats where room_id = room.id order by number),
    'game', private.game_header(room)
  );
end $$;

-- Each is a list: number, name, whether it is away, role and wins.
create function private.changed_seats(room private.rooms, since integer) returns jsonb
language plpgsql as $$
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_array(number, name, present_since is null, role, wins) order by number), '[]')
    from private.seats where room_id = room.id and version > since
  );
end $$;

create function private.has_changed_game(room private.rooms, since integer) returns boolean
language sql immutable
return since > 0 and since < room.game_version;

create function private.room_update(room private.rooms, since integer) returns jsonb
language plpgsql as $$
declare
  v_since integer := least(coalesce(since, 0), room.version);
  v_update jsonb := jsonb_build_object('version', room.version, 'since', v_since);
  v_changes jsonb;
begin
  if private.has_changed_game(room, v_since) then
    -- Each game has its own page, which could not read another game's part.
    return v_update || jsonb_build_object('next_game', jsonb_build_array(room.game, room.game_version));
  end if;
  if room.header_version > v_since then
    v_update := v_update
      || jsonb_build_object('header', private.room_header(room), 'seats', private.changed_seats(room, v_since));
  end if;
  v_changes := private.game_changes(room, v_since);
  if v_changes is not null then
    v_update := v_update || jsonb_build_object('game', v_changes);
  end if;
  return v_update;
end $$;

-- Counts a broadcast against the project's plan, or returns the room as quiet: it then sends none for a while, and its
-- pages close their sockets and call more often. Duels come first, then small rooms, and large ones last.
create function private.take_share(inout room private.rooms, listeners integer, cost integer)
language plpgsql as $$
declare
  c_large constant integer := 10;
  v_was_quiet boolean := room.quiet_until is not null;
  v_lately timestamptz := room.called_at - room.clock_offset - interval '3 minutes';
  v_has_share boolean := true;
begin
  if room.quiet_until > room.called_at then
    return;
  elsif listeners >= c_large and listeners > room.sockets then
    v_has_share := listeners + (
      select coalesce(sum(sockets), 0) from private.rooms where sockets > 0 and active_at > v_lately and id <> room.id
    ) <= (select 0.7 * most_sockets from private.settings);
  end if;
  if v_has_share then
    v_has_share := private.may_send(cost, share => case when listeners >= c_large then 0.8 else 0.87 end);
  end if;
  room.quiet_until := case when not v_has_share then room.called_at + interval '1 minute' end;
  room.sockets := case when v_has_share and listeners >= c_large then listeners else 0 end;
  if v_has_share = v_was_quiet then
    room.header_version := room.version;
  end if;
end $$;

-- Saves a change under the next version. It is broadcast now if the room's budget of 70 billed
-- messages a second allows and `min_gap` has passed, and otherwise by the first call after that.
-- Call this only for what <game>_changes reports, and publish_room for anything else.
create function private.publish_progress(inout room private.rooms, min_gap interval default '0')
language plpgsql as $$
declare
  c_messages_a_second constant numeric := 70;
  v_seats record;
  v_gap interval;
begin
  -- A broadcast is billed once for each channel that it is sent on, and once for each listener.
  select count(*)::integer as listeners, (count(*) + count(distinct protocol = 1))::integer as cost,
    min(protocol) as oldest, max(protocol) as newest
  into v_seats from private.seats where room_id = room.id;
  v_gap := greatest(min_gap, ceil(v_seats.cost * 1000 / c_messages_a_second) * interval '1 ms');
  room.version := room.version + 1;
  room.send_at := least(room.send_at, room.sent_at + v_gap);
  if room.send_at <= room.called_at then
    room.send_at := null;
    room := private.take_share(room, v_seats.listeners, v_seats.cost);
    if room.quiet_until is null and v_seats.newest > 1 then
      perform private.broadcast('updates:' || room.topic, private.room_update(room, room.sent_version));
    end if;
    if room.quiet_until is null and v_seats.oldest = 1 then
      perform private.broadcast_to_release_1(room);
    end if;
    room.sent_at := room.called_at;
    room.sent_version := room.version;
  end if;
  perform private.save_room(room);
end $$;

create function private.publish_room(inout room private.rooms, min_gap interval default '0')
language plpgsql as $$
begin
  if room.is_playing and not (select is_playing from private.rooms where id = room.id) then
    insert into private.games_started as started values (private.now() at time zone 'UTC', room.game, 1)
    on conflict (day, game) do update set count = started.count + 1;
  end if;
  room.is_finished := room.is_finished and not room.is_playing;
  room.header_version := room.version + 1;
  room.codes := private.with_code(room.codes, room.code);
  room := private.publish_progress(room, min_gap);
end $$;

-- What only the caller's seat may see.
create function private.private_part(room_call private.room_call) returns jsonb
language plpgsql as $$
declare
  v_game jsonb;
begin
  execute format('select private.%I($1, $2)', (room_call.room).game || '_private')
  into v_game using room_call.room, room_call.seat;
  return jsonb_build_object('seat', room_call.seat, 'game', v_game, 'notes', private.notes_on_seats(room_call));
end $$;

-- `kind` is 'action', 'heartbeat', or 'progress' for an action after which the caller needs only their private part.
create function private.room_reply(
  room_call private.room_call, refusal text default null, since integer default 0, kind text default 'action'
) returns jsonb
language plpgsql as $$
declare
  v_room private.rooms := room_call.room;
  v_has_new_header boolean := v_room.header_version > coalesce(since, 0);
  v_reply jsonb := jsonb_build_object('now', private.epoch_ms(private.now() + v_room.clock_offset));
begin
  if private.caller_protocol() = 1 then
    return private.release_1_reply(room_call, refusal, since, kind);
  elsif room_call.seat is null then
    return private.refuse(private.refusal_of_outsider(room_call));
  elsif private.has_changed_game(v_room, since) then
    return v_reply || jsonb_build_object('update', private.room_update(v_room, since));
  elsif kind = 'heartbeat' and not v_has_new_header and since >= v_room.sent_version then
    -- The caller lacks only progress that is held back, and will get it with everyone else.
    return v_reply;
  end if;

  -- A private part changes only by the seat's own action, or along with the header.
  if kind <> 'heartbeat' or v_has_new_header then
    v_reply := v_reply || jsonb_build_object('refused', refusal, 'private', private.private_part(room_call));
  end if;
  -- One call is enough to send a held-back broadcast, so only the caller who held it back is asked.
  if v_room.send_at is not null and v_room.send_at is distinct from room_call.earlier_send_at then
    v_reply := v_reply || jsonb_build_object('call_at', private.epoch_ms(v_room.send_at));
  end if;
  if kind = 'progress' and not v_has_new_header then
    return v_reply || jsonb_build_object('private_version', v_room.version);
  end if;
  return v_reply || jsonb_build_object('update', private.room_update(v_room, since));
end $$;
