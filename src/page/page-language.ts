// Puts a built page into the reader's language, and fetches that language's catalogue for the app.

import { type Catalogue, installCatalogue } from "./catalogue.ts";
import { chooseLanguage } from "./language.ts";
import { page } from "./page.ts";

/** A key of the catalogue's section `page`, which is in the HTML so that it is there when no file can be fetched. */
export type Failure = "reload" | "too_old" | "no_webassembly" | "browsers" | "slow" | "not_loaded" | "crashed";

/** What crates/xtask/src/site/languages.rs writes into the page for each language. */
interface Language {
  name: string;
  direction: string;
  title: string;
  file: string;
}

const root = document.documentElement;
const languages: Record<string, Language> = embedded("languages");
/** The failures come after this script, where they hold up no form. */
const restOfPage = new Promise((resolve) => document.addEventListener("readystatechange", resolve));

function embedded<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

/** The first screen is hidden until this sets `dir`. */
function show(tag: string): void {
  const { direction, title } = languages[tag] as Language;
  Object.assign(root, { lang: tag, dir: direction });
  document.title = title;
}

export function showReadersLanguage(): void {
  show(chooseLanguage(Object.keys(languages)));
}

export async function wordsFor(failure: Failure): Promise<string> {
  await restOfPage;
  return embedded<Catalogue>("failures")[root.lang]?.[failure] ?? "";
}

/** An offline copy has one language, and the browser's own may have changed since it was made. */
async function storedCatalogue(error: unknown): Promise<Catalogue> {
  for (const [tag, { file }] of Object.entries(languages)) {
    const kept = await window.caches?.match(page.root + file, { ignoreVary: true });
    if (!kept) continue;
    show(tag);
    return kept.json();
  }
  throw error;
}

export async function loadCatalogue(): Promise<void> {
  const catalogue = await fetch(page.root + languages[root.lang]?.file).then((file) => file.json(), storedCatalogue);
  const names = Object.fromEntries(Object.entries(languages).map(([tag, { name }]) => [tag, name]));
  installCatalogue(root.lang, catalogue, names);
}
