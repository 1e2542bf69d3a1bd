-- Written by `./run generate`, except the statements that copy rows before their columns are dropped.

SET local check_function_bodies = off;

ALTER TABLE "private"."parties"
  DROP CONSTRAINT "parties_rounds_check";

DROP FUNCTION "private"."deal_party"(private.parties);

DROP FUNCTION "private"."default_leet99_settings"(integer, integer);

DROP FUNCTION "private"."leet99_settings"(integer, integer, text, boolean, integer, integer, text, text);

DROP FUNCTION "private"."leet99_snapshot"(private.rooms, integer);

DROP FUNCTION "private"."open_duel"(text, jsonb);

DROP FUNCTION "private"."party_opens_at"(private.parties);

DROP FUNCTION "private"."party_snapshot"(private.rooms, integer);

DROP FUNCTION "private"."race_snapshot"(private.rooms, integer);

DROP FUNCTION "private"."room_snapshot"(private.rooms, integer);

DROP FUNCTION "private"."round_opens_at"(public.duels);

DROP FUNCTION "private"."current_puzzle"(public.duels);

DROP FUNCTION "private"."time_left"(timestamp WITH time zone, timestamp WITH time zone, interval, integer);

DROP FUNCTION "private"."wants_updates"();

DROP FUNCTION "public"."set_leet99_settings"(uuid, text, integer, integer, text, boolean, integer, integer);

CREATE TABLE "private"."choices" (
  "room_id" uuid    NOT NULL,
  "subject" text    NOT NULL,
  "seat"    integer,
  "version" integer NOT NULL,
  CONSTRAINT "choices_room_id_subject_seat_key" UNIQUE NULLS NOT DISTINCT (room_id, subject, seat)
);

ALTER TABLE "private"."choices"
  ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."room_settings" (
  "room_id" uuid  NOT NULL,
  "game"    text  NOT NULL,
  "chosen"  jsonb NOT NULL,
  CONSTRAINT "room_settings_pkey" PRIMARY KEY (room_id, game)
);

ALTER TABLE "private"."room_settings"
  ENABLE ROW LEVEL SECURITY;

ALTER TABLE "private"."seats"
  ADD COLUMN "protocol" integer NOT NULL DEFAULT 1;

UPDATE private.seats SET protocol = 2 WHERE wants_updates;

INSERT INTO private.room_settings (room_id, game, chosen)
SELECT room_id, 'party', jsonb_build_object('rounds', rounds) FROM private.parties
UNION ALL SELECT room_id, 'race', jsonb_build_object('has_guide', has_guide) FROM private.races
UNION ALL SELECT room_id, 'leet99', settings FROM private.leet99_rooms;

INSERT INTO private.choices (room_id, subject, seat, version)
SELECT * FROM (
  SELECT id, 'game', NULL::integer, game_version FROM private.rooms
  UNION ALL SELECT id, 'lock', NULL, lock_version FROM private.rooms
  UNION ALL SELECT id, 'host', NULL, host_version FROM private.rooms
  UNION ALL SELECT room_id, 'role', number, role_version FROM private.seats
  UNION ALL SELECT room_id, 'party.rounds', NULL, rounds_version FROM private.parties
  UNION ALL SELECT room_id, 'race.puzzle', NULL, puzzle_version FROM private.races
  UNION ALL SELECT room_id, 'race.has_guide', NULL, puzzle_version FROM private.races
  UNION ALL SELECT room_id, 'leet99.' || name, NULL, settings_version
    FROM private.leet99_rooms, jsonb_object_keys(settings) AS name
  UNION ALL SELECT room_id, 'leet99.ready', seats.number, (ready_versions ->> seats.number::text)::integer
    FROM private.leet99_rooms JOIN private.seats USING (room_id)
) AS chosen (room_id, subject, seat, version)
WHERE version > 0;

ALTER TABLE "private"."leet99_rooms"
  DROP COLUMN "ready_versions";

ALTER TABLE "private"."leet99_rooms"
  DROP COLUMN "settings_version";

ALTER TABLE "private"."leet99_rooms"
  DROP COLUMN "settings";

ALTER TABLE "private"."parties"
  DROP COLUMN "rounds_version";

ALTER TABLE "private"."parties"
  DROP COLUMN "rounds";

ALTER TABLE "private"."races"
  DROP COLUMN "has_guide";

ALTER TABLE "private"."races"
  DROP COLUMN "puzzle_version";

ALTER TABLE "private"."rooms"
  DROP COLUMN "host_version";

ALTER TABLE "private"."rooms"
  DROP COLUMN "lock_version";

ALTER TABLE "private"."seats"
  DROP COLUMN "role_version";

ALTER TABLE "private"."seats"
  DROP COLUMN "wants_updates";

CREATE TYPE "private"."found_seat" AS (
  "game"         text,
  "room"         uuid,
  "name"         text,
  "current_code" text
);

CREATE TYPE "private"."judged_answer" AS (
  "answer"       text,
  "is_correct"   boolean,
  "ms_remaining" integer,
  "score"        integer,
  "refusal"      text
);

CREATE TYPE "private"."timed_round" AS (
  "number"      integer,
  "puzzle"      jsonb,
  "starts_at"   timestamp WITH time zone,
  "is_released" boolean
);

CREATE OR REPLACE FUNCTION private.add_seat (
  room     private.rooms,
  newcomer private.newcomer,
  new_role text             DEFAULT 'plays'::text
)
  RETURNS private.room_call
  LANGUAGE plpgsql
  AS $function$
declare
  v_published private.rooms;
begin
  room := private.set_call_time(room);
  room.seats_issued := room.seats_issued + 1;
  insert into private.seats (room_id, number, name, token_hash, last_seen_at, present_since, version, protocol, role)
  values (
    room.id, room.seats_issued, newcomer.name, newcomer.token_hash, room.called_at, room.called_at, room.version + 1,
    private.caller_protocol(), new_role
  );
  -- The newcomer may have replaced an abandoned seat, which the game needs to know.
  v_published := private.publish_room(private.advance_game(room));
  return (v_published, room.seats_issued, room.called_at, room.send_at, room.version, null)::private.room_call;
end $function$;

CREATE OR REPLACE FUNCTION private.advance_duel (
  INOUT duel public.duels,
  at    timestamp with time zone
)
  RETURNS public.duels
  LANGUAGE plpgsql
  AS $function$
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
  elsif at >= private.closes_at(v_round) or 2 = (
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
    when duel.puzzle_released then private.closes_at(private.duel_round(duel))
    else private.releases_at(private.duel_round(duel))
  end;
end $function$;

CREATE OR REPLACE FUNCTION private.append_entry (
  room       private.rooms,
  by_seat    integer,
  new_nonce  integer,
  new_deed   text,
  new_detail text
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  insert into private.log_entries
  values (
    room.id, private.log_length(room.id) + 1, room.version + 1, room.called_at, by_seat, new_nonce, new_deed, new_detail
  );
  if new_deed = 'forfeit' then
    update private.leet99_players set has_forfeited = true, source = null where room_id = room.id and seat = by_seat;
  end if;
end $function$;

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
  v_stored private.rooms;
  v_seat private.seats;
  v_current private.rooms;
  v_room private.rooms;
  v_seats_changed boolean;
  v_call private.room_call;
begin
  select * into v_stored from private.rooms
  where id = id_of_room and (game = coalesce(for_game, game) or game_version > 0)
    and exists (select from private.seats where room_id = id_of_room and token_hash = private.token_hash(token))
  for no key update;
  -- Read again under the lock: the seat may have been taken away while we waited.
  select * into v_seat from private.seats where room_id = v_stored.id and token_hash = private.token_hash(token);
  if not found then
    return null;
  elsif v_stored.game <> for_game then
    v_call.other_room := v_stored.id;
    return v_call;
  end if;

  v_current := private.keep_alive(private.set_call_time(v_stored));
  v_seats_changed := private.update_presence(v_current, v_seat);
  v_room := v_current;
  if v_seats_changed or v_room.called_at >= v_room.game_due_at then
    v_room := private.advance_game(v_room);
  end if;

  if v_seats_changed or v_room is distinct from v_current or v_room.code is distinct from v_stored.code then
    v_room := private.publish_room(v_room);
  elsif v_room.called_at >= v_room.send_at then
    v_room := private.publish_progress(v_room);
  else
    perform private.save_room(v_room);
  end if;
  return (v_room, v_seat.number, v_room.called_at, v_stored.send_at, v_stored.version, null)::private.room_call;
end $function$;

CREATE OR REPLACE FUNCTION private.caller_address()
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return (
    select left(
      btrim(split_part(coalesce(headers ->> 'cf-connecting-ip', headers ->> 'x-forwarded-for', ''), ',', 1)), 64
    )
    from (select nullif(current_setting('request.headers', true), '')::jsonb) as request (headers)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.caller_protocol()
  RETURNS integer
  LANGUAGE sql
  STABLE
RETURN COALESCE(("substring"(((NULLIF(current_setting('request.headers'::text, true), ''::text))::jsonb ->> 'x-client-info'::text), '^duelz/([1-9][0-9]{0,3})$'::text))::integer, 1);

CREATE OR REPLACE FUNCTION private.change_settings (
  INOUT  room private.rooms,
  since  integer,
  chosen jsonb
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
declare
  v_current jsonb := private.settings_of(room);
  v_changes jsonb := '{}';
  v_name text;
  v_value jsonb;
begin
  for v_name, v_value in select * from jsonb_each(chosen) loop
    if v_value <> v_current -> v_name and not private.is_late_retry(room, room.game || '.' || v_name, since) then
      perform private.note_choice(room, room.game || '.' || v_name);
      v_changes := v_changes || jsonb_build_object(v_name, v_value);
    end if;
  end loop;
  if v_changes <> '{}' then
    perform private.save_settings(room, v_changes);
    room := private.publish_room(room);
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.change_settings_in_lobby (
  room_call   private.room_call,
  since       integer,
  chosen      jsonb,
  is_in_lobby boolean,
  reply_since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_refusal text := coalesce(
    private.refusal_of_host(room_call), private.refusal_of_settings(private.options_of(room_call.room), chosen)
  );
begin
  if v_refusal is null and is_in_lobby then
    room_call.room := private.change_settings(room_call.room, since, chosen);
  end if;
  return private.room_reply(room_call, v_refusal, reply_since);
end $function$;

CREATE OR REPLACE FUNCTION private.changed_seats (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_array(number, name, present_since is null, role, wins) order by number), '[]')
    from private.seats where room_id = room.id and version > since
  );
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
    insert into private.room_codes values (
      v_code, for_game, private.now() + interval '2 hours', private.caller_address(), has_guests
    )
    on conflict do nothing;
    if found then
      return v_code;
    end if;
  end loop;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.code_after_duel (
  duel          public.duels,
  of_token_hash text,
  for_game      text
)
  RETURNS text
  LANGUAGE plpgsql
  AS $function$
declare
  v_first text := (
    select codes[1] from public.duels join public.duel_players on duel_id = duels.id
    where session_token = of_token_hash order by created_at limit 1
  );
begin
  -- Looking first avoids waiting on a code that another call is reclaiming.
  if v_first is not null and not exists (select from private.room_codes where code = v_first) then
    insert into private.room_codes values (v_first, for_game, private.now(), private.caller_address())
    on conflict do nothing;
    if found then
      return v_first;
    end if;
  end if;
  return coalesce(duel.room_code, private.claim_code(for_game, 6));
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
  if (select count(*) from private.room_codes where address = v_address and expires_at > v_now)
    >= v_settings.most_rooms_held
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

CREATE OR REPLACE FUNCTION private.count_win (
  room    private.rooms,
  winners integer[]
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  update private.seats set wins = wins + 1, version = room.version + 1
  where room_id = room.id and number = any (winners);
end $function$;

CREATE OR REPLACE FUNCTION private.countdown()
  RETURNS interval
  LANGUAGE sql
  IMMUTABLE
RETURN '00:00:05'::interval;

CREATE OR REPLACE FUNCTION private.deal_party (
  party  private.parties,
  rounds integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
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
end $function$;

CREATE OR REPLACE FUNCTION private.duel_round (
  duel public.duels
)
  RETURNS private.timed_round
  LANGUAGE sql
  IMMUTABLE
RETURN ROW(((duel).current_round)::integer, ((duel).puzzles -> ((duel).current_round - 1)), (duel).round_starts_at, (duel).puzzle_released)::private.timed_round;

CREATE OR REPLACE FUNCTION private.duel_snapshot (
  duel public.duels
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_rounds_over integer := case when duel.status = 'finished' then 3 else duel.current_round - 1 end;
begin
  return jsonb_build_object(
    'id', duel.id,
    'version', duel.version,
    'code', duel.room_code,
    'due_at', private.epoch_ms(duel.due_at),
    'settled_at', private.epoch_ms(duel.settled_at),
    'is_rematch', duel.is_rematch,
    'rematch_id', duel.rematch_id,
    'earlier_wins', duel.earlier_wins,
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
end $function$;

CREATE OR REPLACE FUNCTION private.game_changes (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_changes jsonb;
begin
  if private.has_function(room.game, 'changes') then
    execute format('select private.%I($1, $2)', room.game || '_changes') into v_changes using room, since;
  end if;
  return v_changes;
end $function$;

CREATE OR REPLACE FUNCTION private.game_header (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_header jsonb;
begin
  if private.has_function(room.game, 'header') then
    execute format('select private.%I($1)', room.game || '_header') into v_header using room;
  else
    -- A game that was written for release 2 may have only this.
    execute format('select private.%I($1, 0)', room.game || '_snapshot') into v_header using room;
  end if;
  return v_header;
end $function$;

CREATE OR REPLACE FUNCTION private.has_changed_game (
  room  private.rooms,
  since integer
)
  RETURNS boolean
  LANGUAGE sql
  IMMUTABLE
RETURN ((since > 0) AND (since < (room).game_version));

CREATE OR REPLACE FUNCTION private.has_function (
  game text,
  name text
)
  RETURNS boolean
  LANGUAGE sql
  STABLE
RETURN (to_regproc(('private.'::text || quote_ident(((game || '_'::text) || name)))) IS NOT NULL);

CREATE OR REPLACE FUNCTION private.is_code_in_use (
  wanted_code text
)
  RETURNS boolean
  LANGUAGE sql
  STABLE
RETURN ((EXISTS (SELECT FROM public.duels WHERE (duels.room_code = is_code_in_use.wanted_code))) OR (EXISTS (SELECT FROM private.rooms
  WHERE (rooms.code = is_code_in_use.wanted_code))));

CREATE OR REPLACE FUNCTION private.is_late_retry (
  room       private.rooms,
  of_subject text,
  since      integer,
  of_seat    integer       DEFAULT NULL::integer
)
  RETURNS boolean
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return since is null or exists (
    select from private.choices
    where room_id = room.id and subject = of_subject and seat is not distinct from of_seat and version > since
  );
end $function$;

CREATE OR REPLACE FUNCTION private.join_group (
  token    text,
  name     text,
  code     text,
  game     text,
  new_role text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  c_max_screens constant integer := 3;
  -- The seat, and its row in a game.
  c_seat_bytes constant integer := 1000;
  v_new private.newcomer := private.check_newcomer(token, name);
  v_refusal text := v_new.refusal;
  v_room private.rooms;
  v_game private.games;
  v_max_seats integer;
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  select * into v_room from private.rooms room
  where room.code = private.clean_code(join_group.code) and room.game = join_group.game for no key update;
  if exists (select from private.seats where room_id = v_room.id and token_hash = v_new.token_hash) then
    return public.read_room(v_room.id, token);
  end if;
  v_refusal := private.refusal_of_code(code, game, exists (select from private.seats where room_id = v_room.id));
  v_refusal := coalesce(v_refusal, case when v_room.is_locked then 'room_locked' end);
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;

  select * into v_game from private.games where games.game = v_room.game;
  v_room := private.set_call_time(v_room);
  if v_game.has_unique_names and new_role <> 'screen' and exists (
    select from private.seats
    where room_id = v_room.id and private.is_same_name(seats.name, v_new.name)
      and not private.is_abandoned(seats, v_room.called_at)
  ) then
    return private.refuse('name_taken');
  end if;
  v_refusal := private.refusal_of_storing(c_seat_bytes + octet_length(v_new.name));
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  -- Screens and people each have their own limit.
  v_max_seats := case
    when new_role = 'screen' then c_max_screens
    when v_room.is_playing then v_game.max_seats
    else v_game.max_players
  end;
  if v_max_seats <= (
    select count(*) from private.seats where room_id = v_room.id and (role = 'screen') = (new_role = 'screen')
  ) then
    delete from private.seats where room_id = v_room.id and number = (
      select number from private.seats
      where room_id = v_room.id and (role = 'screen') = (new_role = 'screen')
        and private.is_abandoned(seats, v_room.called_at)
      order by last_seen_at limit 1
    );
    if not found then
      return private.refuse(case when new_role = 'screen' then 'too_many_screens' else 'room_full' end);
    end if;
  end if;
  perform private.note_joined(v_room.code);
  return private.room_reply(private.add_seat(v_room, v_new, new_role));
end $function$;

CREATE OR REPLACE FUNCTION private.judge_answer (
  round   private.timed_round,
  number  integer,
  is_over boolean,
  typed   text,
  ms_left bigint
)
  RETURNS private.judged_answer
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_judged private.judged_answer;
begin
  select clean, refusal into v_judged.answer, v_judged.refusal from private.clean_answer(typed);
  v_judged.refusal := coalesce(v_judged.refusal, case
    when is_over then 'too_late'
    when number > round.number or ms_left is null then 'too_early'
    when ms_left < 0 then 'too_late'
  end);
  if v_judged.refusal is null then
    v_judged.is_correct := round.puzzle -> 'answers' ? v_judged.answer;
    v_judged.ms_remaining := ms_left;
    v_judged.score := private.round_score(v_judged.is_correct, v_judged.ms_remaining);
  end if;
  return v_judged;
end $function$;

CREATE OR REPLACE FUNCTION private.keep_alive (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
declare
  -- Expiry goes by the database's clock, which may be behind the room's.
  v_now timestamptz := room.called_at - room.clock_offset;
begin
  if v_now not between room.active_at and room.active_at + interval '1 minute' then
    room.active_at := v_now;
    perform private.lease_code(room.code, '2 hours');
    room.code := coalesce(room.code, private.claim_code(room.game, 6, has_guests => room.seats_issued > 1));
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.lag_allowance_ms()
  RETURNS integer
  LANGUAGE sql
  IMMUTABLE
RETURN 1000;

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
    -- A later call may fall in this same millisecond.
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
    select jsonb_build_object(
      'rules', rules, 'number', number, 'is_playing', room.is_playing, 'settings', private.settings_of(room),
      'ready', ready_seats
    )
    from private.leet99_rooms where room_id = room.id
  );
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_open (
  room      private.rooms,
  new_rules integer
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  insert into private.leet99_rooms (room_id, rules) values (room.id, new_rules)
  -- Every page has to load Python again.
  on conflict (room_id) do update set ready_seats = '{}';
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_options (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return private.leet99_options_under((select rules from private.leet99_rooms where room_id = room.id));
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_options_under (
  rules integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
declare
  v_options jsonb := jsonb_build_object(
    'minutes', array[10, 8, 6, 2],
    'mix', array['moderate', 'beginner', 'competitive'],
    'is_intense', array[false, true],
    'stack_limit', 10 || array(select generate_series(5, 20)),
    'bots', array(select generate_series(0, 98))
  );
begin
  if rules > 1 then
    v_options := v_options
      || jsonb_build_object('pace', array['steady', 'frantic'], 'bot_level', array['standard', 'mixed', 'rookie']);
  end if;
  return v_options;
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_private (
  room    private.rooms,
  of_seat integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
begin
  return (
    select jsonb_build_object('number', leet99.number, 'has_forfeited', has_forfeited, 'last_submit_passed', coalesce((
      select deed = 'solve' from private.log_entries entry
      where room_id = room.id and seat = of_seat and deed in ('solve', 'fail') order by entry.number desc limit 1
    ), false))
    from private.leet99_players join private.leet99_rooms leet99 using (room_id)
    where room_id = room.id and seat = of_seat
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
    when v_own.recent >= c_max_in_ten_seconds or (new_deed in ('solve', 'fail') and v_own.has_just_submitted)
      then 'too_fast'
    -- Entries are counted in blocks, or everyone behind one address would queue for its row.
    when v_own.entries % c_entries_a_block = 0 then private.refusal_of_storing(c_entries_a_block * c_entry_bytes)
  end);
  if refusal is null then
    perform private.append_entry(room_call.room, room_call.seat, new_nonce, new_deed, new_detail);
    room_call.room := private.publish_progress(room_call.room);
  end if;
  return private.room_reply(room_call, refusal, since);
end $function$;

CREATE OR REPLACE FUNCTION private.move_piece (
  board integer[],
  piece integer,
  slot  integer
)
  RETURNS integer[]
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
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
end $function$;

CREATE OR REPLACE FUNCTION private.names_by_code (
  wanted_code text
)
  RETURNS text[]
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_room private.rooms := (select rooms from private.rooms where code = wanted_code);
  v_host integer := private.host_of(v_room);
begin
  if v_room.id is not null then
    return array(
      select name from private.seats where room_id = v_room.id and role <> 'screen' order by number <> v_host, number
    );
  end if;
  return array(
    select display_name from public.duel_players join public.duels on duels.id = duel_id
    where room_code = wanted_code and not has_left order by player_slot
  );
end $function$;

CREATE OR REPLACE FUNCTION private.note_choice (
  room       private.rooms,
  of_subject text,
  of_seat    integer       DEFAULT NULL::integer
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  insert into private.choices values (room.id, of_subject, of_seat, room.version + 1)
  on conflict (room_id, subject, seat) do update set version = excluded.version;
end $function$;

CREATE OR REPLACE FUNCTION private.note_joined (
  joined text
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  update private.room_codes set is_joined = true
  where code = (
    select code from private.room_codes where code = joined and not is_joined for no key update skip locked
  );
end $function$;

CREATE OR REPLACE FUNCTION private.open_duel (
  code     text,
  previous public.duels
)
  RETURNS public.duels
  LANGUAGE plpgsql
  AS $function$
declare
  v_now timestamptz := private.now();
  v_puzzles jsonb := private.deal(coalesce(previous.puzzles, '[]'));
  v_duel public.duels;
begin
  -- Each new duel deletes up to five old ones, so no scheduler is needed.
  delete from public.duels where id in (
    select id from public.duels
    where created_at < v_now - interval '7 days' and room_code is null
    order by created_at limit 5 for update skip locked
  );
  insert into public.duels (room_code, codes, round_order, puzzles, created_at, is_rematch, earlier_wins)
  values (
    code, private.with_code('{}', code), jsonb_path_query_array(v_puzzles, '$[*].kind'), v_puzzles, v_now,
    previous.id is not null, coalesce(private.series_wins(previous), '{0, 0}')
  )
  returning * into v_duel;
  return v_duel;
end $function$;

CREATE OR REPLACE FUNCTION private.opens_at (
  round private.timed_round
)
  RETURNS timestamp WITH time zone
  LANGUAGE sql
  STABLE
RETURN ((round).starts_at + (((((round).puzzle ->> 'playback_ms'::text))::integer)::double precision * '00:00:00.001'::interval));

CREATE OR REPLACE FUNCTION private.options_of (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_options jsonb := '{}';
begin
  if private.has_function(room.game, 'options') then
    execute format('select private.%I($1)', room.game || '_options') into v_options using room;
  end if;
  return v_options;
end $function$;

CREATE OR REPLACE FUNCTION private.parse_settings (
  typed text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
begin
  return case when octet_length(typed) <= 2000 then typed::jsonb end;
exception when data_exception then
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.party_advance (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
declare
  c_result_time constant interval := '6 s';
  v_party private.parties := (select parties from private.parties where room_id = room.id);
  v_round private.timed_round;
begin
  if not exists (
    select from private.party_players player join private.seats on (seats.room_id, number) = (player.room_id, seat)
    where player.room_id = room.id
  ) then
    -- Every player has left, so the watchers get the lobby.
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
end $function$;

CREATE OR REPLACE FUNCTION private.party_header (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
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
    'players', (
      select coalesce(
        jsonb_agg(jsonb_build_array(seat, name, total, time_ms, last_score, last_ms_remaining) order by seat), '[]'
      )
      from private.party_totals(v_party)
    )
  );
end $function$;

CREATE OR REPLACE FUNCTION private.party_open (
  room  private.rooms,
  rules integer
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  insert into private.parties as party (room_id) values (room.id)
  on conflict (room_id) do update
  set (number, puzzles, rounds_over, starts_at, settled_at) = (party.number + 1, '[]', 0, null, null)
  where party.starts_at is not null;
  delete from private.party_players where room_id = room.id;
end $function$;

CREATE OR REPLACE FUNCTION private.party_options (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE sql
  IMMUTABLE
RETURN '{"rounds": [3, 6]}'::jsonb;

CREATE OR REPLACE FUNCTION private.party_round (
  party private.parties
)
  RETURNS private.timed_round
  LANGUAGE sql
  IMMUTABLE
RETURN ROW(((party).rounds_over + 1), ((party).puzzles -> (party).rounds_over), (party).starts_at, (party).is_released)::private.timed_round;

CREATE OR REPLACE FUNCTION private.party_round_ends_at (
  party private.parties
)
  RETURNS timestamp WITH time zone
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return (
    select least(private.closes_at(private.party_round(party)), case when count(answer) > 0
      then coalesce(max(last_seen_at) filter (where answer is null) + interval '15 s', '-infinity')
    end)
    from private.party_players player
      left join private.seats on (seats.room_id, number) = (player.room_id, player.seat)
      left join private.party_answers given
        on (given.room_id, given.seat, round_number) = (player.room_id, player.seat, party.rounds_over + 1)
    where player.room_id = party.room_id
  );
end $function$;

CREATE OR REPLACE FUNCTION private.party_totals (
  party private.parties
)
  RETURNS TABLE (
    seat              integer,
    name              text,
    total             bigint,
    time_ms           bigint,
    last_score        integer,
    last_ms_remaining integer
  )
  LANGUAGE sql
  STABLE
  AS $function$
  select player.seat, player.name, coalesce(sum(score), 0),
    private.round_ms() * party.rounds_over - coalesce(sum(ms_remaining), 0),
    coalesce(max(score) filter (where round_number = party.rounds_over), 0),
    max(ms_remaining) filter (where round_number = party.rounds_over)
  from private.party_players player left join private.party_answers answer
    on (answer.room_id, answer.seat) = (player.room_id, player.seat) and round_number <= party.rounds_over
  where player.room_id = party.room_id group by player.seat, player.name
$function$;

CREATE OR REPLACE FUNCTION private.party_winners (
  party private.parties
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return array(select seat from private.party_totals(party) order by total desc, time_ms fetch first 1 row with ties);
end $function$;

CREATE OR REPLACE FUNCTION private.picture_url (
  picture private.pictures,
  purpose text,
  bytes   integer          DEFAULT NULL::integer
)
  RETURNS text
  LANGUAGE plpgsql
  AS $function$
declare
  v_store private.s3_store := (select s3_store from private.s3_store);
begin
  return case
    when not picture.is_in_s3 and purpose = 'read' then '/storage/v1/object/public/pictures/' || picture.path
    when not picture.is_in_s3 then '/storage/v1/object/pictures/' || picture.path
    -- Signed as of midnight, so that the URL stays the same and browsers keep the picture.
    when purpose = 'read'
      then private.presign(v_store, 'GET', picture.path, date_trunc('day', private.now(), 'UTC'), 172800)
    when purpose = 'delete' then private.presign(v_store, 'DELETE', picture.path, private.now(), 900)
    else private.presign(v_store, 'PUT', picture.path, private.now(), 900, jsonb_build_object(
      'content-length', bytes, 'content-type', 'image/jpeg', 'if-none-match', '*'
    ))
  end;
end $function$;

CREATE OR REPLACE FUNCTION private.presign (
  store   private.s3_store,
  method  text,
  path    text,
  at      timestamp with time zone,
  seconds integer,
  headers jsonb                    DEFAULT '{}'::jsonb
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_url text[] := regexp_match(store.bucket_url || '/' || path, '^(https?://)([^/]+)(/.*)$');
  v_stamp text := to_char(at at time zone 'UTC', 'YYYYMMDD"T"HH24MISS"Z"');
  v_scope text[] := array[left(v_stamp, 8), store.region, 's3', 'aws4_request'];
  v_key bytea := convert_to('AWS4' || store.secret_access_key, 'UTF8');
  v_names text;
  v_lines text;
  v_query text;
  v_request text;
  v_part text;
begin
  select string_agg(key, ';' order by key collate "C"),
    string_agg(key || ':' || value || E'\n', '' order by key collate "C")
  into v_names, v_lines from jsonb_each_text(headers || jsonb_build_object('host', v_url[2]));
  v_query := 'X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Credential='
    || array_to_string(store.access_key_id || v_scope, '%2F')
    || '&X-Amz-Date=' || v_stamp || '&X-Amz-Expires=' || seconds
    || '&X-Amz-SignedHeaders=' || replace(v_names, ';', '%3B');
  v_request := concat_ws(E'\n', method, v_url[3], v_query, v_lines, v_names, 'UNSIGNED-PAYLOAD');
  foreach v_part in array v_scope || concat_ws(
    E'\n', 'AWS4-HMAC-SHA256', v_stamp, array_to_string(v_scope, '/'),
    encode(sha256(convert_to(v_request, 'UTF8')), 'hex')
  ) loop
    v_key := extensions.hmac(convert_to(v_part, 'UTF8'), v_key, 'sha256');
  end loop;
  return array_to_string(v_url, '') || '?' || v_query || '&X-Amz-Signature=' || encode(v_key, 'hex');
end $function$;

CREATE OR REPLACE FUNCTION private.private_part (
  room_call private.room_call
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_game jsonb;
begin
  execute format('select private.%I($1, $2)', (room_call.room).game || '_private')
  into v_game using room_call.room, room_call.seat;
  return jsonb_build_object('seat', room_call.seat, 'game', v_game);
end $function$;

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
  duel.codes := private.with_code(duel.codes, duel.room_code);
  perform private.save_duel(duel);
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
  c_messages_a_second constant numeric := 70;
  v_seats record;
  v_gap interval;
begin
  -- A broadcast is billed once for each channel that it is sent on, and once for each listener.
  select count(*) + count(distinct protocol = 1) as cost, min(protocol) as oldest, max(protocol) as newest
  into v_seats from private.seats where room_id = room.id;
  v_gap := greatest(min_gap, ceil(v_seats.cost * 1000 / c_messages_a_second) * interval '1 ms');
  room.version := room.version + 1;
  room.send_at := least(room.send_at, room.sent_at + v_gap);
  if room.send_at <= room.called_at then
    room.send_at := null;
    if v_seats.newest > 1 then
      perform private.broadcast('updates:' || room.topic, private.room_update(room, room.sent_version));
    end if;
    if v_seats.oldest = 1 then
      perform private.broadcast_to_release_1(room);
    end if;
    room.sent_at := room.called_at;
    room.sent_version := room.version;
  end if;
  perform private.save_room(room);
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
  room.codes := private.with_code(room.codes, room.code);
  room := private.publish_progress(room, min_gap);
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
  if not room.is_playing and (select count(*) from private.racers where room_id = room.id) > 1 then
    perform private.count_win(room, private.race_winners(room));
  end if;

  update private.races set wait_ends_at = case when wait_ends_at is null then room.called_at + interval '3 minutes' end
  where room_id = room.id
    and (wait_ends_at is not null) <> (v_racers.has_finisher and not v_racers.is_unfinished_present);
  room.game_due_at := (
    select least(starts_at + interval '30 minutes', wait_ends_at) from private.races where room_id = room.id
  );
end $function$;

CREATE OR REPLACE FUNCTION private.race_header (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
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
      'is_over', starts_at is not null and not room.is_playing
    )
    from private.races where room_id = room.id
  );
end $function$;

CREATE OR REPLACE FUNCTION private.race_options (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE sql
  IMMUTABLE
RETURN '{"has_guide": [false, true]}'::jsonb;

CREATE OR REPLACE FUNCTION private.race_winners (
  room private.rooms
)
  RETURNS integer[]
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return array(
    select seat from private.racers where room_id = room.id and finish_ms is not null
    order by finish_ms, moves fetch first 1 row with ties
  );
end $function$;

CREATE OR REPLACE FUNCTION private.refusal_of_code (
  typed    text,
  for_game text,
  is_open  boolean
)
  RETURNS text
  LANGUAGE plpgsql
  AS $function$
declare
  v_other_game text := (
    select game from private.room_codes where code = private.clean_code(typed) and game <> for_game
  );
begin
  if private.rate_count('wrong_code') >= (select most_wrong_codes from private.settings) then
    return 'too_many_guesses';
  elsif v_other_game is not null then
    return 'code_is_for_' || v_other_game;
  elsif not is_open then
    perform private.count_against_caller('wrong_code');
    return 'unknown_code';
  end if;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.refusal_of_host (
  room_call private.room_call
)
  RETURNS text
  LANGUAGE sql
  STABLE
RETURN CASE WHEN (((room_call).seat = private.host_of((room_call).room)) IS NOT TRUE) THEN 'not_host'::text ELSE NULL::text END;

CREATE OR REPLACE FUNCTION private.refusal_of_outsider (
  room_call private.room_call
)
  RETURNS text
  LANGUAGE sql
  STABLE
RETURN COALESCE((SELECT ('code_is_for_'::text || rooms.game) FROM private.rooms WHERE (rooms.id = (refusal_of_outsider.room_call).other_room)), 'no_seat'::text);

CREATE OR REPLACE FUNCTION private.refusal_of_player (
  room_call private.room_call,
  match     integer
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  if room_call.seat is null then
    return 'no_seat';
  end if;
  return (
    select case
      when match is distinct from number or not (room_call.room).is_playing or room_call.at >= ends_at then 'too_late'
      when not exists (select from private.leet99_players where room_id = leet99.room_id and seat = room_call.seat)
        then 'not_playing'
    end
    from private.leet99_rooms leet99 where room_id = (room_call.room).id
  );
end $function$;

CREATE OR REPLACE FUNCTION private.refusal_of_release_1_rematch()
  RETURNS text
  LANGUAGE sql
  STABLE
RETURN CASE WHEN (private.caller_protocol() = 1) THEN 'opponent_left'::text ELSE NULL::text END;

CREATE OR REPLACE FUNCTION private.refusal_of_settings (
  options jsonb,
  chosen  jsonb
)
  RETURNS text
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
declare
  v_name text;
  v_value jsonb;
begin
  if jsonb_typeof(chosen) is distinct from 'object' then
    return 'bad_settings';
  end if;
  for v_name, v_value in select * from jsonb_each(chosen) loop
    -- As text, because 3.0 equals 3 and a page could not read it.
    if not exists (select from jsonb_array_elements(options -> v_name) offered where offered::text = v_value::text) then
      return 'bad_settings';
    end if;
  end loop;
  return null;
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
  insert into private.stored_bytes as stored select v_today, private.caller_address(), new_bytes
  where new_bytes <= v_limit
  on conflict (day, address) do update set bytes = stored.bytes + new_bytes where stored.bytes + new_bytes <= v_limit;
  if not found then
    return 'too_much_stored';
  end if;
  delete from private.stored_bytes where (day, address) in (
    select day, address from private.stored_bytes where day < v_today limit 10 for update skip locked
  );
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.release_1_changes (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_changes jsonb := private.game_changes(room, case when room.game = 'leet99' then coalesce(since, 0) else 0 end);
begin
  if room.game = 'race' then
    return jsonb_build_object(
      'racers', private.with_keys(v_changes -> 'racers', 'seat', 'placed', 'moves', 'finish_ms', 'name')
    );
  elsif room.game = 'leet99' then
    return jsonb_build_object(
      'watched', coalesce(v_changes -> 'watched', '[]'),
      'mark', jsonb_build_object('at', v_changes -> 'mark' -> 0, 'entries', v_changes -> 'mark' -> 1),
      'setup', v_changes -> 'setup',
      'log', private.with_keys(v_changes -> 'log', 'number', 'at', 'seat', 'deed', 'detail'),
      'chat', private.with_keys(v_changes -> 'chat', 'number', 'seat', 'name', 'text')
    );
  end if;
  return v_changes;
end $function$;

CREATE OR REPLACE FUNCTION private.release_1_reply (
  room_call private.room_call,
  refusal   text,
  since     integer,
  kind      text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_room private.rooms := room_call.room;
begin
  if room_call.other_room is not null then
    select * into v_room from private.rooms where id = room_call.other_room;
    -- The page can't read another game's snapshot, and that makes it reload.
    return private.refuse(private.refusal_of_outsider(room_call))
      || jsonb_build_object('snapshot', private.release_1_snapshot(v_room, 0));
  elsif room_call.seat is null then
    return private.refuse('no_seat');
  elsif kind = 'heartbeat' then
    -- Only a player who acted is told when a held-back broadcast is due, or the whole room would call at once.
    v_room.send_at := null;
  end if;
  return jsonb_build_object(
    'now', private.epoch_ms(private.now() + v_room.clock_offset),
    'refused', refusal,
    'private', private.private_part(room_call),
    'snapshot', private.release_1_snapshot(v_room, since)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.release_1_snapshot (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_header jsonb := private.room_header(room);
begin
  return v_header || jsonb_build_object(
    'version', room.version,
    'topic', 'room:' || room.topic,
    'due_at', private.epoch_ms(least(room.game_due_at, room.send_at)),
    'seats', (
      -- The list is most of a full room's snapshot, so the usual role and no wins are left out.
      select coalesce(jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
        'number', seat -> 0, 'name', seat -> 1, 'away', seat -> 2,
        'role', nullif(seat -> 3, '"plays"'), 'wins', nullif(seat -> 4, '0')
      ))), '[]')
      from jsonb_array_elements(private.changed_seats(room, 0)) seat
    ),
    'game', coalesce((v_header -> 'game') || private.release_1_changes(room, since), v_header -> 'game')
  );
end $function$;

CREATE OR REPLACE FUNCTION private.broadcast_to_release_1 (
  room private.rooms
)
  RETURNS void
  LANGUAGE sql
RETURN private.broadcast(('room:'::text || (room).topic), private.release_1_snapshot(room, (room).sent_version));

CREATE OR REPLACE FUNCTION private.release_if_due (
  INOUT round private.timed_round,
  at    timestamp with time zone
)
  RETURNS private.timed_round
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  if at >= round.starts_at then
    round.starts_at := at + private.release_lead();
  end if;
  round.is_released := at >= private.releases_at(round);
end $function$;

CREATE OR REPLACE FUNCTION private.release_lead()
  RETURNS interval
  LANGUAGE sql
  IMMUTABLE
RETURN '00:00:01.5'::interval;

CREATE OR REPLACE FUNCTION private.releases_at (
  round private.timed_round
)
  RETURNS timestamp WITH time zone
  LANGUAGE sql
  STABLE
RETURN ((round).starts_at - private.release_lead());

CREATE OR REPLACE FUNCTION private.room_header (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
begin
  return jsonb_build_object(
    'id', room.id,
    'code', room.code,
    'topic', 'updates:' || room.topic,
    'due_at', private.epoch_ms(room.game_due_at),
    'host', coalesce(private.host_of(room), 0),
    'is_locked', room.is_locked,
    'seats', array(select number from private.seats where room_id = room.id order by number),
    'game', private.game_header(room)
  );
end $function$;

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
  v_reply jsonb := jsonb_build_object('now', private.epoch_ms(private.now() + v_room.clock_offset));
begin
  if private.caller_protocol() = 1 then
    return private.release_1_reply(room_call, refusal, since, kind);
  elsif room_call.seat is null then
    return private.refuse(private.refusal_of_outsider(room_call));
  elsif private.has_changed_game(v_room, since) then
    return v_reply || jsonb_build_object('update', private.room_update(v_room, since));
  elsif kind = 'heartbeat' and not v_has_new_header and since >= v_room.sent_version then
    -- The caller lacks only progress that is held back, and will get it with everyone else.
    return v_reply;
  end if;

  -- A private part changes only by the seat's own action, or along with the header.
  if kind <> 'heartbeat' or v_has_new_header then
    v_reply := v_reply || jsonb_build_object('refused', refusal, 'private', private.private_part(room_call));
  end if;
  -- One call is enough to send a held-back broadcast, so only the caller who held it back is asked.
  if v_room.send_at is not null and v_room.send_at is distinct from room_call.earlier_send_at then
    v_reply := v_reply || jsonb_build_object('call_at', private.epoch_ms(v_room.send_at));
  end if;
  if kind = 'progress' and not v_has_new_header then
    return v_reply || jsonb_build_object('private_version', v_room.version);
  end if;
  return v_reply || jsonb_build_object('update', private.room_update(v_room, since));
end $function$;

CREATE OR REPLACE FUNCTION private.room_update (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_since integer := least(coalesce(since, 0), room.version);
  v_update jsonb := jsonb_build_object('version', room.version, 'since', v_since);
  v_changes jsonb;
begin
  if private.has_changed_game(room, v_since) then
    -- Each game has its own page, which could not read another game's part.
    return v_update || jsonb_build_object('next_game', jsonb_build_array(room.game, room.game_version));
  end if;
  if room.header_version > v_since then
    v_update := v_update
      || jsonb_build_object('header', private.room_header(room), 'seats', private.changed_seats(room, v_since));
  end if;
  v_changes := private.game_changes(room, v_since);
  if v_changes is not null then
    v_update := v_update || jsonb_build_object('game', v_changes);
  end if;
  return v_update;
end $function$;

CREATE OR REPLACE FUNCTION private.round_ms()
  RETURNS integer
  LANGUAGE sql
  IMMUTABLE
RETURN 30000;

CREATE OR REPLACE FUNCTION private.closes_at (
  round private.timed_round
)
  RETURNS timestamp WITH time zone
  LANGUAGE sql
  STABLE
RETURN (private.opens_at(round) + (((private.round_ms() + private.lag_allowance_ms()))::double precision * '00:00:00.001'::interval));

CREATE OR REPLACE FUNCTION private.save_duel (
  duel public.duels
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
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
    earlier_wins = duel.earlier_wins
  where id = duel.id;
end $function$;

CREATE OR REPLACE FUNCTION private.save_room (
  room private.rooms
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  update private.rooms set
    game = room.game,
    code = room.code,
    topic = room.topic,
    version = room.version,
    seats_issued = room.seats_issued,
    is_playing = room.is_playing,
    game_due_at = room.game_due_at,
    sent_at = room.sent_at,
    sent_version = room.sent_version,
    send_at = room.send_at,
    called_at = room.called_at,
    active_at = room.active_at,
    codes = room.codes,
    clock_offset = room.clock_offset,
    header_version = room.header_version,
    is_locked = room.is_locked,
    chosen_host = room.chosen_host,
    game_version = room.game_version
  where id = room.id;
end $function$;

CREATE OR REPLACE FUNCTION private.save_settings (
  room       private.rooms,
  new_values jsonb
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  insert into private.room_settings as stored values (room.id, room.game, new_values)
  on conflict (room_id, game) do update set chosen = stored.chosen || new_values;
end $function$;

CREATE OR REPLACE FUNCTION private.seats_by_code (
  wanted_code text,
  hash        text
)
  RETURNS SETOF private.found_seat
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_duels public.duels[] := array(
    select duels from public.duel_players join public.duels on duels.id = duel_id where session_token = hash
  );
  v_is_duels_code boolean := exists (select from unnest(v_duels) duel where wanted_code = any (duel.codes));
  v_has_gone_to_group boolean := exists (select from unnest(v_duels) duel where duel.group_room is not null);
begin
  if not v_has_gone_to_group then
    return query
    select 'duel', duel.id, player.display_name, duel.room_code
    from unnest(v_duels) duel join public.duel_players player on player.duel_id = duel.id
    where player.session_token = hash and wanted_code = any (duel.codes);
  end if;
  -- A duel's link also leads to the group that its players went on to.
  return query
  select room.game, room.id, seat.name, room.code
  from private.seats seat join private.rooms room on room.id = seat.room_id
  where seat.token_hash = hash and (wanted_code = any (room.codes) or v_is_duels_code);
end $function$;

CREATE OR REPLACE FUNCTION private.set_call_time (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
begin
  select at, clock_offset into room.called_at, room.clock_offset
  from private.room_time(room.called_at, room.clock_offset);
end $function$;

CREATE OR REPLACE FUNCTION private.set_duel_time (
  INOUT duel public.duels
)
  RETURNS public.duels
  LANGUAGE plpgsql
  AS $function$
declare
  v_last_seen_at timestamptz := (select max(last_seen_at) from public.duel_players where duel_id = duel.id);
  v_earlier_offset interval := duel.clock_offset;
begin
  select at, clock_offset into duel.called_at, duel.clock_offset
  from private.room_time(greatest(duel.called_at, v_last_seen_at), duel.clock_offset);
  if duel.clock_offset <> v_earlier_offset then
    perform private.save_duel(duel);
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.settings_of (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_chosen jsonb := (select chosen from private.room_settings where room_id = room.id and game = room.game);
begin
  return (
    select coalesce(jsonb_object_agg(name, coalesce(v_chosen -> name, offered -> 0)), '{}')
    from jsonb_each(private.options_of(room)) as options (name, offered)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.shown_round (
  round private.timed_round
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
RETURN
  jsonb_build_object('number', (round).number, 'kind', ((round).puzzle -> 'kind'::text), 'starts_at', private.epoch_ms((round).starts_at), 'playback_ms', ((round).puzzle ->
  'playback_ms'::text), 'prompt', CASE WHEN (round).is_released THEN ((round).puzzle -> 'prompt'::text) ELSE NULL::jsonb END);

CREATE OR REPLACE FUNCTION private.starting_seats (
  room private.rooms
)
  RETURNS SETOF private.seats
  LANGUAGE sql
  STABLE
  AS $function$
  select * from private.seats
  where room_id = room.id and role = 'plays' and not private.is_abandoned(seats, room.called_at)
  order by present_since is null, number
  limit (select max_players from private.games where game = room.game)
$function$;

CREATE OR REPLACE FUNCTION private.succeed (
  fields jsonb DEFAULT '{}'::jsonb
)
  RETURNS jsonb
  LANGUAGE sql
RETURN (jsonb_build_object('now', private.epoch_ms(private.now()), 'refused', NULL::unknown) || fields);

CREATE OR REPLACE FUNCTION private.time_left (
  round        private.timed_round,
  at           timestamp with time zone,
  clock_offset interval,
  elapsed_ms   integer
)
  RETURNS bigint
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_observed bigint := private.epoch_ms(at) - private.epoch_ms(private.opens_at(round));
begin
  if clock_offset > '0' then
    -- When the database's clock steps back, the room's loses the time since the call before. The device knows it.
    v_observed := greatest(v_observed, elapsed_ms);
  end if;
  if not round.is_released or (v_observed >= 0) is not true then
    return null;
  end if;
  return private.round_ms() - greatest(least(elapsed_ms, v_observed), v_observed - private.lag_allowance_ms(), 0);
end $function$;

CREATE OR REPLACE FUNCTION private.update_presence (
  room   private.rooms,
  caller private.seats
)
  RETURNS boolean
  LANGUAGE plpgsql
  AS $function$
begin
  update private.seats set
    last_seen_at = room.called_at,
    present_since = coalesce(present_since, room.called_at),
    version = case when present_since is null then room.version + 1 else version end,
    protocol = private.caller_protocol()
  where room_id = room.id and number = caller.number;
  update private.seats set present_since = null, version = room.version + 1
  where room_id = room.id and present_since is not null and last_seen_at < room.called_at - interval '60 s';
  return found or caller.present_since is null;
end $function$;

CREATE OR REPLACE FUNCTION private.with_keys (
  lists    jsonb,
  VARIADIC keys text[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
declare
  v_list jsonb;
  v_objects jsonb := '[]';
begin
  for v_list in select jsonb_array_elements(lists) loop
    v_objects := v_objects || (
      select jsonb_object_agg(key, v_list -> (place::integer - 1))
      from unnest(keys) with ordinality as named (key, place)
    );
  end loop;
  return v_objects;
end $function$;

CREATE OR REPLACE FUNCTION public.choose_game (
  room  uuid,
  token text,
  since integer,
  game  text,
  rules integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_room private.rooms := v_call.room;
  v_players integer := (
    select count(*) from private.seats
    where room_id = v_room.id and role = 'plays' and not private.is_abandoned(seats, v_call.at)
  );
  v_refusal text := coalesce(private.refusal_of_host(v_call), private.refusal_of_game(game, rules), case
    when v_room.is_playing then 'game_under_way'
    when v_players > (select max_players from private.games where games.game = choose_game.game) then 'too_many_players'
  end);
begin
  if v_refusal is null and not private.is_late_retry(v_room, 'game', since) then
    perform private.note_choice(v_room, 'game');
    v_room.game := game;
    v_room.game_version := v_room.version + 1;
    perform private.open_game(v_room, rules);
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

CREATE OR REPLACE FUNCTION public.choose_leet99_settings (
  room        uuid,
  token       text,
  since       integer,
  minutes     integer,
  mix         text,
  is_intense  boolean,
  stack_limit integer,
  bots        integer,
  pace        text,
  bot_level   text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_rules integer := (select rules from private.leet99_rooms where room_id = (v_call.room).id);
  v_chosen jsonb := jsonb_build_object(
    'minutes', minutes, 'mix', mix, 'is_intense', is_intense, 'stack_limit', stack_limit, 'bots', bots
  );
begin
  -- Version 1 of the rules has this one pace and level, and names neither.
  if (v_rules, pace, bot_level) is distinct from (1, 'frantic', 'standard') then
    v_chosen := v_chosen || jsonb_build_object('pace', pace, 'bot_level', bot_level);
  end if;
  return private.change_settings_in_lobby(v_call, since, v_chosen, not (v_call.room).is_playing, since);
end $function$;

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
    update private.pictures set room_id = case when path = picture then room end
    where picture is not null and (path = picture or room_id = room);
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call);
end $function$;

CREATE OR REPLACE FUNCTION public.choose_settings (
  room     uuid,
  token    text,
  since    integer,
  game     text,
  settings text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token, game);
  v_chosen jsonb := private.parse_settings(settings);
  v_refusal text := coalesce(
    private.refusal_of_host(v_call),
    private.refusal_of_settings(private.options_of(v_call.room), v_chosen),
    case when (v_call.room).is_playing then 'game_under_way' end
  );
begin
  if v_refusal is null then
    v_call.room := private.change_settings(v_call.room, since, v_chosen);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."choose_settings"(uuid, text, integer, text, text) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.create_duel (
  token text,
  name  text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_new private.newcomer := private.check_newcomer(token, name);
  v_earlier uuid;
  v_claim record;
  v_duel public.duels;
begin
  if v_new.refusal is not null then
    return private.refuse(v_new.refusal);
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
  v_duel := private.open_duel(v_claim.new_code, null);
  insert into public.duel_players (duel_id, player_slot, display_name, session_token, last_seen_at)
  values (v_duel.id, 1, v_new.name, v_new.token_hash, v_duel.created_at);
  return private.duel_reply(v_duel, 1::smallint);
end $function$;

CREATE OR REPLACE FUNCTION public.create_leet99_room (
  token text,
  name  text,
  rules integer,
  bots  integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_chosen jsonb := jsonb_build_object('bots', bots);
  v_refusal text := case
    when rules > 0 then private.refusal_of_settings(private.leet99_options_under(rules), v_chosen)
    else 'bad_settings'
  end;
  v_opened record := private.open_room('leet99', token, name, v_refusal);
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  perform private.leet99_open(v_opened.room, rules);
  perform private.save_settings(v_opened.room, v_chosen);
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
end $function$;

CREATE OR REPLACE FUNCTION public.deal_leet99_problem (
  wanted text,
  seen   text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_seen text[] := string_to_array(left(seen, 16000), ',');
begin
  return private.succeed((
    select jsonb_build_object('problem', jsonb_build_object(
      'id', id, 'difficulty', difficulty, 'title', title, 'statement', statement, 'starter', starter, 'hints', hints,
      'any_order', any_order, 'inputs', inputs, 'expected', expected[:public_tests],
      'revision', private.revision_of(problems)
    ))
    from private.problems where not is_retired or id = wanted
    order by id is distinct from wanted, coalesce(id = any (v_seen), false), random() limit 1
  ));
end $function$;

CREATE OR REPLACE FUNCTION public.end_leet99_match (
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
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_room private.rooms := v_call.room;
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is null and v_room.is_playing
    and match = (select number from private.leet99_rooms where room_id = room) then
    perform private.append_entry(v_room, v_call.seat, null, 'lobby', '');
    delete from private.leet99_players where room_id = room;
    v_room.is_playing := false;
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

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
  v_tokens text[] := (string_to_array(left(tokens, 13000), ','))[:100];
  v_seat private.found_seat;
  v_seats jsonb := '[]';
  v_is_still_theirs boolean := false;
begin
  for place in 1..coalesce(cardinality(v_tokens), 0) loop
    for v_seat in select * from private.seats_by_code(v_code, private.token_hash(v_tokens[place])) loop
      v_seats := v_seats
        || jsonb_build_object('token', place - 1, 'game', v_seat.game, 'room', v_seat.room, 'name', v_seat.name);
      if v_seat.current_code = v_code then
        v_is_still_theirs := true;
      end if;
    end loop;
  end loop;
  return private.succeed(jsonb_build_object(
    'seats', v_seats,
    'is_code_reused', v_seats <> '[]' and not v_is_still_theirs and private.is_code_in_use(v_code)
  ));
end $function$;

CREATE OR REPLACE FUNCTION public.hand_over_hosting (
  room  uuid,
  token text,
  since integer,
  seat  integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_room private.rooms := v_call.room;
  v_can_host boolean := exists (
    select from private.seats
    where room_id = v_room.id and number = seat and role <> 'screen' and present_since is not null
  );
  v_refusal text := coalesce(private.refusal_of_host(v_call), case when not v_can_host then 'bad_host' end);
begin
  -- A retry of a call that worked comes from someone who is no longer the host, and must not be refused for it.
  if private.is_late_retry(v_room, 'host', since) then
    v_refusal := null;
  elsif v_refusal is null then
    perform private.note_choice(v_room, 'host');
    v_room.chosen_host := seat;
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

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
    if (v_call.duel).version is distinct from since then
      return private.duel_reply(v_call.duel, v_call.slot);
    end if;
  end if;

  -- A crash may lose this presence, but the next heartbeat repeats it, so it doesn't wait for the disk.
  set local synchronous_commit = off;
  return jsonb_build_object('now', private.epoch_ms(v_now), 'presence', private.epoch_ms(v_opponent_seen_at));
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

CREATE OR REPLACE FUNCTION public.judge_leet99_solution (
  problem  text,
  revision text,
  outputs  text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_problem private.problems := (select problems from private.problems where id = problem);
  v_refusal text := coalesce(private.refusal_of_outputs(v_problem, revision, outputs), case
    when private.rate_count('submit') >= (select most_submits from private.settings) then 'too_many_submits'
  end);
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  perform private.count_against_caller('submit');
  return private.succeed(jsonb_build_object('passed', private.passes(v_problem, outputs)));
end $function$;

CREATE OR REPLACE FUNCTION public.leave_duel_for_group (
  room  uuid,
  token text,
  game  text,
  rules integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
  v_room private.rooms;
  v_refusal text;
begin
  if v_call.slot is null or v_duel.rematch_id is not null or v_duel.group_room is not null then
    return private.duel_reply(v_duel, v_call.slot);
  end if;
  v_refusal := coalesce(
    case when v_duel.status <> 'finished' then 'too_early' end,
    private.refusal_of_game(game, rules),
    private.refusal_of_storing(private.room_bytes())
  );
  if v_refusal is not null then
    return private.duel_reply(v_duel, v_call.slot, v_refusal);
  end if;

  insert into private.rooms (game, code, codes, called_at, active_at, seats_issued, chosen_host)
  values (
    game, private.code_after_duel(v_duel, private.token_hash(token), game), v_duel.codes, private.now(), private.now(),
    2, v_call.slot
  )
  returning * into v_room;
  insert into private.seats (room_id, number, name, token_hash, last_seen_at, present_since, protocol)
  -- Only a page that knows protocol 2 or later follows a duel to a group.
  select v_room.id, player_slot, display_name, session_token, v_room.called_at, v_room.called_at, 2
  from public.duel_players where duel_id = room and (player_slot = v_call.slot or not has_left);
  perform private.open_game(v_room, rules);
  perform private.lease_code(v_duel.room_code, '0');
  perform private.lease_code(v_room.code, '2 hours');
  perform private.publish_room(v_room);

  v_duel.room_code := nullif(v_duel.room_code, v_room.code);
  v_duel.group_room := jsonb_build_object('id', v_room.id, 'game', game);
  return private.duel_reply(private.publish_duel(v_duel, 'duels'), v_call.slot);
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
  v_room private.rooms := v_call.room;
begin
  delete from private.seats where room_id = room and number = v_call.seat;
  if found then
    -- Only a host can unlock a room, so one that has none left must let people in.
    v_room.is_locked := v_room.is_locked and private.host_of(v_room) is not null;
    perform private.publish_room(private.advance_game(v_room));
    if not exists (select from private.seats where room_id = room) then
      perform private.lease_code(v_room.code, '0');
    end if;
  end if;
  return private.succeed();
end $function$;

CREATE OR REPLACE FUNCTION public.log_leet99_action (
  room   uuid,
  token  text,
  since  integer,
  match  integer,
  nonce  integer,
  deed   text,
  detail text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_is_valid boolean := deed in ('buy', 'aim', 'forfeit') and octet_length(detail) <= 20 and detail ~ '^[a-z_]*$';
begin
  return private.log_action(
    private.begin_room_call(room, token, 'leet99'), since, match, nonce, deed, detail,
    case when v_is_valid is not true then 'bad_action' end
  );
end $function$;

CREATE OR REPLACE FUNCTION public.look_up_room (
  code text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_max_names constant integer := 4;
  v_code text := private.clean_code(code);
  v_game text := (select game from private.room_codes where room_codes.code = v_code);
  v_is_locked boolean := exists (select from private.rooms where rooms.code = v_code and is_locked);
  v_names text[] := private.names_by_code(v_code);
  v_shown text[] := case when v_is_locked then '{}' else v_names[:c_max_names] end;
  v_refusal text := private.refusal_of_code(code, v_game, is_open => cardinality(v_names) > 0);
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  return private.succeed(jsonb_build_object(
    'game', v_game, 'count', cardinality(v_names), 'is_locked', v_is_locked, 'host', v_shown[1], 'names', v_shown
  ));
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
end $function$;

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
      select jsonb_agg(jsonb_build_object('name', name, 'used', coalesce(used, 0), 'limit', v_settings -> name))
      from (values
        ('most_live_rooms', (select count(*) from private.room_codes where expires_at > v_now)),
        ('most_pictures', (select count(*) from private.picture_sizes())),
        ('most_picture_bytes', (select sum(bytes) from private.picture_sizes())),
        (
          'most_rooms_held', (
            select count(*) from private.room_codes where expires_at > v_now group by address order by 1 desc limit 1
          )
        ),
        ('most_picture_bytes_a_day', (
          select sum(bytes) from private.picture_sizes() where reserved_at > v_now - interval '1 day' group by address
          order by 1 desc limit 1
        )),
        ('most_stored_bytes_a_day', (select max(bytes) from private.stored_bytes where day = v_today)),
        (
          'most_rooms_created',
          (select max(count) from private.rate_counts where action = 'create' and resets_at > v_now)
        ),
        (
          'most_wrong_codes',
          (select max(count) from private.rate_counts where action = 'wrong_code' and resets_at > v_now)
        ),
        ('most_uploads', (select max(count) from private.rate_counts where action = 'upload' and resets_at > v_now)),
        ('most_submits', (select max(count) from private.rate_counts where action = 'submit' and resets_at > v_now))
      ) limits (name, used)
    )
  );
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
    v_duel.rematch_id := (private.open_duel(private.claim_code('duel', 4), v_duel)).id;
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
  values (
    exists (select from private.s3_store), private.token_hash(token), private.now(), bytes, private.caller_address()
  )
  returning * into v_picture;
  return private.succeed(
    jsonb_build_object('path', v_picture.path, 'url', private.picture_url(v_picture, 'upload', bytes))
  );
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
    or exists (
      select from private.chat_lines sent
      where (room_id, seat, sent.nonce) = (room, v_call.seat, send_leet99_chat.nonce)
    ) then
    return private.room_reply(v_call, null, since);
  end if;
  v_refusal := case
    when nonce is null then 'bad_action'
    when v_line.fault is not null then 'chat_' || v_line.fault
    when c_max_in_ten_seconds <= (
      select count(*) from private.chat_lines
      where room_id = room and seat = v_call.seat and at > v_call.at - interval '10 s'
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
  v_was_ready boolean := (
    select v_call.seat = any (ready_seats) from private.leet99_rooms where room_id = (v_call.room).id
  );
begin
  if v_was_ready <> is_ready and not private.is_late_retry(v_call.room, 'leet99.ready', since, v_call.seat) then
    perform private.note_choice(v_call.room, 'leet99.ready', v_call.seat);
    update private.leet99_rooms set ready_seats = array(
      select number from private.seats
      where room_id = room and case when number = v_call.seat then is_ready else number = any (ready_seats) end
      order by number
    )
    where room_id = room;
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, null, since);
end $function$;

CREATE OR REPLACE FUNCTION public.set_leet99_settings (
  room        uuid,
  token       text,
  since       integer,
  minutes     integer,
  mix         text,
  is_intense  boolean,
  stack_limit integer,
  bots        integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_chosen jsonb := jsonb_build_object(
    'minutes', minutes, 'mix', mix, 'is_intense', is_intense, 'stack_limit', stack_limit, 'bots', bots
  );
begin
  return private.change_settings_in_lobby(v_call, since, v_chosen, not (v_call.room).is_playing, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."set_leet99_settings"(uuid, text, integer, integer, text, boolean, integer, integer) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.set_party_rounds (
  room   uuid,
  token  text,
  since  integer,
  rounds integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'party');
  v_is_in_lobby boolean := exists (select from private.parties where room_id = room and starts_at is null);
begin
  return private.change_settings_in_lobby(v_call, since, jsonb_build_object('rounds', rounds), v_is_in_lobby, since);
end $function$;

CREATE OR REPLACE FUNCTION public.set_race_guide (
  room  uuid,
  token text,
  since integer,
  race  integer,
  shown boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'race');
  v_chosen jsonb := jsonb_build_object('has_guide', shown is true);
  v_is_in_lobby boolean := exists (
    select from private.races where room_id = room and number = race and starts_at is null
  );
begin
  return private.change_settings_in_lobby(v_call, since, v_chosen, v_is_in_lobby, reply_since => 0);
end $function$;

CREATE OR REPLACE FUNCTION public.set_room_lock (
  room      uuid,
  token     text,
  since     integer,
  is_locked boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_room private.rooms := v_call.room;
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is null and v_room.is_locked <> is_locked and not private.is_late_retry(v_room, 'lock', since) then
    perform private.note_choice(v_room, 'lock');
    v_room.is_locked := is_locked;
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

CREATE OR REPLACE FUNCTION public.set_sitting_out (
  room     uuid,
  token    text,
  since    integer,
  sits_out boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_role text := (select role from private.seats where room_id = room and number = v_call.seat);
  v_chosen text := case when sits_out then 'sits_out' when not sits_out then 'plays' end;
begin
  if v_role not in ('screen', v_chosen) and not private.is_late_retry(v_call.room, 'role', since, v_call.seat) then
    perform private.note_choice(v_call.room, 'role', v_call.seat);
    update private.seats set role = v_chosen, version = (v_call.room).version + 1
    where room_id = room and number = v_call.seat;
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, null, since);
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
  v_player private.leet99_players := (
    select leet99_players from private.leet99_players where room_id = (v_call.room).id and seat = v_call.seat
  );
  v_refusal text := coalesce(private.refusal_of_player(v_call, match), case
    when octet_length(source) > 50000 then 'source_too_long'
    when (v_player.watched_until > v_call.at) is not true then 'not_watched'
    when v_player.source_at > v_call.at - interval '2 s' then 'too_fast'
    -- Each copy replaces the last, so only growth counts, in steps of 2 KB.
    when octet_length(source) / 2000 > coalesce(octet_length(v_player.source), 0) / 2000
      then private.refusal_of_storing(octet_length(source))
  end);
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  update private.leet99_players set source = share_leet99_source.source, source_at = v_call.at
  where room_id = room and seat = v_call.seat;
  return private.succeed();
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
  v_settings jsonb := private.settings_of(v_room);
  v_starts_at timestamptz := v_call.at + private.countdown();
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is not null or v_room.is_playing or (match = v_leet99.number) is not true then
    return private.room_reply(v_call, v_refusal, since);
  elsif (select count(*) from private.starting_seats(v_room)) + (v_settings -> 'bots')::integer < 2 then
    return private.room_reply(v_call, 'too_few_players', since);
  elsif private.refusal_of_storing(c_setup_bytes) is not null then
    return private.room_reply(v_call, 'too_much_stored', since);
  end if;
  insert into private.leet99_players (room_id, seat) select room, number from private.starting_seats(v_room);
  update private.leet99_rooms set
    number = number + 1,
    starts_at = v_starts_at,
    ends_at = v_starts_at + (v_settings -> 'minutes')::integer * interval '1 minute',
    setup_version = v_room.version + 1,
    setup = jsonb_build_object(
      'seed', floor(random() * 2 ^ 31)::integer,
      'starts_at', private.epoch_ms(v_starts_at),
      'settings', v_settings,
      'people', (
        select jsonb_agg(jsonb_build_array(seat.number, name) order by seat.number)
        from private.starting_seats(v_room) seat
      ),
      'problems', private.next_problems(v_leet99)
    )
  where room_id = room;
  delete from private.log_entries where room_id = room;
  v_room.is_playing := true;
  v_call.room := private.publish_room(v_room);
  return private.room_reply(v_call, null, since);
end $function$;

CREATE OR REPLACE FUNCTION public.start_party (
  room  uuid,
  token text,
  since integer,
  party integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  -- A round's card stays with the room. The answers are replaced by the next party's.
  c_card_bytes constant integer := 200;
  v_call private.room_call := private.begin_room_call(room, token, 'party');
  v_room private.rooms := v_call.room;
  v_party private.parties := (
    select parties from private.parties where room_id = v_room.id and number = party and starts_at is null
  );
  v_rounds integer := private.settings_of(v_room) -> 'rounds';
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is not null or v_party.room_id is null then
    return private.room_reply(v_call, v_refusal, since);
  end if;
  v_refusal := case
    when (select count(*) from private.starting_seats(v_room)) < 2 then 'too_few_players'
    else private.refusal_of_storing(c_card_bytes * v_rounds)
  end;
  if v_refusal is null then
    insert into private.party_players select room, number, name from private.starting_seats(v_room);
    update private.parties
    set puzzles = private.deal_party(v_party, v_rounds), starts_at = v_call.at + private.countdown(),
      is_released = false
    where room_id = room;
    v_room.is_playing := true;
    v_call.room := private.publish_room(private.advance_game(v_room));
  end if;
  return private.room_reply(v_call, v_refusal, since);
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
  v_refusal text := coalesce(
    private.refusal_of_host(v_call),
    case when not exists (select from private.starting_seats(v_room)) then 'too_few_players' end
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
end $function$;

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
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
  v_round private.timed_round := private.duel_round(v_duel);
  v_is_over boolean := round < v_duel.current_round or v_duel.status = 'finished';
  v_judged private.judged_answer := private.judge_answer(
    v_round, round, v_is_over, answer, private.time_left(v_round, v_call.at, v_duel.clock_offset, elapsed_ms)
  );
begin
  if v_call.slot is null then
    return private.refuse('no_seat');
  elsif (round between 1 and 3) is not true then
    return private.duel_reply(v_duel, v_call.slot, 'bad_round');
  elsif exists (
    select from public.round_results stored
    where (duel_id, player_slot, round_number) = (room, v_call.slot, round)
      and (not v_is_over or stored.answer = v_judged.answer)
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
end $function$;

CREATE OR REPLACE FUNCTION public.submit_leet99_solution (
  room     uuid,
  token    text,
  since    integer,
  match    integer,
  nonce    integer,
  problem  text,
  revision text,
  outputs  text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_problem private.problems := (select problems from private.problems where id = problem);
  v_refusal text := private.refusal_of_outputs(v_problem, revision, outputs);
  v_deed text;
begin
  if not exists (select from private.seats where room_id = room and token_hash = private.token_hash(token)) then
    return private.refuse('no_seat');
  end if;
  -- Judged before the room is locked, so that nobody waits for it.
  v_deed := case when v_refusal is null and private.passes(v_problem, outputs) then 'solve' else 'fail' end;
  return private.log_action(
    private.begin_room_call(room, token, 'leet99'), since, match, nonce, v_deed, problem, v_refusal
  );
end $function$;

CREATE OR REPLACE FUNCTION public.submit_party_answer (
  room       uuid,
  token      text,
  since      integer,
  party      integer,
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
  v_call private.room_call := private.begin_room_call(room, token, 'party');
  v_room private.rooms := v_call.room;
  v_party private.parties := (select parties from private.parties where room_id = v_room.id);
  v_round private.timed_round := private.party_round(v_party);
  v_is_over boolean := party is distinct from v_party.number or round <= v_party.rounds_over;
  v_judged private.judged_answer := private.judge_answer(
    v_round, round, v_is_over, answer, private.time_left(v_round, v_call.at, v_room.clock_offset, elapsed_ms)
  );
  v_refusal text;
begin
  if v_call.seat is null or party = v_party.number and exists (
    select from private.party_answers stored
    where (room_id, seat, round_number) = (room, v_call.seat, round)
      and (not v_is_over or stored.answer = v_judged.answer)
  ) then
    -- A retry, or a second answer.
    return private.room_reply(v_call, null, since);
  end if;

  v_refusal := case
    when (round between 1 and 6) is not true then 'bad_round'
    when v_judged.refusal is not null then v_judged.refusal
    when not exists (select from private.party_players where room_id = room and seat = v_call.seat) then 'not_playing'
  end;
  if v_refusal is null then
    insert into private.party_answers
    values (room, v_call.seat, round, v_judged.answer, v_judged.ms_remaining, v_judged.score);
    -- Only the count has changed, unless the round now ends sooner than everyone was told.
    v_call.room := case
      when private.party_round_ends_at(v_party) < v_room.game_due_at
        then private.publish_room(private.advance_game(v_room))
      else private.publish_progress(v_room)
    end;
  end if;
  return private.room_reply(v_call, v_refusal, since);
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
    (select id from private.rooms where rooms.code = v_code),
    (select room_id from private.pictures where path = picture)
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
  v_refusal text := coalesce(private.refusal_of_player(v_call, match), (
    select 'still_playing' from private.leet99_players me
    where room_id = room and me.seat = v_call.seat and not has_forfeited
  ));
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  update private.leet99_players watched
  set watched_until = v_call.at + c_lease, source = case when watched_until > v_call.at then source end
  where room_id = room and watched.seat = watch_leet99_source.seat and not has_forfeited
    and (watched_until > v_call.at + c_lease / 2) is not true;
  if found then
    perform private.publish_progress(v_call.room);
  end if;
  return private.succeed(jsonb_build_object('source', (
    select source from private.leet99_players watched where room_id = room and watched.seat = watch_leet99_source.seat
  )));
end $function$;

CREATE OR REPLACE FUNCTION public.watch_race (
  room  uuid,
  token text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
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
end $function$;

ALTER TABLE "private"."choices"
  ADD CONSTRAINT "choices_room_id_fkey" FOREIGN KEY (room_id) REFERENCES private.rooms(id) ON DELETE CASCADE;

ALTER TABLE "private"."choices"
  ADD CONSTRAINT "choices_room_id_seat_fkey" FOREIGN KEY (room_id, seat) REFERENCES private.seats(room_id, number) ON DELETE CASCADE;

ALTER TABLE "private"."room_settings"
  ADD CONSTRAINT "room_settings_room_id_fkey" FOREIGN KEY (room_id) REFERENCES private.rooms(id) ON DELETE CASCADE;

COMMENT ON COLUMN "private"."rooms"."game_version" IS 'The version at which the game last changed, or 0.';

COMMENT ON COLUMN "private"."seats"."protocol" IS 'That of its last call. See private.caller_protocol.';

REVOKE ALL ON FUNCTION "private"."broadcast_to_release_1"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."caller_protocol"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."change_settings"(private.rooms, integer, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."change_settings_in_lobby"(private.room_call, integer, jsonb, boolean, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."changed_seats"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."closes_at"(private.timed_round) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."countdown"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."deal_party"(private.parties, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."duel_round"(public.duels) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."game_changes"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."game_header"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."has_changed_game"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."has_function"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_code_in_use"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_late_retry"(private.rooms, text, integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."judge_answer"(private.timed_round, integer, boolean, text, bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."keep_alive"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."lag_allowance_ms"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leet99_options"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leet99_options_under"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."names_by_code"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."note_choice"(private.rooms, text, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."open_duel"(text, public.duels) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."opens_at"(private.timed_round) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."options_of"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."parse_settings"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_options"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_round"(private.parties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_winners"(private.parties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."private_part"(private.room_call) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."race_options"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."race_winners"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_outsider"(private.room_call) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_release_1_rematch"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_settings"(jsonb, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."release_1_changes"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."release_1_reply"(private.room_call, text, integer, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."release_1_snapshot"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."release_if_due"(private.timed_round, timestamp WITH time zone) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."release_lead"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."releases_at"(private.timed_round) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."room_header"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."round_ms"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."save_duel"(public.duels) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."save_room"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."save_settings"(private.rooms, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."seats_by_code"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."settings_of"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."shown_round"(private.timed_round) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."succeed"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."time_left"(private.timed_round, timestamp WITH time zone, interval, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."update_presence"(private.rooms, private.seats) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."with_keys"(jsonb, text[]) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."choose_settings"(uuid, text, integer, text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_leet99_settings"(uuid, text, integer, integer, text, boolean, integer, integer) TO "anon", "authenticated";

notify pgrst, 'reload schema';
