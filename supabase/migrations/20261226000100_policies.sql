-- Lets signed-in players listen and upload too. A project may refuse changes to Supabase's own schemas,
-- so the policies are made by procedures that `./run deploy` calls again.

create or replace procedure private.allow_listening()
language plpgsql set search_path = '' as $$
begin
  drop policy if exists "anyone who knows a room's topic may listen" on realtime.messages;
  create policy "anyone who knows a room's topic may listen" on realtime.messages for select to anon, authenticated
  using (
    extension = 'broadcast'
    and topic = (select realtime.topic())
    and topic ~ '^(duels|duel_players|round_results|room):[0-9a-f-]{36}$'
  );
exception when insufficient_privilege or undefined_table then
  -- Games still play, on heartbeats alone. `./run doctor` reports it.
  raise warning 'Realtime is not set up. In the SQL Editor, run: call private.allow_listening();';
end $$;
call private.allow_listening();

create procedure private.allow_uploading()
language plpgsql set search_path = '' as $$
begin
  insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
  values ('pictures', 'pictures', true, 1000000, '{image/jpeg}')
  on conflict (id) do update set (public, file_size_limit, allowed_mime_types) = (true, 1000000, '{image/jpeg}');
  drop policy if exists "a reserved picture may be uploaded" on storage.objects;
  create policy "a reserved picture may be uploaded" on storage.objects for insert to anon, authenticated
  with check (bucket_id = 'pictures' and private.awaits_upload(name));
exception when insufficient_privilege then
  -- Races still play, with the built-in pictures. `./run doctor` reports it.
  raise warning 'Storage is not set up. In the SQL Editor, run: call private.allow_uploading();';
end $$;
call private.allow_uploading();

revoke all on procedure private.allow_uploading from public;
