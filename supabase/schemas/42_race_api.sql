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
  update private.pictures set room_id = (v_opened.room).id where path = picture;
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
end $$;

-- In each of the host's calls `race` is the number of the race meant, so a late retry does nothing.
-- A null picture keeps the one in use. A caller who has not heard of the last choice is a late retry too.
create function public.choose_race_puzzle(room uuid, token text, since integer, race integer, size integer, picture text)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'race');
  v_refusal text := coalesce(private.refusal_of_host(v_call), private.refusal_of_puzzle(token, size, picture, may_keep_picture => true));
begin
  update private.races set size = choose_race_puzzle.size, picture = coalesce(choose_race_puzzle.picture, races.picture),
    puzzle_version = (v_call.room).version + 1
  where room_id = (v_call.room).id and number = race and starts_at is null and puzzle_version <= since and v_refusal is null;
  if found then
    update private.pictures set room_id = case when path = picture then room end
    where picture is not null and (path = picture or room_id = room);
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal);
end $$;

create function public.start_race(room uuid, token text, race integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'race');
  v_room private.rooms := v_call.room;
  v_refusal text := private.refusal_of_host(v_call);
  v_race private.races;
begin
  update private.races set starts_at = v_call.at + interval '5 s'
  where room_id = v_room.id and number = race and starts_at is null and v_refusal is null
  returning * into v_race;
  if found then
    insert into private.racers (room_id, seat, name, board)
    select room, number, name, array_fill(null::integer, array[v_race.size * v_race.size]) from private.starting_seats(v_room);
    v_room.is_playing := true;
    v_room.game_due_at := v_race.starts_at + interval '30 minutes';
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal);
end $$;

-- `move` counts a racer's moves from 1. One that was already taken is acknowledged and not replayed.
create function public.move_race_piece(room uuid, token text, race integer, move integer, piece integer, slot integer)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_max_moves constant integer := 20000;
  c_min_ms_a_piece constant integer := 150;
  v_call private.room_call := private.begin_room_call(room, token, 'race');
  v_race private.races := (select races from private.races where room_id = (v_call.room).id);
  v_racer private.racers := (select racers from private.racers where room_id = v_race.room_id and seat = v_call.seat);
  v_board integer[] := private.move_piece(v_racer.board, piece, slot);
  v_placed integer := (select count(*) from unnest(v_board) with ordinality as slots (held, place) where held = place - 1);
  v_refusal text;
begin
  if race = v_race.number and move between 1 and v_racer.moves then
    return private.room_reply(v_call);
  end if;
  v_refusal := case
    when race is distinct from v_race.number then 'too_late'
    when v_race.starts_at is null or v_call.at < v_race.starts_at then 'too_early'
    when not (v_call.room).is_playing then 'too_late'
    when v_racer.seat is null then 'not_playing'
    when move is distinct from v_racer.moves + 1 then 'out_of_order'
    when v_board is null or move > c_max_moves then 'bad_move'
  end;
  if v_refusal is null then
    update private.racers set board = v_board, moves = move, placed = v_placed, finish_ms = case
      when v_placed = cardinality(v_board)
      then greatest(private.epoch_ms(v_call.at) - private.epoch_ms(v_race.starts_at), c_min_ms_a_piece * v_placed)
    end where room_id = room and seat = v_call.seat;
    v_call.room := private.advance_game(v_call.room);
    -- Progress can wait, but the end should reach everyone together.
    v_call.room := private.publish_room(v_call.room, case when (v_call.room).is_playing then interval '1 s' else '0' end);
  end if;
  return private.room_reply(v_call, v_refusal);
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
  update private.races set number = number + 1, seed = default, starts_at = null, wait_ends_at = null
  where room_id = (v_call.room).id and number = race and starts_at is not null
    and not (v_call.room).is_playing and v_refusal is null;
  if found then
    delete from private.racers where room_id = room;
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal);
end $$;

call private.expose(
  'public.create_race', 'public.choose_race_puzzle', 'public.start_race', 'public.move_race_piece',
  'public.end_race', 'public.race_again'
);
