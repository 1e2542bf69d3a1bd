// The script of a page that is only text, which the build writes in every language.

import { chooseLanguage } from "./language.ts";

const versions = [...document.querySelectorAll("article")];
const tag = chooseLanguage(versions.map(({ lang }) => lang));
for (const version of versions) {
  version.hidden = version.lang !== tag;
  if (version.hidden) continue;
  Object.assign(document.documentElement, { lang: tag, dir: version.dir });
  document.title = `${version.querySelector("h1")?.textContent} · Duelz`;
}
