-- The functions of Leet 99's lobby. docs/api.md describes them.

create function private.leet99_options_under(rules integer) returns jsonb
language plpgsql immutable as $$
declare
  v_options jsonb := jsonb_build_object(
    'minutes', array[10, 8, 6, 2],
    'mix', array['moderate', 'beginner', 'competitive'],
    'is_intense', array[false, true],
    'stack_limit', 10 || array(select generate_series(5, 20)),
    'bots', array(select generate_series(0, 98))
  );
begin
  if rules > 1 then
    v_options := v_options
      || jsonb_build_object('pace', array['steady', 'frantic'], 'bot_level', array['standard', 'mixed', 'rookie']);
  end if;
  return v_options;
end $$;

create function private.leet99_options(room private.rooms) returns jsonb
language plpgsql stable as $$
declare
  v_rules integer := (select rules from private.leet99_rooms where room_id = room.id);
  v_options jsonb := private.leet99_options_under(v_rules);
begin
  if v_rules < 3 then
    return v_options;
  elsif exists (
    select from private.room_settings where room_id = room.id and game = 'leet99' and chosen @> '{"is_peaceful": true}'
  ) then
    v_options := jsonb_set(v_options, '{minutes}', (v_options -> 'minutes') || '[20, 45]');
  end if;
  return v_options || jsonb_build_object(
    'is_same_for_all', array[false, true], 'is_peaceful', array[false, true],
    'set', jsonb_build_array('all', jsonb_build_object('some_of', private.set_words()))
  );
end $$;

create function private.leet99_open(room private.rooms, new_rules integer) returns void
language plpgsql as $$
begin
  insert into private.leet99_rooms (room_id, rules) values (room.id, new_rules)
  -- Every page has to load Python again.
  on conflict (room_id) do update set ready_seats = '{}';
end $$;

create function private.leet99_rename(room private.rooms, of_seat integer, new_name text) returns void
language plpgsql as $$
begin
  update private.chat_lines set name = new_name where room_id = room.id and seat = of_seat;
  update private.leet99_rooms set setup = jsonb_set(setup, '{people}', (
    select jsonb_agg(case when person -> 0 = to_jsonb(of_seat) then jsonb_build_array(of_seat, new_name) else person end)
    from jsonb_array_elements(setup -> 'people') person
  ))
  where room_id = room.id and jsonb_array_length(setup -> 'people') > 0;
end $$;

create function public.create_leet99_room(token text, name text, rules integer, bots integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_chosen jsonb := jsonb_build_object('bots', bots);
  v_refusal text := case
    when rules > 0 then private.refusal_of_settings(private.leet99_options_under(rules), v_chosen)
    else 'bad_settings'
  end;
  v_opened record := private.open_room('leet99', token, name, v_refusal);
begin
  if v_opened.reply is not null then
    return v_opened.reply;
  end if;
  perform private.leet99_open(v_opened.room, rules);
  perform private.save_settings(v_opened.room, v_chosen);
  return private.room_reply(private.add_seat(v_opened.room, v_opened.creator));
end $$;

create function public.set_leet99_ready(room uuid, token text, since integer, is_ready boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_was_ready boolean := (
    select v_call.seat = any (ready_seats) from private.leet99_rooms where room_id = (v_call.room).id
  );
begin
  if private.takes_choice(v_was_ready <> is_ready, v_call.room, 'leet99.ready', since, v_call.seat) then
    update private.leet99_rooms set ready_seats = array(
      select number from private.seats
      where room_id = room and case when number = v_call.seat then is_ready else number = any (ready_seats) end
      order by number
    )
    where room_id = room;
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
    or exists (
      select from private.chat_lines sent
      where (room_id, seat, sent.nonce) = (room, v_call.seat, send_leet99_chat.nonce)
    ) then
    return private.room_reply(v_call, null, since);
  end if;
  v_refusal := case
    when nonce is null then 'bad_action'
    when (v_call.room).has_friendly_names then 'chat_off'
    when v_line.fault is not null then 'chat_' || v_line.fault
    when c_max_in_ten_seconds <= (
      select count(*) from private.chat_lines
      where room_id = room and seat = v_call.seat and at > v_call.at - interval '10 s'
    ) then 'too_fast'
    when v_number <= c_lines_kept then private.refusal_of_storing(c_row_bytes + octet_length(v_line.clean))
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

-- A stack fills whether or not anyone is there, so a seat that has left is not dealt one.
create function private.leet99_starters(room private.rooms) returns setof private.seats
language sql stable as $$
  select * from private.starting_seats(room) where not has_left
$$;

-- In this and every call of a match, `match` is the snapshot's `number`, so a late retry does nothing.
-- `used` has the ids, with commas between, of the problems that the host's browser has had.
create function public.start_leet99_match_with(room uuid, token text, since integer, match integer, used text)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_fewest_for_a_battle constant integer := 6;
  c_setup_bytes constant integer := 5000;
  c_entry_bytes constant integer := 270;
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_room private.rooms := v_call.room;
  v_leet99 private.leet99_rooms := (select leet99_rooms from private.leet99_rooms where room_id = v_room.id);
  v_settings jsonb := private.settings_of(v_room);
  -- The last match's log is charged now, so that no move is ever refused for it.
  v_bytes integer := greatest(v_leet99.charged_bytes, c_setup_bytes + c_entry_bytes * private.log_length(v_room.id));
  v_starts_at timestamptz := v_call.at + private.countdown();
  v_refusal text := private.refusal_of_host(v_call);
  v_is_peaceful boolean := v_settings @> '{"is_peaceful": true}';
  v_problems jsonb;
begin
  if v_refusal is not null or v_room.is_playing or (match = v_leet99.number) is not true then
    return private.room_reply(v_call, v_refusal, since);
  end if;
  if v_leet99.rules < 3 then
    v_problems := private.next_problems(v_leet99);
  else
    v_problems := private.problems_of_set(room, v_settings -> 'set', string_to_array(left(used, 16000), ','));
    v_settings := v_settings - 'set' || jsonb_build_object(
      'is_picked', exists (select from private.problems where v_settings -> 'set' ? id),
      'shows_code', private.is_host_sitting_out(v_room),
      'bots', case when v_is_peaceful then '0' else v_settings -> 'bots' end,
      'minutes', least((v_settings ->> 'minutes')::integer, case when not v_is_peaceful then 10 end)
    );
  end if;
  if (select count(*) from jsonb_array_elements(v_problems) listed where listed ->> 2 <> 'garbage')
    < (case when v_is_peaceful or v_leet99.rules < 3 then 1 else c_fewest_for_a_battle end) then
    return private.room_reply(v_call, 'set_too_small', since);
  elsif (select count(*) from private.leet99_starters(v_room)) + (v_settings -> 'bots')::integer < 2 then
    return private.room_reply(v_call, 'too_few_players', since);
  elsif private.refusal_of_storing(v_bytes - v_leet99.charged_bytes) is not null then
    return private.room_reply(v_call, 'too_much_stored', since);
  end if;
  insert into private.leet99_players (room_id, seat) select room, number from private.leet99_starters(v_room);
  update private.leet99_rooms set
    number = number + 1,
    charged_bytes = v_bytes,
    starts_at = v_starts_at,
    ends_at = v_starts_at + (v_settings -> 'minutes')::integer * interval '1 minute',
    setup_version = v_room.version + 1,
    setup = jsonb_build_object(
      'seed', floor(random() * 2 ^ 31)::integer,
      'starts_at', private.epoch_ms(v_starts_at),
      'settings', v_settings,
      'people', (
        select jsonb_agg(jsonb_build_array(seat.number, name) order by seat.number)
        from private.leet99_starters(v_room) seat
      ),
      'problems', v_problems
    )
  where room_id = room;
  delete from private.log_entries where room_id = room;
  delete from private.leet99_code where room_id = room;
  v_room.is_playing := true;
  v_call.room := private.publish_room(v_room);
  return private.room_reply(v_call, null, since);
end $$;

create function public.start_leet99_match(room uuid, token text, since integer, match integer) returns jsonb
language sql security definer set search_path = ''
return public.start_leet99_match_with(room, token, since, match, '');

-- The referee can't know that a match has been won, so the host may do this at any time.
create function public.end_leet99_match(room uuid, token text, since integer, match integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_room private.rooms := v_call.room;
  v_refusal text := private.refusal_of_host(v_call);
begin
  if v_refusal is null and v_room.is_playing
    and match = (select number from private.leet99_rooms where room_id = room) then
    perform private.append_entry(v_room, v_call.seat, null, 'lobby', '');
    delete from private.leet99_players where room_id = room;
    v_room.is_playing := false;
    v_call.room := private.publish_room(v_room);
  end if;
  return private.room_reply(v_call, v_refusal, since);
end $$;

call private.expose(
  'public.create_leet99_room', 'public.set_leet99_ready', 'public.send_leet99_chat', 'public.start_leet99_match',
  'public.start_leet99_match_with', 'public.end_leet99_match'
);
