-- A party's settings, and the puzzles that are dealt by them.

-- The first values are release 2's game, which create_party opens. A room on version 2 of the rules starts from others.
create function private.party_options(room private.rooms) returns jsonb
language plpgsql stable as $$
begin
  return '{
    "rounds": [3, 6, 10, 15], "level": ["normal", "easy", "hard", "rising"], "seconds": [30, 15, 60],
    "scoring": ["speed", "right"], "pace": ["auto", "host"]
  }'::jsonb || jsonb_build_object(
    'kinds', jsonb_build_array('classic', 'everything', 'no_words', jsonb_build_object('some_of', private.every_kind())),
    'words', private.word_languages()
  );
end $$;

create function private.party_kinds(choice jsonb) returns text[]
language sql stable
return case choice
  when '"classic"' then private.classic_kinds()
  when '"everything"' then private.every_kind()
  when '"no_words"' then private.wordless_kinds()
  else array(select kind from unnest(private.every_kind()) kind where choice ? kind)
end;

-- It reads on from a random card to the first that the room has not had. One that shares an answer with `earlier`, such
-- as another scramble of its word, comes last.
create function private.next_card(room uuid, pile private.puzzle_kinds, earlier text[]) returns private.cards
language plpgsql as $$
declare
  v_kind text := split_part(pile.kind, '/', 1);
  v_start integer := 1 + floor(random() * pile.card_count);
  v_card private.cards;
begin
  for attempt in 1..3 loop
    if attempt = 3 then
      delete from private.party_cards where room_id = room and kind = v_kind;
    end if;
    select * into v_card from (
      (select * from private.cards where kind = pile.kind and number >= v_start order by number)
      union all
      (select * from private.cards where kind = pile.kind and number < v_start order by number)
    ) card
    where prompt not in (select prompt from private.party_cards where room_id = room and kind = v_kind)
      and (attempt > 1 or not answers && earlier)
    limit 1;
    exit when found;
  end loop;
  insert into private.party_cards values (room, v_kind, v_card.prompt);
  return v_card;
end $$;

-- No kind returns while a chosen one is unplayed: in this party first, and then in the room.
create function private.deal_party(room uuid, settings jsonb) returns jsonb
language plpgsql as $$
declare
  v_rounds integer := settings -> 'rounds';
  v_kinds text[] := private.party_kinds(settings -> 'kinds');
  v_dealt text[] := '{}';
  v_kind text;
  v_pile private.puzzle_kinds;
  v_card private.cards;
  v_answers text[] := '{}';
  v_puzzles jsonb := '[]';
begin
  for round in 1..v_rounds loop
    select id into v_kind from unnest(v_kinds) id
    order by cardinality(array_positions(v_dealt, id)), id = v_dealt[round - 1],
      (select count(*) from private.party_cards where room_id = room and kind = id), random()
    limit 1;
    v_pile := private.pile_of(v_kind, case settings ->> 'level'
      when 'rising' then (array['easy', 'normal', 'hard'])[1 + (round - 1) * 3 / v_rounds]
      else settings ->> 'level'
    end, settings ->> 'words');
    v_card := private.next_card(room, v_pile, v_answers);
    v_dealt := v_dealt || v_kind;
    v_answers := v_answers || v_card.answers;
    v_puzzles := v_puzzles
      || (private.puzzle_of(v_pile, v_card) || jsonb_build_object('time_ms', (settings ->> 'seconds')::integer * 1000));
  end loop;
  return v_puzzles;
end $$;
