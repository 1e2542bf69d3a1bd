-- Written by `./run generate`. Change its source, not this file.

SET local check_function_bodies = off;

DROP FUNCTION "private"."add_seat"(private.rooms, private.newcomer);

DROP FUNCTION "private"."duel_score"(boolean, integer);

DROP FUNCTION "private"."log_length"(uuid);

DROP FUNCTION "private"."match_settings"(integer, text, boolean, integer, integer);

DROP FUNCTION "private"."race_private"(private.rooms, integer);

DROP FUNCTION "private"."rate_count"(text);

DROP FUNCTION "private"."caller_address"();

DROP FUNCTION "private"."refusal_of_host"(private.room_call);

DROP FUNCTION "private"."host_of"(private.rooms);

DROP FUNCTION "private"."refusal_of_player"(private.room_call, integer);

DROP FUNCTION "public"."join_room"(text, text, text, text);

DROP FUNCTION "public"."set_leet99_settings"(uuid, text, integer, integer, text, boolean, integer, integer);

CREATE TABLE "private"."leet99_reports" (
  "room_id"      uuid    NOT NULL,
  "match_number" integer NOT NULL,
  "winners"      jsonb   NOT NULL DEFAULT '{}'::jsonb,
  "is_counted"   boolean NOT NULL DEFAULT false,
  CONSTRAINT "leet99_reports_pkey" PRIMARY KEY (room_id)
);

ALTER TABLE "private"."leet99_reports"
  ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."parties" (
  "room_id"        uuid                     NOT NULL,
  "number"         integer                  NOT NULL DEFAULT 1,
  "rounds"         integer                  NOT NULL DEFAULT 3,
  "rounds_version" integer                  NOT NULL DEFAULT 0,
  "puzzles"        jsonb                    NOT NULL DEFAULT '[]'::jsonb,
  "rounds_over"    integer                  NOT NULL DEFAULT 0,
  "starts_at"      timestamp with time zone,
  "is_released"    boolean                  NOT NULL DEFAULT false,
  "settled_at"     timestamp with time zone,
  CONSTRAINT "parties_pkey" PRIMARY KEY (room_id),
  CONSTRAINT "parties_rounds_check" CHECK ((rounds = ANY (ARRAY[3, 6])))
);

ALTER TABLE "private"."parties"
  ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."party_answers" (
  "room_id"      uuid    NOT NULL,
  "seat"         integer NOT NULL,
  "round_number" integer NOT NULL,
  "answer"       text    NOT NULL,
  "ms_remaining" integer NOT NULL,
  "score"        integer NOT NULL,
  CONSTRAINT "party_answers_ms_remaining_check" CHECK (((ms_remaining >= 0) AND (ms_remaining <= 30000))),
  CONSTRAINT "party_answers_pkey" PRIMARY KEY (room_id, seat, round_number)
);

ALTER TABLE "private"."party_answers"
  ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."party_cards" (
  "room_id" uuid NOT NULL,
  "kind"    text NOT NULL,
  "prompt"  text NOT NULL,
  CONSTRAINT "party_cards_pkey" PRIMARY KEY (room_id, kind, prompt)
);

ALTER TABLE "private"."party_cards"
  ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."party_players" (
  "room_id" uuid    NOT NULL,
  "seat"    integer NOT NULL,
  "name"    text    NOT NULL,
  CONSTRAINT "party_players_pkey" PRIMARY KEY (room_id, seat)
);

ALTER TABLE "private"."party_players"
  ENABLE ROW LEVEL SECURITY;

ALTER TABLE "private"."races"
  ADD COLUMN "has_guide" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."rooms"
  ADD COLUMN "is_locked" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."rooms"
  ADD COLUMN "chosen_host" integer NOT NULL DEFAULT 1;

ALTER TABLE "private"."rooms"
  ADD COLUMN "game_version" integer NOT NULL DEFAULT 0;

ALTER TABLE "private"."rooms"
  ADD COLUMN "lock_version" integer NOT NULL DEFAULT 0;

ALTER TABLE "private"."rooms"
  ADD COLUMN "host_version" integer NOT NULL DEFAULT 0;

ALTER TABLE "private"."seats"
  ADD COLUMN "role" text NOT NULL DEFAULT 'plays'::text;

ALTER TABLE "private"."seats"
  ADD COLUMN "role_version" integer NOT NULL DEFAULT 0;

ALTER TABLE "private"."seats"
  ADD COLUMN "wins" integer NOT NULL DEFAULT 0;

ALTER TABLE "public"."duels"
  ADD COLUMN "group_room" jsonb;

ALTER TABLE "public"."duels"
  ADD COLUMN "earlier_wins" integer[] NOT NULL DEFAULT '{0,0}'::integer[];

ALTER TYPE "private"."room_call" ADD ATTRIBUTE "other_room" uuid CASCADE;

CREATE OR REPLACE FUNCTION private.add_seat (
  room     private.rooms,
  newcomer private.newcomer,
  new_role text             DEFAULT 'plays'::text
)
  RETURNS private.room_call
  LANGUAGE plpgsql
  AS $function$
begin
  room := private.set_call_time(room);
  room.seats_issued := room.seats_issued + 1;
  insert into private.seats (room_id, number, name, token_hash, last_seen_at, present_since, version, wants_updates, role)
  values (room.id, room.seats_issued, newcomer.name, newcomer.token_hash, room.called_at, room.called_at,
    room.version + 1, private.wants_updates(), new_role);
  -- The newcomer may have replaced an abandoned seat, which the game needs to know.
  return (private.publish_room(private.advance_game(room)), room.seats_issued, room.called_at, room.send_at, room.version, null)::private.room_call;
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
  v_call private.room_call;
begin
  select * into v_room from private.rooms
  where id = id_of_room and (game = coalesce(for_game, game) or game_version > 0)
    and exists (select from private.seats where room_id = id_of_room and token_hash = private.token_hash(token))
  for no key update;
  -- Read again under the lock: the seat may have been taken away while we waited.
  select * into v_seat from private.seats where room_id = v_room.id and token_hash = private.token_hash(token);
  if not found then
    return null;
  elsif v_room.game <> for_game then
    v_call.other_room := v_room.id;
    return v_call;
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
  return (v_room, v_seat.number, v_now, v_before.send_at, v_before.version, null)::private.room_call;
end $function$;

CREATE OR REPLACE FUNCTION private.caller_address()
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return (
    select left(btrim(split_part(coalesce(headers ->> 'cf-connecting-ip', headers ->> 'x-forwarded-for', ''), ',', 1)), 64)
    from (select nullif(current_setting('request.headers', true), '')::jsonb) as request (headers)
  );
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
    insert into private.room_codes values (v_first, for_game, private.now(), private.caller_address()) on conflict do nothing;
    if found then
      return v_first;
    end if;
  end if;
  return coalesce(duel.room_code, private.claim_code(for_game, 6));
end $function$;

CREATE OR REPLACE FUNCTION private.count_win (
  room    private.rooms,
  winners integer[]
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  update private.seats set wins = wins + 1, version = room.version + 1 where room_id = room.id and number = any (winners);
end $function$;

CREATE OR REPLACE FUNCTION private.deal_party (
  party private.parties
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
  for three in 1..party.rounds / 3 loop
    for v_kind in select * from private.puzzle_kinds order by random() limit 3 loop
      for attempt in 1..2 loop
        select * into v_card from private.cards card
        where kind = v_kind.kind and prompt not in (select prompt from private.party_cards where room_id = party.room_id and kind = v_kind.kind)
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

CREATE OR REPLACE FUNCTION private.duel_snapshot (
  duel public.duels
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_puzzle jsonb := private.current_puzzle(duel);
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
    'round', case when duel.status in ('countdown', 'in_progress') then jsonb_build_object(
      'number', duel.current_round,
      'kind', v_puzzle -> 'kind',
      'starts_at', private.epoch_ms(duel.round_starts_at),
      'playback_ms', v_puzzle -> 'playback_ms',
      'prompt', case when duel.puzzle_released then v_puzzle -> 'prompt' end
    ) end,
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

CREATE OR REPLACE FUNCTION private.host_of (
  room private.rooms
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return (
    select number from private.seats where room_id = room.id and role <> 'screen'
    order by present_since is null, number <> room.chosen_host, present_since, number limit 1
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
    where room_id = v_room.id and private.is_same_name(seats.name, v_new.name) and not private.is_abandoned(seats, v_room.called_at)
  ) then
    return private.refuse('name_taken');
  end if;
  v_refusal := private.refusal_of_storing(c_seat_bytes + octet_length(v_new.name));
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  -- Screens and people each have their own limit.
  if (select count(*) from private.seats where room_id = v_room.id and (role = 'screen') = (new_role = 'screen'))
    >= (case when new_role = 'screen' then c_max_screens when v_room.is_playing then v_game.max_seats else v_game.max_players end) then
    delete from private.seats where room_id = v_room.id and number = (
      select number from private.seats
      where room_id = v_room.id and (role = 'screen') = (new_role = 'screen') and private.is_abandoned(seats, v_room.called_at)
      order by last_seen_at limit 1
    );
    if not found then
      return private.refuse(case when new_role = 'screen' then 'too_many_screens' else 'room_full' end);
    end if;
  end if;
  perform private.note_joined(v_room.code);
  return private.room_reply(private.add_seat(v_room, v_new, new_role));
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_open (
  room      private.rooms,
  new_rules integer
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  insert into private.leet99_rooms (room_id, rules, settings) values (room.id, new_rules, private.default_leet99_settings(new_rules, 0))
  -- Every page has to load Python again.
  on conflict (room_id) do update set ready_seats = '{}';
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_settings (
  rules       integer,
  minutes     integer,
  mix         text,
  is_intense  boolean,
  stack_limit integer,
  bots        integer,
  pace        text,
  bot_level   text
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
RETURN CASE WHEN ((minutes = ANY (ARRAY[10, 8, 6, 2])) AND (mix = ANY (ARRAY['moderate'::text, 'beginner'::text, 'competitive'::text])) AND (is_intense IS
  NOT NULL) AND ((stack_limit >= 5) AND (stack_limit <= 20)) AND ((bots >= 0) AND (bots <= 98))) THEN
  (jsonb_build_object('minutes', minutes, 'mix', mix, 'is_intense', is_intense, 'stack_limit', stack_limit, 'bots', bots) || CASE WHEN ((RULES = 1) AND (pace = 'frantic'::text) AND
  (bot_level = 'standard'::text)) THEN '{}'::jsonb WHEN
  ((RULES > 1) AND (pace = ANY (ARRAY['steady'::text, 'frantic'::text])) AND (bot_level = ANY (ARRAY['standard'::text, 'mixed'::text, 'rookie'::text]))) THEN
  jsonb_build_object('pace', pace, 'bot_level', bot_level) ELSE NULL::jsonb END) ELSE NULL::jsonb END;

CREATE OR REPLACE FUNCTION private.default_leet99_settings (
  rules integer,
  bots  integer
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
RETURN private.leet99_settings(RULES, 10, 'moderate'::text, false, 10, bots, CASE RULES WHEN 1 THEN 'frantic'::text ELSE 'steady'::text END, 'standard'::text);

CREATE OR REPLACE FUNCTION private.locked_slots (
  board integer[]
)
  RETURNS text
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
begin
  return (
    select to_hex(coalesce(bit_or(1::bigint << held), 0))
    from unnest(board) with ordinality as slots (held, place) where held = place - 1
  );
end $function$;

CREATE OR REPLACE FUNCTION private.log_length (
  id_of_room uuid
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return coalesce((select max(number) from private.log_entries where room_id = id_of_room), 0);
end $function$;

CREATE OR REPLACE FUNCTION private.next_problems (
  leet99 private.leet99_rooms
)
  RETURNS jsonb
  LANGUAGE sql
RETURN
  (SELECT jsonb_agg(jsonb_build_array(ranked.id, ranked.title, ranked.difficulty) ORDER BY ranked.id) AS jsonb_agg FROM (SELECT problems.id, problems.title, problems.difficulty,
  submitted.submits,
  row_number() OVER (PARTITION BY problems.difficulty ORDER BY submitted.submits NULLS FIRST, (random())) AS place,
  count(*) OVER (PARTITION BY problems.difficulty) AS pool FROM (private.problems LEFT JOIN (SELECT log_entries.detail AS id, count(*) AS submits FROM private.log_entries
  WHERE ((log_entries.room_id = (next_problems.leet99).room_id) AND (log_entries.deed = ANY (ARRAY['solve'::text, 'fail'::text])) AND ((next_problems.leet99).rules > 1)) GROUP BY
  log_entries.detail) submitted USING (id)) WHERE (NOT problems.is_retired)) ranked
  WHERE ((ranked.submits IS NULL) OR ((ranked.place)::numeric <= ceil(((ranked.pool)::numeric / 3.0)))));

CREATE OR REPLACE FUNCTION private.open_game (
  room  private.rooms,
  rules integer
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  execute format('select private.%I($1, $2)', room.game || '_open') using room, rules;
  update private.room_codes set game = room.game where code = room.code;
end $function$;

CREATE OR REPLACE FUNCTION private.open_room (
  for_game text,
  token    text,
  name     text,
  refusal  text,
  OUT      room private.rooms,
  OUT      creator private.newcomer,
  OUT      reply jsonb
)
  RETURNS record
  LANGUAGE plpgsql
  AS $function$
declare
  v_earlier uuid;
  v_code text;
begin
  creator := private.check_newcomer(token, name);
  if creator.refusal is not null then
    reply := private.refuse(creator.refusal);
    return;
  end if;
  perform private.lock_token(creator.token_hash);
  select id into v_earlier from private.rooms join private.seats on room_id = id
  where token_hash = creator.token_hash and (game = for_game or game_version > 0) limit 1;
  if found then
    reply := private.room_reply(private.begin_room_call(v_earlier, token, for_game));
    return;
  end if;

  if refusal is null then
    select * into v_code, refusal from private.code_for_new_room(for_game, 6);
  end if;
  if refusal is not null then
    reply := private.refuse(refusal);
    return;
  end if;
  delete from private.rooms where id in (
    select id from private.rooms
    where active_at < private.now() - interval '7 days' and code is null
    order by active_at limit 5 for update skip locked
  );
  insert into private.rooms (game, code, called_at, active_at) values (for_game, v_code, private.now(), private.now())
  returning * into room;
end $function$;

CREATE OR REPLACE FUNCTION private.party_advance (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
declare
  c_release_lead constant interval := '1.5 s';
  c_result_time constant interval := '6 s';
  v_party private.parties := (select parties from private.parties where room_id = room.id);
begin
  if not exists (select from private.party_players player join private.seats on (seats.room_id, number) = (player.room_id, seat) where player.room_id = room.id) then
    -- Every player has left, so the watchers get the lobby.
    perform private.party_open(room, 1);
    room.is_playing := false;
    return;
  elsif not v_party.is_released then
    -- A start that passed with nobody asking, as in an outage, is put off rather than lost.
    if room.called_at >= v_party.starts_at then
      v_party.starts_at := room.called_at + c_release_lead;
    end if;
    v_party.is_released := room.called_at >= v_party.starts_at - c_release_lead;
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
    perform private.count_win(room, array(
      select seat from private.party_totals(v_party) order by total desc, time_ms fetch first 1 row with ties
    ));
  end if;
  room.game_due_at := case when v_party.is_released then private.party_round_ends_at(v_party) else v_party.starts_at - c_release_lead end;
end $function$;

CREATE OR REPLACE FUNCTION private.party_changes (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
begin
  return (
    select jsonb_build_object('answered', count(*)) from private.party_answers join private.parties using (room_id)
    where room_id = room.id and round_number = rounds_over + 1
  );
end $function$;

CREATE OR REPLACE FUNCTION private.party_header (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_party private.parties := (select parties from private.parties where room_id = room.id);
  v_puzzle jsonb := v_party.puzzles -> v_party.rounds_over;
  v_last jsonb := v_party.puzzles -> (v_party.rounds_over - 1);
begin
  return jsonb_build_object(
    'number', v_party.number,
    'rounds', v_party.rounds,
    'round', case when room.is_playing then jsonb_build_object(
      'number', v_party.rounds_over + 1,
      'kind', v_puzzle -> 'kind',
      'starts_at', private.epoch_ms(v_party.starts_at),
      'playback_ms', v_puzzle -> 'playback_ms',
      'prompt', case when v_party.is_released then v_puzzle -> 'prompt' end
    ) end,
    'result', case when v_party.rounds_over > 0 then jsonb_build_object(
      'number', v_party.rounds_over, 'kind', v_last -> 'kind', 'solution', v_last -> 'answers' -> 0, 'at', private.epoch_ms(v_party.settled_at)
    ) end,
    'players', (
      select coalesce(jsonb_agg(jsonb_build_array(seat, name, total, time_ms, last_score, last_ms_remaining) order by seat), '[]')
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
  on conflict (room_id) do update set (number, puzzles, rounds_over, starts_at, settled_at) = (party.number + 1, '[]', 0, null, null)
  where party.starts_at is not null;
  delete from private.party_players where room_id = room.id;
end $function$;

CREATE OR REPLACE FUNCTION private.party_opens_at (
  party private.parties
)
  RETURNS timestamp WITH time zone
  LANGUAGE sql
  STABLE
RETURN ((party).starts_at + ((((((party).puzzles -> (party).rounds_over) ->> 'playback_ms'::text))::integer)::double precision * '00:00:00.001'::interval));

CREATE OR REPLACE FUNCTION private.party_private (
  room    private.rooms,
  of_seat integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return (
    select jsonb_build_object('party', number, 'round', round_number, 'answer', answer)
    from private.party_answers join private.parties using (room_id)
    where room_id = room.id and seat = of_seat order by round_number desc limit 1
  );
end $function$;

CREATE OR REPLACE FUNCTION private.party_round_ends_at (
  party private.parties
)
  RETURNS timestamp WITH time zone
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return (
    select least(private.party_opens_at(party) + interval '31 s', case when count(answer) > 0
      then coalesce(max(last_seen_at) filter (where answer is null) + interval '15 s', '-infinity')
    end)
    from private.party_players player
      left join private.seats on (seats.room_id, number) = (player.room_id, player.seat)
      left join private.party_answers given on (given.room_id, given.seat, round_number) = (player.room_id, player.seat, party.rounds_over + 1)
    where player.room_id = party.room_id
  );
end $function$;

CREATE OR REPLACE FUNCTION private.party_snapshot (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE sql
RETURN (private.party_header(room) || private.party_changes(room, since));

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
  select player.seat, player.name, coalesce(sum(score), 0), 30000 * party.rounds_over - coalesce(sum(ms_remaining), 0),
    coalesce(max(score) filter (where round_number = party.rounds_over), 0), max(ms_remaining) filter (where round_number = party.rounds_over)
  from private.party_players player left join private.party_answers answer
    on (answer.room_id, answer.seat) = (player.room_id, player.seat) and round_number <= party.rounds_over
  where player.room_id = party.room_id group by player.seat, player.name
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
    group_room = duel.group_room,
    called_at = duel.called_at,
    seat_changes = duel.seat_changes,
    codes = private.with_code(codes, duel.room_code)
  where id = duel.id;
  -- Only joining, leaving and coming back can be repeated without end. Past the limit, heartbeats tell of them.
  if not is_seat_change or duel.seat_changes <= c_max_seat_broadcasts then
    perform private.broadcast(changed_table || ':' || duel.id, private.duel_snapshot(duel));
  end if;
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
    perform private.count_win(room, array(
      select seat from private.racers where room_id = room.id and finish_ms is not null order by finish_ms, moves fetch first 1 row with ties
    ));
  end if;

  update private.races set wait_ends_at = case when wait_ends_at is null then room.called_at + interval '3 minutes' end
  where room_id = room.id and (wait_ends_at is not null) <> (v_racers.has_finisher and not v_racers.is_unfinished_present);
  room.game_due_at := (select least(starts_at + interval '30 minutes', wait_ends_at) from private.races where room_id = room.id);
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
      'has_guide', has_guide,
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

CREATE OR REPLACE FUNCTION private.race_open (
  room  private.rooms,
  rules integer
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  insert into private.races as race (room_id, size, picture) values (room.id, 4, 'balloons')
  on conflict (room_id) do update set number = race.number + 1, seed = default, starts_at = null, wait_ends_at = null
  where race.starts_at is not null;
  delete from private.racers where room_id = room.id;
end $function$;

CREATE OR REPLACE FUNCTION private.race_private (
  room    private.rooms,
  of_seat integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return (
    select jsonb_build_object('race', number, 'board', board, 'moves', moves)
    from private.racers join private.races using (room_id) where room_id = room.id and seat = of_seat
  );
end $function$;

CREATE OR REPLACE FUNCTION private.rate_count (
  action text
)
  RETURNS integer
  LANGUAGE sql
RETURN COALESCE((SELECT counted.count FROM private.rate_counts counted
  WHERE ((counted.address = private.caller_address()) AND (counted.action = rate_count.action) AND (counted.resets_at > private.now()))), 0);

CREATE OR REPLACE FUNCTION private.refusal_of_game (
  chosen text,
  rules  integer
)
  RETURNS text
  LANGUAGE sql
  STABLE
RETURN CASE WHEN (((RULES > 0) AND (EXISTS (SELECT FROM private.games WHERE (games.game = refusal_of_game.chosen)))) IS NOT TRUE) THEN 'bad_game'::text ELSE NULL::text END;

CREATE OR REPLACE FUNCTION private.refusal_of_host (
  room_call private.room_call
)
  RETURNS text
  LANGUAGE sql
  STABLE
RETURN CASE WHEN ((room_call).seat IS DISTINCT FROM private.host_of((room_call).room)) THEN 'not_host'::text ELSE NULL::text END;

CREATE OR REPLACE FUNCTION private.refusal_of_player (
  room_call private.room_call,
  match     integer
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return (
    select case
      when match is distinct from number or not (room_call.room).is_playing or room_call.at >= ends_at then 'too_late'
      when not exists (select from private.leet99_players where room_id = leet99.room_id and seat = room_call.seat) then 'not_playing'
    end
    from private.leet99_rooms leet99 where room_id = (room_call.room).id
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
  v_reply jsonb;
  v_game jsonb;
begin
  if room_call.other_room is not null then
    select * into v_room from private.rooms where id = room_call.other_room;
    -- A release-1 page can't read another game's snapshot, and that makes it reload.
    return private.refuse('code_is_for_' || v_room.game)
      || case when private.wants_updates() then '{}' else jsonb_build_object('snapshot', private.room_snapshot(v_room, 0)) end;
  elsif room_call.seat is null then
    return private.refuse('no_seat');
  end if;
  v_reply := jsonb_build_object('now', private.epoch_ms(private.now() + v_room.clock_offset));
  if private.wants_updates() and since > 0 and since < v_room.game_version then
    return v_reply || jsonb_build_object('update', private.room_update(v_room, since));
  end if;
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

CREATE OR REPLACE FUNCTION private.room_snapshot (
  room  private.rooms,
  since integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_game jsonb;
begin
  execute format('select private.%I($1, $2)', room.game || '_snapshot') into v_game using room, coalesce(since, 0);
  return jsonb_build_object(
    'id', room.id,
    'version', room.version,
    'code', room.code,
    'topic', 'room:' || room.topic,
    'due_at', private.epoch_ms(least(room.game_due_at, room.send_at)),
    'host', coalesce(private.host_of(room), 0),
    'is_locked', room.is_locked,
    'seats', (
      -- The list is most of a full room's snapshot, so the usual role and no wins are left out.
      select coalesce(jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
        'number', number, 'name', name, 'away', present_since is null, 'role', nullif(role, 'plays'), 'wins', nullif(wins, 0)
      )) order by number), '[]')
      from private.seats where room_id = room.id
    ),
    'game', v_game
  );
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
  -- Each game has its own page, which could not read another game's part.
  if since > 0 and since < room.game_version then
    return v_update || jsonb_build_object('next_game', jsonb_build_array(room.game, room.game_version));
  elsif room.header_version > since then
    execute format(case when v_has_changes then 'select private.%I($1)' else 'select private.%I($1, 0)' end,
      room.game || case when v_has_changes then '_header' else '_snapshot' end) into v_game using room;
    v_update := v_update || (
      select jsonb_build_object(
        'header', jsonb_build_object(
          'id', room.id, 'code', room.code, 'topic', 'updates:' || room.topic, 'due_at', private.epoch_ms(room.game_due_at),
          'host', coalesce(private.host_of(room), 0), 'is_locked', room.is_locked,
          'seats', coalesce(jsonb_agg(number order by number), '[]'), 'game', v_game
        ),
        'seats', coalesce(jsonb_agg(jsonb_build_array(number, name, present_since is null, role, wins)) filter (where version > since), '[]')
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

CREATE OR REPLACE FUNCTION private.round_score (
  is_correct   boolean,
  ms_remaining integer
)
  RETURNS integer
  LANGUAGE sql
  IMMUTABLE
RETURN CASE WHEN is_correct THEN (100 + (5 * (ms_remaining / 1000))) ELSE 0 END;

CREATE OR REPLACE FUNCTION private.series_wins (
  duel public.duels
)
  RETURNS integer[]
  LANGUAGE sql
  STABLE
RETURN
  (SELECT COALESCE(array_agg(((series_wins.duel).earlier_wins[lowest_first.player_slot] + ((lowest_first.place = 2))::integer) ORDER BY lowest_first.player_slot),
  (series_wins.duel).earlier_wins) AS "coalesce" FROM
  (SELECT round_results.player_slot, rank() OVER (ORDER BY (sum(round_results.score)), (sum(round_results.ms_remaining))) AS place FROM public.round_results
  WHERE (round_results.duel_id = (series_wins.duel).id) GROUP BY round_results.player_slot) lowest_first);

CREATE OR REPLACE FUNCTION private.starting_seats (
  room private.rooms
)
  RETURNS SETOF private.seats
  LANGUAGE sql
  STABLE
  AS $function$
  select * from private.seats where room_id = room.id and role = 'plays' and not private.is_abandoned(seats, room.called_at)
  order by present_since is null, number
  limit (select max_players from private.games where game = room.game)
$function$;

CREATE OR REPLACE FUNCTION private.time_left (
  opens_at     timestamp with time zone,
  at           timestamp with time zone,
  clock_offset interval,
  elapsed_ms   integer
)
  RETURNS bigint
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  c_lag_allowance constant integer := 1000;
  c_round_ms constant integer := 30000;
  -- When the database's clock steps back, the room's loses the time since the call before. The device knows it.
  v_observed bigint := greatest(private.epoch_ms(at) - private.epoch_ms(opens_at), case when clock_offset > '0' then elapsed_ms end);
begin
  return case when v_observed >= 0 then c_round_ms - greatest(least(elapsed_ms, v_observed), v_observed - c_lag_allowance, 0) end;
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
  v_refusal text := coalesce(private.refusal_of_host(v_call), private.refusal_of_game(game, rules), case
    when v_room.is_playing then 'game_under_way'
    when (select max_players from private.games where games.game = choose_game.game) < (
      select count(*) from private.seats where room_id = v_room.id and role = 'plays' and not private.is_abandoned(seats, v_call.at)
    ) then 'too_many_players'
  end);
begin
  update private.rooms set game = choose_game.game, game_version = version + 1
  where id = v_room.id and game_version <= since and v_refusal is null returning * into v_room;
  if found then
    perform private.open_game(v_room, rules);
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."choose_game"(uuid, text, integer, text, integer) FROM PUBLIC, "service_role";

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
  v_settings jsonb := private.leet99_settings(v_rules, minutes, mix, is_intense, stack_limit, bots, pace, bot_level);
  v_refusal text := coalesce(private.refusal_of_host(v_call), case when v_settings is null then 'bad_settings' end);
begin
  update private.leet99_rooms set settings = v_settings, settings_version = (v_call.room).version + 1
  where room_id = (v_call.room).id and settings_version <= since and not (v_call.room).is_playing and v_refusal is null;
  if found then
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."choose_leet99_settings"(uuid, text, integer, integer, text, boolean, integer, integer, text, text) FROM PUBLIC, "service_role";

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
  v_settings jsonb := private.default_leet99_settings(rules, bots);
  v_opened record := private.open_room(
    'leet99', token, name, case when v_settings is null then 'bad_settings' end
  );
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  insert into private.leet99_rooms (room_id, rules, settings) values ((v_opened.room).id, rules, v_settings);
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
end $function$;

CREATE OR REPLACE FUNCTION public.create_party (
  token text,
  name  text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_opened record := private.open_room('party', token, name, null);
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  perform private.party_open(v_opened.room, 1);
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
end $function$;

REVOKE ALL ON FUNCTION "public"."create_party"(text, text) FROM PUBLIC, "service_role";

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
begin
  return private.refuse(null) || (
    with hashed as (
      select place - 1 as index, private.token_hash(token) as hash from unnest(v_tokens) with ordinality as given (token, place)
    ), found as (
      select index, 'duel' as game, duel.id, display_name as name, duel.room_code as current_code
      from hashed join public.duel_players on session_token = hash join public.duels duel on duel.id = duel_id
      where v_code = any (duel.codes) and not exists (
        select from public.duel_players later join public.duels on duels.id = later.duel_id
        where later.session_token = hash and duels.group_room is not null
      )
      union all
      select index, room.game, room.id, seats.name, room.code
      from hashed join private.seats on token_hash = hash join private.rooms room on room.id = room_id
      where v_code = any (room.codes) or exists (
        select from public.duel_players join public.duels on duels.id = duel_id where session_token = hash and v_code = any (duels.codes)
      )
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
  v_refusal text := coalesce(private.refusal_of_host(v_call), case when not exists (
    select from private.seats where room_id = v_room.id and number = seat and role <> 'screen' and present_since is not null
  ) then 'bad_host' end);
begin
  -- A retry of a call that worked comes from someone who is no longer the host.
  if v_room.host_version > since then
    return private.room_reply(v_call, null, since);
  elsif v_refusal is null then
    update private.rooms set chosen_host = seat, host_version = version + 1 where id = v_room.id returning * into v_room;
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."hand_over_hosting"(uuid, text, integer, integer) FROM PUBLIC, "service_role";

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
  elsif private.wants_updates() and since >= greatest((v_call.room).sent_version, (v_call.room).header_version) then
    -- The caller lacks only progress that is held back, and will get it with everyone else.
    return jsonb_build_object('now', private.epoch_ms(v_call.at));
  end if;
  return private.room_reply(v_call, null, since, 'heartbeat');
end $function$;

CREATE OR REPLACE FUNCTION public.join_room (
  token text,
  name  text,
  code  text,
  game  text
)
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
RETURN private.join_group(token, name, code, game, 'plays'::text);

REVOKE ALL ON FUNCTION "public"."join_room"(text, text, text, text) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.join_room_as_screen (
  token text,
  code  text,
  game  text
)
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
RETURN private.join_group(token, 'Big screen'::text, code, game, 'screen'::text);

REVOKE ALL ON FUNCTION "public"."join_room_as_screen"(text, text, text) FROM PUBLIC, "service_role";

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
    -- The opponent may have seated us in a rematch or a group that we had not heard of.
    if v_duel.rematch_id is not null then
      perform public.leave_duel(v_duel.rematch_id, token);
    elsif v_duel.group_room is not null then
      perform public.leave_room((v_duel.group_room ->> 'id')::uuid, token);
    end if;
  end if;
  return private.duel_reply(v_duel, v_call.slot);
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
  values (game, private.code_after_duel(v_duel, private.token_hash(token), game), v_duel.codes, private.now(), private.now(), 2, v_call.slot)
  returning * into v_room;
  insert into private.seats (room_id, number, name, token_hash, last_seen_at, present_since, wants_updates)
  select v_room.id, player_slot, display_name, session_token, v_room.called_at, v_room.called_at, true
  from public.duel_players where duel_id = room and (player_slot = v_call.slot or not has_left);
  perform private.open_game(v_room, rules);
  perform private.lease_code(v_duel.room_code, '0');
  perform private.lease_code(v_room.code, '2 hours');
  perform private.publish_room(v_room);

  v_duel.room_code := nullif(v_duel.room_code, v_room.code);
  v_duel.group_room := jsonb_build_object('id', v_room.id, 'game', game);
  return private.duel_reply(private.publish_duel(v_duel, 'duels'), v_call.slot);
end $function$;

REVOKE ALL ON FUNCTION "public"."leave_duel_for_group"(uuid, text, text, integer) FROM PUBLIC, "service_role";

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
  v_room private.rooms;
begin
  delete from private.seats where room_id = room and number = v_call.seat;
  if found then
    -- Only a host can unlock a room, so one that has none left must let people in.
    update private.rooms set is_locked = false where id = room and private.host_of(rooms) is null returning * into v_room;
    perform private.publish_room(private.advance_game(case when found then v_room else v_call.room end));
    if not exists (select from private.seats where room_id = room) then
      perform private.lease_code((v_call.room).code, '0');
    end if;
  end if;
  return private.refuse(null);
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
  v_room private.rooms := (select rooms from private.rooms where rooms.code = v_code);
  v_game text := (select game from private.room_codes where room_codes.code = v_code);
  -- The host comes first.
  v_names text[] := array(
    select name from private.seats where room_id = v_room.id and role <> 'screen' order by number <> private.host_of(v_room), number
  ) || array(
    select display_name from public.duel_players join public.duels on duels.id = duel_id
    where room_code = v_code and not has_left order by player_slot
  );
  v_refusal text := private.refusal_of_code(code, v_game, cardinality(v_names) > 0);
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  return private.refuse(null) || jsonb_build_object('game', v_game, 'count', cardinality(v_names), 'is_locked', v_room.is_locked is true)
    || case when v_room.is_locked then '{"host": null, "names": []}' else jsonb_build_object('host', v_names[1], 'names', v_names[:c_max_names]) end;
end $function$;

REVOKE ALL ON FUNCTION "public"."look_up_room"(text) FROM PUBLIC, "service_role";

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
    v_racer.placed := (select count(*) from unnest(v_racer.board) with ordinality as slots (held, place) where held = place - 1);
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

CREATE OR REPLACE FUNCTION public.party_again (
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
  v_call private.room_call := private.begin_room_call(room, token, 'party');
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is null and not (v_call.room).is_playing
    and exists (select from private.parties where room_id = room and number = party and starts_at is not null) then
    perform private.party_open(v_call.room, 1);
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."party_again"(uuid, text, integer, integer) FROM PUBLIC, "service_role";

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
  if v_refusal is null and not (v_call.room).is_playing
    and exists (select from private.races where room_id = room and number = race and starts_at is not null) then
    perform private.race_open(v_call.room, 1);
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
  elsif v_duel.group_room is not null then
    -- A release-1 page can't follow to the group's room, so it is told why no rematch comes.
    return private.duel_reply(v_duel, v_call.slot, case when not private.wants_updates() then 'opponent_left' end);
  end if;
  v_refusal := case
    when v_duel.status <> 'finished' then 'too_early'
    when exists (select from public.duel_players where duel_id = room and has_left) then 'opponent_left'
    else private.refusal_of_storing(private.room_bytes())
  end;
  if v_refusal is null then
    -- No limit on rooms applies to seated players, and with no code free they play on without one.
    v_duel.rematch_id := (private.open_duel(private.claim_code('duel', 4), v_duel.puzzles)).id;
    update public.duels set earlier_wins = private.series_wins(v_duel) where id = v_duel.rematch_id;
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

CREATE OR REPLACE FUNCTION public.report_leet99_winner (
  room   uuid,
  token  text,
  since  integer,
  match  integer,
  winner integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_people integer[] := array(
    select (person ->> 0)::integer from private.leet99_rooms, jsonb_array_elements(setup -> 'people') person
    where room_id = (v_call.room).id and number = match
  );
begin
  if (cardinality(v_people) > 1 and v_call.seat = any (v_people) and winner = any (v_people)) is not true then
    return private.room_reply(v_call, null, since);
  end if;
  delete from private.leet99_reports where room_id = room and match_number <> match;
  insert into private.leet99_reports as report values (room, match, jsonb_build_object(v_call.seat, winner))
  -- A seat's first report stands.
  on conflict (room_id) do update set winners = excluded.winners || report.winners;

  update private.leet99_reports report set is_counted = true where room_id = room and not is_counted and (
    select 2 * count(*) filter (where (report.winners -> number::text)::integer = winner) > count(*)
    from private.seats where room_id = room and number = any (v_people)
  );
  if found then
    perform private.count_win(v_call.room, array[winner]);
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, null, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."report_leet99_winner"(uuid, text, integer, integer, integer) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.return_to_room (
  room  uuid,
  token text,
  game  text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  return private.room_reply(private.begin_room_call(room, token, game));
end $function$;

REVOKE ALL ON FUNCTION "public"."return_to_room"(uuid, text, text) FROM PUBLIC, "service_role";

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
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
RETURN
  public.choose_leet99_settings(room, token, since, minutes, mix, is_intense, stack_limit, bots, COALESCE((SELECT (leet99_rooms.settings ->> 'pace'::text) FROM private.leet99_rooms
  WHERE (leet99_rooms.room_id = set_leet99_settings.room)),
  'frantic'::text),
  COALESCE((SELECT (leet99_rooms.settings ->> 'bot_level'::text) FROM private.leet99_rooms WHERE (leet99_rooms.room_id = set_leet99_settings.room)), 'standard'::text));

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
  v_refusal text := coalesce(private.refusal_of_host(v_call), case when (rounds in (3, 6)) is not true then 'bad_settings' end);
begin
  update private.parties set rounds = set_party_rounds.rounds, rounds_version = (v_call.room).version + 1
  where room_id = (v_call.room).id and starts_at is null and rounds_version <= since and v_refusal is null;
  if found then
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."set_party_rounds"(uuid, text, integer, integer) FROM PUBLIC, "service_role";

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
  v_refusal text := private.refusal_of_host(v_call);
begin
  update private.races set has_guide = shown is true, puzzle_version = (v_call.room).version + 1
  where room_id = (v_call.room).id and number = race and starts_at is null and puzzle_version <= since and v_refusal is null;
  if found then
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal);
end $function$;

REVOKE ALL ON FUNCTION "public"."set_race_guide"(uuid, text, integer, integer, boolean) FROM PUBLIC, "service_role";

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
  v_refusal text := private.refusal_of_host(v_call);
  v_room private.rooms;
begin
  update private.rooms set is_locked = set_room_lock.is_locked, lock_version = version + 1
  where id = (v_call.room).id and rooms.is_locked <> set_room_lock.is_locked and lock_version <= since and v_refusal is null
  returning * into v_room;
  if found then
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."set_room_lock"(uuid, text, integer, boolean) FROM PUBLIC, "service_role";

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
  v_version integer := (v_call.room).version + 1;
begin
  update private.seats set (role, version, role_version) = (case when sits_out then 'sits_out' else 'plays' end, v_version, v_version)
  where room_id = room and number = v_call.seat and role <> 'screen' and (role = 'sits_out') <> sits_out and role_version <= since;
  if found then
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, null, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."set_sitting_out"(uuid, text, integer, boolean) FROM PUBLIC, "service_role";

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
  v_party private.parties := (select parties from private.parties where room_id = v_room.id and number = party and starts_at is null);
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is not null or v_party.room_id is null then
    return private.room_reply(v_call, v_refusal, since);
  end if;
  v_refusal := case
    when (select count(*) from private.starting_seats(v_room)) < 2 then 'too_few_players'
    else private.refusal_of_storing(c_card_bytes * v_party.rounds)
  end;
  if v_refusal is null then
    insert into private.party_players select room, number, name from private.starting_seats(v_room);
    update private.parties set (puzzles, starts_at, is_released) = (private.deal_party(v_party), v_call.at + interval '5 s', false)
    where room_id = room;
    v_room.is_playing := true;
    v_call.room := private.publish_room(private.advance_game(v_room));
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."start_party"(uuid, text, integer, integer) FROM PUBLIC, "service_role";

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
    private.refusal_of_host(v_call), case when not exists (select from private.starting_seats(v_room)) then 'too_few_players' end
  );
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
  v_answer record := private.clean_answer(answer);
  v_is_over boolean := round < v_duel.current_round or v_duel.status = 'finished';
  v_left bigint := private.time_left(private.round_opens_at(v_duel), v_call.at, v_duel.clock_offset, elapsed_ms);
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
    when round > v_duel.current_round or not v_duel.puzzle_released or v_left is null then 'too_early'
    when v_left < 0 then 'too_late'
  end;
  if v_refusal is null then
    v_correct := private.current_puzzle(v_duel) -> 'answers' ? v_answer.clean;
    insert into public.round_results (duel_id, player_slot, round_number, answer, is_correct, ms_remaining, score, submitted_at)
    values (room, v_call.slot, round, v_answer.clean, v_correct, v_left, private.round_score(v_correct, v_left::integer), v_call.at);
    v_duel := private.publish_duel(private.advance_duel(v_duel, v_call.at), 'round_results');
  end if;
  return private.duel_reply(v_duel, v_call.slot, v_refusal);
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
  v_answer record := private.clean_answer(answer);
  v_is_over boolean := party is distinct from v_party.number or round <= v_party.rounds_over;
  v_left bigint := private.time_left(private.party_opens_at(v_party), v_call.at, v_room.clock_offset, elapsed_ms);
  v_refusal text;
begin
  if v_call.seat is null or party = v_party.number and exists (
    select from private.party_answers stored
    where (room_id, seat, round_number) = (room, v_call.seat, round) and (not v_is_over or stored.answer = v_answer.clean)
  ) then
    return private.room_reply(v_call, null, since);
  end if;

  v_refusal := case
    when round is null or round not between 1 and 6 then 'bad_round'
    when v_answer.refusal is not null then v_answer.refusal
    when v_is_over then 'too_late'
    when round > v_party.rounds_over + 1 or not v_room.is_playing or not v_party.is_released or v_left is null then 'too_early'
    when not exists (select from private.party_players where room_id = room and seat = v_call.seat) then 'not_playing'
    when v_left < 0 then 'too_late'
  end;
  if v_refusal is null then
    insert into private.party_answers values (
      room, v_call.seat, round, v_answer.clean, v_left,
      private.round_score(v_party.puzzles -> v_party.rounds_over -> 'answers' ? v_answer.clean, v_left::integer)
    );
    -- Only the count has changed, unless the round now ends sooner than everyone was told.
    v_call.room := case
      when private.party_round_ends_at(v_party) < v_room.game_due_at then private.publish_room(private.advance_game(v_room))
      else private.publish_progress(v_room)
    end;
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."submit_party_answer"(uuid, text, integer, integer, integer, text, integer) FROM PUBLIC, "service_role";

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
  return private.refuse(null) || jsonb_build_object('race', v_race, 'boards', (
    select coalesce(jsonb_agg(jsonb_build_array(seat, private.locked_slots(board)) order by placed desc, moves, seat), '[]')
    from (
      select seat, board, placed, moves from private.racers join private.seats using (room_id)
      where room_id = room and number = seat and finish_ms is null order by placed desc, moves, seat limit c_boards
    ) as leaders
  ));
end $function$;

REVOKE ALL ON FUNCTION "public"."watch_race"(uuid, text) FROM PUBLIC, "service_role";

ALTER TABLE "private"."leet99_reports"
  ADD CONSTRAINT "leet99_reports_room_id_fkey" FOREIGN KEY (room_id) REFERENCES private.leet99_rooms(room_id) ON DELETE CASCADE;

ALTER TABLE "private"."parties"
  ADD CONSTRAINT "parties_room_id_fkey" FOREIGN KEY (room_id) REFERENCES private.rooms(id) ON DELETE CASCADE;

ALTER TABLE "private"."party_cards"
  ADD CONSTRAINT "party_cards_room_id_fkey" FOREIGN KEY (room_id) REFERENCES private.parties(room_id) ON DELETE CASCADE;

ALTER TABLE "private"."party_answers"
  ADD CONSTRAINT "party_answers_room_id_seat_fkey" FOREIGN KEY (room_id, seat) REFERENCES private.party_players(room_id, seat) ON DELETE CASCADE;

ALTER TABLE "private"."party_players"
  ADD CONSTRAINT "party_players_room_id_fkey" FOREIGN KEY (room_id) REFERENCES private.parties(room_id) ON DELETE CASCADE;

ALTER TABLE "private"."seats"
  ADD CONSTRAINT "seats_role_check" CHECK ((role = ANY (ARRAY['plays'::text, 'sits_out'::text, 'screen'::text])));

COMMENT ON COLUMN "private"."rooms"."game_version" IS 'The version at which the game last changed, or 0. The next two are alike.';

COMMENT ON COLUMN "private"."seats"."version" IS 'The room''s version at which what others see of the seat last changed.';

COMMENT ON COLUMN "public"."duels"."earlier_wins" IS 'Each slot''s wins in the run of rematches that led to this duel.';

COMMENT ON COLUMN "public"."duels"."group_room" IS 'The id and first game of the room that both players went on to.';

REVOKE ALL ON FUNCTION "private"."add_seat"(private.rooms, private.newcomer, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."caller_address"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."code_after_duel"(public.duels, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."count_win"(private.rooms, integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."deal_party"(private.parties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."default_leet99_settings"(integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."host_of"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."join_group"(text, text, text, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leet99_open"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leet99_settings"(integer, integer, text, boolean, integer, integer, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."locked_slots"(integer[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."log_length"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."next_problems"(private.leet99_rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."open_game"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_advance"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_changes"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_header"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_open"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_opens_at"(private.parties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_private"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_round_ends_at"(private.parties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_snapshot"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_totals"(private.parties) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."race_open"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."race_private"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."rate_count"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_game"(text, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_host"(private.room_call) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_player"(private.room_call, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."round_score"(boolean, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."series_wins"(public.duels) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."time_left"(timestamp WITH time zone, timestamp WITH time zone, interval, integer) FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."choose_game"(uuid, text, integer, text, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."choose_leet99_settings"(uuid, text, integer, integer, text, boolean, integer, integer, text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."create_party"(text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."hand_over_hosting"(uuid, text, integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."join_room"(text, text, text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."join_room_as_screen"(text, text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."leave_duel_for_group"(uuid, text, text, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."look_up_room"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."party_again"(uuid, text, integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."report_leet99_winner"(uuid, text, integer, integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."return_to_room"(uuid, text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_leet99_settings"(uuid, text, integer, integer, text, boolean, integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_party_rounds"(uuid, text, integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_race_guide"(uuid, text, integer, integer, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_room_lock"(uuid, text, integer, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_sitting_out"(uuid, text, integer, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."start_party"(uuid, text, integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."submit_party_answer"(uuid, text, integer, integer, integer, text, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."watch_race"(uuid, text) TO "anon", "authenticated";

notify pgrst, 'reload schema';
