-- What `./run status` and `./run takedown` call, with the secret key.

-- Counts and sizes only: no name, address, code or id.
create function public.project_status() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_now timestamptz := private.now();
  v_today date := v_now at time zone 'UTC';
  v_settings jsonb := (select to_jsonb(settings) from private.settings);
begin
  return jsonb_build_object(
    'live_rooms', (
      select coalesce(jsonb_object_agg(game, rooms), '{}')
      from (select game, count(*) as rooms from private.room_codes where expires_at > v_now group by game) live
    ),
    'games', (
      select coalesce(jsonb_agg(days order by day, game), '[]') from (
        select day, game, count from private.games_started where day > v_today - 7
        union all
        select (created_at at time zone 'UTC')::date, 'duel', count(*) from public.duels
        where created_at >= (v_today - 6)::timestamp at time zone 'UTC' and status <> 'waiting' group by 1
      ) days
    ),
    'database_bytes', pg_database_size(current_database()),
    'limits', (
      select jsonb_agg(jsonb_build_object('name', name, 'used', coalesce(used, 0), 'limit', v_settings -> name))
      from (values
        ('most_live_rooms', (select count(*) from private.room_codes where expires_at > v_now)),
        ('most_pictures', (select count(*) from private.picture_sizes())),
        ('most_picture_bytes', (select sum(bytes) from private.picture_sizes())),
        (
          'most_rooms_held', (
            select count(*) from private.room_codes where expires_at > v_now group by address order by 1 desc limit 1
          )
        ),
        ('most_picture_bytes_a_day', (
          select sum(bytes) from private.picture_sizes() where reserved_at > v_now - interval '1 day' group by address
          order by 1 desc limit 1
        )),
        ('most_stored_bytes_a_day', (select max(bytes) from private.stored_bytes where day = v_today)),
        (
          'most_rooms_created',
          (select max(count) from private.rate_counts where action = 'create' and resets_at > v_now)
        ),
        (
          'most_wrong_codes',
          (select max(count) from private.rate_counts where action = 'wrong_code' and resets_at > v_now)
        ),
        ('most_uploads', (select max(count) from private.rate_counts where action = 'upload' and resets_at > v_now)),
        ('most_submits', (select max(count) from private.rate_counts where action = 'submit' and resets_at > v_now))
      ) limits (name, used)
    )
  );
end $$;

-- Deletes the room that has the code or the picture, and marks its pictures for the next sweep.
create function public.take_down(code text, picture text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_code text := private.clean_code(code);
  v_room uuid := coalesce(
    (select id from private.rooms where rooms.code = v_code),
    (select room_id from private.pictures where path = picture)
  );
  v_closed_code text;
  v_rooms integer;
  v_pictures integer;
begin
  perform from private.rooms where id = v_room for update;
  update private.pictures set reserved_at = 'epoch', room_id = null where path = picture or room_id = v_room;
  get diagnostics v_pictures = row_count;
  delete from private.rooms where id = v_room returning rooms.code into v_closed_code;
  if not found then
    delete from public.duels where room_code = v_code returning room_code into v_closed_code;
  end if;
  v_rooms := found::integer;
  delete from private.room_codes where room_codes.code = v_closed_code;
  return jsonb_build_object('rooms', v_rooms, 'pictures', v_pictures);
end $$;

revoke all on function public.project_status, public.take_down from public, anon, authenticated;
grant execute on function public.project_status, public.take_down to service_role;
