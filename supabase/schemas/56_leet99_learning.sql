-- Leet 99 for learners and their club: the list of problems, solutions, the host's set, and code for the host to read.

create table private.leet99_code (
  room_id uuid not null references private.leet99_rooms on delete cascade,
  seat integer not null,
  problem text not null,
  source text not null,
  primary key (room_id, seat, problem)
);
call private.close('private.leet99_code');

create function public.list_leet99_problems() returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  return private.succeed(jsonb_build_object('problems', array(
    select jsonb_build_array(id, title, difficulty, topics, is_first_step) from private.problems where not is_retired
    order by array_position(array['easy', 'medium', 'hard', 'garbage'], difficulty), not is_first_step, title
  )));
end $$;

-- Anyone may ask, so hiding these during a match is a courtesy of the page.
create function public.explain_leet99_problem(problem text) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  return coalesce((
    select private.succeed(jsonb_build_object('solution', solution, 'idea', idea, 'expected', expected))
    from private.problems where id = problem
  ), private.refuse('unknown_problem'));
end $$;

-- What a set may hold: problems' ids, topics and difficulties.
create function private.set_words() returns text[]
language plpgsql stable as $$
begin
  return array(
    select distinct unnest(topics || id || difficulty) from private.problems where not is_retired and difficulty <> 'garbage'
  );
end $$;

-- Picked problems come in the host's order. With none picked, the topics and difficulties choose, and those that were
-- `used` or were in the last match are left out while 8 of their difficulty remain. At most half of the bank is listed,
-- so that a match's setup stays small. Garbage is never the set's.
create function private.problems_of_set(room uuid, chosen jsonb, used text[]) returns jsonb
language plpgsql as $$
declare
  v_words text[] := case when chosen <> '"all"' then array(select jsonb_array_elements_text(chosen)) else '{}' end;
  v_is_picked boolean := exists (select from private.problems where id = any (v_words));
  v_has_topics boolean := exists (select from private.problems where topics && v_words);
  v_used text[] := used || array(select detail from private.log_entries where room_id = room and deed in ('solve', 'fail'));
begin
  return (
    select jsonb_agg(
      jsonb_build_array(id, title, difficulty) || case when is_first_step then '[true]' else '[]' end::jsonb
      order by array_position(v_words, id), id
    ) from (
      select id, title, difficulty, is_first_step, id = any (v_used) as is_used,
        row_number() over (partition by difficulty order by id = any (v_used), random()) as place
      from private.problems
      where not is_retired and case
        when difficulty = 'garbage' then true
        when v_is_picked then id = any (v_words)
        else (not v_has_topics or topics && v_words)
          and (difficulty = any (v_words) or not v_words && array['easy', 'medium', 'hard'])
      end
    ) ranked
    where id = any (v_words) or place <= 8
      or not is_used and place <= (select count(*) / 2 from private.problems bank where bank.difficulty = ranked.difficulty)
  );
end $$;

create function private.is_host_sitting_out(room private.rooms) returns boolean
language sql stable
return exists (select from private.seats where room_id = room.id and number = room.chosen_host and role = 'sits_out');

-- Code is taken only in a match whose players were told that the host can read it. It stays until the next match
-- starts.
create function public.save_leet99_code(room uuid, token text, match integer, problem text, source text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  c_row_bytes constant integer := 200;
  v_earlier private.leet99_code := (
    select code from private.leet99_code code
    where (room_id, seat, code.problem) = (room, v_call.seat, save_leet99_code.problem)
  );
  v_refusal text := coalesce(private.refusal_of_player(v_call, match), case
    when not exists (
      select from private.leet99_rooms where room_id = room and setup -> 'settings' @> '{"shows_code": true}'
    ) then 'not_watched'
    when not exists (select from private.problems where id = problem) then 'unknown_problem'
    when (octet_length(source) <= 50000) is not true then 'source_too_long'
  end);
  v_growth integer := coalesce(octet_length(source) - octet_length(v_earlier.source), octet_length(source) + c_row_bytes);
begin
  v_refusal := coalesce(v_refusal, private.refusal_of_storing(greatest(0, v_growth)));
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  insert into private.leet99_code values (room, v_call.seat, problem, source)
  on conflict on constraint leet99_code_pkey do update set source = excluded.source;
  return private.succeed();
end $$;

-- For the real host, unless they played that match.
create function public.read_leet99_code(room uuid, token text, seat integer, problem text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_refusal text := coalesce(private.refusal_of_real_host(v_call), (
    select 'still_playing' from private.leet99_rooms, jsonb_array_elements(setup -> 'people') person
    where room_id = room and person -> 0 = to_jsonb(v_call.seat)
  ));
begin
  if v_refusal is not null then
    return private.refuse(case when v_call.seat is null then 'no_seat' else v_refusal end);
  end if;
  return private.succeed(jsonb_build_object('source', (
    select source from private.leet99_code code
    where (room_id, code.seat, code.problem) = (room, read_leet99_code.seat, read_leet99_code.problem)
  )));
end $$;

call private.expose(
  'public.list_leet99_problems', 'public.explain_leet99_problem', 'public.save_leet99_code', 'public.read_leet99_code'
);
