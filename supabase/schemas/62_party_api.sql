-- The functions that a party's players call. docs/api.md describes them.

create function public.create_party_with(token text, name text, rules integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_opened record := private.open_room('party', token, name, private.refusal_of_game('party', rules));
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  perform private.party_open(v_opened.room, rules);
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
end $$;

create function public.create_party(token text, name text) returns jsonb
language sql security definer set search_path = ''
return public.create_party_with(token, name, 1);

-- In this and the rest, `party` is the number of the party meant, so a late retry does nothing.
create function public.start_party(room uuid, token text, since integer, party integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

-- `elapsed_ms` is the device's own measure, from the start of the clock.
create function public.submit_party_answer(
  room uuid, token text, since integer, party integer, round integer, answer text, elapsed_ms integer
) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

-- Holds a result or, with `is_held` false, goes on from it after a short countdown.
create function public.hold_party(room uuid, token text, since integer, party integer, is_held boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

-- The standings so far are final, and a round in play counts for nobody. Before any result, the lobby returns.
create function public.end_party(room uuid, token text, since integer, party integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

-- Takes everyone back to the lobby.
create function public.party_again(room uuid, token text, since integer, party integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

call private.expose(
  'public.create_party', 'public.create_party_with', 'public.start_party', 'public.submit_party_answer',
  'public.hold_party', 'public.end_party', 'public.party_again'
);
