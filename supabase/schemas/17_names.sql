-- Names that are safe on a big screen. The lists are model-written; docs/names.md has their measured figures.
-- Rude words are spelt as `fold_name` leaves them: lower case, no accents, hiragana. `_` is an optional space.

-- Rude even inside a longer word.
create function private.rude_stems() returns text
language sql immutable as $$ select '
  fuck phuck fcuk cunt bitch biatch whore slut asshole arsehole bullshit cocksuck wanker bollock bastard douchebag
  nigger nigga niglet faggot wetback raghead towelhead jigaboo porchmonkey junglebunny zipperhead shemale hitler
  blowjob handjob rimjob footjob cumshot creampie gangbang deepthroat dildo jizz pussy vagina clitoris testicle
  masturbat ejaculat orgasm porno pornhub hentai bukkake fellatio cunnilingus pedophil paedophil necrophil zoophil
  bestiality beastiality molester onlyfans xvideos xhamster

  gilipolla hijodeputa hijueputa maricon pendej chingatu caralho buceta filhodaputa arrombad
  encule putain connard connasse salopard filsdepute arschloch hurensohn wichser schwuchtel scheiss missgeburt
  caonima sharmout sharmoot sharmut
' $$;

-- Rude only as a word of its own, or with a head or tail, since ordinary names hold these letters.
create function private.rude_words() returns text
language sql immutable as $$ select '
  fuk fuq fck fuc fuker fukin fcking stfu kunt shit shite shitty shitter shitting ass arse piss pissed pissing
  twat wank wanking tosser prick bellend douche skank thot dick cock penis boner schlong scrotum ballsack nutsack
  tit titty tittie boob boobie clit vulva minge poontang punani queef anus anal anilingus butt_plug butthole
  cum semen smegma sex sexy porn milf dilf horny orgy erection threesome bdsm fisting felch felching rimming
  jerk_off jack_off hooker camel_toe golden_shower sodomy sodomize scat coprophilia
  rape raped raping rapist incest molest pedo paedo pedobear lolicon shotacon jail_bait nambla upskirt
  date_rape paedobear pisspig goregasm goatse goatcx meatspin tubgirl lemon_party blue_waffle mr_hands zippocat
  circle_jerk doggy_style muff_diver futanari nympho shlong clunge sodomise xnxx

  nig nigg nigr nig_nog negro negress coon darkie darky golliwog pickaninny spearchucker tar_baby wog kaffir
  chink chinky ching_chong gook jap slanteye paki spic spick beaner kike yid heeb wop dago gyppo pikey redskin injun
  squaw honky camel_jockey curry_muncher nazi neonazi kkk sieg_heil white_power
  fag faggy fagot dyke bulldyke homo lesbo poof poofter tranny trannie ladyboy fudge_packer carpet_muncher batty_boy
  retard retarded spaz spastic mongoloid kys kill_yourself

  puta puto mierda joder cabron verga polla follar culo culero chinga chingada mamahuevo malparido sudaca
  porra merda foda foder fodase viado boceta xoxota piroca punheta cuzao boquete tomar_no_cu fdp
  merde pute salope couille niquer nique_ta_mere ta_gueule branleur bougnoule negre youpin tarlouze
  fick ficken ficker fotze hure nutte schlampe arsch neger kanake spast
  chinko chinpo manko omanko kutabare tamade cnm nmsl kosomak kusomak manyak

  كس كسمك كسامك كسختك زب زبي طيز طيزك نيك انيك منيوك منيوكة متناك متناكة شرموط شرموطة قحبة عاهرة خول عرص لوطي سكس
' $$;

-- Japanese and Chinese have no spaces, so these count anywhere. So does the finger.
create function private.rude_characters() returns text
language sql immutable as $$ select '
  ちんこ ちんぽ ちんちん まんこ せっくす おなにー ふぇらちお ぱいずり おっぱい やりまん れいぷ きちがい くたばれ
  くそやろう くそ野郎 死ね 殺すぞ 中出し 強姦 売女 気違い 肉便器
  操你 草你 肏 屄 屌 傻逼 煞笔 傻b 妈的 媽的 妈逼 媽逼 草泥马 草泥馬 干你娘 幹你 鸡巴 雞巴 婊子 贱人 賤人 王八蛋
  狗日的 去死 强奸 做爱 做愛 阴茎 陰茎 陰莖 阴道 陰道 黑鬼 支那 🖕
' $$;

-- What is joined to a rude word, as in dumbass and shithead.
create function private.rude_heads() returns text
language sql immutable
return 'big fat dumb jack smart kick dip horse dog ape holy eat suck lick my your mother butt gay mr xx';

create function private.rude_tails() returns text
language sql immutable
return 's z head face hole bag wipe hat wad stain sucker licker eater lover lord master boy girl you off xx';

-- Ordinary names that the lists would catch.
create function private.innocent_pattern() returns text
language sql immutable
return 'scunthorpe|slutsk|dildor|niggard|whitler|van dyke|妈妈的|\m(ana1+|annal|annus|anass|shiite|rappe)s?\M';

-- A list as a pattern that allows repeats, and digits or symbols for letters, with `gap` between the letters.
create function private.disguised_pattern(words text, gap text) returns text
language sql immutable as $$
  select '(?:' || string_agg(spelt, '|') || ')'
  from regexp_split_to_table(btrim(words, e' \n'), '\s+') word, lateral (
    select string_agg(
      case letter when '_' then ' ?' else '[' || letter || coalesce(stand_ins, '') || ']+' end, gap order by place
    )
    from string_to_table(word, null) with ordinality as letters (letter, place)
    left join (
      values ('a', '4@*'), ('b', '8'), ('c', '*'), ('e', '3*'), ('g', '69'), ('i', '1!|*'), ('l', '1!|'),
      ('o', '0*'), ('s', '5$'), ('t', '7+'), ('u', 'v*'), ('z', '2')
    ) as disguises (letter, stand_ins) using (letter)
  ) as spelling (spelt)
$$;

-- Plain lower-case words with one space between them. Letters that stand alone are joined, and numbers dropped.
create function private.fold_name(name text) returns text
language plpgsql immutable as $$
declare
  v_text text := lower(normalize(name, nfkd));
begin
  -- Accents, Arabic's vowels and stretches, and what can't be seen.
  v_text := regexp_replace(v_text, '[\u0300-\u036F\u0640\u064B-\u065F\u200B-\u200D\uFE00-\uFE0F]', '', 'g');
  -- Letters that have no plain form, then Cyrillic and Greek ones that look Latin.
  v_text := translate(replace(v_text, 'ß', 'ss'), 'øłđı€¢авекмнорстухіѕαεικνορτυ', 'oldiecabekmhopctyxisaeikvoptu');
  v_text := translate(
    normalize(v_text, nfc),
    'ァアィイゥウェエォオカガキギクグケゲコゴサザシジスズセゼソゾタダチヂッツヅテデトドナニヌネノハバパヒビピフブプヘベペホボポマミムメモャヤュユョヨラリルレロヮワヰヱヲン',
    'ぁあぃいぅうぇえぉおかがきぎくぐけげこごさざしじすずせぜそぞただちぢっつづてでとどなにぬねのはばぱひびぴふぶぷへべぺほぼぽまみむめもゃやゅゆょよらりるれろゎわゐゑをん'
  );
  v_text := regexp_replace(v_text, '[^a-z0-9@$!|*+ー🖕\u00F8-\u1FFF\u3041-\u30FA\u3400-\uD7A3]+', ' ', 'g');
  v_text := regexp_replace(v_text, '(?<![^ ][^ ]) (?![^ ][^ ])', '', 'g');
  return regexp_replace(v_text, '(?<![^ ])[0-9]+(?![^ ])', '', 'g');
end $$;

-- In plpgsql, so that the patterns are built once for each connection.
create function private.is_rude(name text) returns boolean
language plpgsql immutable as $$
declare
  v_split_at_capitals text := regexp_replace(name, '([a-z])([A-Z])', '\1 \2', 'g');
  -- Both readings at once. No word runs across a slash.
  v_text text := concat(' ', private.fold_name(name), ' / ', private.fold_name(v_split_at_capitals), ' ');
begin
  v_text := regexp_replace(v_text, private.innocent_pattern(), '/', 'g');
  return v_text ~ private.disguised_pattern(private.rude_stems(), '')
    or v_text ~ (' ' || private.disguised_pattern(private.rude_stems() || ' shit', ' ?') || 's? ')
    or v_text ~ (
      '[^a-z\u00F8-\u1FFF]' || private.disguised_pattern(private.rude_heads(), '') || '?'
      || private.disguised_pattern(private.rude_words(), '')
      || private.disguised_pattern(private.rude_tails(), '') || '?s?[^a-z\u00F8-\u1FFF]'
    )
    or v_text ~ private.disguised_pattern(private.rude_characters(), ' ?');
end $$;

-- Twenty of each, and how they join. Every animal is masculine where adjectives agree, and none is a common insult.
create function private.friendly_words(language text, out layout text, out adjectives text, out animals text)
language plpgsql immutable as $$
begin
  case language
    when 'es' then
      layout := '%2$s %1$s';
      adjectives := 'Valiente Alegre Amable Veloz Sabio Audaz Noble Genial Feliz Sereno
        Leal Ágil Brillante Curioso Creativo Gentil Radiante Mágico Estelar Ingenioso';
      animals := 'Delfín Panda Tigre León Halcón Koala Pingüino Tucán Búho Castor
        Lobo Jaguar Lince Cisne Cóndor Canguro Leopardo Puma Colibrí Dragón';
    when 'pt' then
      layout := '%2$s %1$s';
      adjectives := 'Valente Curioso Gentil Veloz Sábio Audaz Nobre Genial Feliz Sereno
        Leal Ágil Brilhante Corajoso Criativo Amigo Radiante Mágico Estelar Esperto';
      animals := 'Golfinho Panda Tigre Leão Falcão Coala Pinguim Canário Esquilo Castor
        Lobo Coelho Lince Cisne Sabiá Canguru Leopardo Puma Colibri Guepardo';
    when 'fr' then
      layout := '%2$s %1$s';
      adjectives := 'Courageux Joyeux Aimable Rapide Sage Audacieux Noble Génial Heureux Serein
        Loyal Agile Brillant Curieux Créatif Vaillant Radieux Magique Généreux Astucieux';
      animals := 'Dauphin Panda Tigre Lion Aigle Koala Renard Toucan Hibou Castor
        Loup Jaguar Lynx Cygne Écureuil Kangourou Léopard Puma Colibri Dragon';
    when 'de' then
      layout := '%s %s';
      adjectives := 'Mutiger Froher Netter Flinker Weiser Kühner Edler Genialer Heiterer Ruhiger
        Treuer Starker Kluger Schlauer Kreativer Tapferer Munterer Magischer Fairer Cooler';
      animals := 'Otter Panda Tiger Löwe Falke Koala Pinguin Tukan Adler Biber
        Wolf Jaguar Luchs Schwan Delfin Fuchs Leopard Puma Kolibri Igel';
    when 'ja' then
      layout := '%s%s';
      adjectives := 'ゆうかんな ほがらかな やさしい すばやい かしこい げんきな あかるい たのしい しあわせな おだやかな
        まじめな かろやかな かがやく すてきな ゆかいな しんせつな さわやかな たくましい りりしい がんばる';
      animals := 'ラッコ パンダ トラ ライオン ハヤブサ コアラ ペンギン イルカ フクロウ ビーバー
        オオカミ ウサギ リス ハクチョウ ツバメ カンガルー ヒョウ アルパカ チーター ハリネズミ';
    when 'zh' then
      layout := '%s的%s';
      adjectives := '勇敢 快乐 善良 敏捷 聪明 活泼 开朗 友好 幸福 从容 真诚 机智 闪亮 好奇 热情 温柔 阳光 神奇 自信 坚强';
      animals := '水獭 熊猫 老虎 狮子 猎鹰 考拉 企鹅 海豚 松鼠 河狸 小鹿 骏马 雪豹 天鹅 燕子 袋鼠 猎豹 白鹤 蜂鸟 海鸥';
    when 'ar' then
      layout := 'ال%2$s ال%1$s';
      adjectives := 'شجاع مرح لطيف سريع حكيم جريء نبيل ذكي سعيد هادئ وفي رشيق لامع نشيط مبدع كريم ودود قوي ماهر صبور';
      animals := 'دلفين أسد نمر صقر نسر فهد غزال حصان بلبل قندس سنجاب كنغر بطريق نورس هدهد عصفور وشق شاهين كروان مهر';
    else
      layout := '%s %s';
      adjectives := 'Brave Cheerful Kind Swift Wise Bold Noble Clever Happy Calm
        Loyal Nimble Bright Curious Creative Gentle Sunny Mighty Cosmic Friendly';
      animals := 'Otter Panda Tiger Lion Falcon Koala Penguin Toucan Owl Dolphin
        Wolf Jaguar Lynx Swan Eagle Kangaroo Leopard Puma Robin Dragon';
  end case;
end $$;

-- Each step takes the next animal and jumps seven adjectives, and each lap of the animals starts one adjective on.
-- So neighbours share neither word, and the names repeat after 400.
create function private.friendly_name(language text, number integer) returns text
language sql immutable
return (
  select format(
    layout,
    (regexp_split_to_array(adjectives, '\s+'))[(number % 20 * 7 + number / 20) % 20 + 1],
    (regexp_split_to_array(animals, '\s+'))[number % 20 + 1]
  )
  from private.friendly_words(language)
);

-- The same for a seat each time, and different for every seat of a room.
create function private.friendly_name_of(language text, room uuid, seat integer) returns text
language sql immutable
return private.friendly_name(language, get_byte(uuid_send(room), 0) + seat);
