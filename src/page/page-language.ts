// Puts a built page into the reader's language, and fetches that language's catalogue for the app.

import { type Catalogue, installCatalogue } from "./catalogue.ts";
import { chooseLanguage } from "./language.ts";
import { page } from "./page.ts";

/** The catalogue's section `page`, which must be there when no file can be fetched. */
export type PageWords = Record<
  "reload" | "too_old" | "no_webassembly" | "browsers" | "slow" | "not_loaded" | "crashed",
  string
>;

/** What crates/xtask/src/site/languages.rs writes into the page for each language. */
interface Language {
  name: string;
  direction: string;
  title: string;
  file: string;
  words: PageWords;
}

const languages: Record<string, Language> = JSON.parse(document.getElementById("languages")?.textContent ?? "");

export let language: Language;

function show(tag: string): void {
  language = languages[tag] as Language;
  Object.assign(document.documentElement, { lang: tag, dir: language.direction });
  document.title = language.title;
}

export function showReadersLanguage(): void {
  show(chooseLanguage(Object.keys(languages)));
}

export async function fetchCatalogue(tag: string): Promise<Catalogue> {
  return (await fetch(page.root + languages[tag]?.file)).json();
}

export async function loadCatalogue(): Promise<void> {
  const catalogue = await fetchCatalogue(document.documentElement.lang).catch(async (error) => {
    // An offline copy has one language, and the browser's own may have changed since it was made.
    for (const [tag, { file }] of Object.entries(languages)) {
      const kept = await window.caches?.match(page.root + file, { ignoreVary: true });
      if (!kept) continue;
      show(tag);
      return kept.json();
    }
    throw error;
  });
  const names = Object.fromEntries(Object.entries(languages).map(([tag, { name }]) => [tag, name]));
  installCatalogue(document.documentElement.lang, catalogue, names);
}
