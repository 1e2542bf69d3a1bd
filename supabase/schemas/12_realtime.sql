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
