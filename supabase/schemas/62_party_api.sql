-- The functions that a party's players call. docs/api.md describes them.

create function public.create_party(token text, name text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_opened record := private.open_room('party', token, name, null);
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  perform private.party_open(v_opened.room, 1);
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
end $$;

-- In this and the next two, `party` is the number of the party meant, so a late retry does nothing.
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
  v_rounds integer := private.settings_of(v_room) -> 'rounds';
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is not null or v_party.room_id is null then
    return private.room_reply(v_call, v_refusal, since);
  end if;
  v_refusal := case
    when (select count(*) from private.starting_seats(v_room) where not has_left) < 2 then 'too_few_players'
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
end $$;

-- `elapsed_ms` is the device's own measure, from the start of the 30 s.
create function public.submit_party_answer(
  room uuid, token text, since integer, party integer, round integer, answer text, elapsed_ms integer
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'party');
  v_room private.rooms := v_call.room;
  v_party private.parties := (select parties from private.parties where room_id = v_room.id);
  v_round private.timed_round := private.party_round(v_party);
  v_is_over boolean := party is distinct from v_party.number or round <= v_party.rounds_over;
  v_judged private.judged_answer := private.judge_answer(
    v_round, round, v_is_over, answer, private.time_left(v_round, v_call.at, v_room.stepped_at, elapsed_ms)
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

call private.expose('public.create_party', 'public.start_party', 'public.submit_party_answer', 'public.party_again');
