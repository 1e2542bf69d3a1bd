-- What release 1's pages and programs call, and later ones don't.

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
language plpgsql security definer set search_path = '' as $$
declare
  v_call private.room_call := private.begin_room_call(room, token, 'leet99');
  v_chosen jsonb := jsonb_build_object(
    'minutes', minutes, 'mix', mix, 'is_intense', is_intense, 'stack_limit', stack_limit, 'bots', bots
  );
begin
  return private.change_settings_in_lobby(v_call, since, v_chosen, not (v_call.room).is_playing, since);
end $$;

call private.expose('public.set_race_puzzle', 'public.move_race_piece', 'public.set_leet99_settings');
