-- Puzzle Race: the referee keeps every board, and players send numbered single moves.

-- A room's race of the moment. "Race again" reuses the row under the next number.
create table private.races (
  room_id uuid primary key references private.rooms on delete cascade,
  number integer not null default 1,
  size integer not null check (size in (3, 4, 6, 8)),
  -- The path of an upload, or the name of a picture that comes with the site.
  picture text not null,
  seed integer not null default floor(random() * 2 ^ 31),
  starts_at timestamptz,
  -- Set while those who have finished wait for racers who are away.
  wait_ends_at timestamptz,
  is_out_of_time boolean not null default false
);

-- A racer's name is copied, so that their result outlives their seat.
create table private.racers (
  room_id uuid not null references private.races on delete cascade,
  seat integer not null,
  name text not null,
  -- The piece in each slot, or null. Piece N belongs in slot N, both counted from 0.
  board integer[] not null,
  moves integer not null default 0,
  placed integer not null default 0,
  finish_ms integer,
  -- The room's version at the last move, or at the start.
  version integer not null default 1,
  primary key (room_id, seat)
) with (fillfactor = 70);

call private.close('private.races', 'private.racers');
