-- What a player may see of a duel, and how it moves on.

create function private.duel_options(duel public.duels) returns jsonb
language sql immutable
return jsonb_build_object('is_mix', duel.is_mix, 'level', duel.level, 'words', duel.words);

-- The round in play or, once that is settled, the one to come.
create function private.duel_round(duel public.duels) returns private.timed_round
language sql immutable
return (
  duel.current_round, duel.puzzles -> (duel.current_round - 1), duel.round_starts_at, duel.puzzle_released
)::private.timed_round;

-- All that both players may see. Nothing else about a duel leaves the database, but for the
-- caller's own slot and answer in private.duel_reply.
create function private.duel_snapshot(duel public.duels) returns jsonb
language plpgsql stable as $$
declare
  v_rounds_over integer := case when duel.status = 'finished' then 3 else duel.current_round - 1 end;
  v_snapshot jsonb;
begin
  v_snapshot := jsonb_build_object(
    'id', duel.id,
    'options', private.duel_options(duel),
    'kinds', array(select jsonb_array_elements_text(duel.round_order) order by 1),
    'version', duel.version,
    'code', duel.room_code,
    'due_at', private.epoch_ms(duel.due_at),
    'settled_at', private.epoch_ms(duel.settled_at),
    'is_rematch', duel.is_rematch,
    'rematch_id', duel.rematch_id,
    'earlier_wins', duel.earlier_wins,
    'last_result', duel.last_result,
    'group_room', duel.group_room,
    'players', (
      select jsonb_agg(jsonb_build_object(
        'name', player.display_name,
        'left', player.has_left,
        'ready', player.ready_for_round = duel.current_round,
        'answered', exists (
          select from public.round_results result
          where (result.duel_id, result.player_slot, result.round_number)
            = (duel.id, player.player_slot, duel.current_round)
        )
      ) order by player.player_slot)
      from public.duel_players player where player.duel_id = duel.id
    ),
    'round', case
      when duel.status in ('countdown', 'in_progress') then private.shown_round(private.duel_round(duel))
    end,
    'results', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'kind', duel.puzzles -> (round_number - 1) -> 'kind',
        'solution', duel.puzzles -> (round_number - 1) -> 'answers' -> 0,
        'prompt', duel.puzzles -> (round_number - 1) -> 'prompt',
        'answers', duel.puzzles -> (round_number - 1) -> 'answers',
        'attempts', attempts
      ) order by round_number), '[]')
      from (
        select round_number, jsonb_agg(case when answer is not null then jsonb_build_object(
          'answer', answer, 'correct', is_correct, 'ms_remaining', ms_remaining, 'score', score
        ) end order by player_slot) as attempts
        from public.round_results
        where duel_id = duel.id and round_number <= v_rounds_over
        group by round_number
      ) as rounds
    )
  );
  return private.hide_from_release_2(
    v_snapshot, 'is_rematch', (duel.is_mix, duel.level, duel.words) <> (false, 'normal', 'en')
  );
end $$;

create function private.duel_reply(duel public.duels, slot smallint, refusal text default null) returns jsonb
language plpgsql as $$
begin
  if slot is null then
    return private.refuse('no_seat');
  end if;
  return jsonb_build_object(
    'now', private.epoch_ms(private.now() + duel.clock_offset),
    'refused', refusal,
    'snapshot', private.duel_snapshot(duel),
    'private', jsonb_build_object('slot', slot, 'round', duel.current_round, 'answer', (
      select answer from public.round_results
      where (duel_id, player_slot, round_number) = (duel.id, slot, duel.current_round)
    )),
    'presence', (
      select private.epoch_ms(last_seen_at) from public.duel_players where duel_id = duel.id and player_slot <> slot
    )
  );
end $$;

-- A player who has left is not waited for, once the other has answered.
create function private.has_every_answer(duel public.duels) returns boolean
language plpgsql stable as $$
begin
  return (
    select count(result.id) > 0 and bool_and(result.id is not null or has_left)
    from public.duel_players player left join public.round_results result
      on (result.duel_id, result.player_slot, round_number) = (duel.id, player.player_slot, duel.current_round)
    where player.duel_id = duel.id
  );
end $$;

-- Takes every step that the players' rows and the time call for. The caller holds the duel's lock.
create function private.advance_duel(inout duel public.duels, at timestamptz)
language plpgsql as $$
declare
  c_result_time constant interval := '10 s';
  v_players record;
  v_round private.timed_round;
begin
  select
    count(*) as seated,
    count(*) filter (where not has_left) as staying,
    count(*) filter (where not has_left and visible_at > at - interval '10 s') as watching,
    count(*) filter (where ready_for_round = duel.current_round) as ready
  into v_players from public.duel_players where duel_id = duel.id;

  if duel.status = 'waiting' and v_players.watching = 2 then
    duel.status := 'countdown';
    duel.round_starts_at := at + private.countdown();
  elsif duel.status = 'waiting' and v_players.seated = 1 and v_players.staying = 1 then
    -- A creator who was away for hours needs a new code to invite with.
    duel.room_code := coalesce(duel.room_code, private.claim_code('duel', 4, has_guests => false));
  end if;
  if duel.status in ('waiting', 'finished') then
    return;
  end if;

  v_round := private.duel_round(duel);
  if not v_round.is_released then
    if v_players.ready = 2 then
      v_round.starts_at := least(v_round.starts_at, at + private.release_lead());
    end if;
    v_round := private.release_if_due(v_round, at);
    duel.round_starts_at := v_round.starts_at;
    duel.puzzle_released := v_round.is_released;
    if v_round.is_released then
      duel.status := 'in_progress';
    end if;
  elsif at >= private.closes_at(v_round) or private.has_every_answer(duel) then
    insert into public.round_results (duel_id, player_slot, round_number, is_correct, ms_remaining, score, submitted_at)
    select duel.id, slot, duel.current_round, false, 0, 0, at from generate_series(1, 2) as slot
    on conflict do nothing;
    duel.settled_at := at;
    if duel.current_round = 3 then
      duel.status := 'finished';
      perform private.lease_code(duel.room_code, '10 minutes');
    else
      duel.current_round := duel.current_round + 1;
      duel.round_starts_at := at + c_result_time;
      duel.puzzle_released := false;
    end if;
  end if;

  duel.due_at := case
    when duel.status = 'finished' then null
    when duel.puzzle_released then private.closes_at(private.duel_round(duel))
    else private.releases_at(private.duel_round(duel))
  end;
end $$;

-- The only way to change a duel's row. It writes every column, so a caller just sets fields on its own copy.
create function private.save_duel(duel public.duels) returns void
language plpgsql as $$
begin
  update public.duels set
    room_code = duel.room_code,
    status = duel.status,
    round_order = duel.round_order,
    puzzles = duel.puzzles,
    current_round = duel.current_round,
    created_at = duel.created_at,
    version = duel.version,
    round_starts_at = duel.round_starts_at,
    puzzle_released = duel.puzzle_released,
    settled_at = duel.settled_at,
    due_at = duel.due_at,
    is_rematch = duel.is_rematch,
    rematch_id = duel.rematch_id,
    codes = duel.codes,
    called_at = duel.called_at,
    clock_offset = duel.clock_offset,
    seat_changes = duel.seat_changes,
    group_room = duel.group_room,
    earlier_wins = duel.earlier_wins,
    last_result = duel.last_result,
    stepped_at = duel.stepped_at,
    is_mix = duel.is_mix,
    level = duel.level,
    words = duel.words
  where id = duel.id;
end $$;

-- Stores the duel under its next number, and tells both players on the channel of `changed_table`.
create function private.publish_duel(inout duel public.duels, changed_table text, is_seat_change boolean default false)
language plpgsql as $$
declare
  c_max_seat_broadcasts constant integer := 12;
begin
  duel.seat_changes := duel.seat_changes + is_seat_change::integer;
  duel.version := duel.version + 1;
  duel.codes := private.with_code(duel.codes, duel.room_code);
  perform private.save_duel(duel);
  -- Only joining, leaving and coming back can be repeated without end. Past the limit, heartbeats tell of them.
  if (not is_seat_change or duel.seat_changes <= c_max_seat_broadcasts) and private.may_send(3, share => 0.95) then
    perform private.broadcast(changed_table || ':' || duel.id, private.duel_snapshot(duel));
  end if;
end $$;

create function private.settle_overdue(duel public.duels, at timestamptz) returns public.duels
language plpgsql as $$
declare
  v_advanced public.duels := private.advance_duel(duel, at);
begin
  if v_advanced is not distinct from duel then
    return duel;
  end if;
  return private.publish_duel(v_advanced, 'duels');
end $$;

-- Reads the clock into `called_at`. The caller holds the duel's lock. Most heartbeats don't take
-- that lock, so their times are on the players' rows.
create function private.set_duel_time(inout duel public.duels)
language plpgsql as $$
declare
  v_last_seen_at timestamptz := (select max(last_seen_at) from public.duel_players where duel_id = duel.id);
  v_earlier_offset interval := duel.clock_offset;
begin
  select at, clock_offset into duel.called_at, duel.clock_offset
  from private.room_time(greatest(duel.called_at, v_last_seen_at), duel.clock_offset);
  if duel.clock_offset <> v_earlier_offset then
    duel.stepped_at := duel.called_at;
    perform private.save_duel(duel);
  end if;
end $$;

-- What a call works with: the locked duel, the caller's slot, and the time, read after taking the lock.
create type private.duel_call as (duel public.duels, slot smallint, at timestamptz);

-- Every seated call starts here. The slot is null, and nothing is locked, if the token has no seat.
create function private.begin_duel_call(room uuid, token text) returns private.duel_call
language plpgsql as $$
declare
  v_slot smallint;
  v_duel public.duels;
  v_now timestamptz;
begin
  select * into v_duel from public.duels
  where id = room
    and exists (select from public.duel_players where duel_id = room and session_token = private.token_hash(token))
  for no key update;
  -- Read again under the lock: the guest may have left while we waited.
  select player_slot into v_slot from public.duel_players
  where duel_id = v_duel.id and session_token = private.token_hash(token);
  if not found then
    return null;
  end if;
  v_duel := private.set_duel_time(v_duel);
  v_now := v_duel.called_at;
  if v_now >= v_duel.due_at then
    v_duel := private.settle_overdue(v_duel, v_now);
  end if;
  return (v_duel, v_slot, v_now)::private.duel_call;
end $$;

-- Each slot's wins once a finished duel is counted. A missing answer is stored with no time left, so the most
-- time left is the least time taken. A draw counts for nobody.
create function private.series_wins(duel public.duels) returns integer[]
language sql stable
return (
  select coalesce(
    array_agg(duel.earlier_wins[player_slot] + (place = 2)::integer order by player_slot), duel.earlier_wins
  )
  from (
    select player_slot, rank() over (order by sum(score), sum(ms_remaining)) as place
    from public.round_results where duel_id = duel.id group by player_slot
  ) as lowest_first
);

-- Null for no duel.
create function private.result_of(duel public.duels) returns jsonb
language plpgsql stable as $$
declare
  v_wins integer[] := private.series_wins(duel);
begin
  return (
    select jsonb_build_object(
      'totals', jsonb_agg(total order by player_slot),
      'winner', max(player_slot) filter (where v_wins[player_slot] > duel.earlier_wins[player_slot])
    )
    from (select player_slot, sum(score) as total from public.round_results where duel_id = duel.id group by 1) totals
    having count(*) > 0
  );
end $$;

-- `previous` is the duel that this one is the rematch of, or null.
create function private.open_duel(code text, previous public.duels, as_mix boolean, at_level text, in_words text)
returns public.duels
language plpgsql as $$
declare
  v_now timestamptz := private.now();
  v_puzzles jsonb := private.deal(coalesce(previous.puzzles, '[]'), as_mix, at_level, in_words);
  v_duel public.duels;
begin
  -- Each new duel deletes up to five old ones, so no scheduler is needed.
  delete from public.duels where id in (
    select id from public.duels
    where created_at < v_now - interval '7 days' and room_code is null
    order by created_at limit 5 for update skip locked
  );
  insert into public.duels (
    room_code, codes, round_order, puzzles, created_at, is_rematch, earlier_wins, last_result, is_mix, level, words
  )
  values (
    code, private.with_code('{}', code), jsonb_path_query_array(v_puzzles, '$[*].kind'), v_puzzles, v_now,
    previous.id is not null, coalesce(private.series_wins(previous), '{0, 0}'), private.result_of(previous),
    as_mix, at_level, in_words
  )
  returning * into v_duel;
  return v_duel;
end $$;
