// What the build wrote into the page, and small helpers for the scripts that run before the app.

interface PageData {
  game: string;
  build: string;
  /** The way from this page to the top of the site, such as "./" or "../". */
  root: string;
  /** The way to the files that the build makes. It is the same, except under `dx serve`. */
  files: string;
  glue: string;
  wasm: string;
  fonts: string;
  /** The part of the query that names this page's families. */
  googleFonts: string;
}

export const page = document.body.dataset as unknown as PageData;

export function element(id: "first" | "main" | "failure"): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function addToHead<Tag extends "link" | "script">(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): Promise<void> {
  return new Promise((resolve, reject) => {
    document.head.append(Object.assign(document.createElement(tag), properties, { onload: resolve, onerror: reject }));
  });
}

/** Merely naming storage throws where it is blocked. */
export function stored(area: "localStorage" | "sessionStorage", key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** True the first time that this tab asks for a given reason, so that reloading can't loop. */
export function mayReloadFor(reason: string): boolean {
  try {
    const isNew = sessionStorage.getItem("duelz.reloaded") !== reason;
    sessionStorage.setItem("duelz.reloaded", reason);
    return isNew;
  } catch {
    return false;
  }
}
