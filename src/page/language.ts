// Chooses the reader's language: the link's, the one that they last chose, or else their browser's.

import { stored } from "./page.ts";

const CHOSEN = "duelz.language";
const ENGLISH = "en";

/** `pt-PT` and `PT` both find `pt`, unless there is a closer one. */
function closest(wanted: string, offered: string[]): string | undefined {
  const parts = wanted.trim().toLowerCase().split(/[-_]/);
  const find = (tag?: string): string | undefined => offered.find((other) => other.toLowerCase() === tag);
  return find(parts.join("-")) ?? find(parts[0]);
}

/** It takes `?lang=` out of the address, so that a link that is copied from there doesn't carry it. */
export function chooseLanguage(offered: string[]): string {
  const linked = new URLSearchParams(location.search).get("lang");
  if (linked === null) {
    const wishes = [stored("localStorage", CHOSEN) ?? "", ...navigator.languages];
    return wishes.map((wish) => closest(wish, offered)).find(Boolean) ?? ENGLISH;
  }
  const tag = closest(linked, offered);
  try {
    if (tag) localStorage.setItem(CHOSEN, tag);
    history.replaceState(history.state, "", addressWith());
  } catch {
    // With storage blocked, only the address can remember it.
  }
  return tag ?? ENGLISH;
}

/** URLSearchParams would rewrite the rest of the query, such as `?create` to `?create=`. */
function addressWith(...parameters: string[]): string {
  const others = location.search.split(/[?&]/).filter((part) => part && !/^lang(=|$)/.test(part));
  const query = [...others, ...parameters].join("&");
  return location.pathname + (query && `?${query}`) + location.hash;
}

/** The switch loads the page again in its language, once `prepare` has succeeded. */
export function handleSwitch(prepare: () => Promise<void>): void {
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || target.id !== "language") return;
    const tag = target.value;
    prepare().then(
      () => location.replace(addressWith(`lang=${tag}`)),
      () => (target.value = document.documentElement.lang),
    );
  });
  // Back may bring a page out of the browser's cache, from before a switch on a later one.
  addEventListener("pageshow", ({ persisted }) => {
    const chosen = stored("localStorage", CHOSEN) ?? document.documentElement.lang;
    if (persisted && chosen !== document.documentElement.lang && document.getElementById("language")) location.reload();
  });
}
