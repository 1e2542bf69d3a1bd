-- Finding a browser's seats again from a link or a code, in any game.

-- `tokens` has up to 40 tokens with commas between. A room's past codes tell nothing to a caller
-- without a seat in it, so this is no way to guess codes, and a removed player finds nothing.
create function public.find_seats(code text, tokens text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_code text := private.clean_code(code);
  v_tokens text[] := (string_to_array(left(tokens, 5200), ','))[:40];
begin
  return private.refuse(null) || (
    with hashed as (
      select place - 1 as index, private.token_hash(token) as hash from unnest(v_tokens) with ordinality as given (token, place)
    ), found as (
      select index, 'duel' as game, duel.id, display_name as name, duel.room_code as current_code
      from hashed join public.duel_players on session_token = hash join public.duels duel on duel.id = duel_id
      where v_code = any (duel.codes)
      union all
      select index, room.game, room.id, seats.name, room.code
      from hashed join private.seats on token_hash = hash join private.rooms room on room.id = room_id
      where v_code = any (room.codes)
    )
    select jsonb_build_object(
      'seats', coalesce(jsonb_agg(jsonb_build_object('token', index, 'game', game, 'room', id, 'name', name) order by index), '[]'),
      'is_code_reused', coalesce(bool_and(current_code is distinct from v_code), false) and (
        exists (select from public.duels where room_code = v_code) or exists (select from private.rooms where rooms.code = v_code)
      )
    )
    from found
  );
end $$;

call private.expose('public.find_seats');
