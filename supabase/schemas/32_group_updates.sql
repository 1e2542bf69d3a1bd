-- What a group's room tells its players, in replies and in broadcasts.
--
-- An update holds only what changed since a version, so its size doesn't grow with the room. Its header
-- is all that changes rarely, and is sent whole when any of it does. By default the game's part is in the
-- header. A game whose part grows with the room adds two functions, and calls publish_progress:
--   <game>_header(room)         what changes rarely
--   <game>_changes(room, since) what has changed of the rest, or null

-- A caller who doesn't ask gets whole snapshots, as release 1's pages and programs expect.
create function private.wants_updates() returns boolean
language sql stable
return coalesce(nullif(current_setting('request.headers', true), '')::jsonb ->> 'x-client-info' = 'duelz/2', false);

create function private.room_update(room private.rooms, since integer) returns jsonb
language plpgsql as $$
declare
  v_has_changes boolean := to_regproc(format('private.%I', room.game || '_changes')) is not null;
  v_update jsonb;
  v_game jsonb;
begin
  since := least(coalesce(since, 0), room.version);
  v_update := jsonb_build_object('version', room.version, 'since', since);
  -- Each game has its own page, which could not read another game's part.
  if since > 0 and since < room.game_version then
    return v_update || jsonb_build_object('next_game', jsonb_build_array(room.game, room.game_version));
  elsif room.header_version > since then
    execute format(case when v_has_changes then 'select private.%I($1)' else 'select private.%I($1, 0)' end,
      room.game || case when v_has_changes then '_header' else '_snapshot' end) into v_game using room;
    v_update := v_update || (
      select jsonb_build_object(
        'header', jsonb_build_object(
          'id', room.id, 'code', room.code, 'topic', 'updates:' || room.topic, 'due_at', private.epoch_ms(room.game_due_at),
          'host', coalesce(private.host_of(room), 0), 'is_locked', room.is_locked,
          'seats', coalesce(jsonb_agg(number order by number), '[]'), 'game', v_game
        ),
        'seats', coalesce(jsonb_agg(jsonb_build_array(number, name, present_since is null, role, wins)) filter (where version > since), '[]')
      )
      from private.seats where room_id = room.id
    );
  end if;
  if v_has_changes then
    execute format('select private.%I($1, $2)', room.game || '_changes') into v_game using room, since;
    v_update := v_update || coalesce(jsonb_set('{}', '{game}', v_game), '{}');
  end if;
  return v_update;
end $$;

-- Stores a change under the next version. It is broadcast now if the room's budget of 70 billed
-- messages a second allows and `min_gap` has passed, and otherwise by the first call after that.
-- Call this only for what <game>_changes reports, and publish_room for anything else.
create function private.publish_progress(inout room private.rooms, min_gap interval default '0')
language plpgsql as $$
declare
  v_seats record;
begin
  select count(*) + count(distinct wants_updates) as cost, bool_or(wants_updates) as any_update, bool_or(not wants_updates) as any_snapshot
  into v_seats from private.seats where room_id = room.id;
  room.version := room.version + 1;
  room.send_at := least(room.send_at, room.sent_at + greatest(min_gap, ceil(v_seats.cost * 1000 / 70.0) * interval '1 ms'));
  if room.send_at <= room.called_at then
    room.send_at := null;
    if v_seats.any_update then
      perform private.broadcast('updates:' || room.topic, private.room_update(room, room.sent_version));
    end if;
    if v_seats.any_snapshot then
      perform private.broadcast('room:' || room.topic, private.room_snapshot(room, room.sent_version));
    end if;
    room.sent_at := room.called_at;
    room.sent_version := room.version;
  end if;
  update private.rooms set (version, sent_at, sent_version, send_at) = (room.version, room.sent_at, room.sent_version, room.send_at)
  where id = room.id;
end $$;

create function private.publish_room(inout room private.rooms, min_gap interval default '0')
language plpgsql as $$
begin
  if room.is_playing and not (select is_playing from private.rooms where id = room.id) then
    insert into private.games_started as started values (private.now() at time zone 'UTC', room.game, 1)
    on conflict (day, game) do update set count = started.count + 1;
  end if;
  room.header_version := room.version + 1;
  update private.rooms set
    (code, topic, seats_issued, is_playing, game_due_at, header_version)
      = (room.code, room.topic, room.seats_issued, room.is_playing, room.game_due_at, room.header_version),
    codes = private.with_code(codes, room.code)
  where id = room.id;
  room := private.publish_progress(room, min_gap);
end $$;

-- `kind` is 'action', 'heartbeat', or 'progress' for an action after which the caller needs only their private part.
create function private.room_reply(
  room_call private.room_call, refusal text default null, since integer default 0, kind text default 'action'
) returns jsonb
language plpgsql as $$
declare
  v_room private.rooms := room_call.room;
  v_has_new_header boolean := v_room.header_version > coalesce(since, 0);
  v_reply jsonb;
  v_game jsonb;
begin
  if room_call.other_room is not null then
    select * into v_room from private.rooms where id = room_call.other_room;
    -- A release-1 page can't read another game's snapshot, and that makes it reload.
    return private.refuse('code_is_for_' || v_room.game)
      || case when private.wants_updates() then '{}' else jsonb_build_object('snapshot', private.room_snapshot(v_room, 0)) end;
  elsif room_call.seat is null then
    return private.refuse('no_seat');
  end if;
  v_reply := jsonb_build_object('now', private.epoch_ms(private.now() + v_room.clock_offset));
  if private.wants_updates() and since > 0 and since < v_room.game_version then
    return v_reply || jsonb_build_object('update', private.room_update(v_room, since));
  end if;
  -- A private part changes only by the seat's own action, or along with the header.
  if kind <> 'heartbeat' or v_has_new_header or not private.wants_updates() then
    execute format('select private.%I($1, $2)', v_room.game || '_private') into v_game using v_room, room_call.seat;
    v_reply := v_reply || jsonb_build_object('refused', refusal, 'private', jsonb_build_object('seat', room_call.seat, 'game', v_game));
  end if;
  if not private.wants_updates() then
    -- Only a player who acted is told when a held-back broadcast is due, or the whole room would call at once.
    v_room.send_at := case when kind <> 'heartbeat' then v_room.send_at end;
    return v_reply || jsonb_build_object('snapshot', private.room_snapshot(v_room, since));
  end if;

  -- One call is enough to send a held-back broadcast, so only the caller who held it back is asked.
  if v_room.send_at is not null and v_room.send_at is distinct from room_call.earlier_send_at then
    v_reply := v_reply || jsonb_build_object('call_at', private.epoch_ms(v_room.send_at));
  end if;
  return v_reply || case
    when kind = 'progress' and not v_has_new_header then jsonb_build_object('private_version', v_room.version)
    else jsonb_build_object('update', private.room_update(v_room, since))
  end;
end $$;
