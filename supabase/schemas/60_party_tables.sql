-- Puzzle Party: the duel's puzzles for a whole group.

-- A room's party of the moment. "Play again" reuses the row under the next number.
create table private.parties (
  room_id uuid primary key references private.rooms on delete cascade,
  number integer not null default 1,
  -- For each round: kind, prompt, answers, playback_ms and time_ms. Empty in the lobby.
  puzzles jsonb not null default '[]',
  rounds_over integer not null default 0,
  -- These two describe the round in play, or the one to come.
  starts_at timestamptz,
  is_released boolean not null default false,
  -- When the newest result appeared.
  settled_at timestamptz,
  -- As they were at the start. A change that is made on the podium is for the next party.
  settings jsonb,
  -- The result on screen waits for the host or, once the next puzzle is released, the one after it will.
  is_held boolean not null default false
);

-- A player's name is copied, so that their result outlives their seat.
create table private.party_players (
  room_id uuid not null references private.parties on delete cascade,
  seat integer not null,
  name text not null,
  -- For the round in play, or the one to come.
  has_extra_time boolean not null default false,
  primary key (room_id, seat)
);

create table private.party_answers (
  room_id uuid not null,
  seat integer not null,
  round_number integer not null,
  answer text not null,
  -- As a share of 30 s, whatever time the player had.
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
