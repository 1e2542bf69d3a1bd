-- Counting Leet 99's wins.

-- The referee can't know who won, so it asks the players.
create table private.leet99_reports (
  room_id uuid primary key references private.leet99_rooms on delete cascade,
  match_number integer not null,
  -- For each seat that has reported, the seat that it named.
  winners jsonb not null default '{}',
  is_counted boolean not null default false,
  people integer[] not null default '{}'
);
call private.close('private.leet99_reports');

-- The win counts once more than half of the match's people who have reported, or are present, name the same one of
-- them. So a page that was closed is no vote either way. Returns whether it counted now.
create function private.leet99_count_wins(room private.rooms) returns boolean
language plpgsql as $$
declare
  v_report private.leet99_reports := (select leet99_reports from private.leet99_reports where room_id = room.id);
  v_voters integer;
  v_winner integer;
begin
  if v_report.is_counted is not false then
    return false;
  end if;
  select count(*) into v_voters from unnest(v_report.people) person
  where v_report.winners ? person::text
    or exists (select from private.seats where room_id = room.id and number = person and present_since is not null);
  select value::integer into v_winner from jsonb_each(v_report.winners) group by value
  having v_voters > 0 and 2 * count(*) > v_voters;
  if v_winner is not null then
    update private.leet99_reports set is_counted = true where room_id = room.id;
    perform private.count_win(room, array[v_winner]);
  end if;
  return v_winner is not null;
end $$;

create function public.report_leet99_winner(
  room uuid, token text, since integer, match integer, winner integer
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_people integer[] := array(
    select (person ->> 0)::integer from private.leet99_rooms, jsonb_array_elements(setup -> 'people') person
    where room_id = (v_call.room).id and number = match
  );
begin
  if (cardinality(v_people) > 1 and v_call.seat = any (v_people) and winner = any (v_people)) is not true then
    return private.room_reply(v_call, null, since);
  end if;
  delete from private.leet99_reports where room_id = room and match_number <> match;
  insert into private.leet99_reports as report
  values (room, match, jsonb_build_object(v_call.seat, winner), false, v_people)
  -- A seat's first report stands.
  on conflict (room_id) do update set winners = excluded.winners || report.winners, people = v_people;
  if private.leet99_count_wins(v_call.room) then
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, null, since);
end $$;

call private.expose('public.report_leet99_winner');
