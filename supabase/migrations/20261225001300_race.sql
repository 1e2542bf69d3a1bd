-- Puzzle Race: the referee keeps every board, and players send numbered single moves.

insert into private.games (game, most_players, most_seats) values ('race', 50, 100);

-- A room's race of the moment. "Race again" reuses the row under the next number.
create table private.races (
  room_id uuid primary key references private.rooms on delete cascade,
  number integer not null default 1,
  size integer not null check (size in (3, 4, 6, 8)),
  -- The path of an upload, or the name of a picture that comes with the site.
  picture text not null,
  seed integer not null default floor(random() * 2 ^ 31),
  starts_at timestamptz
);

-- A racer's name is copied, so that their result outlives their seat.
create table private.racers (
  room_id uuid not null references private.races on delete cascade,
  seat integer not null,
  name text not null,
  -- The piece in each slot, or null. Piece N belongs in slot N, both counted from 0.
  board integer[] not null,
  moves integer not null default 0,
  placed integer not null default 0,
  finish_ms integer,
  primary key (room_id, seat)
) with (fillfactor = 70);

call private.close('private.races', 'private.racers');

-- The board after a move, or null if it is no move. A null slot is the tray.
-- The same rule as `Board::play`; tests/fixtures/race-moves.json holds both to it.
create function private.move_piece(board integer[], piece integer, slot integer) returns integer[]
language plpgsql immutable as $$
declare
  v_from integer := array_position(board, piece) - 1;
begin
  if (piece between 0 and cardinality(board) - 1 and coalesce(slot, 0) between 0 and cardinality(board) - 1) is not true then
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

create function private.race_snapshot(room private.rooms, since integer) returns jsonb
language plpgsql as $$
begin
  return (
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
      'is_over', starts_at is not null and not room.is_playing,
      'racers', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'seat', seat, 'name', name, 'placed', placed, 'moves', moves, 'finish_ms', finish_ms
        ) order by seat), '[]')
        from private.racers where room_id = room.id
      )
    )
    from private.races where room_id = room.id
  );
end $$;

create function private.race_private(room private.rooms, of_seat integer) returns jsonb
language sql stable
return (
  select jsonb_build_object('race', number, 'board', board, 'moves', moves)
  from private.racers join private.races using (room_id) where room_id = room.id and seat = of_seat
);

create function private.race_advance(room private.rooms) returns boolean
language sql stable
return room.turn_at >= room.game_due_at or not exists (
  select from private.racers racer join private.seats on (seats.room_id, number) = (racer.room_id, seat)
  where racer.room_id = room.id and finish_ms is null and present_since is not null
);

create function private.refusal_of_puzzle(token text, size integer, picture text) returns text
language sql stable
return case
  when size is null or size not in (3, 4, 6, 8) then 'bad_size'
  when picture ~ '^[a-z]{1,20}$' or private.is_uploaded_by(picture, token) then null
  else 'bad_picture'
end;

create function public.create_race(token text, name text, size integer, picture text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_opened record := private.open_room('race', token, name, private.refusal_of_puzzle(token, size, picture));
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  insert into private.races (room_id, size, picture) values ((v_opened.room).id, size, picture);
  update private.pictures set room_id = (v_opened.room).id where path = picture;
  return private.room_reply(private.add_seat(v_opened.room, private.token_hash(token), (private.clean_name(name)).clean));
end $$;

-- In each of the host's calls `race` is the number of the race meant, so a late retry does nothing.
-- A null picture keeps the one in use.
create function public.set_race_puzzle(room uuid, token text, race integer, size integer, picture text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_turn private.room_turn := private.take_room_turn(room, token, 'race');
  v_refusal text := coalesce(private.refusal_of_host(v_turn), private.refusal_of_puzzle(token, size, coalesce(picture, 'same')));
begin
  update private.races set size = set_race_puzzle.size, picture = coalesce(set_race_puzzle.picture, races.picture)
  where room_id = (v_turn.room).id and number = race and starts_at is null and v_refusal is null;
  if found then
    update private.pictures set room_id = case when path = picture then room end
    where picture is not null and (path = picture or room_id = room);
    v_turn.room := private.publish_room(v_turn.room);
  end if;
  return private.room_reply(v_turn, v_refusal);
end $$;

create function public.start_race(room uuid, token text, race integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_turn private.room_turn := private.take_room_turn(room, token, 'race');
  v_room private.rooms := v_turn.room;
  v_refusal text := private.refusal_of_host(v_turn);
  v_race private.races;
begin
  update private.races set starts_at = v_turn.at + interval '5 s'
  where room_id = v_room.id and number = race and starts_at is null and v_refusal is null
  returning * into v_race;
  if found then
    insert into private.racers (room_id, seat, name, board)
    select room, number, name, array_fill(null::integer, array[v_race.size * v_race.size]) from private.starting_seats(v_room);
    v_room.is_playing := true;
    v_room.game_due_at := v_race.starts_at + interval '30 minutes';
    v_turn.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_turn, v_refusal);
end $$;

-- `move` counts a racer's moves from 1. One that was already taken is acknowledged and not replayed.
create function public.move_race_piece(room uuid, token text, race integer, move integer, piece integer, slot integer)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_most_moves constant integer := 20000;
  c_least_ms_a_piece constant integer := 150;
  v_turn private.room_turn := private.take_room_turn(room, token, 'race');
  v_race private.races := (select races from private.races where room_id = (v_turn.room).id);
  v_racer private.racers := (select racers from private.racers where room_id = v_race.room_id and seat = v_turn.seat);
  v_board integer[] := private.move_piece(v_racer.board, piece, slot);
  v_placed integer := (select count(*) from unnest(v_board) with ordinality as slots (held, place) where held = place - 1);
  v_refusal text;
begin
  if race = v_race.number and move between 1 and v_racer.moves then
    return private.room_reply(v_turn);
  end if;
  v_refusal := case
    when race is distinct from v_race.number then 'too_late'
    when v_race.starts_at is null or v_turn.at < v_race.starts_at then 'too_early'
    when not (v_turn.room).is_playing then 'too_late'
    when v_racer.seat is null then 'not_playing'
    when move is distinct from v_racer.moves + 1 then 'out_of_order'
    when v_board is null or move > c_most_moves then 'bad_move'
  end;
  if v_refusal is null then
    update private.racers set board = v_board, moves = move, placed = v_placed, finish_ms = case
      when v_placed = cardinality(v_board)
      then greatest(private.epoch_ms(v_turn.at) - private.epoch_ms(v_race.starts_at), c_least_ms_a_piece * v_placed)
    end where room_id = room and seat = v_turn.seat;
    v_turn.room := private.publish_room(private.advance_game(v_turn.room), '1 s');
  end if;
  return private.room_reply(v_turn, v_refusal);
end $$;

create function public.end_race(room uuid, token text, race integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_turn private.room_turn := private.take_room_turn(room, token, 'race');
  v_room private.rooms := v_turn.room;
  v_refusal text := private.refusal_of_host(v_turn);
begin
  if v_refusal is null and v_room.is_playing and race = (select number from private.races where room_id = room) then
    v_room.game_due_at := v_turn.at;
    v_turn.room := private.publish_room(private.advance_game(v_room));
  end if;
  return private.room_reply(v_turn, v_refusal);
end $$;

-- Takes everyone back to the lobby, with a new cut.
create function public.race_again(room uuid, token text, race integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_turn private.room_turn := private.take_room_turn(room, token, 'race');
  v_refusal text := private.refusal_of_host(v_turn);
begin
  update private.races set number = number + 1, seed = default, starts_at = null
  where room_id = (v_turn.room).id and number = race and starts_at is not null
    and not (v_turn.room).is_playing and v_refusal is null;
  if found then
    delete from private.racers where room_id = room;
    v_turn.room := private.publish_room(v_turn.room);
  end if;
  return private.room_reply(v_turn, v_refusal);
end $$;

revoke all on all routines in schema private from public;
call private.expose(
  'public.create_race', 'public.set_race_puzzle', 'public.start_race', 'public.move_race_piece',
  'public.end_race', 'public.race_again'
);
