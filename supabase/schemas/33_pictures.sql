-- Where players' pictures are kept: Supabase Storage, or an S3-compatible bucket if one is set.
--
-- A picture is reserved, uploaded, and then put to use in a room. A failed upload leaves only a
-- reservation, which the sweep clears.

create extension if not exists pgcrypto with schema extensions;

-- Empty for Supabase Storage. docs/puzzle-race.md says how to fill it in.
create table private.s3_store (
  only_row boolean primary key default true check (only_row),
  -- The bucket's own URL, in path style or not.
  bucket_url text not null check (bucket_url ~ '^https?://[^/?#]+(/[^/?#]+)?$'),
  region text not null,
  access_key_id text not null,
  secret_access_key text not null
);

create table private.pictures (
  path text primary key default gen_random_uuid() || '.jpg',
  is_in_s3 boolean not null,
  token_hash text not null,
  reserved_at timestamptz not null,
  room_id uuid references private.rooms on delete set null,
  -- As the uploader declared it. Release 1 did not note it, so its pictures count as the most allowed.
  bytes integer not null default 1000000,
  address text not null default '',
  -- Unlike `room_id` it stays when the room changes its picture, so that a takedown finds every one.
  shown_in uuid
);
create index on private.pictures (room_id);

call private.close('private.s3_store', 'private.pictures');

-- AWS Signature Version 4 in the query string. `headers` are lower-case and must be sent as given.
create function private.presign(
  store private.s3_store, method text, path text, at timestamptz, seconds integer, headers jsonb default '{}'
) returns text
language plpgsql stable as $$
declare
  v_url text[] := regexp_match(store.bucket_url || '/' || path, '^(https?://)([^/]+)(/.*)$');
  v_stamp text := to_char(at at time zone 'UTC', 'YYYYMMDD"T"HH24MISS"Z"');
  v_scope text[] := array[left(v_stamp, 8), store.region, 's3', 'aws4_request'];
  v_key bytea := convert_to('AWS4' || store.secret_access_key, 'UTF8');
  v_names text;
  v_lines text;
  v_query text;
  v_request text;
  v_part text;
begin
  select string_agg(key, ';' order by key collate "C"),
    string_agg(key || ':' || value || E'\n', '' order by key collate "C")
  into v_names, v_lines from jsonb_each_text(headers || jsonb_build_object('host', v_url[2]));
  v_query := 'X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Credential='
    || array_to_string(store.access_key_id || v_scope, '%2F')
    || '&X-Amz-Date=' || v_stamp || '&X-Amz-Expires=' || seconds
    || '&X-Amz-SignedHeaders=' || replace(v_names, ';', '%3B');
  v_request := concat_ws(E'\n', method, v_url[3], v_query, v_lines, v_names, 'UNSIGNED-PAYLOAD');
  foreach v_part in array v_scope || concat_ws(
    E'\n', 'AWS4-HMAC-SHA256', v_stamp, array_to_string(v_scope, '/'),
    encode(sha256(convert_to(v_request, 'UTF8')), 'hex')
  ) loop
    v_key := extensions.hmac(convert_to(v_part, 'UTF8'), v_key, 'sha256');
  end loop;
  return array_to_string(v_url, '') || '?' || v_query || '&X-Amz-Signature=' || encode(v_key, 'hex');
end $$;

-- The store's whole interface. A URL that starts with a slash is on the Supabase project.
create function private.picture_url(picture private.pictures, purpose text, bytes integer default null) returns text
language plpgsql as $$
declare
  v_store private.s3_store := (select s3_store from private.s3_store);
begin
  return case
    when not picture.is_in_s3 and purpose = 'read' then '/storage/v1/object/public/pictures/' || picture.path
    when not picture.is_in_s3 then '/storage/v1/object/pictures/' || picture.path
    -- Signed as of midnight, so that the URL stays the same and browsers keep the picture.
    when purpose = 'read'
      then private.presign(v_store, 'GET', picture.path, date_trunc('day', private.now(), 'UTC'), 172800)
    when purpose = 'delete' then private.presign(v_store, 'DELETE', picture.path, private.now(), 900)
    else private.presign(v_store, 'PUT', picture.path, private.now(), 900, jsonb_build_object(
      'content-length', bytes, 'content-type', 'image/jpeg', 'if-none-match', '*'
    ))
  end;
end $$;

create function private.awaits_upload(object_name text) returns boolean
language sql security definer set search_path = ''
return exists (
  select from private.pictures
  where path = object_name and not is_in_s3 and room_id is null and reserved_at > private.now() - interval '15 minutes'
);

-- With no policy to select, update or delete, nobody can list, overwrite or remove a picture.
-- `./run deploy` calls this each time, like private.allow_listening.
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

-- The pictures that take up space or still may, with their real sizes where Storage knows them. Storage can't hold an
-- upload to the size that was declared, so until then it counts as the most allowed. A reservation that was not used
-- within its 15 minutes takes none. S3 can't be asked, so there each counts until it is swept.
create function private.picture_sizes() returns table (address text, reserved_at timestamptz, bytes bigint)
language sql as $$
  select address, reserved_at,
    coalesce((object.metadata ->> 'size')::bigint, case when is_in_s3 or object.name is not null then bytes end, 1000000)
  from private.pictures left join storage.objects object on (object.bucket_id, object.name) = ('pictures', path)
  where is_in_s3 or object.name is not null or reserved_at > (select private.now()) - interval '15 minutes'
$$;

-- Against an address a picture counts at least its share of the project's bytes, or tiny ones could use up their
-- number.
create function private.has_space_for_picture(new_bytes integer, settings private.settings) returns boolean
language sql as $$
  select count(*) < settings.most_pictures
    and coalesce(sum(bytes), 0) + new_bytes <= settings.most_picture_bytes
    and coalesce(sum(greatest(bytes, settings.most_picture_bytes / greatest(settings.most_pictures, 4000))) filter (
      where address = (select private.caller_address()) and reserved_at > (select private.now()) - interval '1 day'
    ), 0) + new_bytes <= settings.most_picture_bytes_a_day
  from private.picture_sizes()
$$;

-- The sweep should have deleted these two days ago. `./run doctor` has no secret key, so anyone may ask.
create function public.count_overdue_pictures() returns jsonb
language sql security definer set search_path = ''
return private.succeed(jsonb_build_object('count', (
  select count(*) from private.pictures left join private.rooms on rooms.id = room_id
  where coalesce(active_at, reserved_at) < (select private.now()) - interval '3 days'
)));

create function public.reserve_picture(token text, bytes integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_row_bytes constant integer := 1000;
  v_settings private.settings := (select settings from private.settings);
  v_picture private.pictures;
  v_refusal text := case
    when private.token_hash(token) is null then 'bad_token'
    when bytes is null or bytes not between 1 and 1000000 then 'bad_picture'
    when private.rate_count('upload') >= v_settings.most_uploads then 'too_many_pictures'
    when not private.has_space_for_picture(bytes, v_settings) then 'too_many_pictures'
    else private.refusal_of_storing(c_row_bytes)
  end;
begin
  if v_refusal is not null then
    return private.refuse(v_refusal);
  end if;
  perform private.count_against_caller('upload');
  insert into private.pictures (is_in_s3, token_hash, reserved_at, bytes, address)
  values (
    exists (select from private.s3_store), private.token_hash(token), private.now(), bytes, private.caller_address()
  )
  returning * into v_picture;
  return private.succeed(
    jsonb_build_object('path', v_picture.path, 'url', private.picture_url(v_picture, 'upload', bytes))
  );
end $$;

-- S3 can't be asked from here, so there the uploader is believed. They can only spoil their own room.
create function private.is_uploaded_by(picture_path text, token text) returns boolean
language sql stable
return exists (
  select from private.pictures
  where path = picture_path and token_hash = private.token_hash(token)
    and (is_in_s3 or exists (select from storage.objects where bucket_id = 'pictures' and name = path))
);

-- For `./run sweep`, which deletes through the store's API and then names what is gone.
create function public.sweep_pictures(deleted text[]) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.pictures where path = any (deleted);
  perform private.forget_expired();
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'path', (picture).path, 's3_url', case when (picture).is_in_s3 then private.picture_url(picture, 'delete') end
    )), '[]')
    from (
      select picture from private.pictures picture left join private.rooms room on room.id = picture.room_id
      where coalesce(room.active_at, picture.reserved_at) < private.now() - interval '1 day' limit 100
    ) as expired
  );
end $$;

grant execute on function private.awaits_upload to anon, authenticated;
revoke all on function public.sweep_pictures from public, anon, authenticated;
grant execute on function public.sweep_pictures to service_role;
call private.expose('public.reserve_picture', 'public.count_overdue_pictures');
