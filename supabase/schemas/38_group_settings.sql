-- The settings that a host chooses for a game, such as a party's rounds.
--
-- A game that has any adds <game>_options(room). That returns each setting's name with the list of its values,
-- the default first. A value of {"some_of": [...]} stands for any list of one or more of those. The game reads them
-- with settings_of, and shows them in its header.

create function private.options_of(room private.rooms) returns jsonb
language plpgsql stable as $$
declare
  v_options jsonb := '{}';
begin
  if private.has_function(room.game, 'options') then
    execute format('select private.%I($1)', room.game || '_options') into v_options using room;
  end if;
  return v_options;
end $$;

create function private.settings_of(room private.rooms) returns jsonb
language plpgsql stable as $$
declare
  v_chosen jsonb := (select chosen from private.room_settings where room_id = room.id and game = room.game);
begin
  return (
    select coalesce(jsonb_object_agg(name, coalesce(v_chosen -> name, offered -> 0)), '{}')
    from jsonb_each(private.options_of(room)) as options (name, offered)
  );
end $$;

create function private.refusal_of_settings(options jsonb, chosen jsonb) returns text
language plpgsql immutable as $$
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
end $$;

create function private.save_settings(room private.rooms, new_values jsonb) returns void
language plpgsql as $$
begin
  insert into private.room_settings as stored values (room.id, room.game, new_values)
  on conflict (room_id, game) do update set chosen = stored.chosen || new_values;
end $$;

-- Each setting is a choice of its own, so changing one never makes another's change look like a late retry.
create function private.change_settings(inout room private.rooms, since integer, chosen jsonb)
language plpgsql as $$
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
end $$;

-- Null for what is not JSON.
create function private.parse_settings(typed text) returns jsonb
language plpgsql immutable as $$
begin
  return case when octet_length(typed) <= 8000 then typed::jsonb end;
exception when data_exception then
  return null;
end $$;

-- `settings` is a JSON object with those to change. It is text because Supabase Lite takes no jsonb arguments.
create function public.choose_settings(room uuid, token text, since integer, game text, settings text) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

call private.expose('public.choose_settings');
