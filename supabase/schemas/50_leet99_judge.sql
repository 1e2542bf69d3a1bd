-- Leet 99's problems, and the verdict on a submit. Code runs on the player's device; only its
-- outputs come here, where the hidden tests' expected ones are.

create table private.problems (
  -- Also the name of the function to write.
  id text primary key,
  difficulty text not null check (difficulty in ('garbage', 'easy', 'medium', 'hard')),
  title text not null,
  statement text not null,
  starter text not null,
  hints text[] not null,
  any_order boolean not null,
  -- A JSON list of arguments for each test, public ones first. As text, big integers survive any client.
  inputs text[] not null,
  expected text[] not null,
  public_tests integer not null,
  -- A problem whose file is gone is no longer dealt, but a page that has it open can still submit.
  is_retired boolean not null default false,
  topics text[] not null default '{}',
  is_first_step boolean not null default false,
  idea text not null default '',
  solution text not null default ''
);
call private.close('private.problems');

-- The same rule as `same_data` in Rust; tests/fixtures/judge.json holds both to it.
create function private.same_data(got jsonb, expected jsonb, any_order boolean default false) returns boolean
language plpgsql immutable as $$
declare
  v_item jsonb;
  v_match integer;
begin
  if jsonb_typeof(got) is distinct from jsonb_typeof(expected) then
    return false;
  elsif jsonb_typeof(expected) = 'number' and scale(expected::numeric) > 0 then
    return abs(got::numeric - expected::numeric) <= 1e-6 * greatest(1, abs(expected::numeric));
  elsif jsonb_typeof(expected) = 'object' then
    return not exists (
      select from jsonb_each(got) mine full join jsonb_each(expected) theirs using (key)
      where not private.same_data(mine.value, theirs.value)
    );
  elsif jsonb_typeof(expected) <> 'array' then
    return got = expected;
  elsif jsonb_array_length(got) <> jsonb_array_length(expected) then
    return false;
  end if;
  for v_item in select jsonb_array_elements(expected) loop
    select place - 1 into v_match from jsonb_array_elements(got) with ordinality as items (item, place)
    where case when any_order or place = 1 then private.same_data(item, v_item) end limit 1;
    if not found then
      return false;
    end if;
    got := got - v_match;
  end loop;
  return true;
end $$;

-- `outputs` is a JSON list with the result of every test.
create function private.passes(problem private.problems, outputs text) returns boolean
language plpgsql immutable as $$
declare
  v_outputs jsonb;
begin
  v_outputs := outputs::jsonb;
  return coalesce(jsonb_array_length(v_outputs) = cardinality(problem.expected), false) and not exists (
    select from unnest(problem.expected) with ordinality as tests (expected, place)
    where not private.same_data(v_outputs -> (place::integer - 1), expected::jsonb, problem.any_order)
  );
exception when data_exception or program_limit_exceeded then
  -- Not JSON, not a list, or more than Postgres can hold: each is just a wrong answer.
  return false;
end $$;

-- Covers all that a page is dealt to test with, so that its submit is refused and not failed once that changes.
create function private.revision_of(problem private.problems) returns text
language sql stable
return left(md5((problem.inputs, problem.expected[:problem.public_tests], problem.any_order)::text), 8);

create function private.refusal_of_outputs(problem private.problems, revision text, outputs text) returns text
language sql stable
return case
  when problem.id is null then 'unknown_problem'
  when revision <> private.revision_of(problem) then 'problem_changed'
  when octet_length(outputs) > 100000 then 'outputs_too_long'
end;

-- `wanted` asks for a problem by id. Otherwise one is drawn at random, and from outside `seen` (ids
-- with commas between) until none is left.
create function public.deal_leet99_problem(wanted text, seen text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_seen text[] := string_to_array(left(seen, 16000), ',');
begin
  return private.succeed((
    select jsonb_build_object('problem', jsonb_build_object(
      'id', id, 'difficulty', difficulty, 'title', title, 'statement', statement, 'starter', starter, 'hints', hints,
      'any_order', any_order, 'inputs', inputs, 'expected', expected[:public_tests],
      'revision', private.revision_of(problems)
    ))
    from private.problems where not is_retired or id = wanted
    order by id is distinct from wanted, coalesce(id = any (v_seen), false), random() limit 1
  ));
end $$;

create function public.judge_leet99_solution(problem text, revision text, outputs text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_problem private.problems := (select problems from private.problems where id = problem);
  v_refusal text := coalesce(private.refusal_of_outputs(v_problem, revision, outputs), case
    when private.rate_count('submit') >= (select most_submits from private.settings) then 'too_many_submits'
  end);
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  perform private.count_against_caller('submit');
  return private.succeed(jsonb_build_object('passed', private.passes(v_problem, outputs)));
end $$;

call private.expose('public.deal_leet99_problem', 'public.judge_leet99_solution');
