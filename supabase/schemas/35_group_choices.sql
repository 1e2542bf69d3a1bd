-- What people choose for a group's room, whatever its game. docs/api.md describes these functions.
--
-- In each, a caller whose `since` is from before the last such choice is a late retry, and changes nothing.

create function private.open_game(room private.rooms, rules integer) returns void
language plpgsql as $$
begin
  execute format('select private.%I($1, $2)', room.game || '_open') using room, rules;
  update private.room_codes set game = room.game where code = room.code;
end $$;

create function private.refusal_of_game(chosen text, rules integer) returns text
language sql stable
return case when (rules > 0 and exists (select from private.games where game = chosen)) is not true then 'bad_game' end;

-- `rules` is the version of the game's rules that the caller's page has, for a game that the room has not played yet.
create function public.choose_game(room uuid, token text, since integer, game text, rules integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

create function public.set_sitting_out(room uuid, token text, since integer, sits_out boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

create function public.set_room_lock(room uuid, token text, since integer, is_locked boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

create function public.hand_over_hosting(room uuid, token text, since integer, seat integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

call private.expose('public.choose_game', 'public.set_sitting_out', 'public.set_room_lock', 'public.hand_over_hosting');
