// Makes the prerendered screens usable until the app is live, then hands over what the player did.

import { element, stored } from "./page.ts";

const KEPT_FORM = "duelz.form";
const CHOOSING_MS = 8_000;

const first = element("first");
const screens = new Map<string, string>();
/** The text of the button that submitted the form. */
let submitted: string | undefined;
/** The HTML shows Home in English. */
let shown = "home";
let isPointing = false;
let isComposing = false;

function fields(screen: HTMLElement): HTMLInputElement[] {
  return [...screen.querySelectorAll("input")];
}

function show(): void {
  const query = new URLSearchParams(location.search);
  // A link picks up the punctuation that follows it in a chat.
  const code = query.get("room")?.match(/^[a-z0-9]*/i)?.[0];
  const isSeated = code && stored("localStorage", "duelz.codes")?.includes(`"${code.toUpperCase()}"`);
  const named = [...screens.keys()].find((names) => names.split(" ").some((name) => query.has(name)));
  const typedName = first.querySelector<HTMLInputElement>("#name")?.value;
  const wanted = isSeated ? "seated" : (named ?? "home");
  // Home is on screen before this script runs, and may already be under a finger.
  if (wanted !== shown) first.innerHTML = screens.get(wanted) ?? "";
  shown = wanted;
  submitted = undefined;

  const [name, codeField] = ["#name", "#code"].map((id) => first.querySelector<HTMLInputElement>(id));
  if (name) name.value = typedName || (stored("localStorage", "duelz.name") ?? "");
  if (codeField) codeField.value = code ?? "";
  (name?.value && codeField && !code ? codeField : name)?.focus();
}

/** Notes what was typed and pressed, whether or not the app is live yet. */
export function keepFormForReload(): void {
  const typed = fields(document.body).filter(({ type }) => type === "text");
  const pressed = document.querySelector("form [aria-busy]")?.textContent;
  try {
    sessionStorage.setItem(KEPT_FORM, JSON.stringify([typed.map(({ id, value }) => [id, value]), pressed]));
  } catch {
    // Where storage is blocked, the form starts empty.
  }
}

function restoreForm(): void {
  const kept = stored("sessionStorage", KEPT_FORM);
  if (!kept) return;
  sessionStorage.removeItem(KEPT_FORM);
  const [typed, pressed]: [[string, string][], string | null] = JSON.parse(kept);
  for (const field of fields(first)) field.value = new Map(typed).get(field.id) ?? field.value;
  submitted = pressed ?? undefined;
}

export function startFirstScreen(): void {
  const { lang } = document.documentElement;
  if (lang !== "en") shown = "";
  for (const screen of first.querySelectorAll<HTMLElement>(`[data-screen][lang="${lang}"]`)) {
    screens.set(screen.dataset.screen ?? "", screen.innerHTML);
  }
  show();
  restoreForm();
  addEventListener("popstate", show);
  first.addEventListener("click", (event) => {
    const query = (event.target as Element).closest<HTMLElement>("[data-goto]")?.dataset.goto;
    if (query === undefined) return;
    event.preventDefault();
    history[query ? "pushState" : "replaceState"](null, "", location.pathname + query);
    show();
  });
  first.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter ?? first.querySelector("form .primary");
    submitted = button?.textContent;
    button?.setAttribute("aria-busy", "true");
  });
  for (const name of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(name, () => (isPointing = name === "pointerdown"));
  }
  for (const name of ["compositionstart", "compositionend"]) {
    addEventListener(name, () => (isComposing = name === "compositionstart"));
  }
}

/** Swapping screens under a finger would lose its tap, and mid-word would upset the keyboard. */
export async function quietMoment(): Promise<void> {
  // The list of languages may be open, which no script can tell.
  for (let waited = 0; document.activeElement?.id === "language" && waited < CHOOSING_MS; waited += 50) await pause(50);
  while (!submitted && (isPointing || isComposing)) {
    while (!submitted && (isPointing || isComposing)) await pause(50);
    // On a touch screen the click follows the finger's lifting.
    await pause(100);
  }
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The system's picker may still be open, and will answer to the field that opened it. */
function handOverFile(early: HTMLInputElement, live: HTMLInputElement): void {
  early.onchange = () => {
    live.files = early.files;
    live.dispatchEvent(new Event("change", { bubbles: true }));
  };
  if (early.files?.length) early.dispatchEvent(new Event("change"));
}

/** Runs as the app first draws, so the browser paints one screen or the other and never both. */
export function handOver(): void {
  const main = element("main");
  const focused = document.activeElement;
  main.hidden = false;
  for (const early of fields(first)) {
    const live = fields(main).find(({ id }) => id === early.id);
    if (!live) continue;
    if (early.type === "file") handOverFile(early, live);
    else if (early.type !== "radio") live.value = early.value;
    else if (early.checked && !early.defaultChecked) live.click();
    if (early === focused) {
      live.focus({ preventScroll: true });
      if (early.type === "text") live.setSelectionRange(early.selectionStart, early.selectionEnd);
    }
  }
  if (first.querySelector("details[open]")) main.querySelector("details")?.setAttribute("open", "");
  const controls = (screen: HTMLElement): HTMLElement[] => [...screen.querySelectorAll<HTMLElement>("button, a")];
  const twinOf = (text?: string): HTMLElement | undefined =>
    controls(main).find(({ textContent }) => textContent === text);
  if (focused && controls(first).includes(focused as HTMLElement))
    twinOf(focused.textContent)?.focus({ preventScroll: true });
  removeEventListener("popstate", show);
  first.remove();
  twinOf(submitted)?.click();
}
