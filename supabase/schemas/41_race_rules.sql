-- How a race's board changes, what a player may see of it, and when it ends.

-- The board after a move, or null if it is no move. A null slot is the tray.
-- The same rule as `Board::play`; tests/fixtures/race-moves.json holds both to it.
create function private.move_piece(board integer[], piece integer, slot integer) returns integer[]
language plpgsql immutable as $$
declare
  v_from integer := array_position(board, piece) - 1;
begin
  if (
    piece between 0 and cardinality(board) - 1 and coalesce(slot, 0) between 0 and cardinality(board) - 1
  ) is not true then
    return null;
  elsif v_from = piece or board[slot + 1] = slot or v_from is not distinct from slot then
    return null;
  end if;
  if v_from is not null then
    board[v_from + 1] := board[slot + 1];
  end if;
  if slot is not null then
    board[slot + 1] := piece;
  end if;
  return board;
end $$;

-- A board's locked slots as a hexadecimal number, in which bit N is slot N.
create function private.locked_slots(board integer[]) returns text
language plpgsql immutable as $$
begin
  return (
    select to_hex(coalesce(bit_or(1::bigint << held), 0))
    from unnest(board) with ordinality as slots (held, place) where held = place - 1
  );
end $$;

-- `has_guide` is whether the picture shows faintly under every board.
create function private.race_options(room private.rooms) returns jsonb
language sql immutable
return '{"has_guide": [false, true]}'::jsonb;

create function private.race_header(room private.rooms) returns jsonb
language plpgsql as $$
begin
  return private.settings_of(room) || (
    select jsonb_build_object(
      'number', number,
      'size', size,
      'seed', seed,
      'picture', case when picture !~ '\.' then picture else coalesce(
        (select private.picture_url(upload, 'read') from private.pictures upload where path = picture),
        -- The upload was swept while the room was idle.
        'balloons'
      ) end,
      'starts_at', private.epoch_ms(starts_at),
      'wait_ends_at', case when room.is_playing then private.epoch_ms(wait_ends_at) end,
      'is_out_of_time', is_out_of_time,
      'is_over', starts_at is not null and not room.is_playing
    )
    from private.races where room_id = room.id
  );
end $$;

create function private.race_rename(room private.rooms, of_seat integer, new_name text) returns void
language plpgsql as $$
begin
  update private.racers set name = new_name, version = room.version + 1 where room_id = room.id and seat = of_seat;
end $$;

-- A name is sent only along with the header, which is when a racer can be new.
create function private.race_changes(room private.rooms, since integer) returns jsonb
language plpgsql as $$
begin
  return (
    select jsonb_build_object('racers', jsonb_agg(case
      when room.header_version > since then jsonb_build_array(seat, placed, moves, finish_ms, name)
      when finish_ms is not null then jsonb_build_array(seat, placed, moves, finish_ms)
      else jsonb_build_array(seat, placed, moves)
    end order by seat))
    from private.racers where room_id = room.id and version > since having count(*) > 0
  );
end $$;

create function private.race_private(room private.rooms, of_seat integer) returns jsonb
language plpgsql stable as $$
begin
  return (
    select jsonb_build_object('race', number, 'board', board, 'moves', moves)
    from private.racers join private.races using (room_id) where room_id = room.id and seat = of_seat
  );
end $$;

-- A race that has started makes way for the next, with a new cut.
create function private.race_open(room private.rooms, rules integer) returns void
language plpgsql as $$
begin
  insert into private.races as race (room_id, size, picture) values (room.id, 4, 'balloons')
  on conflict (room_id) do update
  set number = race.number + 1, seed = default, starts_at = null, wait_ends_at = null, is_out_of_time = false
  where race.starts_at is not null;
  delete from private.racers where room_id = room.id;
end $$;

-- The quickest, and of those the ones with the fewest moves. tests/fixtures/rankings.json holds Rust to the same.
create function private.race_winners(room private.rooms) returns integer[]
language plpgsql stable as $$
begin
  return array(
    select seat from private.racers where room_id = room.id and finish_ms is not null
    order by finish_ms, moves fetch first 1 row with ties
  );
end $$;

-- Silence alone never ends a race, since a whole room may share one Wi-Fi. Once someone has finished
-- and every unfinished racer is away, they get 3 minutes to come back.
create function private.race_advance(inout room private.rooms)
language plpgsql as $$
declare
  v_racers record;
begin
  select bool_or(finish_ms is not null) as has_finisher,
    bool_or(finish_ms is null and number is not null) as has_unfinished,
    bool_or(finish_ms is null and present_since is not null) as is_unfinished_present
  into v_racers
  from private.racers racer left join private.seats on (seats.room_id, number) = (racer.room_id, seat)
  where racer.room_id = room.id;
  room.is_playing := room.called_at < room.game_due_at and coalesce(v_racers.has_unfinished, false);
  if not room.is_playing and (select count(*) from private.racers where room_id = room.id) > 1 then
    perform private.count_win(room, private.race_winners(room));
  end if;
  update private.races set is_out_of_time = true
  where room_id = room.id and room.called_at >= starts_at + interval '30 minutes';

  update private.races set wait_ends_at = case when wait_ends_at is null then room.called_at + interval '3 minutes' end
  where room_id = room.id
    and (wait_ends_at is not null) <> (v_racers.has_finisher and not v_racers.is_unfinished_present);
  room.game_due_at := (
    select least(starts_at + interval '30 minutes', wait_ends_at) from private.races where room_id = room.id
  );
end $$;

create function private.refusal_of_puzzle(
  token text, size integer, picture text, may_keep_picture boolean default false
)
returns text
language sql stable
return case
  when size is null or size not in (3, 4, 6, 8) then 'bad_size'
  when picture is null and may_keep_picture then null
  when picture ~ '^[a-z]{1,20}$' or private.is_uploaded_by(picture, token) then null
  else 'bad_picture'
end;
