-- The deck that duels and parties are dealt from. Rust generates the cards. Of the kinds, SQL knows only that
-- anagrams have words.

-- A row is a pile of cards. One that is named for its kind alone is in Classic, and serves any level that has no pile
-- of its own, such as `twins/hard`. Words that are not English have piles such as `anagram/hard/es`.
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

create function private.every_kind() returns text[]
language sql stable
return array(select distinct split_part(kind, '/', 1) from private.puzzle_kinds order by 1);

create function private.classic_kinds() returns text[]
language sql stable
return array(select kind from private.puzzle_kinds where kind not like '%/%');

create function private.wordless_kinds() returns text[]
language sql stable
return array_remove(private.every_kind(), 'anagram');

-- English is first, as the default.
create function private.word_languages() returns text[]
language sql stable
return 'en'::text || array(select distinct split_part(kind, '/', 3) from private.puzzle_kinds where kind like '%/%/%');

-- The pile with the longest name is the closest match.
create function private.pile_of(of_kind text, level text, words text) returns private.puzzle_kinds
language sql stable
return (
  select puzzle_kinds from private.puzzle_kinds
  where kind in (of_kind || '/' || level || '/' || words, of_kind || '/' || level, of_kind)
  order by length(kind) desc limit 1
);

create function private.puzzle_of(pile private.puzzle_kinds, card private.cards) returns jsonb
language sql immutable
return jsonb_strip_nulls(jsonb_build_object(
  'kind', split_part(pile.kind, '/', 1), 'prompt', card.prompt, 'answers', card.answers,
  'playback_ms', pile.playback_ms, 'words', nullif(split_part(pile.kind, '/', 3), '')
));

-- Three cards of different kinds in a random order. Mix avoids the kinds in `previous`. No card shares an answer with
-- its kind's card there, which rules out the same card and another scramble of the same word.
create function private.deal(previous jsonb, is_mix boolean, level text, words text) returns jsonb
language plpgsql as $$
declare
  v_kinds text[] := case when is_mix then private.wordless_kinds() else private.classic_kinds() end;
  v_earlier_kinds jsonb := jsonb_path_query_array(previous, '$[*].kind');
  v_kind text;
  v_pile private.puzzle_kinds;
  v_card private.cards;
  v_number integer;
  v_puzzles jsonb := '[]';
begin
  for v_kind in select id from unnest(v_kinds) id order by is_mix and v_earlier_kinds ? id, random() limit 3 loop
    v_pile := private.pile_of(v_kind, level, words);
    for attempt in 1..100 loop
      v_number := 1 + floor(random() * v_pile.card_count);
      select * into strict v_card from private.cards where kind = v_pile.kind and number = v_number;
      exit when not exists (
        select from jsonb_array_elements(previous) as puzzle
        where puzzle ->> 'kind' = v_kind and puzzle -> 'answers' ?| v_card.answers
      );
    end loop;
    v_puzzles := v_puzzles || private.puzzle_of(v_pile, v_card);
  end loop;
  return v_puzzles;
end $$;
