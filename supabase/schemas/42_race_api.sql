-- The functions that a race's players call. docs/api.md describes them.

create function public.create_race(token text, name text, size integer, picture text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_opened record := private.open_room('race', token, name, private.refusal_of_puzzle(token, size, picture));
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  insert into private.races (room_id, size, picture) values ((v_opened.room).id, size, picture);
  update private.pictures set room_id = (v_opened.room).id, shown_in = (v_opened.room).id where path = picture;
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
end $$;

-- In each of the host's calls `race` is the number of the race meant, so a late retry does nothing.
-- A null picture keeps the one in use.
create function public.choose_race_puzzle(
  room uuid, token text, since integer, race integer, size integer, picture text
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'race');
  v_refusal text := coalesce(
    private.refusal_of_host(v_call), private.refusal_of_puzzle(token, size, picture, may_keep_picture => true)
  );
begin
  if v_refusal is not null or private.is_late_retry(v_call.room, 'race.puzzle', since) then
    return private.room_reply(v_call, v_refusal);
  end if;
  update private.races set size = choose_race_puzzle.size, picture = coalesce(choose_race_puzzle.picture, races.picture)
  where room_id = room and number = race and starts_at is null;
  if found then
    perform private.note_choice(v_call.room, 'race.puzzle');
    update private.pictures set room_id = case when path = picture then room end, shown_in = room
    where picture is not null and (path = picture or room_id = room);
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call);
end $$;

create function public.start_race(room uuid, token text, race integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'race');
  v_room private.rooms := v_call.room;
  v_refusal text := coalesce(
    private.refusal_of_host(v_call),
    case when not exists (select from private.starting_seats(v_room) where not has_left) then 'too_few_players' end
  );
  v_race private.races;
begin
  update private.races set starts_at = v_call.at + private.countdown()
  where room_id = v_room.id and number = race and starts_at is null and v_refusal is null
  returning * into v_race;
  if found then
    insert into private.racers (room_id, seat, name, board, version)
    select room, number, name, array_fill(null::integer, array[v_race.size * v_race.size]), v_room.version + 1
    from private.starting_seats(v_room);
    v_room.is_playing := true;
    v_room.game_due_at := v_race.starts_at + interval '30 minutes';
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal);
end $$;

-- `moves` is like `4:4,7:`, each a piece and its slot, or nothing for the tray. `first_move` is the number
-- of the first, counting the racer's moves from 1. One that was already taken is acknowledged and not replayed.
create function public.move_race_pieces(
  room uuid, token text, since integer, race integer, first_move integer, moves text
)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_max_moves constant integer := 20000;
  c_max_in_a_call constant integer := 64;
  c_min_ms_a_piece constant integer := 150;
  v_call private.room_call := private.begin_room_call(room, token, 'race');
  v_race private.races := (select races from private.races where room_id = (v_call.room).id);
  v_before private.racers := (select racers from private.racers where room_id = v_race.room_id and seat = v_call.seat);
  v_racer private.racers := v_before;
  v_moves text[] := string_to_array(left(coalesce(nullif(moves, ''), '?'), 1000), ',');
  v_number bigint;
  v_move text[];
  v_board integer[];
  v_advanced private.rooms;
  v_refusal text;
begin
  for place in 1..cardinality(v_moves) loop
    v_number := first_move::bigint + place - 1;
    continue when race = v_race.number and v_number between 1 and v_racer.moves;
    v_move := regexp_match(v_moves[place], '^([0-9]{1,3}):([0-9]{0,3})$');
    v_board := private.move_piece(v_racer.board, v_move[1]::integer, nullif(v_move[2], '')::integer);
    v_refusal := case
      when race is distinct from v_race.number then 'too_late'
      when v_race.starts_at is null or v_call.at < v_race.starts_at then 'too_early'
      when not (v_call.room).is_playing then 'too_late'
      when v_racer.seat is null then 'not_playing'
      when v_number is distinct from v_racer.moves + 1 then 'out_of_order'
      when v_board is null or v_number > c_max_moves or cardinality(v_moves) > c_max_in_a_call then 'bad_move'
    end;
    exit when v_refusal is not null;
    v_racer.board := v_board;
    v_racer.moves := v_number;
  end loop;

  if v_racer.moves > v_before.moves then
    v_racer.placed := (
      select count(*) from unnest(v_racer.board) with ordinality as slots (held, place) where held = place - 1
    );
    v_racer.finish_ms := case when v_racer.placed = cardinality(v_racer.board)
      then greatest(private.epoch_ms(v_call.at) - private.epoch_ms(v_race.starts_at), c_min_ms_a_piece * v_racer.placed)
    end;
    update private.racers set (board, moves, placed, finish_ms, version)
      = (v_racer.board, v_racer.moves, v_racer.placed, v_racer.finish_ms, (v_call.room).version + 1)
    where room_id = room and seat = v_call.seat;
    -- A finish is only progress too, unless it ends the race or starts the wait for those who are away.
    v_advanced := case when v_racer.finish_ms is null then v_call.room else private.advance_game(v_call.room) end;
    v_call.room := case
      when v_advanced is distinct from v_call.room then private.publish_room(v_advanced)
      else private.publish_progress(v_call.room, '1 s')
    end;
  end if;
  return private.room_reply(v_call, v_refusal, since, case when v_refusal is null then 'progress' else 'action' end);
end $$;

-- The boards of the leading racers who have yet to finish. It only reads, and takes no lock, so watchers never hold
-- up a move.
create function public.watch_race(room uuid, token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_boards constant integer := 6;
  v_seat integer := (select number from private.seats where room_id = room and token_hash = private.token_hash(token));
  v_race integer := (select number from private.races where room_id = room);
begin
  if v_seat is null or v_race is null then
    return private.refuse('no_seat');
  elsif exists (
    select from private.racers join private.rooms on id = room_id
    where room_id = room and seat = v_seat and finish_ms is null and is_playing
  ) then
    return private.refuse('still_playing');
  end if;
  return private.succeed(jsonb_build_object('race', v_race, 'boards', (
    select coalesce(
      jsonb_agg(jsonb_build_array(seat, private.locked_slots(board)) order by placed desc, moves, seat), '[]'
    )
    from (
      select seat, board, placed, moves from private.racers join private.seats using (room_id)
      where room_id = room and number = seat and finish_ms is null order by placed desc, moves, seat limit c_boards
    ) as leaders
  )));
end $$;

create function public.end_race(room uuid, token text, race integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'race');
  v_room private.rooms := v_call.room;
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is null and v_room.is_playing and race = (select number from private.races where room_id = room) then
    v_room.game_due_at := v_call.at;
    v_call.room := private.publish_room(private.advance_game(v_room));
  end if;
  return private.room_reply(v_call, v_refusal);
end $$;

-- Takes everyone back to the lobby, with a new cut.
create function public.race_again(room uuid, token text, race integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'race');
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is null and not (v_call.room).is_playing
    and exists (select from private.races where room_id = room and number = race and starts_at is not null) then
    perform private.race_open(v_call.room, 1);
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal);
end $$;

call private.expose(
  'public.create_race', 'public.choose_race_puzzle', 'public.start_race', 'public.move_race_pieces',
  'public.watch_race', 'public.end_race', 'public.race_again'
);
