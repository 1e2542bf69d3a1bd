-- Written by `./run generate`. Change its source, not this file.

SET local check_function_bodies = off;

DROP FUNCTION "private"."add_seat"(private.rooms, private.newcomer);

DROP FUNCTION "private"."clean_line"(text, integer, integer);

DROP FUNCTION "private"."is_long_gone"(private.seats, timestamp WITH time zone);

DROP FUNCTION "private"."is_rude"(text);

DROP FUNCTION "private"."leet99_advance"(private.rooms);

DROP FUNCTION "private"."log_deed"(private.room_turn, integer, integer, integer, text, text, text);

DROP FUNCTION "private"."publish_room"(private.rooms, interval);

DROP FUNCTION "private"."race_advance"(private.rooms);

DROP FUNCTION "private"."refusal_of_coder"(private.room_turn, integer);

DROP FUNCTION "private"."refusal_of_host"(private.room_turn);

DROP FUNCTION "private"."room_reply"(private.room_turn, text, integer, boolean);

DROP FUNCTION "private"."stamp_room"(private.rooms);

DROP FUNCTION "private"."take_duel_turn"(uuid, text);

DROP FUNCTION "private"."take_room_turn"(uuid, text, text);

DROP TYPE "private"."duel_turn";

DROP TYPE "private"."room_turn";

CREATE TYPE "private"."duel_call" AS (
  "duel" public.duels,
  "slot" smallint,
  "at"   timestamp WITH time zone
);

CREATE TYPE "private"."room_call" AS (
  "room" private.rooms,
  "seat" integer,
  "at"   timestamp WITH time zone
);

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
  insert into private.seats values (room.id, room.seats_issued, newcomer.name, newcomer.token_hash, room.called_at, room.called_at);
  -- The newcomer may have replaced an abandoned seat, which the game needs to know.
  return (private.publish_room(private.advance_game(room)), room.seats_issued, room.called_at)::private.room_call;
end $function$;

CREATE OR REPLACE FUNCTION private.advance_game (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
begin
  if room.is_playing then
    execute format('select * from private.%I($1)', room.game || '_advance') into room using room;
    room.game_due_at := case when room.is_playing then room.game_due_at end;
  end if;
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
  values (room.id, private.log_length(room.id) + 1, room.version + 1, room.called_at, by_seat, new_nonce, new_deed, new_detail);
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
  select player_slot into v_slot from public.duel_players
  where duel_id = room and session_token = private.token_hash(token);
  select * into v_duel from public.duels where id = room and v_slot is not null for no key update;
  if not found then
    return null;
  end if;
  v_now := private.now();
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

  if v_room.active_at < v_now - interval '1 minute' then
    update private.rooms set active_at = v_now where id = v_room.id;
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

CREATE OR REPLACE FUNCTION private.broadcast (
  topic    text,
  snapshot jsonb
)
  RETURNS void
  LANGUAGE plpgsql
  SET lock_timeout TO '100ms'
  AS $function$
begin
  perform realtime.send(snapshot, 'snapshot', topic, true);
exception when others then
  raise warning 'A broadcast was not sent: %', sqlerrm;
end $function$;

CREATE OR REPLACE FUNCTION private.claim_code (
  for_game text,
  length   integer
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
    insert into private.room_codes values (v_code, for_game, private.now() + interval '2 hours')
    on conflict do nothing;
    if found then
      return v_code;
    end if;
  end loop;
  return null;
end $function$;

CREATE OR REPLACE FUNCTION private.clean_line (
  typed         text,
  max_graphemes integer,
  max_bytes     integer,
  OUT           clean text,
  OUT           fault text
)
  RETURNS record
  LANGUAGE plpgsql
  IMMUTABLE
  AS $function$
begin
  if octet_length(typed) > 4000 then
    fault := 'too_long';
    return;
  end if;
  clean := regexp_replace(coalesce(typed, ''), private.unwanted_pattern(), '', 'g');
  clean := btrim(regexp_replace(clean, private.space_pattern() || '+', ' ', 'g'));
  if regexp_replace(clean, private.invisible_pattern(), '', 'g') = '' then
    fault := 'blank';
  elsif octet_length(clean) > max_bytes or regexp_count(clean, private.grapheme_pattern()) > max_graphemes then
    fault := 'too_long';
  end if;
end $function$;

CREATE OR REPLACE FUNCTION private.is_abandoned (
  seat private.seats,
  at   timestamp with time zone
)
  RETURNS boolean
  LANGUAGE sql
  STABLE
RETURN ((seat).last_seen_at < (at - '00:10:00'::interval));

CREATE OR REPLACE FUNCTION private.is_offensive (
  code text
)
  RETURNS boolean
  LANGUAGE sql
  IMMUTABLE
RETURN
  (code ~ ('FC?K|FVC|FVK|PHK|SHT|CNT|KNT|CVN|CVM|DCK|CCK|KKK|NGR|NGG|FGT|FGG|TWT|WNK|SLT|SLVT|PSS|PRN|SXX|SXY|XXX'::text ||
  '|WTF|STF|BCH|BTCH|DMN|JZZ|TTS|RTRD|NZ|WHR|SPC|KLL|KYS|DYK|CLT|PNS|BDSM|MLF|GTF|SCK|CRP'::text));

CREATE OR REPLACE FUNCTION private.leet99_advance (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
begin
  perform private.append_entry(room, gone.seat, null, 'forfeit', '') from (
    select seat from private.leet99_players player
    where room_id = room.id and not has_forfeited
      and not exists (select from private.seats where room_id = room.id and number = player.seat)
    order by seat
  ) gone;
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
    from private.leet99_players join private.leet99_rooms leet99 using (room_id) where room_id = room.id and seat = of_seat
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
        select coalesce(jsonb_agg(jsonb_build_object('number', chat.number, 'name', name, 'text', line) order by chat.number), '[]')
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
  end);
  if refusal is null then
    perform private.append_entry(room_call.room, room_call.seat, new_nonce, new_deed, new_detail);
    room_call.room := private.publish_room(room_call.room);
  end if;
  return private.room_reply(room_call, refusal, since);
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
  insert into public.duels (room_code, round_order, puzzles, created_at, is_rematch)
  values (code, jsonb_path_query_array(v_puzzles, '$[*].kind'), v_puzzles, v_now, previous_puzzles <> '[]')
  returning * into v_duel;
  return v_duel;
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
  where token_hash = creator.token_hash and game = for_game limit 1;
  if found then
    reply := private.room_reply(private.begin_room_call(v_earlier, token));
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
  ) where id = room.id;
end $function$;

CREATE OR REPLACE FUNCTION private.race_advance (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
begin
  room.is_playing := room.called_at < room.game_due_at and exists (
    select from private.racers racer join private.seats on (seats.room_id, number) = (racer.room_id, seat)
    where racer.room_id = room.id and finish_ms is null and present_since is not null
  );
end $function$;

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
  LANGUAGE sql
  STABLE
RETURN
  (SELECT CASE WHEN ((refusal_of_player.match IS DISTINCT FROM leet99.number) OR (NOT (refusal_of_player.room_call).room.is_playing) OR ((refusal_of_player.room_call).at >=
  leet99.ends_at)) THEN 'too_late'::text WHEN (NOT (EXISTS (SELECT FROM private.leet99_players
  WHERE ((leet99_players.room_id = leet99.room_id) AND (leet99_players.seat = (refusal_of_player.room_call).seat))))) THEN 'not_playing'::text ELSE NULL::text END AS "case" FROM
  private.leet99_rooms leet99 WHERE (leet99.room_id = (refusal_of_player.room_call).room.id));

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
  return private.refuse(refusal) || jsonb_build_object(
    'snapshot', private.room_snapshot(v_room, since),
    'private', jsonb_build_object('seat', room_call.seat, 'game', v_game)
  );
end $function$;

CREATE OR REPLACE FUNCTION private.set_call_time (
  INOUT room private.rooms
)
  RETURNS private.rooms
  LANGUAGE plpgsql
  AS $function$
begin
  update private.rooms set called_at = greatest(called_at, private.now()) where id = room.id returning called_at into room.called_at;
end $function$;

CREATE OR REPLACE FUNCTION private.starting_seats (
  room private.rooms
)
  RETURNS SETOF private.seats
  LANGUAGE sql
  STABLE
  AS $function$
  select * from private.seats where room_id = room.id and not private.is_abandoned(seats, room.called_at)
  order by present_since is null, number
  limit (select max_players from private.games where game = room.game)
$function$;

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
  v_settings jsonb := private.match_settings(10, 'moderate', false, 10, bots);
  v_opened record := private.open_room(
    'leet99', token, name, case when v_settings is null or (rules > 0) is not true then 'bad_settings' end
  );
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  insert into private.leet99_rooms (room_id, rules, settings) values ((v_opened.room).id, rules, v_settings);
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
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
  if v_refusal is null and v_room.is_playing and match = (select number from private.leet99_rooms where room_id = room) then
    perform private.append_entry(v_room, v_call.seat, null, 'lobby', '');
    delete from private.leet99_players where room_id = room;
    v_room.is_playing := false;
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

CREATE OR REPLACE FUNCTION public.end_race (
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
begin
  if v_refusal is null and v_room.is_playing and race = (select number from private.races where room_id = room) then
    v_room.game_due_at := v_call.at;
    v_call.room := private.publish_room(private.advance_game(v_room));
  end if;
  return private.room_reply(v_call, v_refusal);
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
  v_now timestamptz := private.now();
  v_opponent_seen_at timestamptz;
  v_call private.duel_call;
begin
  -- Most heartbeats find nothing new or due, and need no lock on the duel.
  update public.duel_players me set last_seen_at = v_now
  from public.duels duel
  where me.session_token = private.token_hash(token) and me.duel_id = room and duel.id = room
    and duel.version = since and duel.status <> 'waiting' and (duel.due_at is null or duel.due_at > v_now)
  returning (select last_seen_at from public.duel_players where duel_id = room and player_slot = 3 - me.player_slot)
  into v_opponent_seen_at;

  if not found then
    v_call := private.begin_duel_call(room, token);
    if v_call.slot is null then
      return private.refuse('no_seat');
    end if;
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
  if (v_call.room).version = since then
    set local synchronous_commit = off;
    return jsonb_build_object('now', private.epoch_ms(v_call.at), 'unchanged', since);
  end if;
  return private.room_reply(v_call, null, since, is_heartbeat => true);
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
  values (v_duel.id, 2, v_new.name, v_new.token_hash, private.now())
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
  if v_game.has_unique_names
    and exists (select from private.seats where room_id = v_room.id and private.is_same_name(seats.name, v_new.name)) then
    return private.refuse('name_taken');
  end if;
  if (select count(*) from private.seats where room_id = v_room.id)
    >= (case when v_room.is_playing then v_game.max_seats else v_game.max_players end) then
    delete from private.seats where room_id = v_room.id and number = (
      select number from private.seats
      where room_id = v_room.id and private.is_abandoned(seats, private.now()) order by last_seen_at limit 1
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
  update public.duel_players set has_left = true where duel_id = room and player_slot = v_call.slot and not has_left;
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
  end if;
  return private.refuse(null);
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
begin
  return private.log_action(
    private.begin_room_call(room, token, 'leet99'), since, match, nonce, deed, detail,
    case when (deed in ('buy', 'aim', 'forfeit') and octet_length(detail) <= 20 and detail ~ '^[a-z_]*$') is not true then 'bad_action' end
  );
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
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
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
  update private.races set number = number + 1, seed = default, starts_at = null
  where room_id = (v_call.room).id and number = race and starts_at is not null
    and not (v_call.room).is_playing and v_refusal is null;
  if found then
    delete from private.racers where room_id = room;
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal);
end $function$;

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
    v_call.duel := private.publish_duel(v_call.duel, 'duel_players');
  end if;
  return private.duel_reply(v_call.duel, v_call.slot);
end $function$;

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
  return private.room_reply(private.begin_room_call(room, token));
end $function$;

CREATE OR REPLACE FUNCTION public.ready_for_duel_round (
  room  uuid,
  token text,
  round integer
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
  if round > 1 and round = v_duel.current_round and not v_duel.puzzle_released then
    update public.duel_players set ready_for_round = round
    where duel_id = room and player_slot = v_call.slot and ready_for_round < round;
    if found then
      v_duel := private.publish_duel(private.advance_duel(v_duel, v_call.at), 'duel_players');
    end if;
  end if;
  return private.duel_reply(v_duel, v_call.slot);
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
    select v_duel.rematch_id, player_slot, display_name, session_token, v_call.at
    from public.duel_players where duel_id = room;
    v_duel := private.publish_duel(v_duel, 'duels');
  end if;
  return private.duel_reply(v_duel, v_call.slot, v_refusal);
end $function$;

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
  v_refusal text := private.refusal_of_host(v_call);
begin
  delete from private.seats where room_id = v_room.id and number = seat and number <> v_call.seat and v_refusal is null;
  if found then
    perform private.lease_code(v_room.code, '0');
    v_room.code := private.claim_code(v_room.game, 6);
    v_room.topic := gen_random_uuid();
    v_call.room := private.publish_room(private.advance_game(v_room));
  end if;
  return private.room_reply(v_call, v_refusal, since);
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
  end;
  if v_refusal is null then
    insert into private.chat_lines
    select room, v_number, (v_call.room).version + 1, v_call.at, v_call.seat, nonce, name, v_line.clean
    from private.seats where room_id = room and number = v_call.seat;
    delete from private.chat_lines where room_id = room and number <= v_number - c_lines_kept;
    v_call.room := private.publish_room(v_call.room);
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
begin
  update private.leet99_rooms set ready_seats = array(
    select number from private.seats
    where room_id = room and case when number = v_call.seat then is_ready else number = any (ready_seats) end
    order by number
  ) where room_id = (v_call.room).id and (v_call.seat = any (ready_seats)) <> is_ready;
  if found then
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
  v_settings jsonb := private.match_settings(minutes, mix, is_intense, stack_limit, bots);
  v_refusal text := coalesce(private.refusal_of_host(v_call), case when v_settings is null then 'bad_settings' end);
begin
  update private.leet99_rooms set settings = v_settings, settings_version = (v_call.room).version + 1
  where room_id = (v_call.room).id and settings_version <= since and not (v_call.room).is_playing and v_refusal is null;
  if found then
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $function$;

CREATE OR REPLACE FUNCTION public.set_race_puzzle (
  room    uuid,
  token   text,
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
  update private.races set size = set_race_puzzle.size, picture = coalesce(set_race_puzzle.picture, races.picture)
  where room_id = (v_call.room).id and number = race and starts_at is null and v_refusal is null;
  if found then
    update private.pictures set room_id = case when path = picture then room end
    where picture is not null and (path = picture or room_id = room);
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal);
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
    insert into private.racers (room_id, seat, name, board)
    select room, number, name, array_fill(null::integer, array[v_race.size * v_race.size]) from private.starting_seats(v_room);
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
  c_lag_allowance constant integer := 1000;
  c_round_ms constant integer := 30000;
  v_call private.duel_call := private.begin_duel_call(room, token);
  v_duel public.duels := v_call.duel;
  v_answer record := private.clean_answer(answer);
  v_is_over boolean := round < v_duel.current_round or v_duel.status = 'finished';
  v_observed bigint := private.epoch_ms(v_call.at) - private.epoch_ms(private.round_opens_at(v_duel));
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
  return private.log_action(private.begin_room_call(room, token, 'leet99'), since, match, nonce, v_deed, problem, v_refusal);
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
    perform private.publish_room(v_call.room);
  end if;
  return private.refuse(null) || jsonb_build_object('source', (
    select source from private.leet99_players watched where room_id = room and watched.seat = watch_leet99_source.seat
  ));
end $function$;

CREATE OR REPLACE PROCEDURE private.expose (
  VARIADIC functions regproc[]
)
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $procedure$
declare
  v_function regprocedure;
begin
  foreach v_function in array functions loop
    execute format('revoke all on function %s from public, anon, authenticated, service_role', v_function);
    execute format('grant execute on function %s to anon, authenticated', v_function);
  end loop;
  notify pgrst, 'reload schema';
end $procedure$;

REVOKE ALL ON FUNCTION "private"."add_seat"(private.rooms, private.newcomer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."awaits_upload"(text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "private"."awaits_upload"(text) TO "authenticated";

REVOKE ALL ON FUNCTION "private"."begin_duel_call"(uuid, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."begin_room_call"(uuid, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."clean_line"(text, integer, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_abandoned"(private.seats, timestamp WITH time zone) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_offensive"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."leet99_advance"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."log_action"(private.room_call, integer, integer, integer, text, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."publish_room"(private.rooms, interval) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."race_advance"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_host"(private.room_call) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."refusal_of_player"(private.room_call, integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."room_reply"(private.room_call, text, integer, boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."set_call_time"(private.rooms) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."create_duel"(text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."create_duel"(text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."create_leet99_room"(text, text, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."create_leet99_room"(text, text, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."create_race"(text, text, integer, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."create_race"(text, text, integer, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."deal_leet99_problem"(text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."deal_leet99_problem"(text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."end_leet99_match"(uuid, text, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."end_leet99_match"(uuid, text, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."end_race"(uuid, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."end_race"(uuid, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."heartbeat_duel"(uuid, text, integer, boolean) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."heartbeat_duel"(uuid, text, integer, boolean) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."heartbeat_room"(uuid, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."heartbeat_room"(uuid, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."join_duel"(text, text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."join_duel"(text, text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."join_room"(text, text, text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."join_room"(text, text, text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."judge_leet99_solution"(text, text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."judge_leet99_solution"(text, text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."leave_duel"(uuid, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."leave_duel"(uuid, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."leave_room"(uuid, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."leave_room"(uuid, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."log_leet99_action"(uuid, text, integer, integer, integer, text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."log_leet99_action"(uuid, text, integer, integer, integer, text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."move_race_piece"(uuid, text, integer, integer, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."move_race_piece"(uuid, text, integer, integer, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."race_again"(uuid, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."race_again"(uuid, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."read_duel"(uuid, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."read_duel"(uuid, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."read_room"(uuid, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."read_room"(uuid, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."ready_for_duel_round"(uuid, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."ready_for_duel_round"(uuid, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."rematch_duel"(uuid, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."rematch_duel"(uuid, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."remove_player"(uuid, text, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."remove_player"(uuid, text, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."reserve_picture"(text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."reserve_picture"(text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."send_leet99_chat"(uuid, text, integer, integer, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."send_leet99_chat"(uuid, text, integer, integer, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."set_leet99_ready"(uuid, text, integer, boolean) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_leet99_ready"(uuid, text, integer, boolean) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."set_leet99_settings"(uuid, text, integer, integer, text, boolean, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_leet99_settings"(uuid, text, integer, integer, text, boolean, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."set_race_puzzle"(uuid, text, integer, integer, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."set_race_puzzle"(uuid, text, integer, integer, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."share_leet99_source"(uuid, text, integer, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."share_leet99_source"(uuid, text, integer, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."start_leet99_match"(uuid, text, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."start_leet99_match"(uuid, text, integer, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."start_race"(uuid, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."start_race"(uuid, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."submit_duel_answer"(uuid, text, integer, text, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."submit_duel_answer"(uuid, text, integer, text, integer) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."submit_leet99_solution"(uuid, text, integer, integer, integer, text, text, text) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."submit_leet99_solution"(uuid, text, integer, integer, integer, text, text, text) TO "authenticated";

REVOKE ALL ON FUNCTION "public"."watch_leet99_source"(uuid, text, integer, integer) FROM "authenticated";

GRANT EXECUTE ON FUNCTION "public"."watch_leet99_source"(uuid, text, integer, integer) TO "authenticated";

notify pgrst, 'reload schema';
