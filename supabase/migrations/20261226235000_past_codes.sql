-- A room remembers the codes that it has had, starting with the one that it has now.

alter table public.duels add column codes text[] not null default '{}';
update public.duels set codes = array[room_code] where room_code is not null;
alter table private.rooms add column codes text[] not null default '{}';
update private.rooms set codes = array[code] where code is not null;
