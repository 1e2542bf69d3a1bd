-- Lets players listen to a group's `updates:` channel.

create or replace procedure private.allow_listening()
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
