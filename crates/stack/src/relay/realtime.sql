-- What the Realtime server adds to a database when it first connects. Safe to run again.

create table if not exists realtime.messages (
  id uuid not null default gen_random_uuid(),
  topic text not null,
  extension text not null,
  event text,
  payload jsonb,
  private boolean default false,
  inserted_at timestamptz not null default now()
);
alter table realtime.messages enable row level security;
grant select, insert on realtime.messages to anon, authenticated, service_role;
-- Supabase lets `postgres` create policies here through an extension. Plain Postgres needs an owner.
alter table realtime.messages owner to postgres;
create index if not exists messages_by_id on realtime.messages (id);

create or replace function realtime.topic() returns text
language sql stable
return nullif(current_setting('realtime.topic', true), '');

-- A notification stands in for logical replication: it too is sent on commit, in commit order.
create or replace function realtime.send(payload jsonb, event text, topic text, private boolean default true)
returns void
language plpgsql as $$
declare
  v_id uuid := gen_random_uuid();
begin
  insert into realtime.messages (id, topic, extension, event, payload, private)
  values (v_id, topic, 'broadcast', event, jsonb_build_object('id', v_id) || payload, private);
  perform pg_notify('realtime_messages', v_id::text);
exception when others then
  raise warning 'ErrorSendingBroadcastMessage: %', sqlerrm;
end $$;
