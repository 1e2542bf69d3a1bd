-- Coming back from another browser. The player joins as a namesake, and asks the host for the seat that they had.

create function private.may_take_seat(room private.rooms, asker private.seats, wanted integer) returns boolean
language plpgsql stable as $$
begin
  return not room.is_locked and asker.role <> 'screen' and exists (
    select from private.seats
    where room_id = room.id and number = wanted and number <> room.chosen_host and role <> 'screen'
      and present_since is null and private.is_same_name(name, asker.name)
  );
end $$;

-- Each is the seat that asks and the seat that it wants. A request lapses when that seat's owner comes back.
create function private.seat_requests(room private.rooms) returns jsonb
language plpgsql stable as $$
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_array(number, wanted_seat) order by number), '[]') from private.seats
    where room_id = room.id and wanted_seat is not null and private.may_take_seat(room, seats, wanted_seat)
  );
end $$;

create function public.ask_for_seat(room uuid, token text, since integer, seat integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

-- The asker's token takes the place of the old one, and the namesake's seat goes.
create function public.answer_seat_request(room uuid, token text, since integer, asker integer, agrees boolean)
returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

call private.expose('public.ask_for_seat', 'public.answer_seat_request');
