-- What a player may see of a party, and how it moves on.

-- The round in play, or the one to come.
create function private.party_round(party private.parties) returns private.timed_round
language sql immutable
return (
  party.rounds_over + 1, party.puzzles -> party.rounds_over, party.starts_at, party.is_released
)::private.timed_round;

create function private.with_extra_time(inout round private.timed_round)
language plpgsql immutable as $$
begin
  round.puzzle := round.puzzle || jsonb_build_object('time_ms', 2 * private.time_to_answer(round));
end $$;

-- Over the rounds that are settled. A wrong answer, or none, counts as the whole clock. Time counts only with speed.
create function private.party_totals(party private.parties)
returns table (seat integer, name text, total bigint, time_ms bigint, last_score integer, last_ms_remaining integer)
language sql stable as $$
  select player.seat, player.name, coalesce(sum(score), 0),
    case when party.settings ->> 'scoring' = 'right' then 0
      else private.round_ms() * party.rounds_over - coalesce(sum(ms_remaining) filter (where score > 0), 0) end,
    coalesce(max(score) filter (where round_number = party.rounds_over), 0),
    max(ms_remaining) filter (where round_number = party.rounds_over)
  from private.party_players player left join private.party_answers answer
    on (answer.room_id, answer.seat) = (player.room_id, player.seat) and round_number <= party.rounds_over
  where player.room_id = party.room_id group by player.seat, player.name
$$;

-- The highest total, and of those the least time, unless nobody scored.
-- tests/fixtures/rankings.json holds Rust to the same.
create function private.party_winners(party private.parties) returns integer[]
language plpgsql stable as $$
begin
  return array(
    select seat from private.party_totals(party) where total > 0 order by total desc, time_ms fetch first 1 row with ties
  );
end $$;

create function private.party_result(party private.parties, round integer) returns jsonb
language sql stable
return jsonb_build_object(
  'number', round, 'kind', party.puzzles -> (round - 1) -> 'kind', 'prompt', party.puzzles -> (round - 1) -> 'prompt',
  'solution', party.puzzles -> (round - 1) -> 'answers' -> 0, 'at', private.epoch_ms(party.settled_at)
);

-- With party_changes, all that everyone may see. Nobody's answer is in it, and no score of the round in play.
create function private.party_header(room private.rooms) returns jsonb
language plpgsql as $$
declare
  v_party private.parties := (select parties from private.parties where room_id = room.id);
  v_settings jsonb := coalesce(v_party.settings, private.settings_of(room));
  v_is_new boolean := not v_settings <@ ('{"kinds": "classic", "level": "normal", "seconds": 30, "scoring": "speed",
    "pace": "auto", "words": "en"}'::jsonb || jsonb_build_object('rounds', least((v_settings ->> 'rounds')::integer, 6)));
begin
  if v_party.starts_at is not null then
    v_settings := v_settings || jsonb_build_object('rounds', jsonb_array_length(v_party.puzzles));
  end if;
  v_is_new := v_is_new
    or exists (select from private.seats where room_id = room.id and has_extra_time and protocol < 3);
  return private.hide_from_release_2(v_settings, 'rounds', v_is_new) || jsonb_build_object(
    'number', v_party.number,
    'round', case when room.is_playing then private.shown_round(private.party_round(v_party)) end,
    'is_held', v_party.is_held,
    'result', case when v_party.rounds_over > 0 then private.party_result(v_party, v_party.rounds_over) end,
    'results', array(
      select private.party_result(v_party, number) from generate_series(1, v_party.rounds_over) number
      where not room.is_playing
    ),
    'idle', array(
      select seat from private.party_players player where room_id = room.id and not exists (
        select from private.party_answers
        where (room_id, seat) = (room.id, player.seat) and round_number <= v_party.rounds_over
      ) order by seat
    ),
    'players', (
      select coalesce(
        jsonb_agg(jsonb_build_array(seat, name, total, time_ms, last_score, last_ms_remaining) order by seat), '[]'
      )
      from private.party_totals(v_party)
    )
  );
end $$;

create function private.party_changes(room private.rooms, since integer) returns jsonb
language plpgsql as $$
begin
  return (
    select jsonb_build_object('answered', count(*)) from private.party_answers join private.parties using (room_id)
    where room_id = room.id and round_number = rounds_over + 1
  );
end $$;

-- The seat's latest answer and, for today's pages, its clock and its attempts in the rounds that are over.
create function private.party_private(room private.rooms, of_seat integer) returns jsonb
language plpgsql stable as $$
declare
  v_party private.parties := (select parties from private.parties where room_id = room.id);
  v_latest jsonb := (
    select jsonb_build_object('party', v_party.number, 'round', round_number, 'answer', answer)
    from private.party_answers where room_id = room.id and seat = of_seat order by round_number desc limit 1
  );
begin
  if private.caller_protocol() < 3 then
    return v_latest;
  end if;
  return coalesce(v_latest, '{}') || jsonb_build_object(
    'party', v_party.number,
    'has_extra_time', exists (
      select from private.party_players where (room_id, seat) = (room.id, of_seat) and has_extra_time
    ),
    'attempts', array(
      select jsonb_build_array(round_number, jsonb_build_object(
        'answer', answer, 'correct', score > 0, 'ms_remaining', ms_remaining, 'score', score
      ))
      from private.party_answers
      where (room_id, seat) = (room.id, of_seat) and round_number <= v_party.rounds_over and not room.is_playing
    )
  );
end $$;

create function private.party_rename(room private.rooms, of_seat integer, new_name text) returns void
language plpgsql as $$
begin
  update private.party_players set name = new_name where room_id = room.id and seat = of_seat;
end $$;

-- Someone who was removed from a party under way doesn't go on to win it.
create function private.party_remove(room private.rooms, of_seat integer) returns void
language plpgsql as $$
begin
  delete from private.party_players where room_id = room.id and seat = of_seat and room.is_playing;
end $$;

create function private.party_open(room private.rooms, rules integer) returns void
language plpgsql as $$
begin
  if rules > 1 and not exists (select from private.parties where room_id = room.id) then
    perform private.save_settings(room, case
      when room.language = any (private.word_languages())
        then jsonb_build_object('rounds', 6, 'kinds', 'everything', 'words', room.language)
      else '{"rounds": 6, "kinds": "no_words"}'
    end);
  end if;
  insert into private.parties as party (room_id) values (room.id)
  on conflict (room_id) do update
  set (number, puzzles, rounds_over, starts_at, settled_at, settings, is_held)
    = (party.number + 1, '[]', 0, null, null, null, false)
  where party.starts_at is not null;
  delete from private.party_players where room_id = room.id;
end $$;

-- When the round in play ends. Whoever has been heard from since its puzzle was released is waited for, and so are the
-- silent while they are half of its players or more: a whole room may share one Wi-Fi.
create function private.party_round_ends_at(party private.parties) returns timestamptz
language plpgsql stable as $$
declare
  v_round private.timed_round := private.party_round(party);
  v_players record;
begin
  select
    count(answer) as answered,
    count(*) filter (where answer is null and present_since is not null) as unanswered,
    count(*) filter (where answer is null and not has_left and last_seen_at >= private.releases_at(v_round)) as heard,
    bool_or(answer is null and present_since is not null and player.has_extra_time) as needs_extra_time
  into v_players
  from private.party_players player
    left join private.seats on (seats.room_id, number) = (player.room_id, player.seat)
    left join private.party_answers given
      on (given.room_id, given.seat, round_number) = (player.room_id, player.seat, v_round.number)
  where player.room_id = party.room_id;
  if v_players.heard = 0 and v_players.unanswered < v_players.answered then
    return '-infinity';
  elsif v_players.needs_extra_time then
    return private.closes_at(private.with_extra_time(v_round));
  end if;
  return private.closes_at(v_round);
end $$;

-- Until a puzzle is released, latecomers can join its round and extra time can change. Earlier releases' latecomers
-- watch.
create function private.seat_party_players(room private.rooms) returns void
language plpgsql as $$
begin
  insert into private.party_players as player (room_id, seat, name, has_extra_time)
  select room.id, number, name, has_extra_time from private.starting_seats(room) seated
  where protocol >= 3 or exists (select from private.party_players where (room_id, seat) = (room.id, seated.number))
  on conflict (room_id, seat) do update set has_extra_time = excluded.has_extra_time
  where player.has_extra_time <> excluded.has_extra_time;
end $$;

create function private.party_advance(inout room private.rooms)
language plpgsql as $$
declare
  c_result_time constant interval := '6 s';
  v_party private.parties := (select parties from private.parties where room_id = room.id);
  v_round private.timed_round;
begin
  if not exists (
    select from private.party_players player join private.seats on (seats.room_id, number) = (player.room_id, seat)
    where player.room_id = room.id
  ) then
    -- Every player has lost their seat, so the watchers get the lobby.
    perform private.party_open(room, 1);
    room.is_playing := false;
    return;
  elsif not v_party.is_released then
    perform private.seat_party_players(room);
    if not v_party.is_held then
      v_round := private.release_if_due(private.party_round(v_party), room.called_at);
      v_party.starts_at := v_round.starts_at;
      v_party.is_released := v_round.is_released;
    end if;
  elsif room.called_at >= private.party_round_ends_at(v_party) then
    v_party.rounds_over := v_party.rounds_over + 1;
    v_party.settled_at := room.called_at;
    v_party.starts_at := room.called_at + c_result_time;
    v_party.is_released := false;
    room.is_playing := v_party.rounds_over < jsonb_array_length(v_party.puzzles);
    v_party.is_held := room.is_playing and (v_party.is_held or v_party.settings ->> 'pace' = 'host') is true;
    if room.is_playing then
      perform private.seat_party_players(room);
    end if;
  end if;
  update private.parties set (rounds_over, settled_at, starts_at, is_released, is_held)
    = (v_party.rounds_over, v_party.settled_at, v_party.starts_at, v_party.is_released, v_party.is_held)
  where room_id = room.id and parties is distinct from v_party;

  if not room.is_playing then
    perform private.count_win(room, private.party_winners(v_party));
  end if;
  room.game_due_at := case
    when v_party.is_released then private.party_round_ends_at(v_party)
    when not v_party.is_held then private.releases_at(private.party_round(v_party))
  end;
end $$;
