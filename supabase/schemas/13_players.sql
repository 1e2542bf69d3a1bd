-- Players as every game knows them: a name, a token that proves a seat, and an address.

-- Hex SHA-256, or null for what can't be a token. Only this is stored, so a leaked table opens no seat.
create function private.token_hash(token text) returns text
language sql stable
return case when octet_length(token) between 32 and 128 then encode(sha256(convert_to(token, 'UTF8')), 'hex') end;

-- A retry can arrive while the first attempt is still running. This lock stops them making two rooms.
create function private.lock_token(token_hash text) returns void
language sql volatile
return pg_advisory_xact_lock(hashtextextended(token_hash, 0));

-- A line of a player's text, or its `fault`: blank or too_long. The same rule as `text::clean_line`;
-- tests/fixtures/shared-rules.json holds both to it.
create function private.clean_line(typed text, max_graphemes integer, max_bytes integer, out clean text, out fault text)
language plpgsql immutable as $$
begin
  if octet_length(typed) > 4000 then
    fault := 'too_long';
    return;
  end if;
  clean := regexp_replace(coalesce(typed, ''), private.unwanted_pattern(), '', 'g');
  clean := btrim(regexp_replace(clean, private.space_pattern() || '+', ' ', 'g'));
  if regexp_replace(clean, private.invisible_pattern(), '', 'g') = '' then
    fault := 'blank';
  elsif octet_length(clean) > max_bytes or regexp_count(clean, private.grapheme_pattern()) > max_graphemes then
    fault := 'too_long';
  end if;
end $$;

create function private.clean_name(typed text, out clean text, out refusal text)
language sql immutable as $$
  select clean, 'name_' || fault from private.clean_line(typed, 20, 800)
$$;

-- Someone who asks for a seat, or the `refusal` that their token or name earns.
create type private.newcomer as (token_hash text, name text, refusal text);

create function private.check_newcomer(token text, typed_name text) returns private.newcomer
language sql stable
return (
  select (hash, clean, case when hash is null then 'bad_token' else refusal end)::private.newcomer
  from private.token_hash(token) hash, private.clean_name(typed_name)
);

create function private.is_same_name(one text, other text) returns boolean
language sql immutable
return lower(normalize(one, nfkc)) = lower(normalize(other, nfkc));

-- Addresses are stored only like this. One IPv6 line holds a whole /64, so that counts as one address.
create function private.address_hash(address text) returns text
language plpgsql stable as $$
begin
  if address like '%:%' and address not like '%.%' then
    begin
      address := network(set_masklen(address::inet, 64));
    exception when invalid_text_representation then
      null;
    end;
  end if;
  return (select encode(extensions.hmac(address, address_key::text, 'sha256'), 'hex') from private.settings);
end $$;

-- A caller can forge these headers, so limits by address are best effort.
create function private.caller_address() returns text
language plpgsql stable as $$
begin
  return (
    select private.address_hash(left(
      btrim(split_part(coalesce(headers ->> 'cf-connecting-ip', headers ->> 'x-forwarded-for', ''), ',', 1)), 64
    ))
    from (select nullif(current_setting('request.headers', true), '')::jsonb) as request (headers)
  );
end $$;

create table private.rate_counts (
  address text not null,
  action text not null,
  resets_at timestamptz not null,
  count integer not null,
  primary key (address, action)
);
create index on private.rate_counts (resets_at);
call private.close('private.rate_counts');

create function private.rate_count(action text) returns integer
language sql volatile
return coalesce((
  select counted.count from private.rate_counts counted
  where counted.address = (select private.caller_address())
    and counted.action = rate_count.action
    and counted.resets_at > private.now()
), 0);

create function private.count_against_caller(counted_action text) returns void
language plpgsql as $$
declare
  v_now timestamptz := private.now();
begin
  insert into private.rate_counts as counted (address, action, resets_at, count)
  values (private.caller_address(), counted_action, v_now + interval '10 minutes', 1)
  on conflict (address, action) do update set
    count = case when counted.resets_at > v_now then counted.count + 1 else 1 end,
    resets_at = case when counted.resets_at > v_now then counted.resets_at else excluded.resets_at end;

  -- Each count clears more than it adds, so addresses aren't kept and the table stays small.
  delete from private.rate_counts where (address, action) in (
    select address, action from private.rate_counts
    where resets_at <= v_now order by resets_at limit 10 for update skip locked
  );
end $$;

-- Roughly what each address has added to the database today.
create table private.stored_bytes (
  day date not null,
  address text not null,
  bytes bigint not null,
  primary key (day, address)
);
call private.close('private.stored_bytes');

create function private.may_store(new_bytes integer) returns boolean
language plpgsql as $$
declare
  v_today date := private.now() at time zone 'UTC';
  v_address text := private.caller_address();
begin
  return new_bytes + coalesce((select bytes from private.stored_bytes where (day, address) = (v_today, v_address)), 0)
    <= (select most_stored_bytes_a_day from private.settings);
end $$;

-- Counts `new_bytes` against the caller, or gives the refusal if that would pass their limit.
create function private.refusal_of_storing(new_bytes integer) returns text
language plpgsql as $$
declare
  v_today date := private.now() at time zone 'UTC';
begin
  if not private.may_store(new_bytes) then
    return 'too_much_stored';
  end if;
  insert into private.stored_bytes as stored values (v_today, private.caller_address(), new_bytes)
  on conflict (day, address) do update set bytes = stored.bytes + new_bytes;
  delete from private.stored_bytes where ctid = any(array(
    select ctid from private.stored_bytes where day < v_today order by day limit 10 for update skip locked
  ));
  return null;
end $$;
