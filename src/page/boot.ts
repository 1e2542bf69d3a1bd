// The one script in the HTML. It fetches the app, and says so plainly if that fails.

import { handleBack } from "./back.ts";
import { prepareFormats } from "./catalogue.ts";
import { fetchAhead } from "./fetch-ahead.ts";
import { handOver, keepFormForReload, quietMoment, startFirstScreen } from "./first-screen.ts";
import { handleSwitch } from "./language.ts";
import { addToHead, element, mayReloadFor, page } from "./page.ts";
import { type Failure, loadCatalogue, showReadersLanguage, wordsFor } from "./page-language.ts";
import { guardSecondTaps } from "./second-tap.ts";
import { followDeploys, reloadFromNetwork, replaceStoredPage } from "./updates.ts";

declare global {
  interface Window {
    /** wasm-bindgen's glue. */
    duelzApp?: { default(options: { module_or_path: WebAssembly.Module }): Promise<unknown> };
    /** The text of config.json, if it could be fetched. The app's first call waits for this. */
    duelzConfig?: Promise<string | undefined>;
    /** The app calls this in a group's room. */
    duelzFetchAhead?: (game: string) => void;
    /** In a debug build, the message of the panic that stopped the app. */
    duelzPanic?: string;
  }
}

const SLOW_LOAD_MS = 20_000;
/** After a seat is taken, and before a countdown can end. */
const FORMATS_DELAY_MS = 1_000;
const GOOGLE_FONTS_TIMEOUT_MS = 3_000;
const GOOGLE_FONTS = `https://fonts.googleapis.com/css2?${page.googleFonts}display=swap`;

/** In a debug build, a panic's own message takes the place of these. */
async function showFailure(...sentences: Failure[]): Promise<void> {
  const message = window.duelzPanic ?? (await Promise.all(sentences.map(wordsFor))).join(" ");
  const label = await wordsFor("reload");
  const failure = element("failure");
  const [text, reload] = failure.children as unknown as [HTMLElement, HTMLElement];
  text.setAttribute("role", "alert");
  text.textContent = message;
  reload.textContent = label;
  reload.onclick = reloadFromNetwork;
  failure.hidden = false;
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(page.root + page.wasm);
  const bytes = await response.arrayBuffer();
  // A host may answer a missing file with a page, which is no sign of an old browser.
  if (new TextDecoder().decode(bytes.slice(0, 4)) !== "\0asm") throw new Error(`${page.wasm} is not WebAssembly.`);
  // Streaming costs the main thread more, and insists on a type that not every host sends.
  return WebAssembly.compile(bytes);
}

async function fetchConfig(): Promise<string | undefined> {
  const response = await fetch(`${page.root}config.json`, { cache: "no-cache" });
  return response.ok ? response.text() : undefined;
}

async function preconnect(config = ""): Promise<void> {
  const href = new URL(JSON.parse(config).supabaseUrl).origin;
  await addToHead("link", { rel: "preconnect", href, crossOrigin: "" });
}

/** Bundled subsets under the same names take over when Google's are blocked or slow. */
async function loadFonts(): Promise<void> {
  const timeout = new Promise((_, reject) => setTimeout(reject, GOOGLE_FONTS_TIMEOUT_MS));
  const fromGoogle = addToHead("link", { rel: "stylesheet", href: GOOGLE_FONTS }).then(() =>
    document.fonts.load(`16px ${getComputedStyle(document.body).fontFamily}`),
  );
  await Promise.race([fromGoogle, timeout]).catch(() =>
    addToHead("link", { rel: "stylesheet", href: page.root + page.fonts }),
  );
}

async function launch(): Promise<void> {
  const [module] = await Promise.all([compile(), addToHead("script", { src: page.root + page.glue }), loadCatalogue()]);
  await quietMoment();
  const firstDraw = new MutationObserver(() => {
    firstDraw.disconnect();
    handOver();
  });
  firstDraw.observe(element("main"), { childList: true });
  if (!window.duelzApp) throw new Error("The app's script is not the one that this page was built with.");
  await window.duelzApp.default({ module_or_path: module });
}

/** Without the network, the page stays in the language that it has. */
async function prepareLanguage(): Promise<void> {
  await fetch(`${page.root}build.txt`, { cache: "no-store" }).catch(async (error) => {
    await showFailure("not_loaded");
    throw error;
  });
  keepFormForReload();
}

async function boot(): Promise<void> {
  // Some apps percent-encode part of a link as they pass it on.
  const decoded = location.search.replace(/%23/, "#").replace(/%3D/gi, "=");
  if (decoded !== location.search) history.replaceState(history.state, "", decoded + location.hash);
  showReadersLanguage();
  const query = new URLSearchParams(location.search);
  // Release 1 had Practice on the duel's page.
  if (page.game === "duel" && query.has("practice") && !query.has("room")) return location.replace("practice/");
  handleBack();
  startFirstScreen();
  guardSecondTaps();
  handleSwitch(prepareLanguage);
  window.duelzFetchAhead = fetchAhead;
  if (!window.WebAssembly) {
    return showFailure("no_webassembly", "browsers");
  } else if (!CSS.supports("selector(:has(a))") || !CSS.supports("height: 1dvh")) {
    return showFailure("too_old", "browsers");
  }
  const slow = setTimeout(() => showFailure("slow"), SLOW_LOAD_MS);
  const launched = launch();
  // The app reports a missing or broken config.json itself. Practice fetches it only to watch an invitation.
  const config = page.game === "practice" ? Promise.resolve(undefined) : fetchConfig().catch(() => undefined);
  config.then(preconnect).catch(() => {});
  window.duelzConfig = replaceStoredPage(keepFormForReload).then(() => config);
  try {
    await launched;
  } catch (error) {
    console.error(error);
    if (window.duelzPanic) return showFailure();
    if (error instanceof WebAssembly.CompileError) return showFailure("too_old", "browsers");
    // The page may be older than the files on the server.
    if (navigator.onLine && mayReloadFor(`failed ${page.build}`)) return reloadFromNetwork();
    return showFailure("not_loaded");
  } finally {
    clearTimeout(slow);
  }
  element("failure").hidden = true;
  // Fonts and the offline copy wait until now, so that they take no bandwidth from the app.
  loadFonts().catch(() => {});
  followDeploys();
  setTimeout(prepareFormats, FORMATS_DELAY_MS);
}

function reportCrash(error: unknown): void {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  void showFailure("crashed");
}

addEventListener("error", (event) => reportCrash(event.error));
addEventListener("unhandledrejection", (event) => reportCrash(event.reason));
void boot();
