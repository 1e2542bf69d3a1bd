-- Puzzle Party: the duel's puzzles for a whole group.

-- A room's party of the moment. "Play again" reuses the row under the next number.
create table private.parties (
  room_id uuid primary key references private.rooms on delete cascade,
  number integer not null default 1,
  -- For each round: kind, prompt, answers and playback_ms. Empty in the lobby.
  puzzles jsonb not null default '[]',
  rounds_over integer not null default 0,
  -- These two describe the round in play, or the one to come.
  starts_at timestamptz,
  is_released boolean not null default false,
  -- When the newest result appeared.
  settled_at timestamptz
);

-- A player's name is copied, so that their result outlives their seat.
create table private.party_players (
  room_id uuid not null references private.parties on delete cascade,
  seat integer not null,
  name text not null,
  primary key (room_id, seat)
);

create table private.party_answers (
  room_id uuid not null,
  seat integer not null,
  round_number integer not null,
  answer text not null,
  ms_remaining integer not null check (ms_remaining between 0 and 30000),
  score integer not null,
  primary key (room_id, seat, round_number),
  foreign key (room_id, seat) references private.party_players on delete cascade
);

-- The cards that a room has had.
create table private.party_cards (
  room_id uuid not null references private.parties on delete cascade,
  kind text not null,
  prompt text not null,
  primary key (room_id, kind, prompt)
);

call private.close('private.parties', 'private.party_players', 'private.party_answers', 'private.party_cards');
