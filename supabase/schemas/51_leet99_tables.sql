-- Leet 99's rooms and their log. The match itself is played by each client from this log, so the
-- referee knows neither who is alive nor who has points.

create table private.leet99_rooms (
  room_id uuid primary key references private.rooms on delete cascade,
  rules integer not null,
  ready_seats integer[] not null default '{}',
  -- These describe the latest match.
  number integer not null default 0,
  starts_at timestamptz,
  ends_at timestamptz,
  setup jsonb,
  setup_version integer,
  -- A match takes the place of the one before, so only growth counts against an address's daily limit.
  charged_bytes integer not null default 0
);

-- The people who started the latest match. A row outlives its seat.
create table private.leet99_players (
  room_id uuid not null references private.leet99_rooms on delete cascade,
  seat integer not null,
  has_forfeited boolean not null default false,
  watched_until timestamptz,
  source text,
  source_at timestamptz,
  primary key (room_id, seat)
);

create table private.log_entries (
  room_id uuid not null references private.leet99_rooms on delete cascade,
  number integer not null,
  version integer not null,
  at timestamptz not null,
  seat integer not null,
  nonce integer,
  deed text not null check (deed in ('solve', 'fail', 'buy', 'aim', 'forfeit', 'lobby')),
  detail text not null,
  primary key (room_id, number),
  unique (room_id, seat, nonce)
);
create index on private.log_entries (room_id, version);

create table private.chat_lines (
  room_id uuid not null references private.leet99_rooms on delete cascade,
  number integer not null,
  version integer not null,
  at timestamptz not null,
  seat integer not null,
  nonce integer not null,
  name text not null,
  line text not null,
  primary key (room_id, number)
);

comment on column private.log_entries.nonce is 'Drawn by the client, so that a retry is logged once.';

call private.close('private.leet99_rooms', 'private.leet99_players', 'private.log_entries', 'private.chat_lines');
