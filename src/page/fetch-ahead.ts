// Fetches another game's page and code into the browser's cache, so that changing to it waits for no download.

import { page } from "./page.ts";

const fetched = new Set<string>();

async function fetchPage(game: string): Promise<void> {
  const get = (path: string): Promise<Response> => fetch(page.root + path, { priority: "low" });
  const html = await (await get(`${game}/`)).text();
  const files = [...html.matchAll(/ data-(?:glue|wasm)="([^"]+)"/g)].map(([, path]) => path ?? "");
  files.push(...(html.match(`assets/language-${document.documentElement.lang}-${game}-[^"]+`) ?? []));
  // A response is cached only once it has been read to its end.
  await Promise.all(files.map(async (path) => (await get(path)).blob()));
}

export function fetchAhead(game: string): void {
  const savesData = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  if (savesData || fetched.has(game)) return;
  fetched.add(game);
  // If it fails, the page is simply fetched when it is needed.
  fetchPage(game).catch(() => {});
}
