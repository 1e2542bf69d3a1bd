-- The diff would take these renames for drops, and lose the rows.

alter table private.arenas rename to leet99_rooms;
alter table private.leet99_rooms rename constraint arenas_pkey to leet99_rooms_pkey;
alter table private.leet99_rooms rename constraint arenas_room_id_fkey to leet99_rooms_room_id_fkey;
alter table private.coders rename to leet99_players;
alter table private.leet99_players rename constraint coders_pkey to leet99_players_pkey;
alter table private.leet99_players rename constraint coders_room_id_fkey to leet99_players_room_id_fkey;
alter table private.rooms rename column turn_at to called_at;
alter table private.games rename column most_players to max_players;
alter table private.games rename column most_seats to max_seats;
