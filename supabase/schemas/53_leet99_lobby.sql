-- The functions of Leet 99's lobby. docs/api.md describes them.

-- Null unless every setting is one that those rules offer. Version 1 has one pace and one level, and names neither.
create function private.leet99_settings(
  rules integer, minutes integer, mix text, is_intense boolean, stack_limit integer, bots integer, pace text, bot_level text
) returns jsonb
language sql stable
return case when minutes in (10, 8, 6, 2) and mix in ('moderate', 'beginner', 'competitive') and is_intense is not null
  and stack_limit between 5 and 20 and bots between 0 and 98
then jsonb_build_object('minutes', minutes, 'mix', mix, 'is_intense', is_intense, 'stack_limit', stack_limit, 'bots', bots) || case
  when rules = 1 and pace = 'frantic' and bot_level = 'standard' then '{}'
  when rules > 1 and pace in ('steady', 'frantic') and bot_level in ('standard', 'mixed', 'rookie')
  then jsonb_build_object('pace', pace, 'bot_level', bot_level)
end end;

-- A new room's. Null for rules or a number of bots that there can't be.
create function private.default_leet99_settings(rules integer, bots integer) returns jsonb
language sql stable
return private.leet99_settings(rules, 10, 'moderate', false, 10, bots, case rules when 1 then 'frantic' else 'steady' end, 'standard');

create function private.leet99_open(room private.rooms, new_rules integer) returns void
language plpgsql as $$
begin
  insert into private.leet99_rooms (room_id, rules, settings) values (room.id, new_rules, private.default_leet99_settings(new_rules, 0))
  -- Every page has to load Python again.
  on conflict (room_id) do update set ready_seats = '{}';
end $$;

create function public.create_leet99_room(token text, name text, rules integer, bots integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_settings jsonb := private.default_leet99_settings(rules, bots);
  v_opened record := private.open_room(
    'leet99', token, name, case when v_settings is null then 'bad_settings' end
  );
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  insert into private.leet99_rooms (room_id, rules, settings) values ((v_opened.room).id, rules, v_settings);
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
end $$;

-- A caller who has not heard of the last change is a late retry, and changes nothing.
create function public.choose_leet99_settings(
  room uuid, token text, since integer, minutes integer, mix text, is_intense boolean, stack_limit integer, bots integer,
  pace text, bot_level text
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_rules integer := (select rules from private.leet99_rooms where room_id = (v_call.room).id);
  v_settings jsonb := private.leet99_settings(v_rules, minutes, mix, is_intense, stack_limit, bots, pace, bot_level);
  v_refusal text := coalesce(private.refusal_of_host(v_call), case when v_settings is null then 'bad_settings' end);
begin
  update private.leet99_rooms set settings = v_settings, settings_version = (v_call.room).version + 1
  where room_id = (v_call.room).id and settings_version <= since and not (v_call.room).is_playing and v_refusal is null;
  if found then
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $$;

-- As with the settings, a late retry changes nothing.
create function public.set_leet99_ready(room uuid, token text, since integer, is_ready boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
begin
  update private.leet99_rooms set ready_seats = array(
    select number from private.seats
    where room_id = room and case when number = v_call.seat then is_ready else number = any (ready_seats) end
    order by number
  ), ready_versions = ready_versions || jsonb_build_object(v_call.seat, (v_call.room).version + 1)
  where room_id = (v_call.room).id and (v_call.seat = any (ready_seats)) <> is_ready
    and ((ready_versions -> v_call.seat::text)::integer > since) is not true;
  if found then
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, null, since);
end $$;

create function public.send_leet99_chat(room uuid, token text, since integer, nonce integer, line text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_row_bytes constant integer := 200;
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
    else private.refusal_of_storing(c_row_bytes + octet_length(v_line.clean))
  end;
  if v_refusal is null then
    insert into private.chat_lines
    select room, v_number, (v_call.room).version + 1, v_call.at, v_call.seat, nonce, name, v_line.clean
    from private.seats where room_id = room and number = v_call.seat;
    delete from private.chat_lines where room_id = room and number <= v_number - c_lines_kept;
    v_call.room := private.publish_progress(v_call.room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $$;

-- The next match's problems. From version 2, those that were submitted in the last match are left out, the most
-- submitted first, as long as a third of each difficulty remains.
create function private.next_problems(leet99 private.leet99_rooms) returns jsonb
language sql volatile
return (
  select jsonb_agg(jsonb_build_array(id, title, difficulty) order by id) from (
    select id, title, difficulty, submits,
      row_number() over (partition by difficulty order by submits nulls first, random()) as place,
      count(*) over (partition by difficulty) as pool
    from private.problems left join (
      select detail as id, count(*) as submits from private.log_entries
      where room_id = leet99.room_id and deed in ('solve', 'fail') and leet99.rules > 1 group by detail
    ) submitted using (id)
    where not is_retired
  ) ranked
  where submits is null or place <= ceil(pool / 3.0)
);

-- In this and every call of a match, `match` is the snapshot's `number`, so a late retry does nothing.
create function public.start_leet99_match(room uuid, token text, since integer, match integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_setup_bytes constant integer := 10000;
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
  elsif private.refusal_of_storing(c_setup_bytes) is not null then
    return private.room_reply(v_call, 'too_much_stored', since);
  end if;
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
      'problems', private.next_problems(v_leet99)
    )
  where room_id = room;
  delete from private.log_entries where room_id = room;
  v_room.is_playing := true;
  v_call.room := private.publish_room(v_room);
  return private.room_reply(v_call, null, since);
end $$;

-- The referee can't know that a match has been won, so the host may do this at any time.
create function public.end_leet99_match(room uuid, token text, since integer, match integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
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
end $$;

call private.expose(
  'public.create_leet99_room', 'public.choose_leet99_settings', 'public.set_leet99_ready', 'public.send_leet99_chat',
  'public.start_leet99_match', 'public.end_leet99_match'
);
