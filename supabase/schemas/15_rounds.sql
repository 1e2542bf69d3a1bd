-- How an answer to a timed puzzle is read, timed and scored, in the duel and in Puzzle Party.

-- The next two are also in Rust; tests/fixtures/shared-rules.json holds both sides to them.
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

-- What is left of the 30 s for an answer that arrives `at`: negative if it is too late, and null if it is too early.
-- `elapsed_ms` is the device's own measure, which is believed for up to a second of lag.
create function private.time_left(opens_at timestamptz, at timestamptz, clock_offset interval, elapsed_ms integer) returns bigint
language plpgsql stable as $$
declare
  c_lag_allowance constant integer := 1000;
  c_round_ms constant integer := 30000;
  -- When the database's clock steps back, the room's loses the time since the call before. The device knows it.
  v_observed bigint := greatest(private.epoch_ms(at) - private.epoch_ms(opens_at), case when clock_offset > '0' then elapsed_ms end);
begin
  return case when v_observed >= 0 then c_round_ms - greatest(least(elapsed_ms, v_observed), v_observed - c_lag_allowance, 0) end;
end $$;
