-- Counting Leet 99's wins.

-- The referee can't know who won, so it asks the players.
create table private.leet99_reports (
  room_id uuid primary key references private.leet99_rooms on delete cascade,
  match_number integer not null,
  -- For each seat that has reported, the seat that it named.
  winners jsonb not null default '{}',
  is_counted boolean not null default false
);
call private.close('private.leet99_reports');

-- The win counts once more than half of the match's people who still have a seat name the same one of them.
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
  insert into private.leet99_reports as report values (room, match, jsonb_build_object(v_call.seat, winner))
  -- A seat's first report stands.
  on conflict (room_id) do update set winners = excluded.winners || report.winners;

  update private.leet99_reports report set is_counted = true where room_id = room and not is_counted and (
    select 2 * count(*) filter (where (report.winners -> number::text)::integer = winner) > count(*)
    from private.seats where room_id = room and number = any (v_people)
  );
  if found then
    perform private.count_win(v_call.room, array[winner]);
    v_call.room := private.publish_room(v_call.room);
  end if;
  return private.room_reply(v_call, null, since);
end $$;

call private.expose('public.report_leet99_winner');
