-- Room codes for every game. A room leases its code and renews the lease while it needs it.
-- Each game's table refers to the code `on delete set null`, so reclaiming is one delete here.

create table private.room_codes (
  code text primary key,
  game text not null,
  expires_at timestamptz not null,
  address text not null default '',
  -- Whether a second player has come. A room that nobody joined is the first to lose its code.
  is_joined boolean not null default true
);
create index on private.room_codes (address);
create index on private.room_codes (expires_at);
call private.close('private.room_codes');

-- Tests replace it to shrink the space of codes.
create function private.code_letters() returns text
language sql stable
return 'BCDFGHJKLMNPQRSTVWXZ';

-- Without vowels no code is a word, but these still read as one.
create function private.is_offensive(code text) returns boolean
language sql immutable
return code ~ ('FC?K|FVC|FVK|PHK|SHT|CNT|KNT|CVN|CVM|DCK|CCK|KKK|NGR|NGG|FGT|FGG|TWT|WNK|SLT|SLVT|PSS|PRN|SXX|SXY|XXX'
  || '|WTF|STF|BCH|BTCH|DMN|JZZ|TTS|RTRD|NZ|WHR|SPC|KLL|KYS|DYK|CLT|PNS|BDSM|MLF|GTF|SCK|CRP');

create function private.draw_code(alphabet text, length integer) returns text
language sql volatile
return (
  select string_agg(substr(alphabet, 1 + floor(random() * char_length(alphabet))::integer, 1), '')
  from generate_series(1, length)
);

-- Null when 200 draws find nothing free, which takes a space that is all but full.
create function private.claim_code(for_game text, length integer, has_guests boolean default true) returns text
language plpgsql as $$
declare
  -- Long codes also have the digits that look like no vowel.
  v_alphabet text := private.code_letters() || case when length > 4 then '256789' else '' end;
  v_code text;
begin
  for attempt in 1..200 loop
    v_code := private.draw_code(v_alphabet, length);
    -- Looking first avoids waiting on a code that another call is reclaiming.
    continue when private.is_offensive(v_code) or exists (select from private.room_codes where code = v_code);
    insert into private.room_codes values (
      v_code, for_game, private.now() + interval '2 hours', private.caller_address(), has_guests
    )
    on conflict do nothing;
    if found then
      return v_code;
    end if;
  end loop;
  return null;
end $$;

-- If another call has the code locked this does nothing, and a later call renews the lease.
create function private.lease_code(leased text, lease interval) returns void
language plpgsql as $$
declare
  v_until timestamptz := private.now() + lease;
begin
  update private.room_codes set expires_at = v_until where code = (
    select code from private.room_codes
    where code = leased and expires_at not between v_until - interval '1 minute' and v_until
    for no key update skip locked
  );
end $$;

create function private.note_joined(joined text) returns void
language plpgsql as $$
begin
  update private.room_codes set is_joined = true
  where code = (
    select code from private.room_codes where code = joined and not is_joined for no key update skip locked
  );
end $$;

-- Makes way for a new room by ending the lease of one that nobody joined, and whose creator has been silent
-- for 10 minutes. With an address it looks only at that one's rooms. Returns whether there was one.
create function private.expire_unjoined_code(of_address text) returns boolean
language plpgsql as $$
declare
  v_now timestamptz := private.now();
begin
  update private.room_codes set expires_at = v_now where code = (
    select code from private.room_codes
    where not is_joined and address = coalesce(of_address, address)
      and expires_at > v_now and expires_at <= v_now + interval '2 hours' - interval '10 minutes'
    order by expires_at limit 1 for no key update skip locked
  );
  return found;
end $$;

-- Returns a code to the pool at once. The caller holds the lock of the room that has it.
create function private.free_code(freed text) returns void
language plpgsql as $$
begin
  delete from private.room_codes
  where code = (select code from private.room_codes where code = freed for update skip locked);
end $$;

-- Adds a code to those that a room has had. It keeps the first and the latest 49.
create function private.with_code(codes text[], code text) returns text[]
language sql immutable
return case
  when code is null or code = any(codes) then codes
  else codes[:1] || codes[greatest(2, cardinality(codes) - 47):] || code
end;

-- Frees up to 20 expired codes. Deleting a code writes to its room, and every other call locks a room
-- before its code, so this does too. It skips whatever is locked, and so never waits.
create function private.reclaim_codes() returns void
language plpgsql as $$
declare
  v_now timestamptz := private.now();
  v_expired text[] := array(select code from private.room_codes where expires_at <= v_now order by expires_at limit 20);
  v_locked text[];
begin
  v_locked := array(select room_code from public.duels where room_code = any (v_expired) for update skip locked)
    || array(select code from private.rooms where code = any (v_expired) for update skip locked);
  delete from private.room_codes where code in (
    select code from private.room_codes expired
    where code = any (v_expired) and expires_at <= v_now and (
      code = any (v_locked)
      or not exists (select from public.duels where room_code = expired.code)
      and not exists (select from private.rooms where code = expired.code)
    )
    for update skip locked
  );
end $$;

-- What a room is taken to store. It covers a whole duel, with its indexes.
create function private.room_bytes() returns integer
language sql immutable
return 4000;

-- A code for a room that the caller wants to open, or why they may not. Call it with no room locked.
create function private.code_for_new_room(for_game text, length integer, out new_code text, out refusal text)
language plpgsql as $$
declare
  v_settings private.settings := (select settings from private.settings);
  v_address text := private.caller_address();
  v_now timestamptz := private.now();
begin
  if private.rate_count('create') >= v_settings.most_rooms_created then
    refusal := 'too_many_rooms';
    return;
  end if;
  if (select count(*) from private.room_codes where address = v_address and expires_at > v_now)
    >= v_settings.most_rooms_held
    and not private.expire_unjoined_code(v_address) then
    refusal := 'too_many_open_rooms';
  elsif (select count(*) from private.room_codes where expires_at > v_now) >= v_settings.most_live_rooms
    and not private.expire_unjoined_code(null) then
    refusal := 'server_full';
  end if;
  perform private.reclaim_codes();
  delete from private.messages_sent where ctid = any(array(
    select ctid from private.messages_sent where span = '5 s' and starts_at < v_now - interval '2 minutes'
    order by starts_at limit 2000 for update skip locked
  ));
  refusal := coalesce(refusal, private.refusal_of_storing(private.room_bytes()));
  if refusal is null then
    perform private.count_against_caller('create');
    new_code := private.claim_code(for_game, length, has_guests => false);
    refusal := case when new_code is null then 'server_full' end;
  end if;
end $$;

create function private.clean_code(typed text) returns text
language sql immutable
return case when octet_length(typed) <= 64 then upper(regexp_replace(typed, '\s', '', 'g')) end;

-- Why a newcomer to `for_game` can't use this code, or null. Past the limit a right code is refused
-- too, or guessing could go on.
create function private.refusal_of_code(typed text, for_game text, is_open boolean) returns text
language plpgsql as $$
declare
  v_other_game text := (
    select game from private.room_codes where code = private.clean_code(typed) and game <> for_game
  );
  v_this_code text := concat('code ', private.clean_code(typed));
begin
  if private.rate_count('wrong_code') >= (select most_wrong_codes from private.settings) then
    return 'too_many_guesses';
  elsif v_other_game is not null then
    return 'code_is_for_' || v_other_game;
  elsif not is_open then
    -- A dead link that a whole class opens is one guess, and no more.
    if private.rate_count(v_this_code) = 0 then
      perform private.count_against_caller(v_this_code);
      perform private.count_against_caller('wrong_code');
    end if;
    return 'unknown_code';
  end if;
  return null;
end $$;
