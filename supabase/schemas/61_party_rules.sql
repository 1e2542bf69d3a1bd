-- How a party is dealt, what a player may see of it, and how it moves on.

create function private.party_options(room private.rooms) returns jsonb
language sql immutable
return '{"rounds": [3, 6]}'::jsonb;

-- Each three rounds have three different kinds. No card returns in a room while its kind has others, and
-- one that shares an answer with an earlier round's, such as another scramble of its word, comes last.
create function private.deal_party(party private.parties, rounds integer) returns jsonb
language plpgsql as $$
declare
  v_kind private.puzzle_kinds;
  v_card private.cards;
  v_answers text[] := '{}';
  v_puzzles jsonb := '[]';
begin
  for three in 1..rounds / 3 loop
    for v_kind in select * from private.puzzle_kinds order by random() limit 3 loop
      for attempt in 1..2 loop
        select * into v_card from private.cards card
        where kind = v_kind.kind and prompt not in (
          select prompt from private.party_cards where room_id = party.room_id and kind = v_kind.kind
        )
        order by answers && v_answers, random() limit 1;
        exit when found;
        delete from private.party_cards where room_id = party.room_id and kind = v_kind.kind;
      end loop;
      insert into private.party_cards values (party.room_id, v_card.kind, v_card.prompt);
      v_answers := v_answers || v_card.answers;
      v_puzzles := v_puzzles || (to_jsonb(v_card) - 'number' || jsonb_build_object('playback_ms', v_kind.playback_ms));
    end loop;
  end loop;
  return v_puzzles;
end $$;

-- The round in play, or the one to come.
create function private.party_round(party private.parties) returns private.timed_round
language sql immutable
return (
  party.rounds_over + 1, party.puzzles -> party.rounds_over, party.starts_at, party.is_released
)::private.timed_round;

-- Over the rounds that are settled. A wrong answer, or none, counts as the whole 30 s.
create function private.party_totals(party private.parties)
returns table (seat integer, name text, total bigint, time_ms bigint, last_score integer, last_ms_remaining integer)
language sql stable as $$
  select player.seat, player.name, coalesce(sum(score), 0),
    private.round_ms() * party.rounds_over - coalesce(sum(ms_remaining) filter (where score > 0), 0),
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

-- With party_changes, all that everyone may see. Nobody's answer is in it, and no score of the round in play.
create function private.party_header(room private.rooms) returns jsonb
language plpgsql as $$
declare
  v_party private.parties := (select parties from private.parties where room_id = room.id);
  v_last jsonb := v_party.puzzles -> (v_party.rounds_over - 1);
  v_settings jsonb := private.settings_of(room);
begin
  if v_party.starts_at is not null then
    -- A change that is made on the podium is for the next party.
    v_settings := v_settings || jsonb_build_object('rounds', jsonb_array_length(v_party.puzzles));
  end if;
  return v_settings || jsonb_build_object(
    'number', v_party.number,
    'round', case when room.is_playing then private.shown_round(private.party_round(v_party)) end,
    'result', case when v_party.rounds_over > 0 then jsonb_build_object(
      'number', v_party.rounds_over, 'kind', v_last -> 'kind', 'solution', v_last -> 'answers' -> 0,
      'at', private.epoch_ms(v_party.settled_at)
    ) end,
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

-- The seat's latest answer.
create function private.party_private(room private.rooms, of_seat integer) returns jsonb
language plpgsql stable as $$
begin
  return (
    select jsonb_build_object('party', number, 'round', round_number, 'answer', answer)
    from private.party_answers join private.parties using (room_id)
    where room_id = room.id and seat = of_seat order by round_number desc limit 1
  );
end $$;

create function private.party_open(room private.rooms, rules integer) returns void
language plpgsql as $$
begin
  insert into private.parties as party (room_id) values (room.id)
  on conflict (room_id) do update
  set (number, puzzles, rounds_over, starts_at, settled_at) = (party.number + 1, '[]', 0, null, null)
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
    count(*) filter (where answer is null and not has_left and last_seen_at >= private.releases_at(v_round)) as heard
  into v_players
  from private.party_players player
    left join private.seats on (seats.room_id, number) = (player.room_id, player.seat)
    left join private.party_answers given
      on (given.room_id, given.seat, round_number) = (player.room_id, player.seat, v_round.number)
  where player.room_id = party.room_id;
  if v_players.heard = 0 and v_players.unanswered < v_players.answered then
    return '-infinity';
  end if;
  return private.closes_at(v_round);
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
    v_round := private.release_if_due(private.party_round(v_party), room.called_at);
    v_party.starts_at := v_round.starts_at;
    v_party.is_released := v_round.is_released;
  elsif room.called_at >= private.party_round_ends_at(v_party) then
    v_party.rounds_over := v_party.rounds_over + 1;
    v_party.settled_at := room.called_at;
    v_party.starts_at := room.called_at + c_result_time;
    v_party.is_released := false;
    room.is_playing := v_party.rounds_over < jsonb_array_length(v_party.puzzles);
  end if;
  update private.parties set (rounds_over, settled_at, starts_at, is_released)
    = (v_party.rounds_over, v_party.settled_at, v_party.starts_at, v_party.is_released)
  where room_id = room.id and parties is distinct from v_party;

  if not room.is_playing then
    perform private.count_win(room, private.party_winners(v_party));
  end if;
  room.game_due_at := case
    when v_party.is_released then private.party_round_ends_at(v_party)
    else private.releases_at(private.party_round(v_party))
  end;
end $$;
