-- The steps of a timed puzzle's round, in the duel and in Puzzle Party: it is released, opens, and closes.

-- `puzzle` has a kind, a prompt, answers, playback_ms and perhaps time_ms and words.
-- The prompt is a secret until `is_released`.
create type private.timed_round as (number integer, puzzle jsonb, starts_at timestamptz, is_released boolean);

-- From a game's start until its first round, or until a race or a match begins.
create function private.countdown() returns interval
language sql immutable
return interval '5 s';

-- A prompt is sent this long before it is shown, so that every screen can show it at the same instant.
create function private.release_lead() returns interval
language sql immutable
return interval '1.5 s';

-- The duel's time to answer. What is left of any other is stored as its share of this.
create function private.round_ms() returns integer
language sql immutable
return 30000;

create function private.time_to_answer(round private.timed_round) returns integer
language sql immutable
return coalesce((round.puzzle ->> 'time_ms')::integer, private.round_ms());

-- A device's own measure of an answer's time is believed for up to this much lag.
create function private.lag_allowance_ms() returns integer
language sql immutable
return 1000;

create function private.releases_at(round private.timed_round) returns timestamptz
language sql stable
return round.starts_at - private.release_lead();

-- When its clock begins.
create function private.opens_at(round private.timed_round) returns timestamptz
language sql stable
return round.starts_at + (round.puzzle ->> 'playback_ms')::integer * interval '1 ms';

-- When the last answer that was given in time could arrive.
create function private.closes_at(round private.timed_round) returns timestamptz
language sql stable
return private.opens_at(round) + (private.time_to_answer(round) + private.lag_allowance_ms()) * interval '1 ms';

-- A start that passed with nobody asking, as in an outage, is put off rather than lost.
create function private.release_if_due(inout round private.timed_round, at timestamptz)
language plpgsql stable as $$
begin
  if at >= round.starts_at then
    round.starts_at := at + private.release_lead();
  end if;
  round.is_released := at >= private.releases_at(round);
end $$;

-- All that a player may see of the round in play.
create function private.shown_round(round private.timed_round) returns jsonb
language sql stable
return jsonb_build_object(
  'number', round.number,
  'kind', round.puzzle -> 'kind',
  'starts_at', private.epoch_ms(round.starts_at),
  'playback_ms', round.puzzle -> 'playback_ms',
  'time_ms', private.time_to_answer(round),
  'prompt', case when round.is_released then round.puzzle -> 'prompt' end
);

-- The next three are also in Rust; tests/fixtures/shared-rules.json holds both sides to them.
create function private.round_score(is_correct boolean, ms_remaining integer) returns integer
language sql immutable
return case when is_correct then 100 + 5 * (ms_remaining / 1000) else 0 end;

create function private.clean_answer(typed text, out clean text, out refusal text)
language plpgsql immutable as $$
begin
  if octet_length(typed) > 1000 then
    refusal := 'answer_too_long';
    return;
  end if;
  clean := regexp_replace(coalesce(typed, ''), private.invisible_pattern(), '', 'g');
  clean := upper(private.narrow(clean) collate "C");
  refusal := case when clean = '' then 'answer_blank' when char_length(clean) > 64 then 'answer_too_long' end;
  clean := regexp_replace(clean, '^0+(?=[0-9]+$)', '');
end $$;

-- A clean answer as the banks spell it. Ñ is a letter of its own, and so are Ä, Ö and Ü in German.
create function private.without_accents(answer text, words text) returns text
language plpgsql immutable as $$
begin
  if coalesce(words, 'en') = 'en' then
    return answer;
  end if;
  answer := regexp_replace(normalize(answer), '[œŒ]', 'OE', 'g');
  answer := translate(answer, 'áàâãÁÀÂÃçÇéèêëÉÈÊËíîïÍÎÏóôõÓÔÕúùûÚÙÛ', 'AAAAAAAACCEEEEEEEEIIIIIIOOOOOOUUUUUU');
  return case when words = 'de' then answer else translate(answer, 'äÄöÖüÜ', 'AAOOUU') end;
end $$;

-- What is left, scaled to 30 s, for an answer that arrives `at`: negative if it is too late, and null if it is too
-- early. `elapsed_ms` is the device's own measure, and `stepped_at` is when the database's clock last stepped back.
create function private.time_left(
  round private.timed_round, at timestamptz, stepped_at timestamptz, elapsed_ms integer
) returns bigint
language plpgsql stable as $$
declare
  v_observed bigint := private.epoch_ms(at) - private.epoch_ms(private.opens_at(round));
  v_time integer := private.time_to_answer(round);
  v_taken numeric;
begin
  if stepped_at >= private.releases_at(round) then
    -- When the database's clock steps back, the room's loses the time since the call before. The device knows it.
    v_observed := greatest(v_observed, elapsed_ms);
  end if;
  if not round.is_released or (v_observed >= 0) is not true then
    return null;
  end if;
  v_taken := greatest(least(elapsed_ms, v_observed), v_observed - private.lag_allowance_ms(), 0);
  return floor((v_time - v_taken) * private.round_ms() / v_time);
end $$;

create type private.judged_answer as (
  answer text, is_correct boolean, ms_remaining integer, score integer, refusal text
);

-- Judges what was typed for the round `number`, while `round` is in play. `is_over` is whether the one meant has ended.
create function private.judge_answer(
  round private.timed_round, number integer, is_over boolean, typed text, ms_left bigint
) returns private.judged_answer
language plpgsql stable as $$
declare
  v_judged private.judged_answer;
begin
  select clean, refusal into v_judged.answer, v_judged.refusal from private.clean_answer(typed);
  v_judged.refusal := coalesce(v_judged.refusal, case
    when is_over then 'too_late'
    when number > round.number or ms_left is null then 'too_early'
    when ms_left < 0 then 'too_late'
  end);
  if v_judged.refusal is null then
    v_judged.answer := private.without_accents(v_judged.answer, round.puzzle ->> 'words');
    v_judged.is_correct := round.puzzle -> 'answers' ? v_judged.answer;
    v_judged.ms_remaining := ms_left;
    v_judged.score := private.round_score(v_judged.is_correct, v_judged.ms_remaining);
  end if;
  return v_judged;
end $$;
