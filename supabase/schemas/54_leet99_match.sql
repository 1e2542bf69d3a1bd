-- The functions of a Leet 99 match. docs/api.md describes them.

-- Why the caller has no part in that match now, or null.
create function private.refusal_of_player(room_call private.room_call, match integer) returns text
language plpgsql stable as $$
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
end $$;

-- Logs a player's action and publishes it, unless it is a retry or there is a `refusal`.
create function private.log_action(
  room_call private.room_call, since integer, match integer, new_nonce integer, new_deed text, new_detail text,
  refusal text
) returns jsonb
language plpgsql as $$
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
end $$;

-- Null `outputs` log a submit that failed on the player's own device.
create function public.submit_leet99_solution(
  room uuid, token text, since integer, match integer, nonce integer, problem text, revision text, outputs text
) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

-- SQL does not know the items and modes. An unknown `detail` is logged, and every client ignores it.
create function public.log_leet99_action(
  room uuid, token text, since integer, match integer, nonce integer, deed text, detail text
)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_is_valid boolean := deed in ('buy', 'aim', 'forfeit') and octet_length(detail) <= 20 and detail ~ '^[a-z_]*$';
begin
  return private.log_action(
    private.begin_room_call(room, token, 'leet99'), since, match, nonce, deed, detail,
    case when v_is_valid is not true then 'bad_action' end
  );
end $$;

-- Code is taken only while someone wants it, and never enters a snapshot.
create function public.share_leet99_source(room uuid, token text, match integer, source text) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

create function public.watch_leet99_source(room uuid, token text, match integer, seat integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

call private.expose(
  'public.submit_leet99_solution', 'public.log_leet99_action', 'public.share_leet99_source',
  'public.watch_leet99_source'
);
