// The part of boot.ts that a page needs under `dx serve`, which loads the app by itself.

import { handleBack } from "./back.ts";
import { type Catalogue, installCatalogue } from "./catalogue.ts";
import { chooseLanguage, handleSwitch } from "./language.ts";
import { guardSecondTaps } from "./second-tap.ts";

/** Each language's name, by its tag. */
declare const LANGUAGES: Record<string, string>;

/** It reads the file as it is, so that a reload shows an edit. An entry that the file lacks shows as its key. */
async function loadCatalogue(): Promise<void> {
  const tag = chooseLanguage(Object.keys(LANGUAGES));
  const catalogue: Catalogue = await (await fetch(`/languages/${tag}.json`)).json();
  Object.assign(document.documentElement, { lang: tag, dir: catalogue.language?.direction });
  installCatalogue(tag, catalogue, LANGUAGES);
}

handleBack();
guardSecondTaps();
handleSwitch(async () => {});
// src/development.rs waits for this.
Object.assign(window, { duelzCatalogue: loadCatalogue() });
