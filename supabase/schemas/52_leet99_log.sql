-- How Leet 99's log grows, and what a player may see of a room.
--
-- Whatever builds up carries the room's version that published it. An update holds only what is
-- newer than its `since`.

create function private.log_length(id_of_room uuid) returns integer
language plpgsql stable as $$
begin
  return coalesce((select max(number) from private.log_entries where room_id = id_of_room), 0);
end $$;

-- The caller publishes the room next.
create function private.append_entry(
  room private.rooms, by_seat integer, new_nonce integer, new_deed text, new_detail text
)
returns void
language plpgsql as $$
begin
  insert into private.log_entries
  values (
    room.id, private.log_length(room.id) + 1, room.version + 1, room.called_at, by_seat, new_nonce, new_deed, new_detail
  );
  if new_deed = 'forfeit' then
    update private.leet99_players set has_forfeited = true, source = null where room_id = room.id and seat = by_seat;
  end if;
end $$;

create function private.leet99_header(room private.rooms) returns jsonb
language plpgsql as $$
declare
  v_settings jsonb := private.settings_of(room);
begin
  return (
    select jsonb_build_object(
      'rules', rules, 'number', number, 'is_playing', room.is_playing, 'settings', v_settings - 'set',
      'ready', ready_seats, 'set', coalesce(nullif(v_settings -> 'set', '"all"'), '[]')
    )
    from private.leet99_rooms where room_id = room.id
  );
end $$;

-- Null when nobody is watched.
create function private.watched_seats(room private.rooms) returns jsonb
language plpgsql as $$
begin
  return (
    select jsonb_agg(jsonb_build_array(seat, private.epoch_ms(watched_until)) order by seat)
    from private.leet99_players where room_id = room.id and watched_until > room.called_at
  );
end $$;

-- Empty parts are left out.
create function private.leet99_changes(room private.rooms, since integer) returns jsonb
language plpgsql as $$
begin
  return jsonb_strip_nulls(jsonb_build_object(
    'watched', private.watched_seats(room),
    -- A later call may fall in this same millisecond.
    'mark', jsonb_build_array(private.epoch_ms(room.called_at) - 1, private.log_length(room.id)),
    'setup', (select setup from private.leet99_rooms where room_id = room.id and setup_version > since),
    'log', (
      select jsonb_agg(jsonb_build_array(number, private.epoch_ms(at), seat, deed, detail) order by number)
      from private.log_entries where room_id = room.id and version > since
    ),
    'chat', (
      select jsonb_agg(jsonb_build_array(number, seat, name, line) order by number)
      from private.chat_lines where room_id = room.id and version > since
    )
  ));
end $$;

create function private.leet99_private(room private.rooms, of_seat integer) returns jsonb
language plpgsql as $$
begin
  return (
    select jsonb_build_object('number', leet99.number, 'has_forfeited', has_forfeited, 'last_submit_passed', coalesce((
      select deed = 'solve' from private.log_entries entry
      where room_id = room.id and seat = of_seat and deed in ('solve', 'fail') order by entry.number desc limit 1
    ), false))
    from private.leet99_players join private.leet99_rooms leet99 using (room_id)
    where room_id = room.id and seat = of_seat
  );
end $$;

-- Whoever has lost their seat forfeits. Only the host's return to the lobby ends the room's play.
create function private.leet99_advance(inout room private.rooms)
language plpgsql as $$
begin
  perform private.append_entry(room, gone.seat, null, 'forfeit', '') from (
    select seat from private.leet99_players player
    where room_id = room.id and not has_forfeited
      and not exists (select from private.seats where room_id = room.id and number = player.seat)
    order by seat
  ) gone;
end $$;
