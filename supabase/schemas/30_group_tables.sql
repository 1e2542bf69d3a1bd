-- Rooms for a whole group, and their seats.

create table private.games (
  game text primary key,
  max_players integer not null,
  -- While a game is under way, latecomers may watch.
  max_seats integer not null,
  has_unique_names boolean not null default false
);

create table private.rooms (
  id uuid primary key default gen_random_uuid(),
  game text not null references private.games,
  code text unique references private.room_codes on delete set null,
  topic uuid not null default gen_random_uuid(),
  version integer not null default 1,
  seats_issued integer not null default 0,
  is_playing boolean not null default false,
  game_due_at timestamptz,
  sent_at timestamptz not null default '-infinity',
  sent_version integer not null default 0,
  send_at timestamptz,
  called_at timestamptz not null,
  active_at timestamptz not null,
  codes text[] not null default '{}',
  clock_offset interval not null default '0',
  header_version integer not null default 1,
  is_locked boolean not null default false,
  chosen_host integer not null default 1,
  game_version integer not null default 0,
  duel_code text,
  duel_code_until timestamptz,
  stepped_at timestamptz,
  sockets integer not null default 0,
  quiet_until timestamptz,
  has_friendly_names boolean not null default false,
  is_finished boolean not null default false,
  -- Its creator's, for friendly names and a party's first settings.
  language text not null default 'en'
) with (fillfactor = 70);
create index on private.rooms (active_at) where sockets > 0;
create index on private.rooms (duel_code) where duel_code is not null;
create index on private.rooms (active_at);

comment on column private.rooms.topic is 'Names the channel. It changes when a player is removed.';
comment on column private.rooms.send_at is 'When changes that were held back should be broadcast.';
comment on column private.rooms.called_at is 'The time of the last call. It never goes back, even if the clock does.';
comment on column private.rooms.clock_offset is 'See private.room_time.';
comment on column private.rooms.codes is
  'Every code that the room has had, so that its players can return by an old link.';
comment on column private.rooms.header_version is 'The last version that changed more than a game''s progress.';
comment on column private.rooms.game_version is 'The version at which the game last changed, or 0.';
comment on column private.rooms.duel_code is 'The code of the duel that the room came from. It admits for a while.';
comment on column private.rooms.sockets is 'How many a large room takes from the project''s. A small one counts none.';
comment on column private.rooms.quiet_until is 'Set while the room has given up its broadcasts and its sockets.';
comment on column private.rooms.active_at is 'The last call, to within a minute.';

create table private.seats (
  room_id uuid not null references private.rooms on delete cascade,
  number integer not null,
  name text not null,
  token_hash text not null,
  last_seen_at timestamptz not null,
  present_since timestamptz,
  version integer not null default 1,
  role text not null default 'plays' check (role in ('plays', 'sits_out', 'screen')),
  wins integer not null default 0,
  protocol integer not null default 1,
  has_left boolean not null default false,
  wanted_seat integer,
  typed_name text,
  is_rude boolean not null default false,
  is_renamed boolean,
  has_extra_time boolean not null default false,
  is_on_screen boolean not null default false,
  primary key (room_id, number),
  unique (token_hash, room_id)
) with (fillfactor = 70);

comment on column private.seats.present_since is 'Null after 60 s of silence, and while it has left.';
comment on column private.seats.typed_name is 'Set while `name` is a friendly one.';
comment on column private.seats.is_renamed is 'The host''s choice of a friendly name or the typed one, if any.';
comment on column private.seats.is_on_screen is '"Host on this screen".';
comment on column private.seats.wanted_seat is 'The seat that this one has asked the host for.';
comment on column private.seats.version is 'The room''s version at which what others see of the seat last changed.';
comment on column private.seats.protocol is 'That of its last call. See private.caller_protocol.';

-- The version at which each thing was last chosen. See 35_group_choices.sql.
create table private.choices (
  room_id uuid not null references private.rooms on delete cascade,
  subject text not null,
  -- Set for what each seat chooses for itself.
  seat integer,
  version integer not null,
  unique nulls not distinct (room_id, subject, seat),
  foreign key (room_id, seat) references private.seats on delete cascade
);

-- What the host has set for each game that the room has been on. A setting that is missing has its default.
create table private.room_settings (
  room_id uuid not null references private.rooms on delete cascade,
  game text not null,
  chosen jsonb not null,
  primary key (room_id, game)
);

-- For `./run status`. Duels are counted from their own table.
create table private.games_started (
  day date not null,
  game text not null,
  count integer not null,
  primary key (day, game)
);

call private.close(
  'private.games', 'private.rooms', 'private.seats', 'private.choices', 'private.room_settings', 'private.games_started'
);
