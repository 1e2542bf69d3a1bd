// Every language has every sentence. An entry that no Rust uses is dead code, which the lint reports.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { installCatalogue } from "../../src/page/catalogue.ts";
import { asFile, ENGLISH, faultsOf, sentencesOf, TAGS } from "./support/catalogues.ts";
import { ROOT } from "./support/stack.ts";

test("each catalogue has English's keys and placeholders, and its own plural forms", () => {
  expect(TAGS).toEqual(expect.arrayContaining(["en", "es", "pt", "fr", "de", "ja", "zh", "ar"]));
  for (const tag of TAGS) expect.soft(faultsOf(tag, sentencesOf(tag)), tag).toEqual([]);
});

test("a missing or unknown key, a wrong placeholder and a missing form are each found", () => {
  const { "common.close": _, "race.moves_few": __, ...rest } = sentencesOf("ar");
  expect(faultsOf("ar", { ...rest, "race.piece": "{{numero}}", "race.gone": "x" })).toEqual([
    "common.close is missing",
    "race.piece should have the placeholders: number",
    "race.moves_few is missing",
    "race.gone is not a key of this language",
  ]);
});

test("the page's script uses each of its sentences", () => {
  const source = readFileSync(join(ROOT, "src/page/boot.ts"), "utf8");
  const keys = Object.keys(ENGLISH).filter((key) => key.startsWith("page."));
  expect(keys.filter((key) => !source.includes(`"${key.slice(5)}"`))).toEqual([]);
});

test("plurals, places and numbers follow the language, in the digits 0 to 9", () => {
  const use = (tag: string) => {
    installCatalogue(tag, asFile(sentencesOf(tag)), {});
    return Reflect.get(globalThis, "duelzLanguage");
  };
  const english = use("en");
  expect([0, 1, 2].map((count) => english.entry("race.moves", count))).toEqual([
    "{{count}} moves",
    "{{count}} move",
    "{{count}} moves",
  ]);
  const endings = [1, 2, 3, 4, 11, 13, 21, 50].map((place) => english.entry("common.place", place).slice(-2));
  expect(endings).toEqual(["st", "nd", "rd", "th", "th", "th", "st", "th"]);
  expect([english.number(7.042, 3), english.number(3750, 0), english.percent(45)]).toEqual(["7.042", "3750", "45%"]);
  expect(use("de").number(7.042, 3)).toBe("7,042");
  expect(use("ar").entry("race.moves", 3)).toBe(sentencesOf("ar")["race.moves_few"]);
  expect(use("ar").number(25, 0)).toBe("25");
});
