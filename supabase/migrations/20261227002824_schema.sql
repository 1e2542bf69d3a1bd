-- Written by `./run generate`. Change its source, not this file.

SET local check_function_bodies = off;

DROP FUNCTION "public"."set_race_puzzle"(uuid, text, integer, integer, text);

ALTER TABLE "private"."leet99_rooms"
  ADD COLUMN "ready_versions" jsonb NOT NULL DEFAULT '{}'::jsonb;

ALTER TABLE "private"."races"
  ADD COLUMN "wait_ends_at" timestamp WITH time zone;

ALTER TABLE "private"."races"
  ADD COLUMN "puzzle_version" integer NOT NULL DEFAULT 0;

ALTER TABLE "private"."rooms"
  ADD COLUMN "clock_offset" interval NOT NULL DEFAULT '00:00:00'::interval;

ALTER TABLE "public"."duels"
  ADD COLUMN "called_at" timestamp WITH time zone;

ALTER TABLE "public"."duels"
  ADD COLUMN "clock_offset" interval NOT NULL DEFAULT '00:00:00'::interval;

CREATE OR REPLACE FUNCTION private.begin_duel_call (
  room  uuid,
  token text
)
  RETURNS private.duel_call
  LANGUAGE plpgsql
  AS $function$
declare
  v_slot smallint;
  v_duel public.duels;
  v_now timestamptz;
begin
  select * into v_duel from public.duels
  where id = room and exists (select from public.duel_players where duel_id = room and session_token = private.token_hash(token))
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
end $function$;

CREATE OR REPLACE FUNCTION private.begin_room_call (
  id_of_room uuid,
  token      text,
  for_game   text DEFAULT NULL::text
)
  RETURNS private.room_call
  LANGUAGE plpgsql
  AS $function$
declare
  v_room private.rooms;
  v_before private.rooms;
  v_seat private.seats;
  v_now timestamptz;
  v_seats_changed boolean;
begin
  select * into v_room from private.rooms
  where id = id_of_room and game = coalesce(for_game, game)
    and exists (select from private.seats where room_id = id_of_room and token_hash = private.token_hash(token))
  for no key update;
  -- Read again under the lock: the seat may have been taken away while we waited.
  select * into v_seat from private.seats where room_id = v_room.id and token_hash = private.token_hash(token);
  if not found then
    return null;
  end if;
  v_room := private.set_call_time(v_room);
  v_now := v_room.called_at;
  v_before := v_room;

  update private.seats set last_seen_at = v_now, present_since = coalesce(present_since, v_now)
  where room_id = v_room.id and number = v_seat.number;
  update private.seats set present_since = null
  where room_id = v_room.id and present_since is not null and last_seen_at < v_now - interval '60 s';
  v_seats_changed := found or v_seat.present_since is null;

  -- Expiry goes by the database's clock, which may be behind the room's.
  if v_now - v_room.clock_offset not between v_room.active_at and v_room.active_at + interval '1 minute' then
    update private.rooms set active_at = v_now - clock_offset where id = v_room.id;
    perform private.lease_code(v_room.code, '2 hours');
    v_room.code := coalesce(v_room.code, private.claim_code(v_room.game, 6));
  end if;
  if v_seats_changed or v_now >= v_room.game_due_at then
    v_room := private.advance_game(v_room);
  end if;
  if v_seats_changed or v_room is distinct from v_before or v_now >= v_room.send_at then
    v_room := private.publish_room(v_room);
  end if;
  return (v_room, v_seat.number, v_now)::private.room_call;
end $function$;

CREATE OR REPLACE FUNCTION private.code_for_new_room (
  for_game text,
  length   integer,
  OUT      new_code text,
  OUT      refusal text
)
  RETURNS record
  LANGUAGE plpgsql
  AS $function$
declare
  v_settings private.settings := (select settings from private.settings);
  v_now timestamptz := private.now();
begin
  if private.rate_count('create') >= v_settings.most_rooms_created then
    refusal := 'too_many_rooms';
    return;
  end if;
  perform private.reclaim_codes();
  if (select count(*) from private.room_codes where expires_at > v_now) < v_settings.most_live_rooms then
    perform private.count_against_caller('create');
    new_code := private.claim_code(for_game, length);
  end if;
  refusal := case when new_code is null then 'server_full' end;
end $function$;

CREATE OR REPLACE FUNCTION private.duel_reply (
  duel    public.duels,
  slot    smallint,
  refusal text         DEFAULT NULL::text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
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
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_snapshot (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
begin
  return (
    select jsonb_build_object(
      'rules', rules,
      'number', leet99.number,
      'is_playing', room.is_playing,
      'settings', settings,
      'ready', ready_seats,
      'watched', (
        select coalesce(jsonb_agg(jsonb_build_array(seat, private.epoch_ms(watched_until)) order by seat), '[]')
        from private.leet99_players where room_id = room.id and watched_until > room.called_at
      ),
      -- A later call may fall in this same millisecond.
      'mark', jsonb_build_object('at', private.epoch_ms(room.called_at) - 1, 'entries', private.log_length(room.id)),
      'setup', case when setup_version > since then setup end,
      'log', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'number', entry.number, 'at', private.epoch_ms(at), 'seat', seat, 'deed', deed, 'detail', detail
        ) order by entry.number), '[]')
        from private.log_entries entry where room_id = room.id and version > since
      ),
      'chat', (
        select coalesce(jsonb_agg(jsonb_build_object('number', chat.number, 'seat', seat, 'name', name, 'text', line) order by chat.number), '[]')
        from private.chat_lines chat where room_id = room.id and version > since
      )
    )
    from private.leet99_rooms leet99 where room_id = room.id
  );
end $function$;

CREATE OR REPLACE FUNCTION private.open_duel (
  code             text,
  previous_puzzles jsonb
)
  RETURNS public.duels
  LANGUAGE plpgsql
  AS $function$
declare
  v_now timestamptz := private.now();
  v_puzzles jsonb := private.deal(previous_puzzles);
  v_duel public.duels;
begin
  -- Each new duel deletes up to five old ones, so no scheduler is needed.
  delete from public.duels where id in (
    select id from public.duels
    where created_at < v_now - interval '7 days' and room_code is null
    order by created_at limit 5 for update skip locked
  );
  insert into public.duels (room_code, codes, round_order, puzzles, created_at, is_rematch)
  values (code, private.with_code('{}', code), jsonb_path_query_array(v_puzzles, '$[*].kind'), v_puzzles, v_now, previous_puzzles <> '[]')
  returning * into v_duel;
  return v_duel;
end $function$;

CREATE OR REPLACE FUNCTION private.publish_duel (
  INOUT         duel public.duels,
  changed_table text
)
  RETURNS public.duels
  LANGUAGE plpgsql
  AS $function$
begin
  duel.version := duel.version + 1;
  update public.duels set
    (room_code, status, current_round, version, round_starts_at, puzzle_released, settled_at, due_at, rematch_id) = (
      duel.room_code, duel.status, duel.current_round, duel.version, duel.round_starts_at,
      duel.puzzle_released, duel.settled_at, duel.due_at, duel.rematch_id
    ),
    called_at = duel.called_at,
    codes = private.with_code(codes, duel.room_code)
  where id = duel.id;
  perform private.broadcast(changed_table || ':' || duel.id, private.duel_snapshot(duel));
end $function$;

CREATE OR REPLACE FUNCTION private.publish_room (
  INOUT   room private.rooms,
  min_gap interval           DEFAULT '00:00:00'::interval
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
declare
  v_cost integer := 1 + (select count(*) from private.seats where room_id = room.id);
begin
  room.version := room.version + 1;
  room.send_at := least(room.send_at, room.sent_at + greatest(min_gap, ceil(v_cost * 1000 / 70.0) * interval '1 ms'));
  if room.send_at <= room.called_at then
    room.send_at := null;
    perform private.broadcast('room:' || room.topic, private.room_snapshot(room, room.sent_version));
    room.sent_at := room.called_at;
    room.sent_version := room.version;
  end if;
  update private.rooms set (code, topic, version, seats_issued, is_playing, game_due_at, sent_at, sent_version, send_at) = (
    room.code, room.topic, room.version, room.seats_issued, room.is_playing, room.game_due_at,
    room.sent_at, room.sent_version, room.send_at
  ), codes = private.with_code(codes, room.code) where id = room.id;
end $function$;

CREATE OR REPLACE FUNCTION private.race_advance (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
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

  update private.races set wait_ends_at = case when wait_ends_at is null then room.called_at + interval '3 minutes' end
  where room_id = room.id and (wait_ends_at is not null) <> (v_racers.has_finisher and not v_racers.is_unfinished_present);
  room.game_due_at := (select least(starts_at + interval '30 minutes', wait_ends_at) from private.races where room_id = room.id);
end $function$;

CREATE OR REPLACE FUNCTION private.race_snapshot (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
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
      'wait_ends_at', case when room.is_playing then private.epoch_ms(wait_ends_at) end,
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
end $function$;

CREATE OR REPLACE FUNCTION private.reclaim_codes()
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
declare
  v_now timestamptz := private.now();
  v_expired text[] := array(select code from private.room_codes where expires_at <= v_now order by expires_at limit 20);
  v_locked text[];
begin
  v_locked := array(select room_code from public.duels where room_code = any (v_expired) for update skip locked)
    || array(select code from private.rooms where code = any (v_expired) for update skip locked);
  delete from private.room_codes where code in (
    select code from private.room_codes expired
    where code = any (v_expired) and expires_at <= v_now and (
      code = any (v_locked)
      or not exists (select from public.duels where room_code = expired.code)
      and not exists (select from private.rooms where code = expired.code)
    )
    for update skip locked
  );
end $function$;

CREATE OR REPLACE FUNCTION private.room_reply (
  room_call    private.room_call,
  refusal      text              DEFAULT NULL::text,
  since        integer           DEFAULT 0,
  is_heartbeat boolean           DEFAULT false
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_room private.rooms := room_call.room;
  v_game jsonb;
begin
  if room_call.seat is null then
    return private.refuse('no_seat');
  end if;
  -- Only a player who acted is told to call again when a held-back broadcast is due. If heartbeats
  -- said so too, the whole room would call at the same instant.
  if is_heartbeat then
    v_room.send_at := null;
  end if;
  execute format('select private.%I($1, $2)', v_room.game || '_private') into v_game using v_room, room_call.seat;
  return jsonb_build_object(
    'now', private.epoch_ms(private.now() + v_room.clock_offset),
    'refused', refusal,
    'snapshot', private.room_snapshot(v_room, since),
    'private', jsonb_build_object('seat', room_call.seat, 'game', v_game)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.room_time (
  latest timestamp with time zone,
  INOUT  clock_offset interval,
  OUT    at timestamp with time zone
)
  RETURNS record
  LANGUAGE plpgsql
  AS $function$
begin
  at := private.now() + clock_offset;
  if at < latest then
    clock_offset := clock_offset + (private.epoch_ms(latest) - private.epoch_ms(at) + 1) * interval '1 ms';
    at := latest + interval '1 ms';
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.set_call_time (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
begin
  select at, clock_offset into room.called_at, room.clock_offset from private.room_time(room.called_at, room.clock_offset);
  update private.rooms set (called_at, clock_offset) = (room.called_at, room.clock_offset) where id = room.id;
end $function$;

CREATE OR REPLACE FUNCTION private.set_duel_time (
  INOUT duel public.duels
)
  RETURNS public.duels
  LANGUAGE plpgsql
  AS $function$
declare
  v_latest timestamptz := greatest(duel.called_at, (select max(last_seen_at) from public.duel_players where duel_id = duel.id));
begin
  select at, clock_offset into duel.called_at, duel.clock_offset from private.room_time(v_latest, duel.clock_offset);
  update public.duels set (called_at, clock_offset) = (duel.called_at, duel.clock_offset)
  where id = duel.id and clock_offset <> duel.clock_offset;
end $function$;

CREATE OR REPLACE FUNCTION private.with_code (
  codes text[],
  code  text
)
  RETURNS text[]
  LANGUAGE sql
  IMMUTABLE
RETURN CASE WHEN ((code IS NULL) OR (code = ANY (codes))) THEN codes ELSE (((codes)[:1] || (codes)[GREATEST(2, (cardinality(codes) - 47)):]) || code) END;

CREATE OR REPLACE FUNCTION public.choose_race_puzzle (
  room    uuid,
  token   text,
  since   integer,
  race    integer,
  size    integer,
  picture text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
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
end $function$;

REVOKE ALL ON FUNCTION "public"."choose_race_puzzle"(uuid, text, integer, integer, integer, text) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.find_seats (
  code   text,
  tokens text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_code text := private.clean_code(code);
  v_tokens text[] := (string_to_array(left(tokens, 5200), ','))[:40];
begin
  return private.refuse(null) || (
    with hashed as (
      select place - 1 as index, private.token_hash(token) as hash from unnest(v_tokens) with ordinality as given (token, place)
    ), found as (
      select index, 'duel' as game, duel.id, display_name as name, duel.room_code as current_code
      from hashed join public.duel_players on session_token = hash join public.duels duel on duel.id = duel_id
      where v_code = any (duel.codes)
      union all
      select index, room.game, room.id, seats.name, room.code
      from hashed join private.seats on token_hash = hash join private.rooms room on room.id = room_id
      where v_code = any (room.codes)
    )
    select jsonb_build_object(
      'seats', coalesce(jsonb_agg(jsonb_build_object('token', index, 'game', game, 'room', id, 'name', name) order by index), '[]'),
      'is_code_reused', coalesce(bool_and(current_code is distinct from v_code), false) and (
        exists (select from public.duels where room_code = v_code) or exists (select from private.rooms where rooms.code = v_code)
      )
    )
    from found
  );
end $function$;

REVOKE ALL ON FUNCTION "public"."find_seats"(text, text) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.heartbeat_duel (
  room    uuid,
  token   text,
  since   integer,
  visible boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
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
    and duel.version = since and duel.status <> 'waiting'
    and v_raw_now + duel.clock_offset >= greatest(me.last_seen_at, duel.called_at)
    and (duel.due_at is null or duel.due_at > v_raw_now + duel.clock_offset)
  returning me.last_seen_at, (select last_seen_at from public.duel_players where duel_id = room and player_slot = 3 - me.player_slot)
  into v_now, v_opponent_seen_at;

  if not found then
    v_call := private.begin_duel_call(room, token);
    if v_call.slot is null then
      return private.refuse('no_seat');
    end if;
    v_now := v_call.at;
    select last_seen_at into v_opponent_seen_at from public.duel_players where duel_id = room and player_slot <> v_call.slot;
    update public.duel_players
    set last_seen_at = v_call.at, visible_at = case when visible and v_opponent_seen_at is not null then v_call.at end
    where duel_id = room and player_slot = v_call.slot and not has_left;
    if found and (v_call.duel).status = 'waiting' then
      perform private.lease_code((v_call.duel).room_code, '2 hours');
      v_call.duel := private.settle_overdue(v_call.duel, v_call.at);
    end if;
    if (v_call.duel).version is distinct from since then
      return private.duel_reply(v_call.duel, v_call.slot);
    end if;
  end if;

  -- A crash may lose this presence, but the next heartbeat repeats it, so it doesn't wait for the disk.
  set local synchronous_commit = off;
  return jsonb_build_object('now', private.epoch_ms(v_now), 'presence', private.epoch_ms(v_opponent_seen_at));
end $function$;

CREATE OR REPLACE FUNCTION public.join_duel (
  token text,
  name  text,
  code  text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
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
  return private.duel_reply(private.publish_duel(v_duel, 'duel_players'), 2::smallint);
end $function$;

CREATE OR REPLACE FUNCTION public.join_room (
  token text,
  name  text,
  code  text,
  game  text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_new private.newcomer := private.check_newcomer(token, name);
  v_refusal text := v_new.refusal;
  v_room private.rooms;
  v_game private.games;
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  select * into v_room from private.rooms room
  where room.code = private.clean_code(join_room.code) and room.game = join_room.game for no key update;
  if exists (select from private.seats where room_id = v_room.id and token_hash = v_new.token_hash) then
    return public.read_room(v_room.id, token);
  end if;
  v_refusal := private.refusal_of_code(code, game, exists (select from private.seats where room_id = v_room.id));
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;

  select * into v_game from private.games where games.game = v_room.game;
  v_room := private.set_call_time(v_room);
  if v_game.has_unique_names and exists (
    select from private.seats
    where room_id = v_room.id and private.is_same_name(seats.name, v_new.name) and not private.is_abandoned(seats, v_room.called_at)
  ) then
    return private.refuse('name_taken');
  end if;
  if (select count(*) from private.seats where room_id = v_room.id)
    >= (case when v_room.is_playing then v_game.max_seats else v_game.max_players end) then
    delete from private.seats where room_id = v_room.id and number = (
      select number from private.seats
      where room_id = v_room.id and private.is_abandoned(seats, v_room.called_at) order by last_seen_at limit 1
    );
    if not found then
      return private.refuse('room_full');
    end if;
  end if;
  return private.room_reply(private.add_seat(v_room, v_new));
end $function$;

CREATE OR REPLACE FUNCTION public.leave_duel (
  room  uuid,
  token text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
begin
  if v_call.slot = 2 and v_duel.status = 'waiting' and not v_duel.is_rematch then
    -- The invitation is open again, and the next countdown needs a new heartbeat from the creator.
    update public.duel_players set visible_at = null where duel_id = room;
    delete from public.duel_players where duel_id = room and player_slot = 2;
  else
    update public.duel_players set has_left = true where duel_id = room and player_slot = v_call.slot and not has_left;
  end if;
  if found then
    if not exists (select from public.duel_players where duel_id = room and not has_left) then
      perform private.lease_code(v_duel.room_code, '0');
    end if;
    v_duel := private.publish_duel(v_duel, 'duel_players');
    -- The opponent may have seated us in a rematch that we had not heard of.
    if v_duel.rematch_id is not null then
      perform public.leave_duel(v_duel.rematch_id, token);
    end if;
  end if;
  return private.duel_reply(v_duel, v_call.slot);
end $function$;

CREATE OR REPLACE FUNCTION public.race_again (
  room  uuid,
  token text,
  race  integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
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
end $function$;

CREATE OR REPLACE FUNCTION public.rematch_duel (
  room  uuid,
  token text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
  v_refusal text;
begin
  if v_call.slot is null or v_duel.rematch_id is not null then
    return private.duel_reply(v_duel, v_call.slot);
  end if;
  v_refusal := case
    when v_duel.status <> 'finished' then 'too_early'
    when exists (select from public.duel_players where duel_id = room and has_left) then 'opponent_left'
  end;
  if v_refusal is null then
    -- No limit applies to seated players, and with no code free they play on without one.
    v_duel.rematch_id := (private.open_duel(private.claim_code('duel', 4), v_duel.puzzles)).id;
    insert into public.duel_players (duel_id, player_slot, display_name, session_token, last_seen_at)
    select v_duel.rematch_id, player_slot, display_name, session_token, private.now()
    from public.duel_players where duel_id = room;
    v_duel := private.publish_duel(v_duel, 'duels');
  end if;
  return private.duel_reply(v_duel, v_call.slot, v_refusal);
end $function$;

CREATE OR REPLACE FUNCTION public.set_leet99_ready (
  room     uuid,
  token    text,
  since    integer,
  is_ready boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
begin
  update private.leet99_rooms set ready_seats = array(
    select number from private.seats
    where room_id = room and case when number = v_call.seat then is_ready else number = any (ready_seats) end
    order by number
  ), ready_versions = ready_versions || jsonb_build_object(v_call.seat, (v_call.room).version + 1)
  where room_id = (v_call.room).id and (v_call.seat = any (ready_seats)) <> is_ready
    and ((ready_versions -> v_call.seat::text)::integer > since) is not true;
  if found then
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, null, since);
end $function$;

CREATE OR REPLACE FUNCTION public.set_race_puzzle (
  room    uuid,
  token   text,
  race    integer,
  size    integer,
  picture text
)
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
RETURN public.choose_race_puzzle(room, token, 2147483647, race, size, picture);

REVOKE ALL ON FUNCTION "public"."set_race_puzzle"(uuid, text, integer, integer, text) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.submit_duel_answer (
  room       uuid,
  token      text,
  round      integer,
  answer     text,
  elapsed_ms integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_lag_allowance constant integer := 1000;
  c_round_ms constant integer := 30000;
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
  v_answer record := private.clean_answer(answer);
  v_is_over boolean := round < v_duel.current_round or v_duel.status = 'finished';
  -- When the database's clock steps back, the duel's loses the time since the call before. The device knows it.
  v_observed bigint := greatest(
    private.epoch_ms(v_call.at) - private.epoch_ms(private.round_opens_at(v_duel)),
    case when v_duel.clock_offset > '0' then elapsed_ms end
  );
  v_taken bigint := greatest(least(elapsed_ms, v_observed), v_observed - c_lag_allowance, 0);
  v_stored public.round_results;
  v_correct boolean;
  v_refusal text;
begin
  if v_call.slot is null then
    return private.refuse('no_seat');
  end if;
  select * into v_stored from public.round_results
  where (duel_id, player_slot, round_number) = (room, v_call.slot, round);
  if found and (not v_is_over or v_stored.answer = v_answer.clean) then
    return private.duel_reply(v_duel, v_call.slot);
  end if;

  v_refusal := case
    when round is null or round not between 1 and 3 then 'bad_round'
    when v_answer.refusal is not null then v_answer.refusal
    when v_is_over then 'too_late'
    when round > v_duel.current_round or not v_duel.puzzle_released or v_observed < 0 then 'too_early'
    when v_taken > c_round_ms then 'too_late'
  end;
  if v_refusal is null then
    v_correct := private.current_puzzle(v_duel) -> 'answers' ? v_answer.clean;
    insert into public.round_results (duel_id, player_slot, round_number, answer, is_correct, ms_remaining, score, submitted_at)
    values (
      room, v_call.slot, round, v_answer.clean, v_correct, c_round_ms - v_taken,
      private.duel_score(v_correct, (c_round_ms - v_taken)::integer), v_call.at
    );
    v_duel := private.publish_duel(private.advance_duel(v_duel, v_call.at), 'round_results');
  end if;
  return private.duel_reply(v_duel, v_call.slot, v_refusal);
end $function$;

COMMENT ON COLUMN "private"."rooms"."clock_offset" IS 'See private.room_time.';

COMMENT ON COLUMN "private"."rooms"."codes" IS 'Every code that the room has had, so that its players can return by an old link.';

COMMENT ON COLUMN "public"."duels"."called_at" IS 'The time of the last call that changed the duel.';

COMMENT ON COLUMN "public"."duels"."clock_offset" IS 'See private.room_time.';

COMMENT ON COLUMN "public"."duels"."codes" IS 'Every code that the duel has had, so that its players can return by an old link.';

REVOKE ALL ON FUNCTION "private"."reclaim_codes"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."room_time"(timestamp WITH time zone, interval) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."set_duel_time"(public.duels) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."with_code"(text[], text) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."choose_race_puzzle"(uuid, text, integer, integer, integer, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."find_seats"(text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_race_puzzle"(uuid, text, integer, integer, text) TO "anon", "authenticated";

notify pgrst, 'reload schema';
