// The first screen, careless hosts and new deploys.

import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Duel } from "./support/duel.ts";
import { SITE } from "./support/host.ts";
import type { Player } from "./support/player.ts";
import { scratchFolder } from "./support/stack.ts";
import { sample } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

/** Returns how to let the WASM through. */
function holdWasm(player: Player) {
  const { promise, resolve } = Promise.withResolvers<void>();
  player.host.beforeSending = (path) => (path.endsWith(".wasm") ? promise : !path.includes("fonts"));
  return resolve;
}

/** Returns how to read the count. It goes by requests, as a page can play or reload before its `load` event. */
function countLoads({ page }: Player) {
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);
  return () => loads;
}

/** A copy of the site as a later build, with the earlier build's WASM gone. */
function laterDeploy() {
  const folder = scratchFolder("deploy");
  cpSync(SITE, folder, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) });
  const wasm = readdirSync(join(folder, "assets")).find((file) => /^duel.*wasm$/.test(file)) ?? "";
  renameSync(join(folder, "assets", wasm), join(folder, "assets/duel-later.wasm"));
  const build = readFileSync(join(SITE, "build.txt"), "utf8");
  const stamped = ["index.html", "practice/index.html", "service-worker.js", "build.txt"];
  for (const file of stamped.map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(build, "abc123").replaceAll(wasm, "duel-later.wasm"));
  }
  return folder;
}

test("typing before the app is live is kept, with its caret, and no pixel moves", async ({ bob }) => {
  // The referee's word on the invitation is news, and may change the screen.
  bob.link.fateOf = () => "lose request";
  const release = holdWasm(bob);
  await bob.page.goto(`${bob.host.url}?room=KXRT`, { waitUntil: "commit" });
  await expect(bob.field("Your name")).toBeFocused();
  await bob.page.keyboard.type("Bb");
  await bob.page.keyboard.press("ArrowLeft");
  await expect(bob.field("Room code")).toHaveValue("KXRT");
  const before = await bob.page.screenshot();
  release();
  await bob.isLive();
  expect((await bob.page.screenshot()).equals(before)).toBe(true);
  await bob.page.keyboard.type("o");
  await expect(bob.field("Your name")).toHaveValue("Bob");
});

test("taps and a submit before the app is live are acted on", async ({ ann }) => {
  const release = holdWasm(ann);
  await ann.page.goto(ann.host.url, { waitUntil: "commit" });
  await ann.button("Join duel").tap();
  await ann.page.goBack();
  await ann.button("Create duel").tap();
  await ann.field("Your name").fill("Ann");
  await ann.page.keyboard.press("Enter");
  await expect(ann.button("Create duel")).toHaveAttribute("aria-busy", "true");
  release();
  await expect(ann.part("room-code")).toBeVisible();
});

test("a finger that is down as the app arrives still makes its tap", async ({ ann }) => {
  const release = holdWasm(ann);
  await ann.page.goto(ann.host.url, { waitUntil: "commit" });
  await ann.button("Join duel").hover();
  await ann.page.mouse.down();
  await ann.page.evaluate(() => {
    const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => compile(bytes).finally(() => Object.assign(window, { isCompiled: true }));
  });
  release();
  await expect.poll(() => ann.page.evaluate("Boolean(window.isCompiled && window.duelzApp)")).toBe(true);
  await ann.page.mouse.up();
  await ann.isLive();
  await expect(ann.field("Room code")).toBeVisible();
});

test("the site works under a sub-path with wrong file types, and with bundled fonts", async ({ arrive }) => {
  const types = { ".html": "text/html", ".css": "text/css", ".wasm": "application/octet-stream" };
  const ann = await arrive("Ann", { host: { subPath: "/games/duelz/", types } });
  const code = await ann.create();
  await expect(ann.field("Invite link")).toHaveValue(`${ann.host.url}?room=${code}`);
  const loadedFonts = () => ann.page.evaluate("[...document.fonts].filter((font) => font.status === 'loaded').length");
  await expect.poll(loadedFonts).toBe(3);
});

test("it is installable and has a link preview", async ({ ann, request }) => {
  await ann.open();
  const session = await ann.page.context().newCDPSession(ann.page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const preview = await ann.page.locator("[property='og:image']").getAttribute("content");
  const sizes = [];
  for (const path of [...JSON.parse(data ?? "").icons.map(({ src }: { src: string }) => src), preview]) {
    sizes.push((await (await request.get(ann.host.url + path)).body()).readUInt32BE(16));
  }
  expect(sizes).toEqual([192, 512, 1200]);
});

for (const ending of [".wasm", ".js"]) {
  test(`a missing ${ending} file served as the index page gives an error and a way to retry`, async ({ arrive }) => {
    const host = { missingFileIsIndex: true, beforeSending: (path: string) => !path.endsWith(ending) };
    const ann = await arrive("Ann", { host });
    await ann.page.goto(ann.host.url, { waitUntil: "commit" });
    await expect(ann.alert()).toHaveText(/could not be loaded/);
    // The browser reports the page that it was given for a script.
    ann.pageErrors.length = 0;
    ann.host.beforeSending = () => true;
    await ann.button("Reload").click();
    await ann.isLive();
  });
}

test("a browser that can't compile the app is told that it is too old", async ({ ann }) => {
  await ann.page.addInitScript("WebAssembly.compile = async () => { throw new WebAssembly.CompileError() }");
  await ann.page.goto(ann.host.url);
  await expect(ann.alert()).toHaveText(/too old for Duelz. It works in Safari on iOS 16.4, Chrome/);
});

test("a stale page whose files are gone reloads once, into the same seat", async ({ ann }) => {
  const code = await ann.create();
  await (await ann.page.context().newCDPSession(ann.page)).send("Network.clearBrowserCache");
  const later = laterDeploy();
  ann.host.beforeSending = (path) => {
    if (path.endsWith(".wasm")) ann.host.folder = later;
  };
  await ann.page.reload({ waitUntil: "commit" });
  await expect(ann.part("room-code")).toHaveText(code);
  await expect(ann.page.locator("body")).toHaveAttribute("data-build", "abc123");
});

for (const serviceWorkers of sample(["allow", "block"] as const, 0)) {
  test(`a new deploy waits for the duel's end (service workers: ${serviceWorkers})`, async ({
    arrive,
    backend,
    bob,
  }) => {
    const ann = await arrive("Ann", { context: { serviceWorkers } });
    const duel = await (await Duel.create(backend, [ann, bob])).start();
    const loads = countLoads(ann);
    ann.host.folder = laterDeploy();
    await duel.playRounds([1, 2, 3], [true, false]);
    expect(loads()).toBe(0);
    await expect(ann.page.locator("body")).toHaveAttribute("data-build", "abc123");
    await expect(ann.part("outcome")).toHaveText("WIN");
    expect(loads()).toBe(1);
    rmSync(ann.host.folder, { recursive: true });
  });
}

for (const hasPressedJoin of [false, true]) {
  test(`a stored page moves to a newer build before it takes a seat (Join pressed: ${hasPressedJoin})`, async ({
    arrive,
    ann,
  }) => {
    const bob = await arrive("Bob", { context: { serviceWorkers: "allow" } });
    await bob.open();
    await bob.page.evaluate("navigator.serviceWorker.ready");
    const code = await ann.create();
    await bob.page.goto("about:blank");
    // The check is held until Bob has typed, however long that takes.
    await bob.page.addInitScript("AbortSignal.timeout = () => new AbortController().signal");
    const { promise, resolve } = Promise.withResolvers<void>();
    Object.assign(bob.host, { folder: laterDeploy(), beforeSending: () => promise });

    await bob.page.goto(`${bob.host.url}?room=${code}`, { waitUntil: "commit" });
    await bob.isLive();
    await bob.field("Your name").fill("Bob");
    if (hasPressedJoin) await bob.button("Join duel").click();
    await expect(bob.page.locator("body")).not.toHaveAttribute("data-build", "abc123");
    const callsAtReload = bob.page.waitForRequest(/duel-later/).then(() => bob.link.calls.length);
    resolve();
    expect(await callsAtReload).toBe(0);
    if (!hasPressedJoin) await bob.button("Join duel").click();
    await ann.sees("Bob");
    await expect(bob.page.locator("body")).toHaveAttribute("data-build", "abc123");
  });
}

test("a page whose Python a deploy has removed reloads, once", async ({ ann }) => {
  const loads = countLoads(ann);
  await ann.page.route("**/build.txt", (route) => route.fulfill({ body: "abc123" }));
  ann.host.beforeSending = (path) => !/python.*wasm/.test(path);
  await ann.page.goto(`${ann.host.url}leet99/`);
  await expect.poll(loads).toBe(2);
  await ann.button("Warm up").click();
  await expect(ann.alert()).toHaveText(/Python did not load/);
  expect(loads()).toBe(2);
});

test("a page that can't read the referee's replies takes the new deploy, and keeps its seat", async ({ ann }) => {
  const code = await ann.create();
  await ann.page.route("**/build.txt", (route) => route.fulfill({ body: "abc123" }));
  const reloaded = ann.page.waitForEvent("load");
  await ann.page.route("**/heartbeat_duel", (route) =>
    route.fulfill({ json: { now: 1, snapshot: "of a later release" } }),
  );
  await reloaded;
  await expect(ann.part("room-code")).toHaveText(code);
});
