-- Broadcasts, and who may listen to them.

-- Heartbeats deliver whatever a broadcast misses, so a Realtime that is absent, broken or waiting
-- for a lock must not fail the player's action.
create function private.broadcast(topic text, snapshot jsonb) returns void
language plpgsql set lock_timeout = '100ms' as $$
begin
  perform realtime.send(snapshot, 'snapshot', topic, true);
exception when others then
  raise warning 'A broadcast was not sent: %', sqlerrm;
end $$;

-- The messages that Realtime bills, for each 5 s and for each day. Each database process has rows of its own, so no
-- call waits for another's.
create table private.messages_sent (
  span interval not null,
  starts_at timestamptz not null,
  process integer not null,
  count integer not null,
  primary key (span, starts_at, process)
);
call private.close('private.messages_sent');

-- Realtime measures its rate over a minute.
create function private.messages_in_last_minute() returns bigint
language plpgsql as $$
declare
  v_now timestamptz := private.now();
begin
  return (
    select coalesce(sum(count), 0) from private.messages_sent
    where span = '5 s' and starts_at between v_now - interval '65 s' and v_now
  );
end $$;

-- Counts `cost` messages as sent, unless that would take the whole project past `share` of its plan's rate. Realtime
-- would then close every channel, so the less urgent a broadcast is, the smaller its share.
create function private.may_send(cost integer, share numeric) returns boolean
language plpgsql as $$
declare
  v_now timestamptz := private.now();
begin
  if private.messages_in_last_minute() + cost > share * 60 * (select most_messages_a_second from private.settings) then
    return false;
  end if;
  insert into private.messages_sent as sent
  select span, date_bin(span, v_now, 'epoch'), pg_backend_pid(), cost from unnest('{5 s, 1 day}'::interval[]) span
  on conflict (span, starts_at, process) do update set count = sent.count + cost;
  return true;
end $$;

-- The id in a topic can't be guessed, so knowing it is the permission to listen. With no insert
-- policy, nobody but the referee can send. The prefixes are listed, since the project may serve other apps.
-- `./run deploy` calls this each time, because a project may have refused it to a migration.
create procedure private.allow_listening()
language plpgsql set search_path = '' as $$
begin
  drop policy if exists "anyone who knows a room's topic may listen" on realtime.messages;
  create policy "anyone who knows a room's topic may listen" on realtime.messages for select to anon, authenticated
  using (
    extension = 'broadcast'
    and topic = (select realtime.topic())
    and topic ~ '^(duels|duel_players|round_results|room|updates):[0-9a-f-]{36}$'
  );
exception when insufficient_privilege or undefined_table then
  -- Games still play, on heartbeats alone. `./run doctor` reports it.
  raise warning 'Realtime is not set up. In the SQL Editor, run: call private.allow_listening();';
end $$;
call private.allow_listening();
