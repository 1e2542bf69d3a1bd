-- What a host does about people: their names, extra time, hosting on a big screen, and the end of the evening.

-- Gives each seat the name that it should now show. The caller publishes the room next.
-- A game that keeps a copy of a name adds <game>_rename(room, seat, name).
create function private.deal_names(room private.rooms) returns void
language plpgsql as $$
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
end $$;

-- Each is a seat, the name that it typed if it shows another, and whether it has extra time. Only the host sees
-- others'.
create function private.notes_on_seats(room_call private.room_call) returns jsonb
language plpgsql stable as $$
declare
  v_is_host boolean := room_call.seat = private.host_of(room_call.room);
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_array(number, typed_name, has_extra_time) order by number), '[]')
    from private.seats
    where room_id = (room_call.room).id and (v_is_host or number = room_call.seat)
      and (typed_name is not null or has_extra_time)
  );
end $$;

create function private.refusal_of_acting_on(room_call private.room_call, seat integer) returns text
language sql stable
return coalesce(
  private.refusal_of_host_over(room_call, seat),
  case when not exists (
    select from private.seats where room_id = (room_call.room).id and number = seat and role <> 'screen'
  ) then 'no_such_player' end
);

-- With `is_friendly` false, the typed name comes back, even one that the filter took for rude.
create function public.rename_player(room uuid, token text, since integer, seat integer, is_friendly boolean)
returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

create function public.set_friendly_names(room uuid, token text, since integer, is_on boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

create function public.set_extra_time(room uuid, token text, since integer, seat integer, is_on boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

-- The caller sits out, and shows the room what a big screen does. Someone who no longer hosts may still stop.
create function public.host_on_screen(room uuid, token text, since integer, is_on boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

-- With `is_finished` false, the room plays on.
create function public.finish_evening(room uuid, token text, since integer, is_finished boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

call private.expose(
  'public.rename_player', 'public.set_friendly_names', 'public.set_extra_time', 'public.host_on_screen',
  'public.finish_evening'
);
