-- Written by `./run generate`. Change its source, not this file.

SET local check_function_bodies = off;

DROP INDEX "private"."rooms_active_at_idx";

DROP FUNCTION "private"."code_after_duel"(public.duels, text, text);

DROP FUNCTION "private"."deal"(jsonb);

DROP FUNCTION "private"."deal_party"(private.parties, integer);

DROP FUNCTION "private"."open_duel"(text, public.duels);

DROP FUNCTION "private"."party_options"(private.rooms);

DROP FUNCTION "private"."time_left"(private.timed_round, timestamp WITH time zone, interval, integer);

DROP FUNCTION "public"."create_duel"(text, text);

DROP FUNCTION "public"."create_party"(text, text);

DROP FUNCTION "public"."rematch_duel"(uuid, text);

DROP FUNCTION "public"."start_leet99_match"(uuid, text, integer, integer);

DROP FUNCTION "public"."take_down"(text, text);

CREATE TABLE "private"."leet99_code" (
  "room_id" uuid    NOT NULL,
  "seat"    integer NOT NULL,
  "problem" text    NOT NULL,
  "source"  text    NOT NULL,
  CONSTRAINT "leet99_code_pkey" PRIMARY KEY (room_id, seat, problem)
);

ALTER TABLE "private"."leet99_code"
  ENABLE ROW LEVEL SECURITY;

CREATE TABLE "private"."messages_sent" (
  "span"      interval                 NOT NULL,
  "starts_at" timestamp with time zone NOT NULL,
  "process"   integer                  NOT NULL,
  "count"     integer                  NOT NULL,
  CONSTRAINT "messages_sent_pkey" PRIMARY KEY (span, starts_at, process)
);

ALTER TABLE "private"."messages_sent"
  ENABLE ROW LEVEL SECURITY;

ALTER TABLE "private"."leet99_reports"
  ADD COLUMN "people" integer[] NOT NULL DEFAULT '{}'::integer[];

ALTER TABLE "private"."leet99_rooms"
  ADD COLUMN "charged_bytes" integer NOT NULL DEFAULT 0;

ALTER TABLE "private"."parties"
  ADD COLUMN "settings" jsonb;

ALTER TABLE "private"."parties"
  ADD COLUMN "is_held" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."party_players"
  ADD COLUMN "has_extra_time" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."pictures"
  ADD COLUMN "shown_in" uuid;

ALTER TABLE "private"."problems"
  ADD COLUMN "topics" text[] NOT NULL DEFAULT '{}'::text[];

ALTER TABLE "private"."problems"
  ADD COLUMN "is_first_step" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."problems"
  ADD COLUMN "idea" text NOT NULL DEFAULT ''::text;

ALTER TABLE "private"."problems"
  ADD COLUMN "solution" text NOT NULL DEFAULT ''::text;

ALTER TABLE "private"."races"
  ADD COLUMN "is_out_of_time" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."rooms"
  ADD COLUMN "duel_code" text;

ALTER TABLE "private"."rooms"
  ADD COLUMN "duel_code_until" timestamp WITH time zone;

ALTER TABLE "private"."rooms"
  ADD COLUMN "stepped_at" timestamp WITH time zone;

ALTER TABLE "private"."rooms"
  ADD COLUMN "sockets" integer NOT NULL DEFAULT 0;

ALTER TABLE "private"."rooms"
  ADD COLUMN "quiet_until" timestamp WITH time zone;

ALTER TABLE "private"."rooms"
  ADD COLUMN "has_friendly_names" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."rooms"
  ADD COLUMN "is_finished" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."rooms"
  ADD COLUMN "language" text NOT NULL DEFAULT 'en'::text;

ALTER TABLE "private"."seats"
  ADD COLUMN "has_left" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."seats"
  ADD COLUMN "wanted_seat" integer;

ALTER TABLE "private"."seats"
  ADD COLUMN "typed_name" text;

ALTER TABLE "private"."seats"
  ADD COLUMN "is_rude" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."seats"
  ADD COLUMN "is_renamed" boolean;

ALTER TABLE "private"."seats"
  ADD COLUMN "has_extra_time" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."seats"
  ADD COLUMN "is_on_screen" boolean NOT NULL DEFAULT false;

ALTER TABLE "private"."settings"
  ADD COLUMN "most_messages_a_second" integer NOT NULL DEFAULT 100;

ALTER TABLE "private"."settings"
  ADD COLUMN "most_sockets" integer NOT NULL DEFAULT 200;

ALTER TABLE "private"."settings"
  ADD COLUMN "address_key" uuid NOT NULL DEFAULT gen_random_uuid();

ALTER TABLE "public"."duels"
  ADD COLUMN "last_result" jsonb;

ALTER TABLE "public"."duels"
  ADD COLUMN "stepped_at" timestamp WITH time zone;

ALTER TABLE "public"."duels"
  ADD COLUMN "is_mix" boolean NOT NULL DEFAULT false;

ALTER TABLE "public"."duels"
  ADD COLUMN "level" text NOT NULL DEFAULT 'normal'::text;

ALTER TABLE "public"."duels"
  ADD COLUMN "words" text NOT NULL DEFAULT 'en'::text;

ALTER TABLE "private"."settings"
  ALTER COLUMN "most_uploads" SET DEFAULT 500;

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
  insert into private.seats (
    room_id, number, name, token_hash, last_seen_at, present_since, version, protocol, role, is_rude
  )
  values (
    room.id, room.seats_issued, newcomer.name, newcomer.token_hash, room.called_at, room.called_at, room.version + 1,
    private.caller_protocol(), new_role, private.is_rude(newcomer.name)
  );
  perform private.deal_names(room);
  -- The newcomer may have replaced an abandoned seat, which the game needs to know.
  v_published := private.publish_room(private.advance_game(room));
  return (v_published, room.seats_issued, room.called_at, room.send_at, room.version, null)::private.room_call;
end $function$;

CREATE OR REPLACE FUNCTION private.address_hash (
  address text
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  if address like '%:%' and address not like '%.%' then
    begin
      address := network(set_masklen(address::inet, 64));
    exception when invalid_text_representation then
      null;
    end;
  end if;
  return (select encode(extensions.hmac(address, address_key::text, 'sha256'), 'hex') from private.settings);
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
end $function$;

CREATE OR REPLACE FUNCTION private.after_seats_change (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
declare
  v_game text;
begin
  for v_game in select game from private.games where private.has_function(game, 'count_wins') loop
    execute format('select private.%I($1)', v_game || '_count_wins') using room;
  end loop;
  room := private.advance_game(room);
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
  if v_seats_changed then
    v_room := private.after_seats_change(v_room);
  elsif v_room.called_at >= v_room.game_due_at then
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
    select private.address_hash(left(
      btrim(split_part(coalesce(headers ->> 'cf-connecting-ip', headers ->> 'x-forwarded-for', ''), ',', 1)), 64
    ))
    from (select nullif(current_setting('request.headers', true), '')::jsonb) as request (headers)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.caller_language()
  RETURNS text
  LANGUAGE sql
  STABLE
RETURN
  COALESCE("substring"(lower(((NULLIF(current_setting('request.headers'::text, true), ''::text))::jsonb ->> 'content-language'::text)), '^([a-z]{2,3})(?:-|$)'::text), 'en'::text);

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
    if private.takes_choice(v_value <> v_current -> v_name, room, room.game || '.' || v_name, since) then
      v_changes := v_changes || jsonb_build_object(v_name, v_value);
    end if;
  end loop;
  if v_changes <> '{}' then
    perform private.save_settings(room, v_changes);
    room := private.publish_room(room);
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.classic_kinds()
  RETURNS text[]
  LANGUAGE sql
  STABLE
RETURN ARRAY(SELECT puzzle_kinds.kind FROM private.puzzle_kinds WHERE (puzzle_kinds.kind !~~ '%/%'::text));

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
  delete from private.messages_sent where ctid = any(array(
    select ctid from private.messages_sent where span = '5 s' and starts_at < v_now - interval '2 minutes'
    order by starts_at limit 2000 for update skip locked
  ));
  refusal := coalesce(refusal, private.refusal_of_storing(private.room_bytes()));
  if refusal is null then
    perform private.count_against_caller('create');
    new_code := private.claim_code(for_game, length, has_guests => false);
    refusal := case when new_code is null then 'server_full' end;
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.come_back (
  INOUT room_call private.room_call
)
  RETURNS private.room_call
  LANGUAGE plpgsql
  AS $function$
begin
  update private.seats set
    has_left = false, last_seen_at = room_call.at, present_since = room_call.at, version = (room_call.room).version + 1,
    protocol = private.caller_protocol()
  where room_id = (room_call.room).id and number = room_call.seat and has_left;
  if found then
    room_call.room := private.publish_room(private.after_seats_change(room_call.room));
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.deal (
  previous jsonb,
  is_mix   boolean,
  level    text,
  words    text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_kinds text[] := case when is_mix then private.wordless_kinds() else private.classic_kinds() end;
  v_earlier_kinds jsonb := jsonb_path_query_array(previous, '$[*].kind');
  v_kind text;
  v_pile private.puzzle_kinds;
  v_card private.cards;
  v_number integer;
  v_puzzles jsonb := '[]';
begin
  for v_kind in select id from unnest(v_kinds) id order by is_mix and v_earlier_kinds ? id, random() limit 3 loop
    v_pile := private.pile_of(v_kind, level, words);
    for attempt in 1..100 loop
      v_number := 1 + floor(random() * v_pile.card_count);
      select * into strict v_card from private.cards where kind = v_pile.kind and number = v_number;
      exit when not exists (
        select from jsonb_array_elements(previous) as puzzle
        where puzzle ->> 'kind' = v_kind and puzzle -> 'answers' ?| v_card.answers
      );
    end loop;
    v_puzzles := v_puzzles || private.puzzle_of(v_pile, v_card);
  end loop;
  return v_puzzles;
end $function$;

CREATE OR REPLACE FUNCTION private.deal_names (
  room private.rooms
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
declare
  v_has_screen boolean := exists (
    select from private.seats where room_id = room.id and (role = 'screen' or is_on_screen)
  );
  v_seat private.seats;
  v_is_friendly boolean;
  v_game text;
begin
  for v_seat in select * from private.seats where room_id = room.id and role <> 'screen' loop
    -- A name that was hidden stays hidden when the big screen goes.
    v_is_friendly := room.has_friendly_names and not v_seat.is_on_screen
      or coalesce(v_seat.is_renamed, v_seat.is_rude and (v_has_screen or v_seat.typed_name is not null));
    continue when v_is_friendly = (v_seat.typed_name is not null);
    update private.seats set
      name = case when v_is_friendly then private.friendly_name_of(room.language, room_id, number) else typed_name end,
      typed_name = case when v_is_friendly then name end,
      version = room.version + 1
    where room_id = room.id and number = v_seat.number
    returning * into v_seat;
    for v_game in select game from private.games where private.has_function(game, 'rename') loop
      execute format('select private.%I($1, $2, $3)', v_game || '_rename') using room, v_seat.number, v_seat.name;
    end loop;
  end loop;
end $function$;

CREATE OR REPLACE FUNCTION private.deal_party (
  room     uuid,
  settings jsonb
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_rounds integer := settings -> 'rounds';
  v_kinds text[] := private.party_kinds(settings -> 'kinds');
  v_dealt text[] := '{}';
  v_kind text;
  v_pile private.puzzle_kinds;
  v_card private.cards;
  v_answers text[] := '{}';
  v_puzzles jsonb := '[]';
begin
  for round in 1..v_rounds loop
    select id into v_kind from unnest(v_kinds) id
    order by cardinality(array_positions(v_dealt, id)), id = v_dealt[round - 1],
      (select count(*) from private.party_cards where room_id = room and kind = id), random()
    limit 1;
    v_pile := private.pile_of(v_kind, case settings ->> 'level'
      when 'rising' then (array['easy', 'normal', 'hard'])[1 + (round - 1) * 3 / v_rounds]
      else settings ->> 'level'
    end, settings ->> 'words');
    v_card := private.next_card(room, v_pile, v_answers);
    v_dealt := v_dealt || v_kind;
    v_answers := v_answers || v_card.answers;
    v_puzzles := v_puzzles
      || (private.puzzle_of(v_pile, v_card) || jsonb_build_object('time_ms', (settings ->> 'seconds')::integer * 1000));
  end loop;
  return v_puzzles;
end $function$;

CREATE OR REPLACE FUNCTION private.disguised_pattern (
  words text,
  gap   text
)
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
  AS $function$
  select '(?:' || string_agg(spelt, '|') || ')'
  from regexp_split_to_table(btrim(words, e' \n'), '\s+') word, lateral (
    select string_agg(
      case letter when '_' then ' ?' else '[' || letter || coalesce(stand_ins, '') || ']+' end, gap order by place
    )
    from string_to_table(word, null) with ordinality as letters (letter, place)
    left join (
      values ('a', '4@*'), ('b', '8'), ('c', '*'), ('e', '3*'), ('g', '69'), ('i', '1!|*'), ('l', '1!|'),
      ('o', '0*'), ('s', '5$'), ('t', '7+'), ('u', 'v*'), ('z', '2')
    ) as disguises (letter, stand_ins) using (letter)
  ) as spelling (spelt)
$function$;

CREATE OR REPLACE FUNCTION private.duel_options (
  duel public.duels
)
  RETURNS jsonb
  LANGUAGE sql
  IMMUTABLE
RETURN jsonb_build_object('is_mix', (duel).is_mix, 'level', (duel).level, 'words', (duel).words);

CREATE OR REPLACE FUNCTION private.duel_snapshot (
  duel public.duels
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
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
end $function$;

CREATE OR REPLACE FUNCTION private.every_kind()
  RETURNS text[]
  LANGUAGE sql
  STABLE
RETURN ARRAY(SELECT DISTINCT split_part(puzzle_kinds.kind, '/'::text, 1) AS split_part FROM private.puzzle_kinds ORDER BY (split_part(puzzle_kinds.kind, '/'::text, 1)));

CREATE OR REPLACE FUNCTION private.fold_name (
  name text
)
  RETURNS text
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
declare
  v_text text := lower(normalize(name, nfkd));
begin
  -- Accents, Arabic's vowels and stretches, and what can't be seen.
  v_text := regexp_replace(v_text, '[\u0300-\u036F\u0640\u064B-\u065F\u200B-\u200D\uFE00-\uFE0F]', '', 'g');
  -- Letters that have no plain form, then Cyrillic and Greek ones that look Latin.
  v_text := translate(replace(v_text, 'ß', 'ss'), 'øłđı€¢авекмнорстухіѕαεικνορτυ', 'oldiecabekmhopctyxisaeikvoptu');
  v_text := translate(
    normalize(v_text, nfc),
    'ァアィイゥウェエォオカガキギクグケゲコゴサザシジスズセゼソゾタダチヂッツヅテデトドナニヌネノハバパヒビピフブプヘベペホボポマミムメモャヤュユョヨラリルレロヮワヰヱヲン',
    'ぁあぃいぅうぇえぉおかがきぎくぐけげこごさざしじすずせぜそぞただちぢっつづてでとどなにぬねのはばぱひびぴふぶぷへべぺほぼぽまみむめもゃやゅゆょよらりるれろゎわゐゑをん'
  );
  v_text := regexp_replace(v_text, '[^a-z0-9@$!|*+ー🖕\u00F8-\u1FFF\u3041-\u30FA\u3400-\uD7A3]+', ' ', 'g');
  v_text := regexp_replace(v_text, '(?<![^ ][^ ]) (?![^ ][^ ])', '', 'g');
  return regexp_replace(v_text, '(?<![^ ])[0-9]+(?![^ ])', '', 'g');
end $function$;

CREATE OR REPLACE FUNCTION private.forget_expired()
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
declare
  v_now timestamptz := private.now();
begin
  delete from private.rate_counts where resets_at <= v_now;
  delete from private.stored_bytes where day < (v_now at time zone 'UTC')::date;
  update private.pictures set address = '' where address <> '' and reserved_at < v_now - interval '1 day';
  update private.room_codes set address = '' where code in (
    select code from private.room_codes where address <> '' and expires_at <= v_now for no key update skip locked
  );
  delete from private.messages_sent
  where starts_at < v_now - case when span = '5 s' then interval '2 minutes' else interval '40 days' end;
end $function$;

CREATE OR REPLACE FUNCTION private.free_code (
  freed text
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  delete from private.room_codes
  where code = (select code from private.room_codes where code = freed for update skip locked);
end $function$;

CREATE OR REPLACE FUNCTION private.friendly_words (
  language text,
  OUT      layout text,
  OUT      adjectives text,
  OUT      animals text
)
  RETURNS record
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
begin
  case language
    when 'es' then
      layout := '%2$s %1$s';
      adjectives := 'Valiente Alegre Amable Veloz Sabio Audaz Noble Genial Feliz Sereno
        Leal Ágil Brillante Curioso Creativo Gentil Radiante Mágico Estelar Ingenioso';
      animals := 'Delfín Panda Tigre León Halcón Koala Pingüino Tucán Búho Castor
        Lobo Jaguar Lince Cisne Cóndor Canguro Leopardo Puma Colibrí Dragón';
    when 'pt' then
      layout := '%2$s %1$s';
      adjectives := 'Valente Curioso Gentil Veloz Sábio Audaz Nobre Genial Feliz Sereno
        Leal Ágil Brilhante Corajoso Criativo Amigo Radiante Mágico Estelar Esperto';
      animals := 'Golfinho Panda Tigre Leão Falcão Coala Pinguim Canário Esquilo Castor
        Lobo Coelho Lince Cisne Sabiá Canguru Leopardo Puma Colibri Guepardo';
    when 'fr' then
      layout := '%2$s %1$s';
      adjectives := 'Courageux Joyeux Aimable Rapide Sage Audacieux Noble Génial Heureux Serein
        Loyal Agile Brillant Curieux Créatif Vaillant Radieux Magique Généreux Astucieux';
      animals := 'Dauphin Panda Tigre Lion Aigle Koala Renard Toucan Hibou Castor
        Loup Jaguar Lynx Cygne Écureuil Kangourou Léopard Puma Colibri Dragon';
    when 'de' then
      layout := '%s %s';
      adjectives := 'Mutiger Froher Netter Flinker Weiser Kühner Edler Genialer Heiterer Ruhiger
        Treuer Starker Kluger Schlauer Kreativer Tapferer Munterer Magischer Fairer Cooler';
      animals := 'Otter Panda Tiger Löwe Falke Koala Pinguin Tukan Adler Biber
        Wolf Jaguar Luchs Schwan Delfin Fuchs Leopard Puma Kolibri Igel';
    when 'ja' then
      layout := '%s%s';
      adjectives := 'ゆうかんな ほがらかな やさしい すばやい かしこい げんきな あかるい たのしい しあわせな おだやかな
        まじめな かろやかな かがやく すてきな ゆかいな しんせつな さわやかな たくましい りりしい がんばる';
      animals := 'ラッコ パンダ トラ ライオン ハヤブサ コアラ ペンギン イルカ フクロウ ビーバー
        オオカミ ウサギ リス ハクチョウ ツバメ カンガルー ヒョウ アルパカ チーター ハリネズミ';
    when 'zh' then
      layout := '%s的%s';
      adjectives := '勇敢 快乐 善良 敏捷 聪明 活泼 开朗 友好 幸福 从容 真诚 机智 闪亮 好奇 热情 温柔 阳光 神奇 自信 坚强';
      animals := '水獭 熊猫 老虎 狮子 猎鹰 考拉 企鹅 海豚 松鼠 河狸 小鹿 骏马 雪豹 天鹅 燕子 袋鼠 猎豹 白鹤 蜂鸟 海鸥';
    when 'ar' then
      layout := 'ال%2$s ال%1$s';
      adjectives := 'شجاع مرح لطيف سريع حكيم جريء نبيل ذكي سعيد هادئ وفي رشيق لامع نشيط مبدع كريم ودود قوي ماهر صبور';
      animals := 'دلفين أسد نمر صقر نسر فهد غزال حصان بلبل قندس سنجاب كنغر بطريق نورس هدهد عصفور وشق شاهين كروان مهر';
    else
      layout := '%s %s';
      adjectives := 'Brave Cheerful Kind Swift Wise Bold Noble Clever Happy Calm
        Loyal Nimble Bright Curious Creative Gentle Sunny Mighty Cosmic Friendly';
      animals := 'Otter Panda Tiger Lion Falcon Koala Penguin Toucan Owl Dolphin
        Wolf Jaguar Lynx Swan Eagle Kangaroo Leopard Puma Robin Dragon';
  end case;
end $function$;

CREATE OR REPLACE FUNCTION private.friendly_name (
  language text,
  number   integer
)
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
RETURN
  (SELECT format(friendly_words.layout, (regexp_split_to_array(friendly_words.adjectives, '\s+'::text))[(((((friendly_name.number % 20) * 7) + (friendly_name.number / 20)) % 20) +
  1)],
  (regexp_split_to_array(friendly_words.animals, '\s+'::text))[((friendly_name.number % 20) + 1)]) AS format FROM private.friendly_words(friendly_name.language)
  friendly_words(layout, adjectives, animals));

CREATE OR REPLACE FUNCTION private.friendly_name_of (
  language text,
  room     uuid,
  seat     integer
)
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
RETURN private.friendly_name(LANGUAGE, (get_byte(uuid_send(room), 0) + seat));

CREATE OR REPLACE FUNCTION private.has_every_answer (
  duel public.duels
)
  RETURNS boolean
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return (
    select count(result.id) > 0 and bool_and(result.id is not null or has_left)
    from public.duel_players player left join public.round_results result
      on (result.duel_id, result.player_slot, round_number) = (duel.id, player.player_slot, duel.current_round)
    where player.duel_id = duel.id
  );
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
    and coalesce(sum(greatest(bytes, settings.most_picture_bytes / greatest(settings.most_pictures, 4000))) filter (
      where address = (select private.caller_address()) and reserved_at > (select private.now()) - interval '1 day'
    ), 0) + new_bytes <= settings.most_picture_bytes_a_day
  from private.picture_sizes()
$function$;

CREATE OR REPLACE FUNCTION private.hide_from_release_2 (
  part      jsonb,
  key       text,
  is_needed boolean
)
  RETURNS jsonb
  LANGUAGE sql
  IMMUTABLE
RETURN CASE WHEN is_needed THEN ((part - key) || jsonb_build_object(('new_'::text || key), (part -> key))) ELSE part END;

CREATE OR REPLACE FUNCTION private.host_of (
  room private.rooms
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_is_expected boolean := exists (
    select from private.seats where room_id = room.id and number = room.chosen_host and not has_left
  );
begin
  return (
    select number from private.seats where room_id = room.id and role <> 'screen'
    order by present_since is null, number <> room.chosen_host, case when v_is_expected then present_since end, number
    limit 1
  );
end $function$;

CREATE OR REPLACE FUNCTION private.innocent_pattern()
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
RETURN 'scunthorpe|slutsk|dildor|niggard|whitler|van dyke|妈妈的|\m(ana1+|annal|annus|anass|shiite|rappe)s?\M'::text;

CREATE OR REPLACE FUNCTION private.is_host_sitting_out (
  room private.rooms
)
  RETURNS boolean
  LANGUAGE sql
  STABLE
RETURN (EXISTS (SELECT FROM private.seats
  WHERE ((seats.room_id = (is_host_sitting_out.room).id) AND (seats.number = (is_host_sitting_out.room).chosen_host) AND (seats.role = 'sits_out'::text))));

CREATE OR REPLACE FUNCTION private.is_rude (
  name text
)
  RETURNS boolean
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
declare
  v_split_at_capitals text := regexp_replace(name, '([a-z])([A-Z])', '\1 \2', 'g');
  -- Both readings at once. No word runs across a slash.
  v_text text := concat(' ', private.fold_name(name), ' / ', private.fold_name(v_split_at_capitals), ' ');
begin
  v_text := regexp_replace(v_text, private.innocent_pattern(), '/', 'g');
  return v_text ~ private.disguised_pattern(private.rude_stems(), '')
    or v_text ~ (' ' || private.disguised_pattern(private.rude_stems() || ' shit', ' ?') || 's? ')
    or v_text ~ (
      '[^a-z\u00F8-\u1FFF]' || private.disguised_pattern(private.rude_heads(), '') || '?'
      || private.disguised_pattern(private.rude_words(), '')
      || private.disguised_pattern(private.rude_tails(), '') || '?s?[^a-z\u00F8-\u1FFF]'
    )
    or v_text ~ private.disguised_pattern(private.rude_characters(), ' ?');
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
  -- The seat, and its row in a game.
  c_seat_bytes constant integer := 1000;
  v_new private.newcomer := private.check_newcomer(token, name);
  v_bytes integer := c_seat_bytes + octet_length(v_new.name);
  v_refusal text := v_new.refusal;
  v_id uuid := private.room_with_code(private.clean_code(code));
  v_room private.rooms;
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  -- The code is checked again under the lock, because a removal changes it.
  select * into v_room from private.rooms room
  where id = v_id and private.clean_code(join_group.code) in (room.code, duel_code) and room.game = join_group.game
  for no key update;
  if exists (select from private.seats where room_id = v_room.id and token_hash = v_new.token_hash) then
    return public.read_room(v_room.id, token);
  end if;
  v_refusal := private.refusal_of_code(code, game, exists (select from private.seats where room_id = v_room.id));
  v_refusal := coalesce(v_refusal, case when v_room.is_locked then 'room_locked' end);
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;

  v_room := private.set_call_time(v_room);
  v_refusal := coalesce(
    case when new_role <> 'screen' then private.refusal_of_release_2_name(v_room, v_new.name) end,
    case when not private.may_store(v_bytes) then 'too_much_stored' end,
    private.refusal_of_seating(v_room, new_role = 'screen'),
    private.refusal_of_storing(v_bytes)
  );
  if v_refusal is not null then
    return private.refuse(v_refusal);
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
    v_judged.answer := private.without_accents(v_judged.answer, round.puzzle ->> 'words');
    v_judged.is_correct := round.puzzle -> 'answers' ? v_judged.answer;
    v_judged.ms_remaining := ms_left;
    v_judged.score := private.round_score(v_judged.is_correct, v_judged.ms_remaining);
  end if;
  return v_judged;
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_count_wins (
  room private.rooms
)
  RETURNS boolean
  LANGUAGE plpgsql
  AS $function$
declare
  v_report private.leet99_reports := (select leet99_reports from private.leet99_reports where room_id = room.id);
  v_voters integer;
  v_winner integer;
begin
  if v_report.is_counted is not false then
    return false;
  end if;
  select count(*) into v_voters from unnest(v_report.people) person
  where v_report.winners ? person::text
    or exists (select from private.seats where room_id = room.id and number = person and present_since is not null);
  select value::integer into v_winner from jsonb_each(v_report.winners) group by value
  having v_voters > 0 and 2 * count(*) > v_voters;
  if v_winner is not null then
    update private.leet99_reports set is_counted = true where room_id = room.id;
    perform private.count_win(room, array[v_winner]);
  end if;
  return v_winner is not null;
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_header (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_settings jsonb := private.settings_of(room);
begin
  return (
    select jsonb_build_object(
      'rules', rules, 'number', number, 'is_playing', room.is_playing, 'settings', v_settings - 'set',
      'ready', ready_seats, 'set', coalesce(nullif(v_settings -> 'set', '"all"'), '[]')
    )
    from private.leet99_rooms where room_id = room.id
  );
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_options (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_rules integer := (select rules from private.leet99_rooms where room_id = room.id);
  v_options jsonb := private.leet99_options_under(v_rules);
begin
  if v_rules < 3 then
    return v_options;
  elsif exists (
    select from private.room_settings where room_id = room.id and game = 'leet99' and chosen @> '{"is_peaceful": true}'
  ) then
    v_options := jsonb_set(v_options, '{minutes}', (v_options -> 'minutes') || '[20, 45]');
  end if;
  return v_options || jsonb_build_object(
    'is_same_for_all', array[false, true], 'is_peaceful', array[false, true],
    'set', jsonb_build_array('all', jsonb_build_object('some_of', private.set_words()))
  );
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_rename (
  room     private.rooms,
  of_seat  integer,
  new_name text
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  update private.chat_lines set name = new_name where room_id = room.id and seat = of_seat;
  update private.leet99_rooms set setup = jsonb_set(setup, '{people}', (
    select jsonb_agg(case when person -> 0 = to_jsonb(of_seat) then jsonb_build_array(of_seat, new_name) else person end)
    from jsonb_array_elements(setup -> 'people') person
  ))
  where room_id = room.id and jsonb_array_length(setup -> 'people') > 0;
end $function$;

CREATE OR REPLACE FUNCTION private.leet99_starters (
  room private.rooms
)
  RETURNS SETOF private.seats
  LANGUAGE sql
  STABLE
  AS $function$
  select * from private.starting_seats(room) where not has_left
$function$;

CREATE OR REPLACE FUNCTION private.lend_duel_code (
  INOUT         room private.rooms,
  duel          public.duels,
  of_token_hash text
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
declare
  c_lease constant interval := '30 minutes';
  v_first text := (
    select codes[1] from public.duels join public.duel_players on duel_id = duels.id
    where session_token = of_token_hash order by created_at limit 1
  );
  v_code text;
begin
  perform private.free_code(duel.room_code);
  room.duel_code_until := room.called_at + c_lease;
  foreach v_code in array array_remove(array[v_first, duel.room_code], null) loop
    -- Looking first avoids waiting on a code that another call is reclaiming.
    continue when exists (select from private.room_codes where code = v_code);
    insert into private.room_codes values (v_code, room.game, room.duel_code_until, private.caller_address())
    on conflict do nothing;
    if found then
      room.duel_code := v_code;
      return;
    end if;
  end loop;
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
  end);
  if refusal is null then
    perform private.append_entry(room_call.room, room_call.seat, new_nonce, new_deed, new_detail);
    room_call.room := private.publish_progress(room_call.room);
  end if;
  return private.room_reply(room_call, refusal, since);
end $function$;

CREATE OR REPLACE FUNCTION private.may_send (
  cost  integer,
  share numeric
)
  RETURNS boolean
  LANGUAGE plpgsql
  AS $function$
declare
  v_now timestamptz := private.now();
begin
  if private.messages_in_last_minute() + cost > share * 60 * (select most_messages_a_second from private.settings) then
    return false;
  end if;
  insert into private.messages_sent as sent
  select span, date_bin(span, v_now, 'epoch'), pg_backend_pid(), cost from unnest('{5 s, 1 day}'::interval[]) span
  on conflict (span, starts_at, process) do update set count = sent.count + cost;
  return true;
end $function$;

CREATE OR REPLACE FUNCTION private.may_store (
  new_bytes integer
)
  RETURNS boolean
  LANGUAGE plpgsql
  AS $function$
declare
  v_today date := private.now() at time zone 'UTC';
  v_address text := private.caller_address();
begin
  return new_bytes + coalesce((select bytes from private.stored_bytes where (day, address) = (v_today, v_address)), 0)
    <= (select most_stored_bytes_a_day from private.settings);
end $function$;

CREATE OR REPLACE FUNCTION private.may_take_seat (
  room   private.rooms,
  asker  private.seats,
  wanted integer
)
  RETURNS boolean
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return not room.is_locked and asker.role <> 'screen' and exists (
    select from private.seats
    where room_id = room.id and number = wanted and number <> room.chosen_host and role <> 'screen'
      and present_since is null and private.is_same_name(name, asker.name)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.messages_in_last_minute()
  RETURNS bigint
  LANGUAGE plpgsql
  AS $function$
declare
  v_now timestamptz := private.now();
begin
  return (
    select coalesce(sum(count), 0) from private.messages_sent
    where span = '5 s' and starts_at between v_now - interval '65 s' and v_now
  );
end $function$;

CREATE OR REPLACE FUNCTION private.names_by_code (
  wanted_code text
)
  RETURNS text[]
  LANGUAGE plpgsql
  AS $function$
declare
  v_id uuid := private.room_with_code(wanted_code);
  v_room private.rooms := (select rooms from private.rooms where id = v_id);
  v_host integer := private.host_of(v_room);
begin
  if v_room.id is not null then
    return array(
      select case
        when is_rude and is_renamed is null then private.friendly_name_of(v_room.language, room_id, number) else name
      end
      from private.seats
      -- A room that everyone has stepped out of still takes newcomers, and is known by those who left.
      where room_id = v_room.id and role <> 'screen' and (not has_left or not exists (
        select from private.seats where room_id = v_room.id and role <> 'screen' and not has_left
      ))
      order by number <> v_host, number
    );
  end if;
  return array(
    select case
      when private.is_rude(display_name) then private.friendly_name_of(words, duel_id, player_slot) else display_name
    end
    from public.duel_players join public.duels on duels.id = duel_id
    where room_code = wanted_code and not has_left order by player_slot
  );
end $function$;

CREATE OR REPLACE FUNCTION private.next_card (
  room    uuid,
  pile    private.puzzle_kinds,
  earlier text[]
)
  RETURNS private.cards
  LANGUAGE plpgsql
  AS $function$
declare
  v_kind text := split_part(pile.kind, '/', 1);
  v_start integer := 1 + floor(random() * pile.card_count);
  v_card private.cards;
begin
  for attempt in 1..3 loop
    if attempt = 3 then
      delete from private.party_cards where room_id = room and kind = v_kind;
    end if;
    select * into v_card from (
      (select * from private.cards where kind = pile.kind and number >= v_start order by number)
      union all
      (select * from private.cards where kind = pile.kind and number < v_start order by number)
    ) card
    where prompt not in (select prompt from private.party_cards where room_id = room and kind = v_kind)
      and (attempt > 1 or not answers && earlier)
    limit 1;
    exit when found;
  end loop;
  insert into private.party_cards values (room, v_kind, v_card.prompt);
  return v_card;
end $function$;

CREATE OR REPLACE FUNCTION private.notes_on_seats (
  room_call private.room_call
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_is_host boolean := room_call.seat = private.host_of(room_call.room);
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_array(number, typed_name, has_extra_time) order by number), '[]')
    from private.seats
    where room_id = (room_call.room).id and (v_is_host or number = room_call.seat)
      and (typed_name is not null or has_extra_time)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.open_duel (
  code     text,
  previous public.duels,
  as_mix   boolean,
  at_level text,
  in_words text
)
  RETURNS public.duels
  LANGUAGE plpgsql
  AS $function$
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
end $function$;

CREATE OR REPLACE FUNCTION private.open_game (
  room  private.rooms,
  rules integer
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  execute format('select private.%I($1, $2)', room.game || '_open') using room, rules;
  update private.room_codes set game = room.game
  where code = room.code or code = room.duel_code and room.duel_code_until > room.called_at;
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
  v_now timestamptz := private.now();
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
    where active_at < v_now - interval '7 days' and code is null
    order by active_at limit 5 for update skip locked
  );
  insert into private.rooms (game, code, called_at, active_at, language)
  values (for_game, v_code, v_now, v_now, private.caller_language())
  returning * into room;
end $function$;

CREATE OR REPLACE FUNCTION private.parse_settings (
  typed text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
begin
  return case when octet_length(typed) <= 8000 then typed::jsonb end;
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
end $function$;

CREATE OR REPLACE FUNCTION private.party_header (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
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
end $function$;

CREATE OR REPLACE FUNCTION private.party_open (
  room  private.rooms,
  rules integer
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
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
end $function$;

CREATE OR REPLACE FUNCTION private.party_options (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return '{
    "rounds": [3, 6, 10, 15], "level": ["normal", "easy", "hard", "rising"], "seconds": [30, 15, 60],
    "scoring": ["speed", "right"], "pace": ["auto", "host"]
  }'::jsonb || jsonb_build_object(
    'kinds', jsonb_build_array('classic', 'everything', 'no_words', jsonb_build_object('some_of', private.every_kind())),
    'words', private.word_languages()
  );
end $function$;

CREATE OR REPLACE FUNCTION private.party_private (
  room    private.rooms,
  of_seat integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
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
end $function$;

CREATE OR REPLACE FUNCTION private.party_remove (
  room    private.rooms,
  of_seat integer
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  delete from private.party_players where room_id = room.id and seat = of_seat and room.is_playing;
end $function$;

CREATE OR REPLACE FUNCTION private.party_rename (
  room     private.rooms,
  of_seat  integer,
  new_name text
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  update private.party_players set name = new_name where room_id = room.id and seat = of_seat;
end $function$;

CREATE OR REPLACE FUNCTION private.party_result (
  party private.parties,
  round integer
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
RETURN
  jsonb_build_object('number', round, 'kind', (((party).puzzles -> (round - 1)) -> 'kind'::text), 'prompt', (((party).puzzles -> (round - 1)) -> 'prompt'::text), 'solution',
  ((((party).puzzles -> (round - 1)) -> 'answers'::text) -> 0), 'at', private.epoch_ms((party).settled_at));

CREATE OR REPLACE FUNCTION private.party_round_ends_at (
  party private.parties
)
  RETURNS timestamp WITH time zone
  LANGUAGE plpgsql
  STABLE
  AS $function$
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
    case when party.settings ->> 'scoring' = 'right' then 0
      else private.round_ms() * party.rounds_over - coalesce(sum(ms_remaining) filter (where score > 0), 0) end,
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
  return array(
    select seat from private.party_totals(party) where total > 0 order by total desc, time_ms fetch first 1 row with ties
  );
end $function$;

CREATE OR REPLACE FUNCTION private.picture_sizes()
  RETURNS TABLE (
    address     text,
    reserved_at timestamp with time zone,
    bytes       bigint
  )
  LANGUAGE sql
  AS $function$
  select address, reserved_at,
    coalesce((object.metadata ->> 'size')::bigint, case when is_in_s3 or object.name is not null then bytes end, 1000000)
  from private.pictures left join storage.objects object on (object.bucket_id, object.name) = ('pictures', path)
  where is_in_s3 or object.name is not null or reserved_at > (select private.now()) - interval '15 minutes'
$function$;

CREATE OR REPLACE FUNCTION private.pile_of (
  of_kind text,
  level   text,
  words   text
)
  RETURNS private.puzzle_kinds
  LANGUAGE sql
  STABLE
RETURN (SELECT puzzle_kinds.*::private.puzzle_kinds AS puzzle_kinds FROM private.puzzle_kinds
  WHERE
  (puzzle_kinds.kind = ANY (ARRAY[((((pile_of.of_kind || '/'::text) || pile_of.level) || '/'::text) || pile_of.words), ((pile_of.of_kind || '/'::text) || pile_of.level),
  pile_of.of_kind])) ORDER BY (length(puzzle_kinds.kind)) DESC LIMIT 1);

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
  return jsonb_build_object('seat', room_call.seat, 'game', v_game, 'notes', private.notes_on_seats(room_call));
end $function$;

CREATE OR REPLACE FUNCTION private.problems_of_set (
  room   uuid,
  chosen jsonb,
  used   text[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  AS $function$
declare
  v_words text[] := case when chosen <> '"all"' then array(select jsonb_array_elements_text(chosen)) else '{}' end;
  v_is_picked boolean := exists (select from private.problems where id = any (v_words));
  v_has_topics boolean := exists (select from private.problems where topics && v_words);
  v_used text[] := used || array(select detail from private.log_entries where room_id = room and deed in ('solve', 'fail'));
begin
  return (
    select jsonb_agg(
      jsonb_build_array(id, title, difficulty) || case when is_first_step then '[true]' else '[]' end::jsonb
      order by array_position(v_words, id), id
    ) from (
      select id, title, difficulty, is_first_step, id = any (v_used) as is_used,
        row_number() over (partition by difficulty order by id = any (v_used), random()) as place
      from private.problems
      where not is_retired and case
        when difficulty = 'garbage' then true
        when v_is_picked then id = any (v_words)
        else (not v_has_topics or topics && v_words)
          and (difficulty = any (v_words) or not v_words && array['easy', 'medium', 'hard'])
      end
    ) ranked
    where id = any (v_words) or place <= 8
      or not is_used and place <= (select count(*) / 2 from private.problems bank where bank.difficulty = ranked.difficulty)
  );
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
  if (not is_seat_change or duel.seat_changes <= c_max_seat_broadcasts) and private.may_send(3, share => 0.95) then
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
  select count(*)::integer as listeners, (count(*) + count(distinct protocol = 1))::integer as cost,
    min(protocol) as oldest, max(protocol) as newest
  into v_seats from private.seats where room_id = room.id;
  v_gap := greatest(min_gap, ceil(v_seats.cost * 1000 / c_messages_a_second) * interval '1 ms');
  room.version := room.version + 1;
  room.send_at := least(room.send_at, room.sent_at + v_gap);
  if room.send_at <= room.called_at then
    room.send_at := null;
    room := private.take_share(room, v_seats.listeners, v_seats.cost);
    if room.quiet_until is null and v_seats.newest > 1 then
      perform private.broadcast('updates:' || room.topic, private.room_update(room, room.sent_version));
    end if;
    if room.quiet_until is null and v_seats.oldest = 1 then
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
  room.is_finished := room.is_finished and not room.is_playing;
  room.header_version := room.version + 1;
  room.codes := private.with_code(room.codes, room.code);
  room := private.publish_progress(room, min_gap);
end $function$;

CREATE OR REPLACE FUNCTION private.puzzle_of (
  pile private.puzzle_kinds,
  card private.cards
)
  RETURNS jsonb
  LANGUAGE sql
  IMMUTABLE
RETURN
  jsonb_strip_nulls(jsonb_build_object('kind', split_part((pile).kind, '/'::text, 1), 'prompt', (card).prompt, 'answers', (card).answers, 'playback_ms', (pile).playback_ms,
  'words', NULLIF(split_part((pile).kind, '/'::text, 3), ''::text)));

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
  update private.races set is_out_of_time = true
  where room_id = room.id and room.called_at >= starts_at + interval '30 minutes';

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
      'is_out_of_time', is_out_of_time,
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
  on conflict (room_id) do update
  set number = race.number + 1, seed = default, starts_at = null, wait_ends_at = null, is_out_of_time = false
  where race.starts_at is not null;
  delete from private.racers where room_id = room.id;
end $function$;

CREATE OR REPLACE FUNCTION private.race_rename (
  room     private.rooms,
  of_seat  integer,
  new_name text
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  update private.racers set name = new_name, version = room.version + 1 where room_id = room.id and seat = of_seat;
end $function$;

CREATE OR REPLACE FUNCTION private.rate_count (
  action text
)
  RETURNS integer
  LANGUAGE sql
RETURN COALESCE((SELECT counted.count FROM private.rate_counts counted
  WHERE ((counted.address = (SELECT private.caller_address() AS caller_address)) AND (counted.action = rate_count.action) AND (counted.resets_at > private.now()))), 0);

CREATE OR REPLACE FUNCTION private.real_host_of (
  room private.rooms
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return coalesce(
    (select number from private.seats where room_id = room.id and number = room.chosen_host), private.host_of(room)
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
  v_this_code text := concat('code ', private.clean_code(typed));
begin
  if private.rate_count('wrong_code') >= (select most_wrong_codes from private.settings) then
    return 'too_many_guesses';
  elsif v_other_game is not null then
    return 'code_is_for_' || v_other_game;
  elsif not is_open then
    -- A dead link that a whole class opens is one guess, and no more.
    if private.rate_count(v_this_code) = 0 then
      perform private.count_against_caller(v_this_code);
      perform private.count_against_caller('wrong_code');
    end if;
    return 'unknown_code';
  end if;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.refusal_of_real_host (
  room_call private.room_call
)
  RETURNS text
  LANGUAGE sql
  STABLE
RETURN COALESCE(private.refusal_of_host(room_call), CASE WHEN ((room_call).seat <> private.real_host_of((room_call).room)) THEN 'only_standing_in'::text ELSE NULL::text END);

CREATE OR REPLACE FUNCTION private.refusal_of_host_over (
  room_call private.room_call,
  seat      integer
)
  RETURNS text
  LANGUAGE sql
  STABLE
RETURN COALESCE(private.refusal_of_host(room_call), CASE WHEN (seat = (room_call).room.chosen_host) THEN private.refusal_of_real_host(room_call) ELSE NULL::text END);

CREATE OR REPLACE FUNCTION private.refusal_of_acting_on (
  room_call private.room_call,
  seat      integer
)
  RETURNS text
  LANGUAGE sql
  STABLE
RETURN COALESCE(private.refusal_of_host_over(room_call, seat), CASE WHEN (NOT (EXISTS (SELECT FROM private.seats
  WHERE ((seats.room_id = (refusal_of_acting_on.room_call).room.id) AND (seats.number = refusal_of_acting_on.seat) AND (seats.role <> 'screen'::text))))) THEN
  'no_such_player'::text ELSE NULL::text END);

CREATE OR REPLACE FUNCTION private.refusal_of_release_2_name (
  room     private.rooms,
  new_name text
)
  RETURNS text
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return case when private.caller_protocol() < 3 and exists (
    select from private.seats join private.games on game = room.game and has_unique_names
    where room_id = room.id and private.is_same_name(name, new_name) and not private.is_abandoned(seats, room.called_at)
  ) then 'name_taken' end;
end $function$;

CREATE OR REPLACE FUNCTION private.refusal_of_seating (
  room      private.rooms,
  is_screen boolean
)
  RETURNS text
  LANGUAGE plpgsql
  AS $function$
declare
  c_max_screens constant integer := 3;
  v_max_seats integer := (
    select case when is_screen then c_max_screens when room.is_playing then max_seats else max_players end
    from private.games where game = room.game
  );
begin
  if v_max_seats > (select count(*) from private.seats where room_id = room.id and (role = 'screen') = is_screen) then
    return null;
  end if;
  delete from private.seats where room_id = room.id and number = (
    select number from private.seats
    where room_id = room.id and (role = 'screen') = is_screen and (has_left or private.is_abandoned(seats, room.called_at))
    order by wins > 0, number = room.chosen_host, last_seen_at limit 1
  );
  return case when found then null when is_screen then 'too_many_screens' else 'room_full' end;
end $function$;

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
    if not exists (
      select from jsonb_array_elements(options -> v_name) offered
      where case
        when offered ? 'some_of'
          then jsonb_typeof(v_value) = 'array' and v_value <> '[]' and offered -> 'some_of' @> v_value
        else offered::text = v_value::text
      end
    ) then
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
begin
  if not private.may_store(new_bytes) then
    return 'too_much_stored';
  end if;
  insert into private.stored_bytes as stored values (v_today, private.caller_address(), new_bytes)
  on conflict (day, address) do update set bytes = stored.bytes + new_bytes;
  delete from private.stored_bytes where ctid = any(array(
    select ctid from private.stored_bytes where day < v_today order by day limit 10 for update skip locked
  ));
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.refusal_while_playing (
  room private.rooms
)
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
RETURN CASE WHEN (room).is_playing THEN 'game_under_way'::text ELSE NULL::text END;

CREATE OR REPLACE FUNCTION private.result_of (
  duel public.duels
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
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
end $function$;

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
    'real_host', private.real_host_of(room),
    'is_locked', room.is_locked,
    'is_quiet', room.quiet_until is not null,
    'is_finished', room.is_finished,
    'has_friendly_names', room.has_friendly_names,
    'on_screen', array(select number from private.seats where room_id = room.id and is_on_screen order by number),
    'left', array(select number from private.seats where room_id = room.id and has_left order by number),
    'seat_requests', private.seat_requests(room),
    'seats', array(select number from private.seats where room_id = room.id order by number),
    'game', private.game_header(room)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.room_with_code (
  wanted_code text
)
  RETURNS uuid
  LANGUAGE plpgsql
  AS $function$
declare
  v_now timestamptz := private.now();
begin
  return coalesce(
    (select id from private.rooms where code = wanted_code),
    (select id from private.rooms where duel_code = wanted_code and duel_code_until > v_now limit 1)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.is_code_in_use (
  wanted_code text
)
  RETURNS boolean
  LANGUAGE sql
RETURN ((EXISTS (SELECT FROM public.duels WHERE (duels.room_code = is_code_in_use.wanted_code))) OR (private.room_with_code(wanted_code) IS NOT NULL));

CREATE OR REPLACE FUNCTION private.rude_characters()
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
  AS $function$ select '
  ちんこ ちんぽ ちんちん まんこ せっくす おなにー ふぇらちお ぱいずり おっぱい やりまん れいぷ きちがい くたばれ
  くそやろう くそ野郎 死ね 殺すぞ 中出し 強姦 売女 気違い 肉便器
  操你 草你 肏 屄 屌 傻逼 煞笔 傻b 妈的 媽的 妈逼 媽逼 草泥马 草泥馬 干你娘 幹你 鸡巴 雞巴 婊子 贱人 賤人 王八蛋
  狗日的 去死 强奸 做爱 做愛 阴茎 陰茎 陰莖 阴道 陰道 黑鬼 支那 🖕
' $function$;

CREATE OR REPLACE FUNCTION private.rude_heads()
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
RETURN 'big fat dumb jack smart kick dip horse dog ape holy eat suck lick my your mother butt gay mr xx'::text;

CREATE OR REPLACE FUNCTION private.rude_stems()
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
  AS $function$ select '
  fuck phuck fcuk cunt bitch biatch whore slut asshole arsehole bullshit cocksuck wanker bollock bastard douchebag
  nigger nigga niglet faggot wetback raghead towelhead jigaboo porchmonkey junglebunny zipperhead shemale hitler
  blowjob handjob rimjob footjob cumshot creampie gangbang deepthroat dildo jizz pussy vagina clitoris testicle
  masturbat ejaculat orgasm porno pornhub hentai bukkake fellatio cunnilingus pedophil paedophil necrophil zoophil
  bestiality beastiality molester onlyfans xvideos xhamster

  gilipolla hijodeputa hijueputa maricon pendej chingatu caralho buceta filhodaputa arrombad
  encule putain connard connasse salopard filsdepute arschloch hurensohn wichser schwuchtel scheiss missgeburt
  caonima sharmout sharmoot sharmut
' $function$;

CREATE OR REPLACE FUNCTION private.rude_tails()
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
RETURN 's z head face hole bag wipe hat wad stain sucker licker eater lover lord master boy girl you off xx'::text;

CREATE OR REPLACE FUNCTION private.rude_words()
  RETURNS text
  LANGUAGE sql
  IMMUTABLE
  AS $function$ select '
  fuk fuq fck fuc fuker fukin fcking stfu kunt shit shite shitty shitter shitting ass arse piss pissed pissing
  twat wank wanking tosser prick bellend douche skank thot dick cock penis boner schlong scrotum ballsack nutsack
  tit titty tittie boob boobie clit vulva minge poontang punani queef anus anal anilingus butt_plug butthole
  cum semen smegma sex sexy porn milf dilf horny orgy erection threesome bdsm fisting felch felching rimming
  jerk_off jack_off hooker camel_toe golden_shower sodomy sodomize scat coprophilia
  rape raped raping rapist incest molest pedo paedo pedobear lolicon shotacon jail_bait nambla upskirt
  date_rape paedobear pisspig goregasm goatse goatcx meatspin tubgirl lemon_party blue_waffle mr_hands zippocat
  circle_jerk doggy_style muff_diver futanari nympho shlong clunge sodomise xnxx

  nig nigg nigr nig_nog negro negress coon darkie darky golliwog pickaninny spearchucker tar_baby wog kaffir
  chink chinky ching_chong gook jap slanteye paki spic spick beaner kike yid heeb wop dago gyppo pikey redskin injun
  squaw honky camel_jockey curry_muncher nazi neonazi kkk sieg_heil white_power
  fag faggy fagot dyke bulldyke homo lesbo poof poofter tranny trannie ladyboy fudge_packer carpet_muncher batty_boy
  retard retarded spaz spastic mongoloid kys kill_yourself

  puta puto mierda joder cabron verga polla follar culo culero chinga chingada mamahuevo malparido sudaca
  porra merda foda foder fodase viado boceta xoxota piroca punheta cuzao boquete tomar_no_cu fdp
  merde pute salope couille niquer nique_ta_mere ta_gueule branleur bougnoule negre youpin tarlouze
  fick ficken ficker fotze hure nutte schlampe arsch neger kanake spast
  chinko chinpo manko omanko kutabare tamade cnm nmsl kosomak kusomak manyak

  كس كسمك كسامك كسختك زب زبي طيز طيزك نيك انيك منيوك منيوكة متناك متناكة شرموط شرموطة قحبة عاهرة خول عرص لوطي سكس
' $function$;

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
    earlier_wins = duel.earlier_wins,
    last_result = duel.last_result,
    stepped_at = duel.stepped_at,
    is_mix = duel.is_mix,
    level = duel.level,
    words = duel.words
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
    game_version = room.game_version,
    has_friendly_names = room.has_friendly_names,
    is_finished = room.is_finished,
    duel_code = room.duel_code,
    duel_code_until = room.duel_code_until,
    stepped_at = room.stepped_at,
    language = room.language,
    sockets = room.sockets,
    quiet_until = room.quiet_until
  where id = room.id;
end $function$;

CREATE OR REPLACE FUNCTION private.seat_party_players (
  room private.rooms
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  insert into private.party_players as player (room_id, seat, name, has_extra_time)
  select room.id, number, name, has_extra_time from private.starting_seats(room) seated
  where protocol >= 3 or exists (select from private.party_players where (room_id, seat) = (room.id, seated.number))
  on conflict (room_id, seat) do update set has_extra_time = excluded.has_extra_time
  where player.has_extra_time <> excluded.has_extra_time;
end $function$;

CREATE OR REPLACE FUNCTION private.seat_requests (
  room private.rooms
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_array(number, wanted_seat) order by number), '[]') from private.seats
    where room_id = room.id and wanted_seat is not null and private.may_take_seat(room, seats, wanted_seat)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.seats_by_code (
  wanted_code text,
  hash        text
)
  RETURNS SETOF private.found_seat
  LANGUAGE plpgsql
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
  select room.game, room.id, seat.name, case when room.id = private.room_with_code(wanted_code) then wanted_code end
  from private.seats seat join private.rooms room on room.id = seat.room_id
  where seat.token_hash = hash and (wanted_code = any (room.codes) or v_is_duels_code);
end $function$;

CREATE OR REPLACE FUNCTION private.set_call_time (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
declare
  v_earlier_offset interval := room.clock_offset;
begin
  select at, clock_offset into room.called_at, room.clock_offset
  from private.room_time(room.called_at, room.clock_offset);
  if room.clock_offset <> v_earlier_offset then
    room.stepped_at := room.called_at;
  end if;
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
    duel.stepped_at := duel.called_at;
    perform private.save_duel(duel);
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.set_words()
  RETURNS text[]
  LANGUAGE plpgsql
  STABLE
  AS $function$
begin
  return array(
    select distinct unnest(topics || id || difficulty) from private.problems where not is_retired and difficulty <> 'garbage'
  );
end $function$;

CREATE OR REPLACE FUNCTION private.starting_seats (
  room private.rooms
)
  RETURNS SETOF private.seats
  LANGUAGE sql
  STABLE
  AS $function$
  select * from private.seats
  where room_id = room.id and role = 'plays' and not private.is_abandoned(seats, room.called_at)
  order by present_since is null, has_left, number
  limit (select max_players from private.games where game = room.game)
$function$;

CREATE OR REPLACE FUNCTION private.take_share (
  INOUT     room private.rooms,
  listeners integer,
  cost      integer
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
declare
  c_large constant integer := 10;
  v_was_quiet boolean := room.quiet_until is not null;
  v_lately timestamptz := room.called_at - room.clock_offset - interval '3 minutes';
  v_has_share boolean := true;
begin
  if room.quiet_until > room.called_at then
    return;
  elsif listeners >= c_large and listeners > room.sockets then
    v_has_share := listeners + (
      select coalesce(sum(sockets), 0) from private.rooms where sockets > 0 and active_at > v_lately and id <> room.id
    ) <= (select 0.7 * most_sockets from private.settings);
  end if;
  if v_has_share then
    v_has_share := private.may_send(cost, share => case when listeners >= c_large then 0.8 else 0.87 end);
  end if;
  room.quiet_until := case when not v_has_share then room.called_at + interval '1 minute' end;
  room.sockets := case when v_has_share and listeners >= c_large then listeners else 0 end;
  if v_has_share = v_was_quiet then
    room.header_version := room.version;
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.takes_choice (
  is_meant boolean,
  room     private.rooms,
  subject  text,
  since    integer,
  of_seat  integer       DEFAULT NULL::integer
)
  RETURNS boolean
  LANGUAGE plpgsql
  AS $function$
begin
  if is_meant is not true or private.is_late_retry(room, subject, since, of_seat) then
    return false;
  end if;
  perform private.note_choice(room, subject, of_seat);
  return true;
end $function$;

CREATE OR REPLACE FUNCTION private.time_left (
  round      private.timed_round,
  at         timestamp with time zone,
  stepped_at timestamp with time zone,
  elapsed_ms integer
)
  RETURNS bigint
  LANGUAGE plpgsql
  STABLE
  AS $function$
declare
  v_observed bigint := private.epoch_ms(at) - private.epoch_ms(private.opens_at(round));
  v_time integer := private.time_to_answer(round);
  v_taken numeric;
begin
  if stepped_at >= private.releases_at(round) then
    -- When the database's clock steps back, the room's loses the time since the call before. The device knows it.
    v_observed := greatest(v_observed, elapsed_ms);
  end if;
  if not round.is_released or (v_observed >= 0) is not true then
    return null;
  end if;
  v_taken := greatest(least(elapsed_ms, v_observed), v_observed - private.lag_allowance_ms(), 0);
  return floor((v_time - v_taken) * private.round_ms() / v_time);
end $function$;

CREATE OR REPLACE FUNCTION private.time_to_answer (
  round private.timed_round
)
  RETURNS integer
  LANGUAGE sql
  IMMUTABLE
RETURN COALESCE((((round).puzzle ->> 'time_ms'::text))::integer, private.round_ms());

CREATE OR REPLACE FUNCTION private.closes_at (
  round private.timed_round
)
  RETURNS timestamp WITH time zone
  LANGUAGE sql
  STABLE
RETURN (private.opens_at(round) + (((private.time_to_answer(round) + private.lag_allowance_ms()))::double precision * '00:00:00.001'::interval));

CREATE OR REPLACE FUNCTION private.shown_round (
  round private.timed_round
)
  RETURNS jsonb
  LANGUAGE sql
  STABLE
RETURN
  jsonb_build_object('number', (round).number, 'kind', ((round).puzzle -> 'kind'::text), 'starts_at', private.epoch_ms((round).starts_at), 'playback_ms', ((round).puzzle ->
  'playback_ms'::text), 'time_ms', private.time_to_answer(round), 'prompt', CASE WHEN (round).is_released THEN ((round).puzzle -> 'prompt'::text) ELSE NULL::jsonb END);

CREATE OR REPLACE FUNCTION private.unseat_guest (
  room uuid
)
  RETURNS void
  LANGUAGE plpgsql
  AS $function$
begin
  update public.duel_players set visible_at = null where duel_id = room;
  delete from public.duel_players where duel_id = room and player_slot = 2;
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
  where room_id = room.id and number = caller.number and not has_left;
  update private.seats set present_since = null, version = room.version + 1
  where room_id = room.id and present_since is not null and last_seen_at < room.called_at - interval '60 s';
  return found or caller.present_since is null and not caller.has_left;
end $function$;

CREATE OR REPLACE FUNCTION private.with_extra_time (
  INOUT round private.timed_round
)
  RETURNS private.timed_round
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
begin
  round.puzzle := round.puzzle || jsonb_build_object('time_ms', 2 * private.time_to_answer(round));
end $function$;

CREATE OR REPLACE FUNCTION private.without_accents (
  answer text,
  words  text
)
  RETURNS text
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
begin
  if coalesce(words, 'en') = 'en' then
    return answer;
  end if;
  answer := regexp_replace(normalize(answer), '[œŒ]', 'OE', 'g');
  answer := translate(answer, 'áàâãÁÀÂÃçÇéèêëÉÈÊËíîïÍÎÏóôõÓÔÕúùûÚÙÛ', 'AAAAAAAACCEEEEEEEEIIIIIIOOOOOOUUUUUU');
  return case when words = 'de' then answer else translate(answer, 'äÄöÖüÜ', 'AAOOUU') end;
end $function$;

CREATE OR REPLACE FUNCTION private.word_languages()
  RETURNS text[]
  LANGUAGE sql
  STABLE
RETURN ('en'::text || ARRAY(SELECT DISTINCT split_part(puzzle_kinds.kind, '/'::text, 3) AS split_part FROM private.puzzle_kinds WHERE (puzzle_kinds.kind ~~ '%/%/%'::text)));

CREATE OR REPLACE FUNCTION private.wordless_kinds()
  RETURNS text[]
  LANGUAGE sql
  STABLE
RETURN array_remove(private.every_kind(), 'anagram'::text);

CREATE OR REPLACE FUNCTION private.party_kinds (
  choice jsonb
)
  RETURNS text[]
  LANGUAGE sql
  STABLE
RETURN CASE choice WHEN '"classic"'::jsonb THEN private.classic_kinds() WHEN '"everything"'::jsonb THEN private.every_kind() WHEN '"no_words"'::jsonb THEN private.wordless_kinds()
  ELSE ARRAY(SELECT kind.kind FROM unnest(private.every_kind()) kind(kind) WHERE (party_kinds.choice ? kind.kind)) END;

CREATE OR REPLACE FUNCTION public.answer_seat_request (
  room   uuid,
  token  text,
  since  integer,
  asker  integer,
  agrees boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_asker private.seats := (select seats from private.seats where room_id = room and number = asker);
  v_refusal text := private.refusal_of_real_host(v_call);
begin
  if v_refusal is not null or v_asker.wanted_seat is null then
    return private.room_reply(v_call, v_refusal, since);
  elsif agrees is not true then
    update private.seats set wanted_seat = null where room_id = room and number = asker;
  elsif private.may_take_seat(v_call.room, v_asker, v_asker.wanted_seat) then
    delete from private.seats where room_id = room and number = asker;
    update private.seats set
      token_hash = v_asker.token_hash, has_left = false, last_seen_at = v_call.at, present_since = v_call.at,
      protocol = v_asker.protocol, wins = wins + v_asker.wins, version = (v_call.room).version + 1
    where room_id = room and number = v_asker.wanted_seat;
  else
    return private.room_reply(v_call, 'seat_in_use', since);
  end if;
  v_call.room := private.publish_room(private.after_seats_change(v_call.room));
  return private.room_reply(v_call, null, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."answer_seat_request"(uuid, text, integer, integer, boolean) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.ask_for_seat (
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
  v_asker private.seats := (select seats from private.seats where room_id = room and number = v_call.seat);
begin
  if v_call.seat is null or v_call.seat = seat or private.is_late_retry(v_call.room, 'seat', since, v_call.seat) then
    return private.room_reply(v_call, null, since);
  elsif not private.may_take_seat(v_call.room, v_asker, seat) then
    return private.room_reply(v_call, case when (v_call.room).is_locked then 'room_locked' else 'seat_in_use' end, since);
  end if;
  update private.seats set wanted_seat = seat
  where room_id = room and number = v_call.seat and wanted_seat is distinct from seat;
  if found then
    perform private.note_choice(v_call.room, 'seat', v_call.seat);
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, null, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."ask_for_seat"(uuid, text, integer, integer) FROM PUBLIC, "service_role";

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
    where room_id = v_room.id and role = 'plays' and not has_left and not private.is_abandoned(seats, v_call.at)
  );
  v_most_players integer := (select max_players from private.games where games.game = choose_game.game);
  v_refusal text := coalesce(
    private.refusal_of_host(v_call),
    private.refusal_of_game(game, rules),
    private.refusal_while_playing(v_room),
    case when v_players > v_most_players then 'too_many_players' end
  );
begin
  if private.takes_choice(v_refusal is null, v_room, 'game', since) then
    v_room.game := game;
    v_room.game_version := v_room.version + 1;
    perform private.open_game(v_room, rules);
    -- The host's page is about to go, and could not call again for a broadcast that was held back.
    v_room.sent_at := least(v_room.sent_at, v_call.at - interval '2 s');
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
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
    update private.pictures set room_id = case when path = picture then room end, shown_in = room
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
    private.refusal_while_playing(v_call.room)
  );
begin
  if v_refusal is null then
    v_call.room := private.change_settings(v_call.room, since, v_chosen);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

CREATE OR REPLACE FUNCTION public.count_overdue_pictures()
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
RETURN private.succeed(jsonb_build_object('count', (SELECT count(*) AS count FROM (private.pictures LEFT JOIN private.rooms ON ((rooms.id = pictures.room_id)))
  WHERE (COALESCE(rooms.active_at, pictures.reserved_at) < ((SELECT private.now() AS now) - '3 days'::interval)))));

REVOKE ALL ON FUNCTION "public"."count_overdue_pictures"() FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.create_duel_with (
  token  text,
  name   text,
  is_mix boolean,
  level  text,
  words  text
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
end $function$;

CREATE OR REPLACE FUNCTION public.create_duel (
  token text,
  name  text
)
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
RETURN public.create_duel_with(token, name, false, 'normal'::text, 'en'::text);

REVOKE ALL ON FUNCTION "public"."create_duel"(text, text) FROM PUBLIC, "service_role";

REVOKE ALL ON FUNCTION "public"."create_duel_with"(text, text, boolean, text, text) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.create_party_with (
  token text,
  name  text,
  rules integer
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_opened record := private.open_room('party', token, name, private.refusal_of_game('party', rules));
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  perform private.party_open(v_opened.room, rules);
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
end $function$;

CREATE OR REPLACE FUNCTION public.create_party (
  token text,
  name  text
)
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
RETURN public.create_party_with(token, name, 1);

REVOKE ALL ON FUNCTION "public"."create_party"(text, text) FROM PUBLIC, "service_role";

REVOKE ALL ON FUNCTION "public"."create_party_with"(text, text, integer) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.create_race (
  token   text,
  name    text,
  size    integer,
  picture text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_opened record := private.open_room('race', token, name, private.refusal_of_puzzle(token, size, picture));
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  insert into private.races (room_id, size, picture) values ((v_opened.room).id, size, picture);
  update private.pictures set room_id = (v_opened.room).id, shown_in = (v_opened.room).id where path = picture;
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
end $function$;

CREATE OR REPLACE FUNCTION public.end_party (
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
  v_room private.rooms := v_call.room;
  v_party private.parties := (select parties from private.parties where room_id = room and number = party);
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is not null or not v_room.is_playing or v_party.room_id is null then
    return private.room_reply(v_call, v_refusal, since);
  elsif v_party.rounds_over = 0 then
    perform private.party_open(v_room, 1);
  else
    -- With its last result in the past, every screen goes straight to the podium.
    update private.parties set is_released = false, is_held = false, settled_at = v_call.at - interval '1 minute'
    where room_id = room;
    perform private.count_win(v_room, private.party_winners(v_party));
  end if;
  v_room.is_playing := false;
  v_room.game_due_at := null;
  v_call.room := private.publish_room(v_room);
  return private.room_reply(v_call, null, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."end_party"(uuid, text, integer, integer) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.explain_leet99_problem (
  problem text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  return coalesce((
    select private.succeed(jsonb_build_object('solution', solution, 'idea', idea, 'expected', expected))
    from private.problems where id = problem
  ), private.refuse('unknown_problem'));
end $function$;

REVOKE ALL ON FUNCTION "public"."explain_leet99_problem"(text) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.find_rooms_to_take_down (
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
begin
  return (
    select coalesce(jsonb_agg(matches order by active_at desc), '[]') from (
      select id, game, rooms.code, active_at,
        (select count(*) from private.pictures where id in (room_id, shown_in)) pictures
      from private.rooms
      where v_code = any (codes) or id in (select coalesce(room_id, shown_in) from private.pictures where path = picture)
      union all
      select id, 'duel', room_code, coalesce(called_at, created_at), 0 from public.duels where v_code = any (codes)
    ) matches
  );
end $function$;

REVOKE ALL ON FUNCTION "public"."find_rooms_to_take_down"(text, text) FROM PUBLIC, "anon", "authenticated";

CREATE OR REPLACE FUNCTION public.finish_evening (
  room        uuid,
  token       text,
  since       integer,
  is_finished boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_room private.rooms := v_call.room;
  v_refusal text := coalesce(
    case when is_finished then private.refusal_of_real_host(v_call) else private.refusal_of_host(v_call) end,
    private.refusal_while_playing(v_room)
  );
begin
  if private.takes_choice(v_refusal is null and is_finished is not null, v_room, 'finish', since) then
    v_room.is_finished := is_finished;
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."finish_evening"(uuid, text, integer, boolean) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.free_duel_seat (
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
end $function$;

REVOKE ALL ON FUNCTION "public"."free_duel_seat"(uuid, text) FROM PUBLIC, "service_role";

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
  v_refusal text := coalesce(private.refusal_of_real_host(v_call), case when not v_can_host then 'bad_host' end);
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
end $function$;

CREATE OR REPLACE FUNCTION public.hold_party (
  room    uuid,
  token   text,
  since   integer,
  party   integer,
  is_held boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'party');
  v_party private.parties := (select parties from private.parties where room_id = room and number = party);
  v_refusal text := private.refusal_of_host(v_call);
  v_is_change boolean := (v_call.room).is_playing and v_party.rounds_over > 0 and v_party.is_held <> is_held;
begin
  if private.takes_choice(v_refusal is null and v_is_change, v_call.room, 'hold', since) then
    update private.parties set
      is_held = hold_party.is_held,
      starts_at = case when is_released or hold_party.is_held then starts_at else v_call.at + interval '3 s' end
    where room_id = room;
    v_call.room := private.publish_room(private.advance_game(v_call.room));
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."hold_party"(uuid, text, integer, integer, boolean) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.host_on_screen (
  room  uuid,
  token text,
  since integer,
  is_on boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_room private.rooms := v_call.room;
  v_refusal text := coalesce(
    case when is_on or v_call.seat is null then private.refusal_of_host(v_call) end,
    private.refusal_while_playing(v_room)
  );
begin
  if private.takes_choice(v_refusal is null and is_on is not null, v_room, 'role', since, v_call.seat) then
    update private.seats
    set is_on_screen = is_on, role = case when is_on then 'sits_out' else 'plays' end,
      version = v_room.version + 1
    where room_id = room and number = v_call.seat and role <> 'screen';
    perform private.deal_names(v_room);
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."host_on_screen"(uuid, text, integer, boolean) FROM PUBLIC, "service_role";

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

  insert into private.rooms (game, code, codes, called_at, active_at, seats_issued, chosen_host, language)
  values (
    game, private.claim_code(game, 6), v_duel.codes, private.now(), private.now(), 2, v_call.slot,
    private.caller_language()
  )
  returning * into v_room;
  v_room := private.lend_duel_code(v_room, v_duel, private.token_hash(token));
  insert into private.seats (room_id, number, name, token_hash, last_seen_at, present_since, protocol, is_rude)
  -- Only a page that knows protocol 2 or later follows a duel to a group.
  select v_room.id, player_slot, display_name, session_token, v_room.called_at, v_room.called_at, 2,
    private.is_rude(display_name)
  from public.duel_players where duel_id = room and (player_slot = v_call.slot or not has_left);
  perform private.open_game(v_room, rules);
  perform private.publish_room(v_room);

  v_duel.room_code := null;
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
    if v_call.seat = v_room.chosen_host then
      v_room.chosen_host := coalesce((
        select number from private.seats where room_id = room and role <> 'screen' order by present_since, number limit 1
      ), v_room.chosen_host);
    end if;
    v_room.topic := gen_random_uuid();
    -- Only a host can unlock a room, so one that has none left must let people in.
    v_room.is_locked := v_room.is_locked and private.host_of(v_room) is not null;
    perform private.publish_room(private.after_seats_change(v_room));
    if not exists (select from private.seats where room_id = room) then
      perform private.lease_code(v_room.code, '0');
    end if;
  end if;
  return private.succeed();
end $function$;

CREATE OR REPLACE FUNCTION public.list_leet99_problems()
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  return private.succeed(jsonb_build_object('problems', array(
    select jsonb_build_array(id, title, difficulty, topics, is_first_step) from private.problems where not is_retired
    order by array_position(array['easy', 'medium', 'hard', 'garbage'], difficulty), not is_first_step, title
  )));
end $function$;

REVOKE ALL ON FUNCTION "public"."list_leet99_problems"() FROM PUBLIC, "service_role";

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
  v_id uuid := private.room_with_code(v_code);
  v_is_locked boolean := exists (select from private.rooms where id = v_id and is_locked);
  v_names text[] := private.names_by_code(v_code);
  v_shown text[] := case when v_is_locked then '{}' else v_names[:c_max_names] end;
  v_refusal text := private.refusal_of_code(code, v_game, is_open => cardinality(v_names) > 0);
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  return private.succeed(jsonb_build_object(
    'game', v_game, 'count', cardinality(v_names), 'is_locked', v_is_locked, 'host', v_shown[1], 'names', v_shown,
    'options', (select private.duel_options(duels) from public.duels where room_code = v_code)
  ));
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
    'overdue_pictures', public.count_overdue_pictures() -> 'count',
    'messages_this_month', (
      select coalesce(sum(count), 0) from private.messages_sent
      where span = '1 day' and starts_at >= date_trunc('month', v_now, 'UTC')
    ),
    'database_bytes', pg_database_size(current_database()),
    'limits', (
      select jsonb_agg(jsonb_build_object('name', name, 'used', coalesce(used, 0), 'limit', v_settings -> name))
      from (values
        ('most_live_rooms', (select count(*) from private.room_codes where expires_at > v_now)),
        ('most_messages_a_second', private.messages_in_last_minute() / 60),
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

CREATE OR REPLACE FUNCTION public.read_leet99_code (
  room    uuid,
  token   text,
  seat    integer,
  problem text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_refusal text := coalesce(private.refusal_of_real_host(v_call), (
    select 'still_playing' from private.leet99_rooms, jsonb_array_elements(setup -> 'people') person
    where room_id = room and person -> 0 = to_jsonb(v_call.seat)
  ));
begin
  if v_refusal is not null then
    return private.refuse(case when v_call.seat is null then 'no_seat' else v_refusal end);
  end if;
  return private.succeed(jsonb_build_object('source', (
    select source from private.leet99_code code
    where (room_id, code.seat, code.problem) = (room, read_leet99_code.seat, read_leet99_code.problem)
  )));
end $function$;

REVOKE ALL ON FUNCTION "public"."read_leet99_code"(uuid, text, integer, text) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.read_room (
  room  uuid,
  token text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  return private.room_reply(private.come_back(private.begin_room_call(room, token)));
end $function$;

CREATE OR REPLACE FUNCTION public.rematch_duel_with (
  room   uuid,
  token  text,
  is_mix boolean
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
end $function$;

CREATE OR REPLACE FUNCTION public.rematch_duel (
  room  uuid,
  token text
)
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
RETURN public.rematch_duel_with(room, token, NULL::boolean);

REVOKE ALL ON FUNCTION "public"."rematch_duel"(uuid, text) FROM PUBLIC, "service_role";

REVOKE ALL ON FUNCTION "public"."rematch_duel_with"(uuid, text, boolean) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.remove_player (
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
  v_refusal text := private.refusal_of_host_over(v_call, seat);
  v_role text;
begin
  delete from private.seats where room_id = v_room.id and number = seat and number <> v_call.seat and v_refusal is null
  returning role into v_role;
  if found then
    if private.has_function(v_room.game, 'remove') and private.caller_protocol() >= 3 then
      execute format('select private.%I($1, $2)', v_room.game || '_remove') using v_room, seat;
    end if;
    -- A big screen has shown the code to everyone anyway.
    if v_role <> 'screen' or private.caller_protocol() < 3 then
      perform private.lease_code(v_room.code, '0');
      v_room.code := private.claim_code(v_room.game, 6);
      v_room.duel_code := null;
    end if;
    v_room.topic := gen_random_uuid();
    v_call.room := private.publish_room(private.after_seats_change(v_room));
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

CREATE OR REPLACE FUNCTION public.rename_player (
  room        uuid,
  token       text,
  since       integer,
  seat        integer,
  is_friendly boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_room private.rooms := v_call.room;
  v_refusal text := private.refusal_of_acting_on(v_call, seat);
begin
  if private.takes_choice(v_refusal is null and is_friendly is not null, v_room, 'name', since, seat) then
    update private.seats set is_renamed = is_friendly where room_id = room and number = seat;
    perform private.deal_names(v_room);
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."rename_player"(uuid, text, integer, integer, boolean) FROM PUBLIC, "service_role";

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
  insert into private.leet99_reports as report
  values (room, match, jsonb_build_object(v_call.seat, winner), false, v_people)
  -- A seat's first report stands.
  on conflict (room_id) do update set winners = excluded.winners || report.winners, people = v_people;
  if private.leet99_count_wins(v_call.room) then
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, null, since);
end $function$;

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
  return private.room_reply(private.come_back(private.begin_room_call(room, token, game)));
end $function$;

CREATE OR REPLACE FUNCTION public.save_leet99_code (
  room    uuid,
  token   text,
  match   integer,
  problem text,
  source  text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  c_row_bytes constant integer := 200;
  v_earlier private.leet99_code := (
    select code from private.leet99_code code
    where (room_id, seat, code.problem) = (room, v_call.seat, save_leet99_code.problem)
  );
  v_refusal text := coalesce(private.refusal_of_player(v_call, match), case
    when not exists (
      select from private.leet99_rooms where room_id = room and setup -> 'settings' @> '{"shows_code": true}'
    ) then 'not_watched'
    when not exists (select from private.problems where id = problem) then 'unknown_problem'
    when (octet_length(source) <= 50000) is not true then 'source_too_long'
  end);
  v_growth integer := coalesce(octet_length(source) - octet_length(v_earlier.source), octet_length(source) + c_row_bytes);
begin
  v_refusal := coalesce(v_refusal, private.refusal_of_storing(greatest(0, v_growth)));
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  insert into private.leet99_code values (room, v_call.seat, problem, source)
  on conflict on constraint leet99_code_pkey do update set source = excluded.source;
  return private.succeed();
end $function$;

REVOKE ALL ON FUNCTION "public"."save_leet99_code"(uuid, text, integer, text, text) FROM PUBLIC, "service_role";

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
    when (v_call.room).has_friendly_names then 'chat_off'
    when v_line.fault is not null then 'chat_' || v_line.fault
    when c_max_in_ten_seconds <= (
      select count(*) from private.chat_lines
      where room_id = room and seat = v_call.seat and at > v_call.at - interval '10 s'
    ) then 'too_fast'
    when v_number <= c_lines_kept then private.refusal_of_storing(c_row_bytes + octet_length(v_line.clean))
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

CREATE OR REPLACE FUNCTION public.set_extra_time (
  room  uuid,
  token text,
  since integer,
  seat  integer,
  is_on boolean
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_call private.room_call := private.begin_room_call(room, token);
  v_room private.rooms := v_call.room;
  v_refusal text := private.refusal_of_acting_on(v_call, seat);
begin
  if private.takes_choice(v_refusal is null and is_on is not null, v_room, 'extra time', since, seat) then
    update private.seats set has_extra_time = is_on where room_id = room and number = seat;
    v_call.room := private.publish_room(private.advance_game(v_room));
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."set_extra_time"(uuid, text, integer, integer, boolean) FROM PUBLIC, "service_role";

CREATE OR REPLACE FUNCTION public.set_friendly_names (
  room  uuid,
  token text,
  since integer,
  is_on boolean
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
  if private.takes_choice(v_refusal is null and is_on is not null, v_room, 'friendly names', since) then
    v_room.has_friendly_names := is_on;
    perform private.deal_names(v_room);
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

REVOKE ALL ON FUNCTION "public"."set_friendly_names"(uuid, text, integer, boolean) FROM PUBLIC, "service_role";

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
  if private.takes_choice(v_was_ready <> is_ready, v_call.room, 'leet99.ready', since, v_call.seat) then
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
  if private.takes_choice(v_refusal is null and v_room.is_locked <> is_locked, v_room, 'lock', since) then
    v_room.is_locked := is_locked;
    if is_locked then
      -- Someone who once had a seat may still be listening.
      v_room.topic := gen_random_uuid();
    end if;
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
  if private.takes_choice(v_role not in ('screen', v_chosen), v_call.room, 'role', since, v_call.seat) then
    update private.seats set role = v_chosen, is_on_screen = false, version = (v_call.room).version + 1
    where room_id = room and number = v_call.seat;
    if (v_call.room).has_friendly_names then
      perform private.deal_names(v_call.room);
    end if;
    v_call.room := private.publish_room(v_call.room, min_gap => '0.5 s');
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
  end);
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  update private.leet99_players set source = share_leet99_source.source, source_at = v_call.at
  where room_id = room and seat = v_call.seat;
  return private.succeed();
end $function$;

CREATE OR REPLACE FUNCTION public.start_leet99_match_with (
  room  uuid,
  token text,
  since integer,
  match integer,
  used  text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_fewest_for_a_battle constant integer := 6;
  c_setup_bytes constant integer := 5000;
  c_entry_bytes constant integer := 270;
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_room private.rooms := v_call.room;
  v_leet99 private.leet99_rooms := (select leet99_rooms from private.leet99_rooms where room_id = v_room.id);
  v_settings jsonb := private.settings_of(v_room);
  -- The last match's log is charged now, so that no move is ever refused for it.
  v_bytes integer := greatest(v_leet99.charged_bytes, c_setup_bytes + c_entry_bytes * private.log_length(v_room.id));
  v_starts_at timestamptz := v_call.at + private.countdown();
  v_refusal text := private.refusal_of_host(v_call);
  v_is_peaceful boolean := v_settings @> '{"is_peaceful": true}';
  v_problems jsonb;
begin
  if v_refusal is not null or v_room.is_playing or (match = v_leet99.number) is not true then
    return private.room_reply(v_call, v_refusal, since);
  end if;
  if v_leet99.rules < 3 then
    v_problems := private.next_problems(v_leet99);
  else
    v_problems := private.problems_of_set(room, v_settings -> 'set', string_to_array(left(used, 16000), ','));
    v_settings := v_settings - 'set' || jsonb_build_object(
      'is_picked', exists (select from private.problems where v_settings -> 'set' ? id),
      'shows_code', private.is_host_sitting_out(v_room),
      'bots', case when v_is_peaceful then '0' else v_settings -> 'bots' end,
      'minutes', least((v_settings ->> 'minutes')::integer, case when not v_is_peaceful then 10 end)
    );
  end if;
  if (select count(*) from jsonb_array_elements(v_problems) listed where listed ->> 2 <> 'garbage')
    < (case when v_is_peaceful or v_leet99.rules < 3 then 1 else c_fewest_for_a_battle end) then
    return private.room_reply(v_call, 'set_too_small', since);
  elsif (select count(*) from private.leet99_starters(v_room)) + (v_settings -> 'bots')::integer < 2 then
    return private.room_reply(v_call, 'too_few_players', since);
  elsif private.refusal_of_storing(v_bytes - v_leet99.charged_bytes) is not null then
    return private.room_reply(v_call, 'too_much_stored', since);
  end if;
  insert into private.leet99_players (room_id, seat) select room, number from private.leet99_starters(v_room);
  update private.leet99_rooms set
    number = number + 1,
    charged_bytes = v_bytes,
    starts_at = v_starts_at,
    ends_at = v_starts_at + (v_settings -> 'minutes')::integer * interval '1 minute',
    setup_version = v_room.version + 1,
    setup = jsonb_build_object(
      'seed', floor(random() * 2 ^ 31)::integer,
      'starts_at', private.epoch_ms(v_starts_at),
      'settings', v_settings,
      'people', (
        select jsonb_agg(jsonb_build_array(seat.number, name) order by seat.number)
        from private.leet99_starters(v_room) seat
      ),
      'problems', v_problems
    )
  where room_id = room;
  delete from private.log_entries where room_id = room;
  delete from private.leet99_code where room_id = room;
  v_room.is_playing := true;
  v_call.room := private.publish_room(v_room);
  return private.room_reply(v_call, null, since);
end $function$;

CREATE OR REPLACE FUNCTION public.start_leet99_match (
  room  uuid,
  token text,
  since integer,
  match integer
)
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
RETURN public.start_leet99_match_with(room, token, since, MATCH, ''::text);

REVOKE ALL ON FUNCTION "public"."start_leet99_match"(uuid, text, integer, integer) FROM PUBLIC, "service_role";

REVOKE ALL ON FUNCTION "public"."start_leet99_match_with"(uuid, text, integer, integer, text) FROM PUBLIC, "service_role";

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
  v_settings jsonb := private.settings_of(v_room);
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is not null or v_party.room_id is null then
    return private.room_reply(v_call, v_refusal, since);
  end if;
  v_refusal := case
    when (select count(*) from private.starting_seats(v_room) where not has_left) < 2 then 'too_few_players'
    else private.refusal_of_storing(c_card_bytes * (v_settings ->> 'rounds')::integer)
  end;
  if v_refusal is null then
    insert into private.party_players select room, number, name from private.starting_seats(v_room);
    update private.parties
    set puzzles = private.deal_party(room, v_settings), starts_at = v_call.at + private.countdown(),
      is_released = false, settings = v_settings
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
end $function$;

CREATE OR REPLACE FUNCTION public.step_out (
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
  delete from private.seats where room_id = room and number = v_call.seat and role = 'screen';
  if not found then
    update private.seats set has_left = true, present_since = null, version = (v_call.room).version + 1
    where room_id = room and number = v_call.seat and not has_left;
  end if;
  if found then
    perform private.publish_room(private.after_seats_change(v_call.room));
  end if;
  return private.succeed();
end $function$;

REVOKE ALL ON FUNCTION "public"."step_out"(uuid, text) FROM PUBLIC, "service_role";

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
  v_round private.timed_round := case
    when exists (select from private.party_players where (room_id, seat) = (room, v_call.seat) and has_extra_time)
      then private.with_extra_time(private.party_round(v_party))
    else private.party_round(v_party)
  end;
  v_is_over boolean := party is distinct from v_party.number or round <= v_party.rounds_over
    or v_party.starts_at is not null and not v_room.is_playing;
  v_judged private.judged_answer := private.judge_answer(
    v_round, round, v_is_over, answer, private.time_left(v_round, v_call.at, v_room.stepped_at, elapsed_ms)
  );
  v_refusal text;
begin
  if v_call.seat is null or party = v_party.number and exists (
    select from private.party_answers stored
    where (room_id, seat, round_number) = (room, v_call.seat, round)
      and (
        not v_is_over
        or stored.answer = private.without_accents(v_judged.answer, v_party.puzzles -> (stored.round_number - 1) ->> 'words')
      )
  ) then
    -- A retry, or a second answer.
    return private.room_reply(v_call, null, since);
  end if;

  v_refusal := case
    when (round between 1 and greatest(6, jsonb_array_length(v_party.puzzles))) is not true then 'bad_round'
    when v_judged.refusal is not null then v_judged.refusal
    when not exists (select from private.party_players where room_id = room and seat = v_call.seat) then 'not_playing'
  end;
  if v_refusal is null then
    if v_party.settings ->> 'scoring' = 'right' then
      v_judged.score := private.round_score(v_judged.is_correct, 0);
    end if;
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

CREATE OR REPLACE FUNCTION public.sweep_pictures (
  deleted text[]
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  delete from private.pictures where path = any (deleted);
  perform private.forget_expired();
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'path', (picture).path, 's3_url', case when (picture).is_in_s3 then private.picture_url(picture, 'delete') end
    )), '[]')
    from (
      select picture from private.pictures picture left join private.rooms room on room.id = picture.room_id
      where coalesce(room.active_at, picture.reserved_at) < private.now() - interval '1 day' limit 100
    ) as expired
  );
end $function$;

CREATE OR REPLACE FUNCTION public.take_down_room (
  room    uuid,
  picture text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_closed_code text;
  v_rooms integer;
  v_pictures integer;
begin
  perform from private.rooms where id = room for update;
  update private.pictures set reserved_at = 'epoch', room_id = null where path = picture or room in (room_id, shown_in);
  get diagnostics v_pictures = row_count;
  delete from private.rooms where id = room returning code into v_closed_code;
  if not found then
    delete from public.duels where id = room returning room_code into v_closed_code;
  end if;
  v_rooms := found::integer;
  delete from private.room_codes where code = v_closed_code;
  return jsonb_build_object('rooms', v_rooms, 'pictures', v_pictures);
end $function$;

CREATE OR REPLACE FUNCTION public.take_down (
  code    text,
  picture text
)
  RETURNS jsonb
  LANGUAGE sql
  SECURITY DEFINER
  SET search_path TO ''
RETURN public.take_down_room(COALESCE(private.room_with_code(private.clean_code(code)), (SELECT COALESCE(pictures.room_id, pictures.shown_in) AS "coalesce" FROM private.pictures
  WHERE (pictures.path = take_down.picture)), (SELECT duels.id FROM public.duels WHERE (duels.room_code = private.clean_code(take_down.code)))), picture);

REVOKE ALL ON FUNCTION "public"."take_down"(text, text) FROM PUBLIC, "anon", "authenticated";

REVOKE ALL ON FUNCTION "public"."take_down_room"(uuid, text) FROM PUBLIC, "anon", "authenticated";

ALTER TABLE "private"."leet99_code"
  ADD CONSTRAINT "leet99_code_room_id_fkey" FOREIGN KEY (room_id) REFERENCES private.leet99_rooms(room_id) ON DELETE CASCADE;

CREATE INDEX rooms_active_at_idx1 ON private.rooms USING btree (active_at);

CREATE INDEX rooms_active_at_idx ON private.rooms USING btree (active_at)
  WHERE (sockets > 0);

CREATE INDEX rooms_duel_code_idx ON private.rooms USING btree (duel_code)
  WHERE (duel_code IS NOT NULL);

COMMENT ON COLUMN "private"."rooms"."duel_code" IS 'The code of the duel that the room came from. It admits for a while.';

COMMENT ON COLUMN "private"."rooms"."quiet_until" IS 'Set while the room has given up its broadcasts and its sockets.';

COMMENT ON COLUMN "private"."rooms"."sockets" IS 'How many a large room takes from the project''s. A small one counts none.';

COMMENT ON COLUMN "private"."seats"."is_on_screen" IS '"Host on this screen".';

COMMENT ON COLUMN "private"."seats"."is_renamed" IS 'The host''s choice of a friendly name or the typed one, if any.';

COMMENT ON COLUMN "private"."seats"."present_since" IS 'Null after 60 s of silence, and while it has left.';

COMMENT ON COLUMN "private"."seats"."typed_name" IS 'Set while `name` is a friendly one.';

COMMENT ON COLUMN "private"."seats"."wanted_seat" IS 'The seat that this one has asked the host for.';

COMMENT ON COLUMN "public"."duels"."last_result" IS 'In a rematch, the totals and the winner of the duel before.';

REVOKE ALL ON FUNCTION "private"."address_hash"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."after_seats_change"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."caller_language"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."classic_kinds"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."come_back"(private.room_call) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."deal"(jsonb, boolean, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."deal_names"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."deal_party"(uuid, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."disguised_pattern"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."duel_options"(public.duels) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."every_kind"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."fold_name"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."forget_expired"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."free_code"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."friendly_name"(text, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."friendly_name_of"(text, uuid, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."friendly_words"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."has_every_answer"(public.duels) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."hide_from_release_2"(jsonb, text, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."innocent_pattern"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_host_sitting_out"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_rude"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leet99_count_wins"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leet99_rename"(private.rooms, integer, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leet99_starters"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."lend_duel_code"(private.rooms, public.duels, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."may_send"(integer, numeric) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."may_store"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."may_take_seat"(private.rooms, private.seats, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."messages_in_last_minute"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."next_card"(uuid, private.puzzle_kinds, text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."notes_on_seats"(private.room_call) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."open_duel"(text, public.duels, boolean, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_kinds"(jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_options"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_remove"(private.rooms, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_rename"(private.rooms, integer, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."party_result"(private.parties, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."pile_of"(text, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."problems_of_set"(uuid, jsonb, text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."puzzle_of"(private.puzzle_kinds, private.cards) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."race_rename"(private.rooms, integer, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."real_host_of"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_acting_on"(private.room_call, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_host_over"(private.room_call, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_real_host"(private.room_call) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_release_2_name"(private.rooms, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_seating"(private.rooms, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_while_playing"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."result_of"(public.duels) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."room_with_code"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."rude_characters"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."rude_heads"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."rude_stems"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."rude_tails"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."rude_words"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."seat_party_players"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."seat_requests"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."set_words"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."take_share"(private.rooms, integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."takes_choice"(boolean, private.rooms, text, integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."time_left"(private.timed_round, timestamp WITH time zone, timestamp WITH time zone, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."time_to_answer"(private.timed_round) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."unseat_guest"(uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."with_extra_time"(private.timed_round) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."without_accents"(text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."word_languages"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."wordless_kinds"() FROM PUBLIC;

GRANT EXECUTE ON FUNCTION "public"."answer_seat_request"(uuid, text, integer, integer, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."ask_for_seat"(uuid, text, integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."count_overdue_pictures"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."create_duel"(text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."create_duel_with"(text, text, boolean, text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."create_party"(text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."create_party_with"(text, text, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."end_party"(uuid, text, integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."explain_leet99_problem"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."find_rooms_to_take_down"(text, text) TO "service_role";

GRANT EXECUTE ON FUNCTION "public"."finish_evening"(uuid, text, integer, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."free_duel_seat"(uuid, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."hold_party"(uuid, text, integer, integer, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."host_on_screen"(uuid, text, integer, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."list_leet99_problems"() TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."read_leet99_code"(uuid, text, integer, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."rematch_duel"(uuid, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."rematch_duel_with"(uuid, text, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."rename_player"(uuid, text, integer, integer, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."save_leet99_code"(uuid, text, integer, text, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_extra_time"(uuid, text, integer, integer, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_friendly_names"(uuid, text, integer, boolean) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."start_leet99_match"(uuid, text, integer, integer) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."start_leet99_match_with"(uuid, text, integer, integer, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."step_out"(uuid, text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."take_down"(text, text) TO "service_role";

GRANT EXECUTE ON FUNCTION "public"."take_down_room"(uuid, text) TO "service_role";

notify pgrst, 'reload schema';
