-- Written by `./run generate`. Change its source, not this file.

SET local check_function_bodies = off;

DROP FUNCTION "private"."claim_code"(text, integer);

DROP FUNCTION "private"."publish_duel"(public.duels, text);

DROP FUNCTION "private"."room_reply"(private.room_call, text, integer, boolean);

DROP FUNCTION "public"."move_race_piece"(uuid, text, integer, integer, integer, integer);

CREATE TABLE "private"."games_started" (
  "day"   date    NOT NULL,
  "game"  text    NOT NULL,
  "count" integer NOT NULL,
  CONSTRAINT "games_started_pkey" PRIMARY KEY (day, game)
);

ALTER TABLE "private"."games_started"
  ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."stored_bytes" (
  "day"     date   NOT NULL,
  "address" text   NOT NULL,
  "bytes"   bigint NOT NULL,
  CONSTRAINT "stored_bytes_pkey" PRIMARY KEY (day, address)
);

ALTER TABLE "private"."stored_bytes"
  ENABLE ROW LEVEL SECURITY;

ALTER TABLE "private"."pictures"
  ADD COLUMN "bytes" integer NOT NULL DEFAULT 1000000;

ALTER TABLE "private"."pictures"
  ADD COLUMN "address" text NOT NULL DEFAULT ''::text;

ALTER TABLE "private"."racers"
  ADD COLUMN "version" integer NOT NULL DEFAULT 1;

ALTER TABLE "private"."room_codes"
  ADD COLUMN "address" text NOT NULL DEFAULT ''::text;

ALTER TABLE "private"."room_codes"
  ADD COLUMN "is_joined" boolean NOT NULL DEFAULT true;

ALTER TABLE "private"."rooms"
  ADD COLUMN "header_version" integer NOT NULL DEFAULT 1;

ALTER TABLE "private"."seats"
  ADD COLUMN "version" integer NOT NULL DEFAULT 1;

ALTER TABLE "private"."seats"
  ADD COLUMN "wants_updates" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."settings"
  ADD COLUMN "most_rooms_held" integer NOT NULL DEFAULT 1000;

ALTER TABLE "private"."settings"
  ADD COLUMN "most_picture_bytes" bigint NOT NULL DEFAULT 800000000;

ALTER TABLE "private"."settings"
  ADD COLUMN "most_picture_bytes_a_day" bigint NOT NULL DEFAULT 100000000;

ALTER TABLE "private"."settings"
  ADD COLUMN "most_stored_bytes_a_day" bigint NOT NULL DEFAULT 25000000;

ALTER TABLE "public"."duels"
  ADD COLUMN "seat_changes" integer NOT NULL DEFAULT 0;

ALTER TYPE "private"."room_call" ADD ATTRIBUTE "earlier_send_at" timestamp WITH time zone CASCADE;

ALTER TYPE "private"."room_call" ADD ATTRIBUTE "earlier_version" integer CASCADE;

CREATE OR REPLACE FUNCTION private.add_seat (
  room     private.rooms,
  newcomer private.newcomer
)
  RETURNS private.room_call
  LANGUAGE plpgsql
  AS $function$
begin
  room := private.set_call_time(room);
  room.seats_issued := room.seats_issued + 1;
  insert into private.seats (room_id, number, name, token_hash, last_seen_at, present_since, version, wants_updates)
  values (room.id, room.seats_issued, newcomer.name, newcomer.token_hash, room.called_at, room.called_at,
    room.version + 1, private.wants_updates());
  -- The newcomer may have replaced an abandoned seat, which the game needs to know.
  return (private.publish_room(private.advance_game(room)), room.seats_issued, room.called_at, room.send_at, room.version)::private.room_call;
end $function$;

CREATE OR REPLACE FUNCTION private.advance_duel (
  INOUT duel public.duels,
  at    timestamp with time zone
)
  RETURNS public.duels
  LANGUAGE plpgsql
  AS $function$
declare
  c_countdown constant interval := '5 s';
  c_release_lead constant interval := '1.5 s';
  c_round_with_grace constant interval := '31 s';
  c_result_time constant interval := '10 s';
  v_players record;
begin
  select
    count(*) as seated,
    count(*) filter (where not has_left) as staying,
    count(*) filter (where not has_left and visible_at > at - interval '10 s') as watching,
    count(*) filter (where ready_for_round = duel.current_round) as ready
  into v_players from public.duel_players where duel_id = duel.id;

  if duel.status = 'waiting' and v_players.watching = 2 then
    duel.status := 'countdown';
    duel.round_starts_at := at + c_countdown;
  elsif duel.status = 'waiting' and v_players.seated = 1 and v_players.staying = 1 then
    -- A creator who was away for hours needs a new code to invite with.
    duel.room_code := coalesce(duel.room_code, private.claim_code('duel', 4, has_guests => false));
  end if;
  if duel.status in ('waiting', 'finished') then
    return;
  end if;

  if not duel.puzzle_released then
    -- A start that passed with nobody asking, as in an outage, is put off rather than lost.
    if at >= duel.round_starts_at or v_players.ready = 2 and at + c_release_lead < duel.round_starts_at then
      duel.round_starts_at := at + c_release_lead;
    end if;
    if at >= duel.round_starts_at - c_release_lead then
      duel.puzzle_released := true;
      duel.status := 'in_progress';
    end if;
  elsif at >= private.round_opens_at(duel) + c_round_with_grace or 2 = (
    select count(*) from public.round_results where duel_id = duel.id and round_number = duel.current_round
  ) then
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
    when duel.puzzle_released then private.round_opens_at(duel) + c_round_with_grace
    else duel.round_starts_at - c_release_lead
  end;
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

  update private.seats set last_seen_at = v_now, present_since = coalesce(present_since, v_now),
    version = case when present_since is null then v_room.version + 1 else version end, wants_updates = private.wants_updates()
  where room_id = v_room.id and number = v_seat.number;
  update private.seats set present_since = null, version = v_room.version + 1
  where room_id = v_room.id and present_since is not null and last_seen_at < v_now - interval '60 s';
  v_seats_changed := found or v_seat.present_since is null;

  -- Expiry goes by the database's clock, which may be behind the room's.
  if v_now - v_room.clock_offset not between v_room.active_at and v_room.active_at + interval '1 minute' then
    update private.rooms set active_at = v_now - clock_offset where id = v_room.id;
    perform private.lease_code(v_room.code, '2 hours');
    v_room.code := coalesce(v_room.code, private.claim_code(v_room.game, 6, has_guests => v_room.seats_issued > 1));
  end if;
  if v_seats_changed or v_now >= v_room.game_due_at then
    v_room := private.advance_game(v_room);
  end if;
  if v_seats_changed or v_room is distinct from v_before then
    v_room := private.publish_room(v_room);
  elsif v_now >= v_room.send_at then
    v_room := private.publish_progress(v_room);
  end if;
  return (v_room, v_seat.number, v_now, v_before.send_at, v_before.version)::private.room_call;
end $function$;

CREATE OR REPLACE FUNCTION private.claim_code (
  for_game   text,
  length     integer,
  has_guests boolean DEFAULT true
)
  RETURNS text
  LANGUAGE plpgsql
  AS $function$
declare
  -- Long codes also have the digits that look like no vowel.
  v_alphabet text := private.code_letters() || case when length > 4 then '256789' else '' end;
  v_code text;
begin
  for attempt in 1..200 loop
    v_code := private.draw_code(v_alphabet, length);
    -- Looking first avoids waiting on a code that another call is reclaiming.
    continue when private.is_offensive(v_code) or exists (select from private.room_codes where code = v_code);
    insert into private.room_codes values (v_code, for_game, private.now() + interval '2 hours', private.caller_address(), has_guests)
    on conflict do nothing;
    if found then
      return v_code;
    end if;
  end loop;
  return null;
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
  v_address text := private.caller_address();
  v_now timestamptz := private.now();
begin
  if private.rate_count('create') >= v_settings.most_rooms_created then
    refusal := 'too_many_rooms';
    return;
  end if;
  if (select count(*) from private.room_codes where address = v_address and expires_at > v_now) >= v_settings.most_rooms_held
    and not private.expire_unjoined_code(v_address) then
    refusal := 'too_many_open_rooms';
  elsif (select count(*) from private.room_codes where expires_at > v_now) >= v_settings.most_live_rooms
    and not private.expire_unjoined_code(null) then
    refusal := 'server_full';
  end if;
  perform private.reclaim_codes();
  refusal := coalesce(refusal, private.refusal_of_storing(private.room_bytes()));
  if refusal is null then
    perform private.count_against_caller('create');
    new_code := private.claim_code(for_game, length, has_guests => false);
    refusal := case when new_code is null then 'server_full' end;
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.expire_unjoined_code (
  of_address text
)
  RETURNS boolean
  LANGUAGE plpgsql
  AS $function$
declare
  v_now timestamptz := private.now();
begin
  update private.room_codes set expires_at = v_now where code = (
    select code from private.room_codes
    where not is_joined and address = coalesce(of_address, address)
      and expires_at > v_now and expires_at <= v_now + interval '2 hours' - interval '10 minutes'
    order by expires_at limit 1 for no key update skip locked
  );
  return found;
end $function$;

CREATE OR REPLACE FUNCTION private.has_space_for_picture (
  new_bytes integer,
  settings  private.settings
)
  RETURNS boolean
  LANGUAGE sql
  AS $function$
  select count(*) < settings.most_pictures
    and coalesce(sum(bytes), 0) + new_bytes <= settings.most_picture_bytes
    and coalesce(sum(bytes) filter (
      where address = (select private.caller_address()) and reserved_at > (select private.now()) - interval '1 day'
    ), 0) + new_bytes <= settings.most_picture_bytes_a_day
  from private.picture_sizes()
$function$;

CREATE OR REPLACE FUNCTION private.leet99_changes (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
begin
  return jsonb_strip_nulls(jsonb_build_object(
    'watched', private.watched_seats(room),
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
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_header (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
begin
  return (
    select jsonb_build_object('rules', rules, 'number', number, 'is_playing', room.is_playing, 'settings', settings, 'ready', ready_seats)
    from private.leet99_rooms where room_id = room.id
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
  return private.leet99_header(room) || (
    select jsonb_build_object(
      'watched', coalesce(private.watched_seats(room), '[]'),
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

CREATE OR REPLACE FUNCTION private.log_action (
  room_call  private.room_call,
  since      integer,
  match      integer,
  new_nonce  integer,
  new_deed   text,
  new_detail text,
  refusal    text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  c_entry_bytes constant integer := 270;
  c_entries_a_block constant integer := 20;
  c_max_entries constant integer := 500;
  c_max_in_ten_seconds constant integer := 15;
  v_id uuid := (room_call.room).id;
  v_leet99 private.leet99_rooms := (select leet99_rooms from private.leet99_rooms where room_id = v_id);
  v_own record;
begin
  select count(*) as entries,
    count(*) filter (where at > room_call.at - interval '10 s') as recent,
    bool_or(deed in ('solve', 'fail') and at > room_call.at - interval '1.5 s') as has_just_submitted,
    bool_or(deed = 'forfeit') as has_forfeited,
    bool_or(nonce = new_nonce) as is_retry
  into v_own from private.log_entries where room_id = v_id and seat = room_call.seat;
  if room_call.seat is null or (match = v_leet99.number and v_own.is_retry) then
    return private.room_reply(room_call, null, since);
  end if;

  refusal := coalesce(private.refusal_of_player(room_call, match), refusal, case
    when new_nonce is null then 'bad_action'
    when v_own.has_forfeited then 'not_playing'
    -- No limit keeps a player from giving up.
    when new_deed = 'forfeit' then null
    when room_call.at < v_leet99.starts_at then 'too_early'
    when v_own.entries >= c_max_entries then 'too_many_actions'
    when v_own.recent >= c_max_in_ten_seconds or (new_deed in ('solve', 'fail') and v_own.has_just_submitted) then 'too_fast'
    -- Entries are counted in blocks, or everyone behind one address would queue for its row.
    when v_own.entries % c_entries_a_block = 0 then private.refusal_of_storing(c_entries_a_block * c_entry_bytes)
  end);
  if refusal is null then
    perform private.append_entry(room_call.room, room_call.seat, new_nonce, new_deed, new_detail);
    room_call.room := private.publish_progress(room_call.room);
  end if;
  return private.room_reply(room_call, refusal, since);
end $function$;

CREATE OR REPLACE FUNCTION private.note_joined (
  joined text
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  update private.room_codes set is_joined = true
  where code = (select code from private.room_codes where code = joined and not is_joined for no key update skip locked);
end $function$;

CREATE OR REPLACE FUNCTION private.picture_sizes()
  RETURNS TABLE (
    address     text,
    reserved_at timestamp with time zone,
    bytes       bigint
  )
  LANGUAGE sql
  AS $function$
  select address, reserved_at, coalesce((object.metadata ->> 'size')::bigint, bytes)
  from private.pictures left join storage.objects object on (object.bucket_id, object.name) = ('pictures', path)
  where is_in_s3 or object.name is not null or reserved_at > (select private.now()) - interval '15 minutes'
$function$;

CREATE OR REPLACE FUNCTION private.publish_duel (
  INOUT          duel public.duels,
  changed_table  text,
  is_seat_change boolean           DEFAULT false
)
  RETURNS public.duels
  LANGUAGE plpgsql
  AS $function$
declare
  c_max_seat_broadcasts constant integer := 12;
begin
  duel.seat_changes := duel.seat_changes + is_seat_change::integer;
  duel.version := duel.version + 1;
  update public.duels set
    (room_code, status, current_round, version, round_starts_at, puzzle_released, settled_at, due_at, rematch_id) = (
      duel.room_code, duel.status, duel.current_round, duel.version, duel.round_starts_at,
      duel.puzzle_released, duel.settled_at, duel.due_at, duel.rematch_id
    ),
    called_at = duel.called_at,
    seat_changes = duel.seat_changes,
    codes = private.with_code(codes, duel.room_code)
  where id = duel.id;
  -- Only joining, leaving and coming back can be repeated without end. Past the limit, heartbeats tell of them.
  if not is_seat_change or duel.seat_changes <= c_max_seat_broadcasts then
    perform private.broadcast(changed_table || ':' || duel.id, private.duel_snapshot(duel));
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.publish_progress (
  INOUT   room private.rooms,
  min_gap interval           DEFAULT '00:00:00'::interval
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
declare
  v_seats record;
begin
  select count(*) + count(distinct wants_updates) as cost, bool_or(wants_updates) as any_update, bool_or(not wants_updates) as any_snapshot
  into v_seats from private.seats where room_id = room.id;
  room.version := room.version + 1;
  room.send_at := least(room.send_at, room.sent_at + greatest(min_gap, ceil(v_seats.cost * 1000 / 70.0) * interval '1 ms'));
  if room.send_at <= room.called_at then
    room.send_at := null;
    if v_seats.any_update then
      perform private.broadcast('updates:' || room.topic, private.room_update(room, room.sent_version));
    end if;
    if v_seats.any_snapshot then
      perform private.broadcast('room:' || room.topic, private.room_snapshot(room, room.sent_version));
    end if;
    room.sent_at := room.called_at;
    room.sent_version := room.version;
  end if;
  update private.rooms set (version, sent_at, sent_version, send_at) = (room.version, room.sent_at, room.sent_version, room.send_at)
  where id = room.id;
end $function$;

CREATE OR REPLACE FUNCTION private.publish_room (
  INOUT   room private.rooms,
  min_gap interval           DEFAULT '00:00:00'::interval
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
begin
  if room.is_playing and not (select is_playing from private.rooms where id = room.id) then
    insert into private.games_started as started values (private.now() at time zone 'UTC', room.game, 1)
    on conflict (day, game) do update set count = started.count + 1;
  end if;
  room.header_version := room.version + 1;
  update private.rooms set
    (code, topic, seats_issued, is_playing, game_due_at, header_version)
      = (room.code, room.topic, room.seats_issued, room.is_playing, room.game_due_at, room.header_version),
    codes = private.with_code(codes, room.code)
  where id = room.id;
  room := private.publish_progress(room, min_gap);
end $function$;

CREATE OR REPLACE FUNCTION private.race_changes (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
begin
  return (
    select jsonb_build_object('racers', jsonb_agg(case
      when room.header_version > since then jsonb_build_array(seat, placed, moves, finish_ms, name)
      when finish_ms is not null then jsonb_build_array(seat, placed, moves, finish_ms)
      else jsonb_build_array(seat, placed, moves)
    end order by seat))
    from private.racers where room_id = room.id and version > since having count(*) > 0
  );
end $function$;

CREATE OR REPLACE FUNCTION private.race_header (
  room private.rooms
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
      'is_over', starts_at is not null and not room.is_playing
    )
    from private.races where room_id = room.id
  );
end $function$;

CREATE OR REPLACE FUNCTION private.race_snapshot (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
begin
  return private.race_header(room) || (
    select jsonb_build_object('racers', coalesce(jsonb_agg(jsonb_build_object(
      'seat', seat, 'name', name, 'placed', placed, 'moves', moves, 'finish_ms', finish_ms
    ) order by seat), '[]'))
    from private.racers where room_id = room.id
  );
end $function$;

CREATE OR REPLACE FUNCTION private.refusal_of_storing (
  new_bytes integer
)
  RETURNS text
  LANGUAGE plpgsql
  AS $function$
declare
  v_today date := private.now() at time zone 'UTC';
  v_limit bigint := (select most_stored_bytes_a_day from private.settings);
begin
  insert into private.stored_bytes as stored select v_today, private.caller_address(), new_bytes where new_bytes <= v_limit
  on conflict (day, address) do update set bytes = stored.bytes + new_bytes where stored.bytes + new_bytes <= v_limit;
  if not found then
    return 'too_much_stored';
  end if;
  delete from private.stored_bytes where (day, address) in (
    select day, address from private.stored_bytes where day < v_today limit 10 for update skip locked
  );
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.room_bytes()
  RETURNS integer
  LANGUAGE sql
  IMMUTABLE
RETURN 4000;

CREATE OR REPLACE FUNCTION private.room_reply (
  room_call private.room_call,
  refusal   text              DEFAULT NULL::text,
  since     integer           DEFAULT 0,
  kind      text              DEFAULT 'action'::text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_room private.rooms := room_call.room;
  v_has_new_header boolean := v_room.header_version > coalesce(since, 0);
  v_reply jsonb;
  v_game jsonb;
begin
  if room_call.seat is null then
    return private.refuse('no_seat');
  end if;
  v_reply := jsonb_build_object('now', private.epoch_ms(private.now() + v_room.clock_offset));
  -- A private part changes only by the seat's own action, or along with the header.
  if kind <> 'heartbeat' or v_has_new_header or not private.wants_updates() then
    execute format('select private.%I($1, $2)', v_room.game || '_private') into v_game using v_room, room_call.seat;
    v_reply := v_reply || jsonb_build_object('refused', refusal, 'private', jsonb_build_object('seat', room_call.seat, 'game', v_game));
  end if;
  if not private.wants_updates() then
    -- Only a player who acted is told when a held-back broadcast is due, or the whole room would call at once.
    v_room.send_at := case when kind <> 'heartbeat' then v_room.send_at end;
    return v_reply || jsonb_build_object('snapshot', private.room_snapshot(v_room, since));
  end if;

  -- One call is enough to send a held-back broadcast, so only the caller who held it back is asked.
  if v_room.send_at is not null and v_room.send_at is distinct from room_call.earlier_send_at then
    v_reply := v_reply || jsonb_build_object('call_at', private.epoch_ms(v_room.send_at));
  end if;
  return v_reply || case
    when kind = 'progress' and not v_has_new_header then jsonb_build_object('private_version', v_room.version)
    else jsonb_build_object('update', private.room_update(v_room, since))
  end;
end $function$;

CREATE OR REPLACE FUNCTION private.room_update (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_has_changes boolean := to_regproc(format('private.%I', room.game || '_changes')) is not null;
  v_update jsonb;
  v_game jsonb;
begin
  since := least(coalesce(since, 0), room.version);
  v_update := jsonb_build_object('version', room.version, 'since', since);
  if room.header_version > since then
    execute format(case when v_has_changes then 'select private.%I($1)' else 'select private.%I($1, 0)' end,
      room.game || case when v_has_changes then '_header' else '_snapshot' end) into v_game using room;
    v_update := v_update || (
      select jsonb_build_object(
        'header', jsonb_build_object(
          'id', room.id, 'code', room.code, 'topic', 'updates:' || room.topic, 'due_at', private.epoch_ms(room.game_due_at),
          'host', coalesce(private.host_of(room), 0), 'seats', coalesce(jsonb_agg(number order by number), '[]'), 'game', v_game
        ),
        'seats', coalesce(jsonb_agg(jsonb_build_array(number, name, present_since is null)) filter (where version > since), '[]')
      )
      from private.seats where room_id = room.id
    );
  end if;
  if v_has_changes then
    execute format('select private.%I($1, $2)', room.game || '_changes') into v_game using room, since;
    v_update := v_update || coalesce(jsonb_set('{}', '{game}', v_game), '{}');
  end if;
  return v_update;
end $function$;

CREATE OR REPLACE FUNCTION private.wants_updates()
  RETURNS boolean
  LANGUAGE sql
  STABLE
RETURN COALESCE((((NULLIF(current_setting('request.headers'::text, true), ''::text))::jsonb ->> 'x-client-info'::text) = 'duelz/2'::text), false);

CREATE OR REPLACE FUNCTION private.watched_seats (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
begin
  return (
    select jsonb_agg(jsonb_build_array(seat, private.epoch_ms(watched_until)) order by seat)
    from private.leet99_players where room_id = room.id and watched_until > room.called_at
  );
end $function$;

CREATE OR REPLACE FUNCTION public.heartbeat_room (
  room  uuid,
  token text,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token);
begin
  -- A crash may lose a presence, but the next heartbeat repeats it. A new version must reach the disk.
  if (v_call.room).version = v_call.earlier_version then
    set local synchronous_commit = off;
  end if;
  if (v_call.room).version = since then
    return jsonb_build_object('now', private.epoch_ms(v_call.at), 'unchanged', since);
  end if;
  return private.room_reply(v_call, null, since, 'heartbeat');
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
  perform private.note_joined(v_duel.room_code);
  return private.duel_reply(private.publish_duel(v_duel, 'duel_players', is_seat_change => true), 2::smallint);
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
  -- The seat, and its row in a game.
  c_seat_bytes constant integer := 1000;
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
  v_refusal := private.refusal_of_storing(c_seat_bytes + octet_length(v_new.name));
  if v_refusal is not null then
    return private.refuse(v_refusal);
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
  perform private.note_joined(v_room.code);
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
    v_duel := private.publish_duel(v_duel, 'duel_players', is_seat_change => true);
    -- The opponent may have seated us in a rematch that we had not heard of.
    if v_duel.rematch_id is not null then
      perform public.leave_duel(v_duel.rematch_id, token);
    end if;
  end if;
  return private.duel_reply(v_duel, v_call.slot);
end $function$;

CREATE OR REPLACE FUNCTION public.leave_room (
  room  uuid,
  token text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token);
begin
  delete from private.seats where room_id = room and number = v_call.seat;
  if found then
    perform private.publish_room(private.advance_game(v_call.room));
    if not exists (select from private.seats where room_id = room) then
      perform private.lease_code((v_call.room).code, '0');
    end if;
  end if;
  return private.refuse(null);
end $function$;

CREATE OR REPLACE FUNCTION public.move_race_pieces (
  room       uuid,
  token      text,
  since      integer,
  race       integer,
  first_move integer,
  moves      text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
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
    v_racer.placed := (select count(*) from unnest(v_racer.board) with ordinality as slots (held, place) where held = place - 1);
    v_racer.finish_ms := case when v_racer.placed = cardinality(v_racer.board)
      then greatest(private.epoch_ms(v_call.at) - private.epoch_ms(v_race.starts_at), c_min_ms_a_piece * v_racer.placed)
    end;
    update private.racers set (board, moves, placed, finish_ms, version)
      = (v_racer.board, v_racer.moves, v_racer.placed, v_racer.finish_ms, (v_call.room).version + 1)
    where room_id = room and seat = v_call.seat;
    -- Progress can wait, but the race's end should reach everyone together.
    if v_racer.finish_ms is null then
      v_call.room := private.publish_progress(v_call.room, '1 s');
    else
      v_call.room := private.advance_game(v_call.room);
      v_call.room := private.publish_room(v_call.room, case when (v_call.room).is_playing then interval '1 s' else '0' end);
    end if;
  end if;
  return private.room_reply(v_call, v_refusal, since, case when v_refusal is null then 'progress' else 'action' end);
end $function$;

CREATE OR REPLACE FUNCTION public.move_race_piece (
  room  uuid,
  token text,
  race  integer,
  move  integer,
  piece integer,
  slot  integer
)
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
RETURN public.move_race_pieces(room, token, 0, race, move, (((piece)::text || ':'::text) || COALESCE((slot)::text, ''::text)));

REVOKE ALL ON FUNCTION "public"."move_race_piece"(uuid, text, integer, integer, integer, integer) FROM PUBLIC, "service_role";

REVOKE ALL ON FUNCTION "public"."move_race_pieces"(uuid, text, integer, integer, integer, text) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.project_status()
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_now timestamptz := private.now();
  v_today date := v_now at time zone 'UTC';
  v_settings jsonb := (select to_jsonb(settings) from private.settings);
begin
  return jsonb_build_object(
    'live_rooms', (
      select coalesce(jsonb_object_agg(game, rooms), '{}')
      from (select game, count(*) as rooms from private.room_codes where expires_at > v_now group by game) live
    ),
    'games', (
      select coalesce(jsonb_agg(days order by day, game), '[]') from (
        select day, game, count from private.games_started where day > v_today - 7
        union all
        select (created_at at time zone 'UTC')::date, 'duel', count(*) from public.duels
        where created_at >= (v_today - 6)::timestamp at time zone 'UTC' and status <> 'waiting' group by 1
      ) days
    ),
    'database_bytes', pg_database_size(current_database()),
    'limits', (
      select jsonb_agg(jsonb_build_object('name', name, 'used', coalesce(used, 0), 'limit', v_settings -> name)) from (values
        ('most_live_rooms', (select count(*) from private.room_codes where expires_at > v_now)),
        ('most_pictures', (select count(*) from private.picture_sizes())),
        ('most_picture_bytes', (select sum(bytes) from private.picture_sizes())),
        ('most_rooms_held', (select count(*) from private.room_codes where expires_at > v_now group by address order by 1 desc limit 1)),
        ('most_picture_bytes_a_day', (
          select sum(bytes) from private.picture_sizes() where reserved_at > v_now - interval '1 day' group by address order by 1 desc limit 1
        )),
        ('most_stored_bytes_a_day', (select max(bytes) from private.stored_bytes where day = v_today)),
        ('most_rooms_created', (select max(count) from private.rate_counts where action = 'create' and resets_at > v_now)),
        ('most_wrong_codes', (select max(count) from private.rate_counts where action = 'wrong_code' and resets_at > v_now)),
        ('most_uploads', (select max(count) from private.rate_counts where action = 'upload' and resets_at > v_now)),
        ('most_submits', (select max(count) from private.rate_counts where action = 'submit' and resets_at > v_now))
      ) limits (name, used)
    )
  );
end $function$;

REVOKE ALL ON FUNCTION "public"."project_status"() FROM PUBLIC, "anon", "authenticated";

CREATE OR REPLACE FUNCTION public.read_duel (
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
begin
  update public.duel_players set has_left = false, last_seen_at = v_call.at
  where duel_id = room and player_slot = v_call.slot and has_left;
  if found then
    v_call.duel := private.publish_duel(v_call.duel, 'duel_players', is_seat_change => true);
  end if;
  return private.duel_reply(v_call.duel, v_call.slot);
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
    else private.refusal_of_storing(private.room_bytes())
  end;
  if v_refusal is null then
    -- No limit on rooms applies to seated players, and with no code free they play on without one.
    v_duel.rematch_id := (private.open_duel(private.claim_code('duel', 4), v_duel.puzzles)).id;
    insert into public.duel_players (duel_id, player_slot, display_name, session_token, last_seen_at)
    select v_duel.rematch_id, player_slot, display_name, session_token, private.now()
    from public.duel_players where duel_id = room;
    v_duel := private.publish_duel(v_duel, 'duels');
    -- Its players can still come back by the old code, which `find_seats` knows.
    perform private.lease_code(v_duel.room_code, '0');
    perform private.reclaim_codes();
  end if;
  return private.duel_reply(v_duel, v_call.slot, v_refusal);
end $function$;

CREATE OR REPLACE FUNCTION public.reserve_picture (
  token text,
  bytes integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_row_bytes constant integer := 1000;
  v_settings private.settings := (select settings from private.settings);
  v_picture private.pictures;
  v_refusal text := case
    when private.token_hash(token) is null then 'bad_token'
    when bytes is null or bytes not between 1 and 1000000 then 'bad_picture'
    when private.rate_count('upload') >= v_settings.most_uploads then 'too_many_pictures'
    when not private.has_space_for_picture(bytes, v_settings) then 'too_many_pictures'
    else private.refusal_of_storing(c_row_bytes)
  end;
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  perform private.count_against_caller('upload');
  insert into private.pictures (is_in_s3, token_hash, reserved_at, bytes, address)
  values (exists (select from private.s3_store), private.token_hash(token), private.now(), bytes, private.caller_address())
  returning * into v_picture;
  return private.refuse(null) || jsonb_build_object('path', v_picture.path, 'url', private.picture_url(v_picture, 'upload', bytes));
end $function$;

CREATE OR REPLACE FUNCTION public.send_leet99_chat (
  room  uuid,
  token text,
  since integer,
  nonce integer,
  line  text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_row_bytes constant integer := 200;
  c_lines_kept constant integer := 100;
  c_max_in_ten_seconds constant integer := 8;
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_line record := private.clean_line(line, 200, 2000);
  v_number integer := 1 + coalesce((select max(number) from private.chat_lines where room_id = (v_call.room).id), 0);
  v_refusal text;
begin
  if v_call.seat is null
    or exists (select from private.chat_lines sent where (room_id, seat, sent.nonce) = (room, v_call.seat, send_leet99_chat.nonce)) then
    return private.room_reply(v_call, null, since);
  end if;
  v_refusal := case
    when nonce is null then 'bad_action'
    when v_line.fault is not null then 'chat_' || v_line.fault
    when c_max_in_ten_seconds <= (
      select count(*) from private.chat_lines where room_id = room and seat = v_call.seat and at > v_call.at - interval '10 s'
    ) then 'too_fast'
    else private.refusal_of_storing(c_row_bytes + octet_length(v_line.clean))
  end;
  if v_refusal is null then
    insert into private.chat_lines
    select room, v_number, (v_call.room).version + 1, v_call.at, v_call.seat, nonce, name, v_line.clean
    from private.seats where room_id = room and number = v_call.seat;
    delete from private.chat_lines where room_id = room and number <= v_number - c_lines_kept;
    v_call.room := private.publish_progress(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

CREATE OR REPLACE FUNCTION public.share_leet99_source (
  room   uuid,
  token  text,
  match  integer,
  source text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_player private.leet99_players := (select leet99_players from private.leet99_players where room_id = (v_call.room).id and seat = v_call.seat);
  v_refusal text := case when v_call.seat is null then 'no_seat' else coalesce(private.refusal_of_player(v_call, match), case
    when octet_length(source) > 50000 then 'source_too_long'
    when (v_player.watched_until > v_call.at) is not true then 'not_watched'
    when v_player.source_at > v_call.at - interval '2 s' then 'too_fast'
    -- Each copy replaces the last, so only growth counts, in steps of 2 KB.
    when octet_length(source) / 2000 > coalesce(octet_length(v_player.source), 0) / 2000 then private.refusal_of_storing(octet_length(source))
  end) end;
begin
  update private.leet99_players set source = share_leet99_source.source, source_at = v_call.at
  where room_id = room and seat = v_call.seat and v_refusal is null;
  return private.refuse(v_refusal);
end $function$;

CREATE OR REPLACE FUNCTION public.start_leet99_match (
  room  uuid,
  token text,
  since integer,
  match integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_setup_bytes constant integer := 10000;
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_room private.rooms := v_call.room;
  v_leet99 private.leet99_rooms := (select leet99_rooms from private.leet99_rooms where room_id = v_room.id);
  v_starts_at timestamptz := v_call.at + interval '5 s';
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is not null or v_room.is_playing or (match = v_leet99.number) is not true then
    return private.room_reply(v_call, v_refusal, since);
  elsif (select count(*) from private.starting_seats(v_room)) + (v_leet99.settings -> 'bots')::integer < 2 then
    return private.room_reply(v_call, 'too_few_players', since);
  elsif private.refusal_of_storing(c_setup_bytes) is not null then
    return private.room_reply(v_call, 'too_much_stored', since);
  end if;
  delete from private.log_entries where room_id = room;
  insert into private.leet99_players (room_id, seat) select room, number from private.starting_seats(v_room);
  update private.leet99_rooms set
    number = number + 1,
    starts_at = v_starts_at,
    ends_at = v_starts_at + (settings -> 'minutes')::integer * interval '1 minute',
    setup_version = v_room.version + 1,
    setup = jsonb_build_object(
      'seed', floor(random() * 2 ^ 31)::integer,
      'starts_at', private.epoch_ms(v_starts_at),
      'settings', settings,
      'people', (select jsonb_agg(jsonb_build_array(seat.number, name) order by seat.number) from private.starting_seats(v_room) seat),
      'problems', (select jsonb_agg(jsonb_build_array(id, title, difficulty) order by id) from private.problems where not is_retired)
    )
  where room_id = room;
  v_room.is_playing := true;
  v_call.room := private.publish_room(v_room);
  return private.room_reply(v_call, null, since);
end $function$;

CREATE OR REPLACE FUNCTION public.start_race (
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
  v_room private.rooms := v_call.room;
  v_refusal text := private.refusal_of_host(v_call);
  v_race private.races;
begin
  update private.races set starts_at = v_call.at + interval '5 s'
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
end $function$;

CREATE OR REPLACE FUNCTION public.take_down (
  code    text,
  picture text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_code text := private.clean_code(code);
  v_room uuid := coalesce(
    (select id from private.rooms where rooms.code = v_code), (select room_id from private.pictures where path = picture)
  );
  v_closed_code text;
  v_rooms integer;
  v_pictures integer;
begin
  perform from private.rooms where id = v_room for update;
  update private.pictures set reserved_at = 'epoch', room_id = null where path = picture or room_id = v_room;
  get diagnostics v_pictures = row_count;
  delete from private.rooms where id = v_room returning rooms.code into v_closed_code;
  if not found then
    delete from public.duels where room_code = v_code returning room_code into v_closed_code;
  end if;
  v_rooms := found::integer;
  delete from private.room_codes where room_codes.code = v_closed_code;
  return jsonb_build_object('rooms', v_rooms, 'pictures', v_pictures);
end $function$;

REVOKE ALL ON FUNCTION "public"."take_down"(text, text) FROM PUBLIC, "anon", "authenticated";

CREATE OR REPLACE FUNCTION public.watch_leet99_source (
  room  uuid,
  token text,
  match integer,
  seat  integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_lease constant interval := '8 s';
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_refusal text := case when v_call.seat is null then 'no_seat' else coalesce(private.refusal_of_player(v_call, match), (
    select 'still_playing' from private.leet99_players me where room_id = room and me.seat = v_call.seat and not has_forfeited
  )) end;
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  update private.leet99_players watched set watched_until = v_call.at + c_lease, source = case when watched_until > v_call.at then source end
  where room_id = room and watched.seat = watch_leet99_source.seat and not has_forfeited
    and (watched_until > v_call.at + c_lease / 2) is not true;
  if found then
    perform private.publish_progress(v_call.room);
  end if;
  return private.refuse(null) || jsonb_build_object('source', (
    select source from private.leet99_players watched where room_id = room and watched.seat = watch_leet99_source.seat
  ));
end $function$;

CREATE INDEX room_codes_address_idx ON private.room_codes USING btree (address);

COMMENT ON COLUMN "private"."rooms"."header_version" IS 'The last version that changed more than a game''s progress.';

COMMENT ON COLUMN "private"."seats"."version" IS 'The room''s version at which the seat was taken, went away or came back.';

COMMENT ON COLUMN "private"."seats"."wants_updates" IS 'Whether its last call asked for updates, and not whole snapshots.';

COMMENT ON COLUMN "public"."duels"."seat_changes" IS 'How often a player has joined, left or come back.';

REVOKE ALL ON FUNCTION "private"."claim_code"(text, integer, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."expire_unjoined_code"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."has_space_for_picture"(integer, private.settings) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leet99_changes"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leet99_header"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."note_joined"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."picture_sizes"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."publish_duel"(public.duels, text, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."publish_progress"(private.rooms, interval) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."race_changes"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."race_header"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_storing"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."room_bytes"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."room_reply"(private.room_call, text, integer, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."room_update"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."wants_updates"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."watched_seats"(private.rooms) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."move_race_piece"(uuid, text, integer, integer, integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."move_race_pieces"(uuid, text, integer, integer, integer, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."project_status"() TO "service_role";

GRANT EXECUTE ON FUNCTION "public"."take_down"(text, text) TO "service_role";

notify pgrst, 'reload schema';
