-- What `./run status` and `./run takedown` call, with the secret key.

-- The daily sweep calls it, so that an address is kept no longer than a limit needs it, however quiet the project is.
create function private.forget_expired() returns void
language plpgsql as $$
declare
  v_now timestamptz := private.now();
begin
  delete from private.rate_counts where resets_at <= v_now;
  delete from private.stored_bytes where day < (v_now at time zone 'UTC')::date;
  update private.pictures set address = '' where address <> '' and reserved_at < v_now - interval '1 day';
  update private.room_codes set address = '' where code in (
    select code from private.room_codes where address <> '' and expires_at <= v_now for no key update skip locked
  );
  delete from private.messages_sent
  where starts_at < v_now - case when span = '5 s' then interval '2 minutes' else interval '40 days' end;
end $$;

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
    'overdue_pictures', public.count_overdue_pictures() -> 'count',
    'messages_this_month', (
      select coalesce(sum(count), 0) from private.messages_sent
      where span = '1 day' and starts_at >= date_trunc('month', v_now, 'UTC')
    ),
    'database_bytes', pg_database_size(current_database()),
    'limits', (
      select jsonb_agg(jsonb_build_object('name', name, 'used', coalesce(used, 0), 'limit', v_settings -> name))
      from (values
        ('most_live_rooms', (select count(*) from private.room_codes where expires_at > v_now)),
        ('most_messages_a_second', private.messages_in_last_minute() / 60),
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

-- Every room that has or once had the code, or that showed the picture.
create function public.find_rooms_to_take_down(code text, picture text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_code text := private.clean_code(code);
begin
  return (
    select coalesce(jsonb_agg(matches order by active_at desc), '[]') from (
      select id, game, rooms.code, active_at,
        (select count(*) from private.pictures where id in (room_id, shown_in)) pictures
      from private.rooms
      where v_code = any (codes) or id in (select coalesce(room_id, shown_in) from private.pictures where path = picture)
      union all
      select id, 'duel', room_code, coalesce(called_at, created_at), 0 from public.duels where v_code = any (codes)
    ) matches
  );
end $$;

-- Deletes the room, and marks `picture` and every one that the room has had for the next sweep.
create function public.take_down_room(room uuid, picture text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_closed_code text;
  v_rooms integer;
  v_pictures integer;
begin
  perform from private.rooms where id = room for update;
  update private.pictures set reserved_at = 'epoch', room_id = null where path = picture or room in (room_id, shown_in);
  get diagnostics v_pictures = row_count;
  delete from private.rooms where id = room returning code into v_closed_code;
  if not found then
    delete from public.duels where id = room returning room_code into v_closed_code;
  end if;
  v_rooms := found::integer;
  delete from private.room_codes where code = v_closed_code;
  return jsonb_build_object('rooms', v_rooms, 'pictures', v_pictures);
end $$;

-- Release 2's command calls this. It knows only a room's code of today.
create function public.take_down(code text, picture text) returns jsonb
language sql security definer set search_path = ''
return public.take_down_room(coalesce(
  private.room_with_code(private.clean_code(code)),
  (select coalesce(room_id, shown_in) from private.pictures where path = picture),
  (select id from public.duels where room_code = private.clean_code(code))
), picture);

revoke all on function public.project_status, public.find_rooms_to_take_down, public.take_down_room, public.take_down
from public, anon, authenticated;
grant execute on function public.project_status, public.find_rooms_to_take_down, public.take_down_room, public.take_down
to service_role;
