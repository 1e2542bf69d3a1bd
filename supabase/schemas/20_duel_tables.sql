-- The duel's tables. Each has a channel of its name.

create table public.duels (
  id uuid primary key default gen_random_uuid(),
  room_code text unique references private.room_codes on delete set null
    check (room_code ~ '^[B-DF-HJ-NP-TV-XZ]{4}$'),
  status text not null default 'waiting' check (status in ('waiting', 'countdown', 'in_progress', 'finished')),
  round_order jsonb not null,
  puzzles jsonb not null,
  current_round smallint not null default 1 check (current_round between 1 and 3),
  created_at timestamptz not null,
  version integer not null default 1,
  round_starts_at timestamptz,
  puzzle_released boolean not null default false,
  settled_at timestamptz,
  due_at timestamptz,
  is_rematch boolean not null default false,
  rematch_id uuid,
  codes text[] not null default '{}',
  called_at timestamptz,
  clock_offset interval not null default '0',
  seat_changes integer not null default 0,
  group_room jsonb,
  earlier_wins integer[] not null default '{0, 0}',
  last_result jsonb,
  stepped_at timestamptz,
  is_mix boolean not null default false,
  level text not null default 'normal',
  words text not null default 'en'
) with (fillfactor = 80);
create index on public.duels (created_at);

comment on column public.duels.puzzles is 'For each round: kind, prompt, answers and playback_ms.';
comment on column public.duels.current_round is 'The round in play or, once that is settled, the one to come.';
comment on column public.duels.version is 'The number of the newest snapshot.';
comment on column public.duels.settled_at is 'When the newest result appeared.';
comment on column public.duels.due_at is 'From this time any call releases the puzzle or settles the round.';
comment on column public.duels.codes is
  'Every code that the duel has had, so that its players can return by an old link.';
comment on column public.duels.called_at is 'The time of the last call that changed the duel.';
comment on column public.duels.clock_offset is 'See private.room_time.';
comment on column public.duels.seat_changes is 'How often a player has joined, left or come back.';
comment on column public.duels.group_room is 'The id and first game of the room that both players went on to.';
comment on column public.duels.earlier_wins is 'Each slot''s wins in the run of rematches that led to this duel.';
comment on column public.duels.last_result is 'In a rematch, the totals and the winner of the duel before.';

-- The spare room in each page lets a heartbeat rewrite its row without touching an index.
create table public.duel_players (
  id uuid primary key default gen_random_uuid(),
  duel_id uuid not null references public.duels on delete cascade,
  player_slot smallint not null check (player_slot in (1, 2)),
  display_name text not null,
  session_token text not null,
  last_seen_at timestamptz not null,
  visible_at timestamptz,
  ready_for_round smallint not null default 0,
  has_left boolean not null default false,
  unique (duel_id, player_slot),
  unique (session_token, duel_id)
) with (fillfactor = 70);

comment on column public.duel_players.session_token is 'SHA-256 of the token that the browser keeps.';
comment on column public.duel_players.visible_at is 'In a full lobby, the last heartbeat if its page was visible.';

create table public.round_results (
  id uuid primary key default gen_random_uuid(),
  duel_id uuid not null,
  player_slot smallint not null,
  round_number smallint not null check (round_number between 1 and 3),
  answer text,
  is_correct boolean not null,
  ms_remaining integer not null check (ms_remaining between 0 and 30000),
  score smallint not null,
  submitted_at timestamptz not null,
  unique (duel_id, player_slot, round_number),
  foreign key (duel_id, player_slot) references public.duel_players (duel_id, player_slot) on delete cascade
);

comment on column public.round_results.answer is 'In normal form. Null when time ran out.';

call private.close('public.duels', 'public.duel_players', 'public.round_results');
