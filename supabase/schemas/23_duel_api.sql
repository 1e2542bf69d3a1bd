-- The functions that a duel's players call. Each is one transaction, and safe to repeat.
-- docs/api.md describes their replies and refusals.

create function public.create_duel_with(token text, name text, is_mix boolean, level text, words text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_new private.newcomer := private.check_newcomer(token, name);
  v_earlier uuid;
  v_claim record;
  v_duel public.duels;
begin
  if v_new.refusal is not null then
    return private.refuse(v_new.refusal);
  elsif (is_mix is not null and level in ('easy', 'normal', 'hard') and words = any (private.word_languages()))
    is not true then
    return private.refuse('bad_settings');
  end if;
  perform private.lock_token(v_new.token_hash);
  select duel.id into v_earlier
  from public.duel_players player join public.duels duel on duel.id = player.duel_id
  where player.session_token = v_new.token_hash order by duel.created_at limit 1;
  if found then
    return public.read_duel(v_earlier, token);
  end if;

  v_claim := private.code_for_new_room('duel', 4);
  if v_claim.refusal is not null then
    return private.refuse(v_claim.refusal);
  end if;
  v_duel := private.open_duel(v_claim.new_code, null, is_mix, level, words);
  insert into public.duel_players (duel_id, player_slot, display_name, session_token, last_seen_at)
  values (v_duel.id, 1, v_new.name, v_new.token_hash, v_duel.created_at);
  return private.duel_reply(v_duel, 1::smallint);
end $$;

create function public.create_duel(token text, name text) returns jsonb
language sql security definer set search_path = ''
return public.create_duel_with(token, name, false, 'normal', 'en');

create function public.join_duel(token text, name text, code text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_new private.newcomer := private.check_newcomer(token, name);
  v_refusal text := v_new.refusal;
  v_duel public.duels;
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  select * into v_duel from public.duels where room_code = private.clean_code(code) for no key update;
  if exists (select from public.duel_players where duel_id = v_duel.id and session_token = v_new.token_hash) then
    return public.read_duel(v_duel.id, token);
  end if;

  -- A duel that everyone has left counts as closed.
  v_refusal := private.refusal_of_code(code, 'duel', exists (
    select from public.duel_players where duel_id = v_duel.id and not has_left
  ));
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  insert into public.duel_players (duel_id, player_slot, display_name, session_token, last_seen_at)
  values (v_duel.id, 2, v_new.name, v_new.token_hash, private.now() + v_duel.clock_offset)
  on conflict do nothing;
  if not found then
    return private.refuse('room_full');
  end if;
  perform private.note_joined(v_duel.room_code);
  return private.duel_reply(private.publish_duel(v_duel, 'duel_players', is_seat_change => true), 2::smallint);
end $$;

-- Opens a seat again, as after a reload. That also takes back a leave.
create function public.read_duel(room uuid, token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.duel_call := private.begin_duel_call(room, token);
begin
  update public.duel_players set has_left = false, last_seen_at = v_call.at
  where duel_id = room and player_slot = v_call.slot and has_left;
  if found then
    v_call.duel := private.publish_duel(v_call.duel, 'duel_players', is_seat_change => true);
  end if;
  return private.duel_reply(v_call.duel, v_call.slot);
end $$;

-- `since` is the number of the last snapshot that the caller got in a reply.
create function public.heartbeat_duel(room uuid, token text, since integer, visible boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_raw_now timestamptz := private.now();
  v_now timestamptz;
  v_opponent_seen_at timestamptz;
  v_call private.duel_call;
begin
  -- Most heartbeats find nothing new or due, and need no lock on the duel.
  update public.duel_players me set last_seen_at = v_raw_now + duel.clock_offset
  from public.duels duel
  where me.session_token = private.token_hash(token) and me.duel_id = room and duel.id = room
    and duel.version = since and duel.status <> 'waiting' and duel.rematch_id is null
    and v_raw_now + duel.clock_offset >= greatest(me.last_seen_at, duel.called_at)
    and (duel.due_at is null or duel.due_at > v_raw_now + duel.clock_offset)
  returning me.last_seen_at,
    (select last_seen_at from public.duel_players where duel_id = room and player_slot = 3 - me.player_slot)
  into v_now, v_opponent_seen_at;

  if not found then
    v_call := private.begin_duel_call(room, token);
    if v_call.slot is null then
      return private.refuse('no_seat');
    end if;
    v_now := v_call.at;
    select last_seen_at into v_opponent_seen_at from public.duel_players
    where duel_id = room and player_slot <> v_call.slot;
    update public.duel_players
    set last_seen_at = v_call.at, visible_at = case when visible and v_opponent_seen_at is not null then v_call.at end
    where duel_id = room and player_slot = v_call.slot and not has_left;
    if found and (v_call.duel).status = 'waiting' then
      perform private.lease_code((v_call.duel).room_code, '2 hours');
      v_call.duel := private.settle_overdue(v_call.duel, v_call.at);
    end if;
    -- A player who is still sharing this duel's result has not gone from its rematch.
    update public.duel_players set last_seen_at = greatest(last_seen_at, v_raw_now)
    where duel_id = (v_call.duel).rematch_id and player_slot = v_call.slot;
    if (v_call.duel).version is distinct from since then
      return private.duel_reply(v_call.duel, v_call.slot);
    end if;
  end if;

  -- A crash may lose this presence, but the next heartbeat repeats it, so it doesn't wait for the disk.
  set local synchronous_commit = off;
  return jsonb_build_object('now', private.epoch_ms(v_now), 'presence', private.epoch_ms(v_opponent_seen_at));
end $$;

-- `elapsed_ms` is the device's own measure, from the start of the 30 s.
create function public.submit_duel_answer(room uuid, token text, round integer, answer text, elapsed_ms integer)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
  v_round private.timed_round := private.duel_round(v_duel);
  v_is_over boolean := round < v_duel.current_round or v_duel.status = 'finished';
  v_judged private.judged_answer := private.judge_answer(
    v_round, round, v_is_over, answer, private.time_left(v_round, v_call.at, v_duel.stepped_at, elapsed_ms)
  );
begin
  if v_call.slot is null then
    return private.refuse('no_seat');
  elsif (round between 1 and 3) is not true then
    return private.duel_reply(v_duel, v_call.slot, 'bad_round');
  elsif exists (
    select from public.round_results stored
    where (duel_id, player_slot, round_number) = (room, v_call.slot, round)
      and (
        not v_is_over
        or stored.answer = private.without_accents(v_judged.answer, v_duel.puzzles -> (stored.round_number - 1) ->> 'words')
      )
  ) then
    -- A retry, or a second answer.
    return private.duel_reply(v_duel, v_call.slot);
  end if;

  if v_judged.refusal is null then
    insert into public.round_results (
      duel_id, player_slot, round_number, answer, is_correct, ms_remaining, score, submitted_at
    )
    values (
      room, v_call.slot, round, v_judged.answer, v_judged.is_correct, v_judged.ms_remaining, v_judged.score, v_call.at
    );
    v_duel := private.publish_duel(private.advance_duel(v_duel, v_call.at), 'round_results');
  end if;
  return private.duel_reply(v_duel, v_call.slot, v_judged.refusal);
end $$;

-- "Next round". `round` is the round to come; for any other, nothing happens.
create function public.ready_for_duel_round(room uuid, token text, round integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
begin
  if round > 1 and round = v_duel.current_round and not v_duel.puzzle_released then
    update public.duel_players set ready_for_round = round
    where duel_id = room and player_slot = v_call.slot and ready_for_round < round;
    if found then
      v_duel := private.publish_duel(private.advance_duel(v_duel, v_call.at), 'duel_players');
    end if;
  end if;
  return private.duel_reply(v_duel, v_call.slot);
end $$;

-- The invitation is open again, and the next countdown needs a new heartbeat from the creator.
create function private.unseat_guest(room uuid) returns void
language plpgsql as $$
begin
  update public.duel_players set visible_at = null where duel_id = room;
  delete from public.duel_players where duel_id = room and player_slot = 2;
end $$;

-- "Invite someone else".
create function public.free_duel_seat(room uuid, token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
  v_guest_seen_at timestamptz := (select last_seen_at from public.duel_players where (duel_id, player_slot) = (room, 2));
  v_refusal text := case
    when v_call.slot <> 1 then 'not_host'
    when v_duel.status <> 'waiting' or v_duel.is_rematch then 'game_under_way'
    when v_guest_seen_at > v_call.at - interval '15 s' then 'seat_in_use'
  end;
begin
  if v_call.slot = 1 and v_refusal is null and v_guest_seen_at is not null then
    perform private.unseat_guest(room);
    v_duel := private.publish_duel(private.advance_duel(v_duel, v_call.at), 'duel_players', is_seat_change => true);
  end if;
  return private.duel_reply(v_duel, v_call.slot, v_refusal);
end $$;

create function public.leave_duel(room uuid, token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
begin
  if v_call.slot = 2 and v_duel.status = 'waiting' and not v_duel.is_rematch then
    perform private.unseat_guest(room);
  else
    update public.duel_players set has_left = true where duel_id = room and player_slot = v_call.slot and not has_left;
  end if;
  if found then
    if not exists (select from public.duel_players where duel_id = room and not has_left) then
      perform private.lease_code(v_duel.room_code, '0');
    end if;
    if v_duel.status = 'in_progress' then
      v_duel := private.advance_duel(v_duel, v_call.at);
    end if;
    v_duel := private.publish_duel(v_duel, 'duel_players', is_seat_change => true);
    -- The opponent may have seated us in a rematch or a group that we had not heard of.
    if v_duel.rematch_id is not null then
      perform public.leave_duel(v_duel.rematch_id, token);
    elsif v_duel.group_room is not null then
      perform public.leave_room((v_duel.group_room ->> 'id')::uuid, token);
    end if;
  end if;
  return private.duel_reply(v_duel, v_call.slot);
end $$;

-- Replies with the old duel, whose `rematch_id` sends both players to the new one. A null `is_mix` keeps the old
-- choice.
create function public.rematch_duel_with(room uuid, token text, is_mix boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
  v_refusal text;
begin
  if v_call.slot is null or v_duel.rematch_id is not null then
    return private.duel_reply(v_duel, v_call.slot);
  elsif v_duel.group_room is not null then
    return private.duel_reply(v_duel, v_call.slot, private.refusal_of_release_1_rematch());
  end if;
  v_refusal := case
    when v_duel.status <> 'finished' then 'too_early'
    when exists (select from public.duel_players where duel_id = room and has_left) then 'opponent_left'
    else private.refusal_of_storing(private.room_bytes())
  end;
  if v_refusal is null then
    -- No limit on rooms applies to seated players, and with no code free they play on without one.
    v_duel.rematch_id := (
      private.open_duel(
        private.claim_code('duel', 4), v_duel, coalesce(is_mix, v_duel.is_mix), v_duel.level, v_duel.words
      )
    ).id;
    insert into public.duel_players (duel_id, player_slot, display_name, session_token, last_seen_at)
    select v_duel.rematch_id, player_slot, display_name, session_token, private.now()
    from public.duel_players where duel_id = room;
    v_duel := private.publish_duel(v_duel, 'duels');
    -- Its players can still come back by the old code, which `find_seats` knows.
    perform private.free_code(v_duel.room_code);
    perform private.reclaim_codes();
  end if;
  return private.duel_reply(v_duel, v_call.slot, v_refusal);
end $$;

create function public.rematch_duel(room uuid, token text) returns jsonb
language sql security definer set search_path = ''
return public.rematch_duel_with(room, token, null);

call private.expose(
  'public.create_duel', 'public.join_duel', 'public.read_duel', 'public.heartbeat_duel',
  'public.submit_duel_answer', 'public.ready_for_duel_round', 'public.leave_duel', 'public.rematch_duel',
  'public.free_duel_seat', 'public.create_duel_with', 'public.rematch_duel_with'
);
