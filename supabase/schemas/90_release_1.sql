-- What release 1's pages and programs call, and today's don't.

-- The whole room, for a caller who doesn't ask for updates.
create function private.room_snapshot(room private.rooms, since integer) returns jsonb
language plpgsql as $$
declare
  v_game jsonb;
begin
  execute format('select private.%I($1, $2)', room.game || '_snapshot') into v_game using room, coalesce(since, 0);
  return jsonb_build_object(
    'id', room.id,
    'version', room.version,
    'code', room.code,
    'topic', 'room:' || room.topic,
    'due_at', private.epoch_ms(least(room.game_due_at, room.send_at)),
    'host', coalesce(private.host_of(room), 0),
    'is_locked', room.is_locked,
    'seats', (
      -- The list is most of a full room's snapshot, so the usual role and no wins are left out.
      select coalesce(jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
        'number', number, 'name', name, 'away', present_since is null, 'role', nullif(role, 'plays'), 'wins', nullif(wins, 0)
      )) order by number), '[]')
      from private.seats where room_id = room.id
    ),
    'game', v_game
  );
end $$;

-- With no `since` it can't tell a late retry from a new choice, so each call counts.
create function public.set_race_puzzle(room uuid, token text, race integer, size integer, picture text) returns jsonb
language sql security definer set search_path = ''
return public.choose_race_puzzle(room, token, 2147483647, race, size, picture);

create function public.move_race_piece(room uuid, token text, race integer, move integer, piece integer, slot integer)
returns jsonb
language sql security definer set search_path = ''
return public.move_race_pieces(room, token, 0, race, move, piece::text || ':' || coalesce(slot::text, ''));

-- It leaves the pace and the bots' level as they are.
create function public.set_leet99_settings(
  room uuid, token text, since integer, minutes integer, mix text, is_intense boolean, stack_limit integer, bots integer
) returns jsonb
language sql security definer set search_path = ''
return public.choose_leet99_settings(
  room, token, since, minutes, mix, is_intense, stack_limit, bots,
  coalesce((select settings ->> 'pace' from private.leet99_rooms where room_id = room), 'frantic'),
  coalesce((select settings ->> 'bot_level' from private.leet99_rooms where room_id = room), 'standard')
);

call private.expose('public.set_race_puzzle', 'public.move_race_piece', 'public.set_leet99_settings');
