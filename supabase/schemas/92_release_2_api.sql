-- What release 2's pages and programs call, and today's don't.

-- Their pages reload once, into the same seat, on a reply that they can't read. So in a room with something that they
-- lack, a key that they need goes by another name.
create function private.hide_from_release_2(part jsonb, key text, is_needed boolean) returns jsonb
language sql immutable
return case when is_needed then part - key || jsonb_build_object('new_' || key, part -> key) else part end;

-- Their Leet 99 pages don't number namesakes in a match.
create function private.refusal_of_release_2_name(room private.rooms, new_name text) returns text
language plpgsql stable as $$
begin
  return case when private.caller_protocol() < 3 and exists (
    select from private.seats join private.games on game = room.game and has_unique_names
    where room_id = room.id and private.is_same_name(name, new_name) and not private.is_abandoned(seats, room.called_at)
  ) then 'name_taken' end;
end $$;

-- The rest are cases of choose_settings.
-- Outside the lobby these change nothing, and say nothing of it.
create function private.change_settings_in_lobby(
  room_call private.room_call, since integer, chosen jsonb, is_in_lobby boolean, reply_since integer
) returns jsonb
language plpgsql as $$
declare
  v_refusal text := coalesce(
    private.refusal_of_host(room_call), private.refusal_of_settings(private.options_of(room_call.room), chosen)
  );
begin
  if v_refusal is null and is_in_lobby then
    room_call.room := private.change_settings(room_call.room, since, chosen);
  end if;
  return private.room_reply(room_call, v_refusal, reply_since);
end $$;

create function public.set_party_rounds(room uuid, token text, since integer, rounds integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'party');
  v_is_in_lobby boolean := exists (select from private.parties where room_id = room and starts_at is null);
begin
  return private.change_settings_in_lobby(v_call, since, jsonb_build_object('rounds', rounds), v_is_in_lobby, since);
end $$;

create function public.set_race_guide(room uuid, token text, since integer, race integer, shown boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'race');
  v_chosen jsonb := jsonb_build_object('has_guide', shown is true);
  v_is_in_lobby boolean := exists (
    select from private.races where room_id = room and number = race and starts_at is null
  );
begin
  return private.change_settings_in_lobby(v_call, since, v_chosen, v_is_in_lobby, reply_since => 0);
end $$;

create function public.choose_leet99_settings(
  room uuid, token text, since integer, minutes integer, mix text, is_intense boolean, stack_limit integer,
  bots integer, pace text, bot_level text
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_rules integer := (select rules from private.leet99_rooms where room_id = (v_call.room).id);
  v_chosen jsonb := jsonb_build_object(
    'minutes', minutes, 'mix', mix, 'is_intense', is_intense, 'stack_limit', stack_limit, 'bots', bots
  );
begin
  -- Version 1 of the rules has this one pace and level, and names neither.
  if (v_rules, pace, bot_level) is distinct from (1, 'frantic', 'standard') then
    v_chosen := v_chosen || jsonb_build_object('pace', pace, 'bot_level', bot_level);
  end if;
  return private.change_settings_in_lobby(v_call, since, v_chosen, not (v_call.room).is_playing, since);
end $$;

call private.expose(
  'public.set_party_rounds', 'public.set_race_guide', 'public.choose_leet99_settings'
);
