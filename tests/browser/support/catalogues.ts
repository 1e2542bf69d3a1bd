// The files of assets/languages, and what may be wrong with one.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "../../../assets/languages");
const FORM = /_(zero|one|two|few|many|other)$/;
/** No game counts further. */
const COUNTS = [...Array(2_000).keys()];

export const TAGS = readdirSync(FOLDER).map((file) => file.replace(".json", ""));

/** Each sentence by its whole key, such as `race.moves_one`. */
export type Sentences = Record<string, string>;

export function sentencesOf(tag: string): Sentences {
  const text = new TextDecoder().decode(readFileSync(join(FOLDER, `${tag}.json`)));
  const sections: Record<string, Sentences> = JSON.parse(text);
  return Object.fromEntries(
    Object.entries(sections).flatMap(([section, entries]) =>
      Object.entries(entries).map(([key, sentence]) => [`${section}.${key}`, sentence]),
    ),
  );
}

export const ENGLISH = sentencesOf("en");

/** Plural forms are one entry. */
export const entryOf = (key: string) => key.replace(FORM, "");

const placeholdersIn = (sentence: string) => [...sentence.matchAll(/{{(.*?)}}/g)].map(([, name]) => name).sort();

export function faultsOf(tag: string, sentences: Sentences) {
  const [faults, expected] = [[] as string[], new Set<string>()];
  const check = (key: string, english: string, isOneNumber = false) => {
    expected.add(key);
    if (!sentences[key]) return faults.push(`${key} is missing`);
    // A form that only one number takes may spell that number out.
    const names = (sentence: string) =>
      `${placeholdersIn(sentence).filter((name) => name !== "count" || !isOneNumber)}`;
    if (names(sentences[key]) !== names(english)) faults.push(`${key} should have the placeholders: ${names(english)}`);
  };
  for (const [key, english] of Object.entries(ENGLISH)) {
    if (!FORM.test(key)) check(key, english);
    if (!key.endsWith("_other")) continue;
    const rules = new Intl.PluralRules(tag, { type: key.endsWith("_ordinal_other") ? "ordinal" : "cardinal" });
    for (const form of rules.resolvedOptions().pluralCategories) {
      const takers = COUNTS.filter((count) => rules.select(count) === form);
      if (takers.length > 0) check(`${entryOf(key)}_${form}`, english, takers.length === 1);
      else expected.add(`${entryOf(key)}_${form}`);
    }
  }
  for (const key of Object.keys(sentences)) {
    if (!expected.has(key)) faults.push(`${key} is not a key of this language`);
  }
  return faults;
}

/** It marks each entry, and is 40% longer than English. */
export const MADE_UP: Sentences = Object.fromEntries(
  Object.entries(ENGLISH).map(([key, sentence]) => {
    let owed = 0;
    const lengthen = (part: string) => {
      if (part.startsWith("{{")) return part;
      owed += 0.4 * part.length;
      const added = /\w/.test(part) ? Math.max(0, Math.round(owed)) : 0;
      owed -= added;
      return part + "aeirs".repeat(added).slice(0, added);
    };
    // The marks count towards the 40%.
    owed = -2;
    return [key, `‹${sentence.replace(/{{.*?}}|\w+|[^\w{]+/g, lengthen)}›`];
  }),
);

export function asFile(sentences: Sentences) {
  const sections: Record<string, Sentences> = {};
  for (const [path, sentence] of Object.entries(sentences)) {
    const [section, key] = path.split(".");
    sections[section] = { ...sections[section], [key]: sentence };
  }
  return sections;
}

const literally = (text: string) => text.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\s+/g, "\\s+");

/** What an English text reads as in other sentences. A name stays as it is, and a value of # is any number. */
export function translated(sentences: Sentences, english: string): RegExp | string {
  const readings: string[] = [];
  const isExact = Object.values(ENGLISH).includes(english);
  for (const [key, sentence] of Object.entries(ENGLISH)) {
    const pattern = literally(sentence).replace(/{{(\w+)}}/g, "(?<$1>.+)");
    const match = isExact && sentence !== english ? null : english.match(`^${pattern}$`);
    if (!match) continue;
    const value = (_: string, name: string) => literally(match.groups?.[name] ?? "").replace("#", "\\d+");
    for (const [other, reading] of Object.entries(sentences)) {
      if (entryOf(other) === entryOf(key)) readings.push(literally(reading).replace(/{{(\w+)}}/g, value));
    }
  }
  return readings.length > 0 ? new RegExp(`^(${readings.join("|")})$`) : english;
}
