-- What a Supabase project has before its first migration. Safe to run again.

do $$
begin
  if to_regrole('anon') is null then
    create role anon nologin noinherit;
    create role authenticated nologin noinherit;
    create role service_role nologin noinherit bypassrls;
    create role postgres login bypassrls in role anon, authenticated, service_role;
  end if;
  -- PostgREST applies this when it takes on the role. Lite doesn't, so its connections are given the same.
  if not exists (select from pg_roles where rolname = 'anon' and 'statement_timeout=3s' = any (rolconfig)) then
    alter role anon set statement_timeout = '3s';
  end if;
  execute format('grant create on database %I to postgres', current_database());
end $$;

grant all on schema public to postgres;

create schema if not exists realtime;
grant usage on schema realtime to postgres, anon, authenticated, service_role;

create schema if not exists extensions authorization postgres;
create extension if not exists pgcrypto with schema extensions;

-- Lite serves Storage from these two tables.
create schema if not exists storage;
grant usage on schema storage to postgres, anon, authenticated, service_role;

create table if not exists storage.buckets (
  id text primary key,
  name text not null unique,
  public boolean default false,
  file_size_limit bigint,
  allowed_mime_types text[],
  owner uuid,
  owner_id text,
  created_at timestamptz default now(),
  updated_at timestamptz default now()
);

create table if not exists storage.objects (
  id uuid primary key default gen_random_uuid(),
  bucket_id text references storage.buckets,
  name text,
  path_tokens text[] generated always as (string_to_array(name, '/')) stored,
  version text,
  metadata jsonb,
  user_metadata jsonb,
  owner uuid,
  owner_id text,
  created_at timestamptz default now(),
  updated_at timestamptz default now(),
  last_accessed_at timestamptz default now(),
  unique (bucket_id, name)
);
alter table storage.buckets enable row level security, owner to postgres;
alter table storage.objects enable row level security, owner to postgres;
grant all on storage.buckets, storage.objects to anon, authenticated, service_role;

-- The Supabase CLI's own record of applied migrations.
create schema if not exists supabase_migrations authorization postgres;
create table if not exists supabase_migrations.schema_migrations (
  version text primary key,
  statements text[],
  name text
);
alter table supabase_migrations.schema_migrations owner to postgres;
