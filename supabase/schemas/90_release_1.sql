-- What release 1's pages and programs call, and today's don't.

-- With no `since` it can't tell a late retry from a new choice, so each call counts.
create function public.set_race_puzzle(room uuid, token text, race integer, size integer, picture text) returns jsonb
language sql security definer set search_path = ''
return public.choose_race_puzzle(room, token, 2147483647, race, size, picture);

call private.expose('public.set_race_puzzle');
