-- What people choose for a group's room, whatever its game. docs/api.md describes these functions.
--
-- A choice is sent again until it is answered, so a copy of it can arrive after a newer choice. Each says which
-- version its caller had seen (`since`), and one from before the last choice of the same subject changes nothing.

create function private.is_late_retry(room private.rooms, of_subject text, since integer, of_seat integer default null)
returns boolean
language plpgsql stable as $$
begin
  return since is null or exists (
    select from private.choices
    where room_id = room.id and subject = of_subject and seat is not distinct from of_seat and version > since
  );
end $$;

-- The caller makes the choice, and publishes the room next.
create function private.note_choice(room private.rooms, of_subject text, of_seat integer default null) returns void
language plpgsql as $$
begin
  insert into private.choices values (room.id, of_subject, of_seat, room.version + 1)
  on conflict (room_id, subject, seat) do update set version = excluded.version;
end $$;

-- False for a late retry, or where `is_meant` is false or null. Otherwise the caller makes the choice, and
-- publishes the room next.
create function private.takes_choice(
  is_meant boolean, room private.rooms, subject text, since integer, of_seat integer default null
) returns boolean
language plpgsql as $$
begin
  if is_meant is not true or private.is_late_retry(room, subject, since, of_seat) then
    return false;
  end if;
  perform private.note_choice(room, subject, of_seat);
  return true;
end $$;

create function private.open_game(room private.rooms, rules integer) returns void
language plpgsql as $$
begin
  execute format('select private.%I($1, $2)', room.game || '_open') using room, rules;
  update private.room_codes set game = room.game
  where code = room.code or code = room.duel_code and room.duel_code_until > room.called_at;
end $$;

create function private.refusal_of_game(chosen text, rules integer) returns text
language sql stable
return case
  when (rules > 0 and exists (select from private.games where game = chosen)) is not true then 'bad_game'
end;

-- `rules` is the version of the game's rules that the caller's page has, for a game that the room has not played yet.
create function public.choose_game(room uuid, token text, since integer, game text, rules integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

create function public.set_sitting_out(room uuid, token text, since integer, sits_out boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

create function public.set_room_lock(room uuid, token text, since integer, is_locked boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

create function public.hand_over_hosting(room uuid, token text, since integer, seat integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

call private.expose('public.choose_game', 'public.set_sitting_out', 'public.set_room_lock', 'public.hand_over_hosting');
