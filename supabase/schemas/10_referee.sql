-- What every game's referee shares: a private schema, the clock, refusals and settings.
--
-- Clients reach only the functions passed to private.expose. Those run as their owner with an empty
-- search path, which the helpers that they call inherit.

create schema private;
revoke all on schema private from public, anon, authenticated;

-- A player who is signed in to Supabase may do just what an anonymous one may.
create procedure private.expose(variadic functions regproc[])
language plpgsql set search_path = '' as $$
declare
  v_function regprocedure;
begin
  foreach v_function in array functions loop
    execute format('revoke all on function %s from public, anon, authenticated, service_role', v_function);
    execute format('grant execute on function %s to anon, authenticated', v_function);
  end loop;
  notify pgrst, 'reload schema';
end $$;

-- Older projects grant new tables to everyone, so each is closed by name.
create procedure private.close(variadic tables regclass[])
language plpgsql set search_path = '' as $$
declare
  v_table regclass;
begin
  foreach v_table in array tables loop
    execute format('alter table %s enable row level security', v_table);
    execute format('revoke all on table %s from public, anon, authenticated', v_table);
  end loop;
end $$;

-- The only reading of the time. Tests replace it to move the clock.
create function private.now() returns timestamptz
language sql volatile
return clock_timestamp()::timestamptz (3);

create function private.epoch_ms(instant timestamptz) returns bigint
language sql stable
return (date_part('epoch', instant) * 1000)::bigint;

-- Refusals are values, not errors: an error would roll back rate counts and overdue settling.
create function private.refuse(code text) returns jsonb
language sql volatile
return jsonb_build_object('now', private.epoch_ms(private.now()), 'refused', code);

create function private.succeed(fields jsonb default '{}') returns jsonb
language sql volatile
return jsonb_build_object('now', private.epoch_ms(private.now()), 'refused', null) || fields;

-- Pages send `x-client-info: duelz/N`. Release 1's, and programs that send nothing, speak protocol 1.
create function private.caller_protocol() returns integer
language sql stable
return coalesce(substring(
  nullif(current_setting('request.headers', true), '')::jsonb ->> 'x-client-info', '^duelz/([1-9][0-9]{0,3})$'
)::integer, 1);

-- Pages send their language as `content-language`. Earlier releases, and programs that send nothing, get English.
create function private.caller_language() returns text
language sql stable
return coalesce(substring(
  lower(nullif(current_setting('request.headers', true), '')::jsonb ->> 'content-language'), '^([a-z]{2,3})(?:-|$)'
), 'en');

-- One row. A maintainer may update it.
create table private.settings (
  only_row boolean primary key default true check (only_row),
  most_live_rooms integer not null default 10000,
  most_rooms_created integer not null default 1000,
  most_wrong_codes integer not null default 500,
  most_uploads integer not null default 500,
  most_pictures integer not null default 4000,
  most_submits integer not null default 5000,
  most_rooms_held integer not null default 1000,
  most_picture_bytes bigint not null default 800000000,
  most_picture_bytes_a_day bigint not null default 100000000,
  most_stored_bytes_a_day bigint not null default 25000000,
  -- The limits of the project's Supabase plan. These are the free plan's.
  most_messages_a_second integer not null default 100,
  most_sockets integer not null default 200,
  address_key uuid not null default gen_random_uuid()
);
call private.close('private.settings');

-- The database's clock can step back, but a room's must not, or later actions would seem earlier.
-- A room's time is the database's plus an offset, which grows by just enough to pass `latest`, the last
-- time that the room used. Its time then goes on at the usual pace.
create function private.room_time(latest timestamptz, inout clock_offset interval, out at timestamptz)
language plpgsql as $$
begin
  at := private.now() + clock_offset;
  if at < latest then
    clock_offset := clock_offset + (private.epoch_ms(latest) - private.epoch_ms(at) + 1) * interval '1 ms';
    at := latest + interval '1 ms';
  end if;
end $$;
