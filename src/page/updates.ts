// Installs the offline copy, and moves to a new deploy when no game is under way.

import { mayReloadFor, page } from "./page.ts";

const CHECK_GAP_MS = 60_000;
/** The first call to the referee waits for the first check, so a slow host must not hold it up for long. */
const FIRST_CHECK_TIMEOUT_MS = 2_000;

/** Missing on plain HTTP and in some private windows. */
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

/** The app marks the screens on which a reload loses nothing. */
function isReloadable(): boolean {
  return !document.hidden && document.querySelector("[data-reloadable]") !== null;
}

export async function reloadFromNetwork(): Promise<void> {
  const registration = await workers?.getRegistration().catch(() => undefined);
  if (navigator.onLine) await registration?.unregister();
  location.reload();
}

/** Resolves once a reload would be served the new files, and fails if they could not be stored. */
async function refreshOfflineCopy(): Promise<void> {
  const registration = await workers?.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The new deploy is incomplete.");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

async function newerBuild(signal?: AbortSignal): Promise<string | undefined> {
  const newest = (await (await fetch(`${page.root}build.txt`, { cache: "no-store", signal })).text()).trim();
  return newest !== page.build && /^[0-9a-f]+$/.test(newest) ? newest : undefined;
}

/** Reloads if there is a newer deploy and, once that is stored, a reload is still `isHarmless`. */
export async function takeNewDeploy(isHarmless: () => boolean): Promise<void> {
  const newest = await newerBuild();
  if (!newest) return;
  await refreshOfflineCopy();
  if (isHarmless() && mayReloadFor(`deploy ${newest}`)) location.reload();
}

/**
 * The service worker serves its stored page at once, which may be of an earlier build. This resolves
 * if the page stays, and never if it reloads to get the newer one.
 */
export async function replaceStoredPage(beforeReload: () => void): Promise<void> {
  if (!workers?.controller) return;
  const newest = await newerBuild(AbortSignal.timeout(FIRST_CHECK_TIMEOUT_MS)).catch(() => undefined);
  const hasNoSeatYet = document.querySelector("form.entry, [data-reloadable]") !== null;
  if (!newest || !hasNoSeatYet || !mayReloadFor(`deploy ${newest}`)) return;
  addEventListener("pagehide", beforeReload);
  await reloadFromNetwork();
  await new Promise(() => {});
}

export function followDeploys(): void {
  // The worker stores the language that its address names, also when it installs a later build with no page open.
  workers?.register(`${page.root}service-worker.js?${document.documentElement.lang}`).catch(() => {});
  let nextCheck = 0;
  setInterval(() => {
    if (!isReloadable()) {
      nextCheck = 0;
    } else if (performance.now() >= nextCheck) {
      nextCheck = performance.now() + CHECK_GAP_MS;
      // Offline, the page simply stays as it is.
      takeNewDeploy(isReloadable).catch(() => {});
    }
  }, 1_000);
}
