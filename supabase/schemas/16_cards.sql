-- The deck that duels and parties are dealt from. Rust generates the cards; SQL knows no kind of puzzle.

create table private.puzzle_kinds (
  kind text primary key,
  playback_ms integer not null,
  card_count integer not null check (card_count > 0)
);

create table private.cards (
  kind text not null references private.puzzle_kinds on delete cascade,
  number integer not null,
  prompt text not null,
  answers text[] not null,
  primary key (kind, number)
);

call private.close('private.puzzle_kinds', 'private.cards');

-- Takes `prompt=answer,answer;prompt=answer;…`, with any line breaks.
create procedure private.load_cards(new_kind text, playback_ms integer, packed text)
language plpgsql set search_path = '' as $$
declare
  v_cards text[] := string_to_array(translate(packed, E'\r\n', ''), ';');
begin
  insert into private.puzzle_kinds values (new_kind, playback_ms, cardinality(v_cards));
  insert into private.cards
  select new_kind, number, split_part(card, '=', 1), string_to_array(split_part(card, '=', 2), ',')
  from unnest(v_cards) with ordinality as cards (card, number);
end $$;

-- Three cards of different kinds in a random order. None shares an answer with its kind's card in
-- `previous`, which rules out the same card and another scramble of the same word.
create function private.deal(previous jsonb) returns jsonb
language plpgsql as $$
declare
  v_kind private.puzzle_kinds;
  v_card private.cards;
  v_number integer;
  v_puzzles jsonb := '[]';
begin
  for v_kind in select * from private.puzzle_kinds order by random() limit 3 loop
    for attempt in 1..100 loop
      v_number := 1 + floor(random() * v_kind.card_count);
      select * into strict v_card from private.cards where kind = v_kind.kind and number = v_number;
      exit when not exists (
        select from jsonb_array_elements(previous) as puzzle
        where puzzle ->> 'kind' = v_kind.kind and puzzle -> 'answers' ?| v_card.answers
      );
    end loop;
    v_puzzles := v_puzzles || jsonb_build_object(
      'kind', v_kind.kind, 'prompt', v_card.prompt, 'answers', v_card.answers, 'playback_ms', v_kind.playback_ms
    );
  end loop;
  return v_puzzles;
end $$;
