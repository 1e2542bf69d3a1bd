-- Protocol 1, which release 1's pages and programs speak. In place of an update they get the whole room,
-- which is built here from the parts of one. A game writes nothing for it.

-- Turns each list in `lists` into an object with these keys.
create function private.with_keys(lists jsonb, variadic keys text[]) returns jsonb
language plpgsql immutable as $$
declare
  v_list jsonb;
  v_objects jsonb := '[]';
begin
  for v_list in select jsonb_array_elements(lists) loop
    v_objects := v_objects || (
      select jsonb_object_agg(key, v_list -> (place::integer - 1))
      from unnest(keys) with ordinality as named (key, place)
    );
  end loop;
  return v_objects;
end $$;

-- The two games that release 1 had, in the shape that it gave them. Any other gets its changes since the start.
create function private.release_1_changes(room private.rooms, since integer) returns jsonb
language plpgsql as $$
declare
  v_changes jsonb := private.game_changes(room, case when room.game = 'leet99' then coalesce(since, 0) else 0 end);
begin
  if room.game = 'race' then
    return jsonb_build_object(
      'racers', private.with_keys(v_changes -> 'racers', 'seat', 'placed', 'moves', 'finish_ms', 'name')
    );
  elsif room.game = 'leet99' then
    return jsonb_build_object(
      'watched', coalesce(v_changes -> 'watched', '[]'),
      'mark', jsonb_build_object('at', v_changes -> 'mark' -> 0, 'entries', v_changes -> 'mark' -> 1),
      'setup', v_changes -> 'setup',
      'log', private.with_keys(v_changes -> 'log', 'number', 'at', 'seat', 'deed', 'detail'),
      'chat', private.with_keys(v_changes -> 'chat', 'number', 'seat', 'name', 'text')
    );
  end if;
  return v_changes;
end $$;

create function private.release_1_snapshot(room private.rooms, since integer) returns jsonb
language plpgsql as $$
declare
  v_header jsonb := private.room_header(room);
begin
  return v_header || jsonb_build_object(
    'version', room.version,
    'topic', 'room:' || room.topic,
    'due_at', private.epoch_ms(least(room.game_due_at, room.send_at)),
    'seats', (
      -- The list is most of a full room's snapshot, so the usual role and no wins are left out.
      select coalesce(jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
        'number', seat -> 0, 'name', seat -> 1, 'away', seat -> 2,
        'role', nullif(seat -> 3, '"plays"'), 'wins', nullif(seat -> 4, '0')
      ))), '[]')
      from jsonb_array_elements(private.changed_seats(room, 0)) seat
    ),
    'game', coalesce((v_header -> 'game') || private.release_1_changes(room, since), v_header -> 'game')
  );
end $$;

create function private.broadcast_to_release_1(room private.rooms) returns void
language sql
return private.broadcast('room:' || room.topic, private.release_1_snapshot(room, room.sent_version));

-- It takes the place of private.room_reply.
create function private.release_1_reply(room_call private.room_call, refusal text, since integer, kind text)
returns jsonb
language plpgsql as $$
declare
  v_room private.rooms := room_call.room;
begin
  if room_call.other_room is not null then
    select * into v_room from private.rooms where id = room_call.other_room;
    -- The page can't read another game's snapshot, and that makes it reload.
    return private.refuse(private.refusal_of_outsider(room_call))
      || jsonb_build_object('snapshot', private.release_1_snapshot(v_room, 0));
  elsif room_call.seat is null then
    return private.refuse('no_seat');
  elsif kind = 'heartbeat' then
    -- Only a player who acted is told when a held-back broadcast is due, or the whole room would call at once.
    v_room.send_at := null;
  end if;
  return jsonb_build_object(
    'now', private.epoch_ms(private.now() + v_room.clock_offset),
    'refused', refusal,
    'private', private.private_part(room_call),
    'snapshot', private.release_1_snapshot(v_room, since)
  );
end $$;

-- The page can't follow a duel to a group's room, so it is told why no rematch comes.
create function private.refusal_of_release_1_rematch() returns text
language sql stable
return case when private.caller_protocol() = 1 then 'opponent_left' end;
