// Getting into a duel: codes, names, tabs and a backend that won't answer.

import { Duel } from "./support/duel.ts";
import { readQrCode } from "./support/inspect.ts";
import { sql } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";

test("an unknown code and a full duel each get their own error, and the form keeps its text", async ({
  arrive,
  start,
}) => {
  const [duel, cy] = [await start(), await arrive("Cy")];
  await cy.open();
  await cy.button("Join duel").click();
  for (const [name, code, error] of [
    ["", "AAAA", "Enter your name."],
    ["\u200B\u00A0\u3164", "AAAA", "Enter your name."],
    ["x".repeat(21), "AAAA", "That name is too long. Use at most 20 characters."],
    ["Cy", "", "Enter the room code."],
    ["Cy", "AB", /^A room code has 4/],
    ["Cy", "AAAA", /^Room not found/],
    ["Cy", duel.code, /is full/],
  ] as const) {
    await cy.field("Your name").fill(name);
    await cy.field("Room code").fill(code);
    await cy.page.keyboard.press("Enter");
    await expect(cy.alert()).toHaveText(error);
    await expect(cy.field("Your name")).toHaveValue(name);
    await expect(cy.field("Room code")).toHaveValue(code);
  }
  await cy.open("?create");
  await expect(cy.field("Your name"), "the last name is remembered").toHaveValue("Cy");
});

test("a code joins in any case or spacing, or as the whole link", async ({ ann, bob }) => {
  const spellings = [
    async (code: string) => ` ${code.toLowerCase()} `,
    async (code: string) => [...code].join(" "),
    () => ann.field("Invite link").inputValue(),
  ];
  for (const spell of spellings) {
    const typed = await spell(await ann.create());
    await bob.open("?join");
    await bob.field("Your name").fill("Bob");
    await bob.field("Room code").focus();
    await bob.page.keyboard.insertText(typed);
    await bob.page.keyboard.press("Enter");
    await ann.sees("Bob");
  }
});

test("the invitation can be copied, shared and scanned", async ({ arrive }) => {
  const ann = await arrive("Ann", { context: { permissions: ["clipboard-read", "clipboard-write"] } });
  await ann.page.addInitScript("navigator.share = async (data) => { window.shared = data.url }");
  const link = `${ann.host.url}?room=${await ann.create()}`;
  await ann.button("Copy link").click();
  await expect.poll(() => ann.page.evaluate("navigator.clipboard.readText()")).toBe(link);
  await ann.button("Share").click();
  await expect.poll(() => ann.page.evaluate("window.shared")).toBe(link);

  expect(await readQrCode(ann)).toBe(link);
});

test("two tabs keep their own seats, a duplicate takes none, and a closed one comes back", async ({ backend, ann }) => {
  const bob = await ann.anotherTab("Bob");
  const duel = await Duel.create(backend, [ann, bob], ["arithmetic"]);
  await bob.open(`?room=${duel.code}`);
  await bob.button("Join as another player").click();
  await bob.field("Your name").fill("Bob");
  await bob.button("Join duel").click();
  await bob.page.locator(".versus").waitFor();
  await duel.each((player) => player.page.reload());
  await ann.play(1);
  await ann.sees("Answer received");
  await expect(bob.field("Your answer")).toBeEnabled();

  // Like a duplicated tab, a window that the page opens starts with a copy of its session storage.
  const [duplicate] = await Promise.all([
    ann.page.waitForEvent("popup"),
    ann.page.evaluate("void open(location.href)"),
  ]);
  await expect(duplicate.getByText("Continue here")).toBeVisible();

  await bob.page.close();
  const reopened = await ann.anotherTab("Bob");
  await reopened.open(`?room=${duel.code}`);
  await reopened.play(1, false);
  await expect(reopened.part("my-round")).toContainText("Bob");
  expect(await duel.sql("select from duel_players where duel_id = $1")).toHaveLength(2);
});

test("names stay text, keep to their side and can be told apart", async ({ ann, bob, lobby }) => {
  [ann.name, bob.name] = ["<b>x</b>", "\u202E<b>x</b>"];
  await (await lobby()).start();
  await ann.sees("<b>x</b>");
  await ann.sees("<b>x</b> (2)");

  [ann.name, bob.name] = ["سلام", `${"a".repeat(19)}👨‍👩‍👧‍👦`];
  await (await lobby("arithmetic")).start();
  await ann.read(1);
  await ann.sees(bob.name);
  const [total, name] = await Promise.all([ann.part("my-total"), ann.text("سلام")].map((part) => part.boundingBox()));
  expect(total?.x).toBeLessThan(name?.x ?? 0);
  expect(await ann.page.evaluate("document.documentElement.scrollWidth")).toBe(390);
});

test("a create or join whose replies are lost takes one seat, also when tried again", async ({ backend, ann, bob }) => {
  const code = await ann.create();
  bob.link.fateOf = () => "lose reply";
  await bob.join(code);
  await expect(bob.alert()).toHaveText(/Can't reach the server/);
  bob.link.fateOf = () => "deliver";
  await bob.button("Join duel").click();
  await expect(bob.page.locator(".versus")).toContainText("Ann");

  let losses = 2;
  ann.link.fateOf = (name) => (name === "create_duel" && losses-- > 0 ? "lose reply" : "deliver");
  ann.name = `Ann ${code}`;
  await ann.create();
  expect(await sql(backend, "select from duel_players where display_name = $1", [ann.name])).toHaveLength(1);
});

test("a backend that is down, silent or misconfigured gets a clear message", async ({ backend, ann }) => {
  const config = (supabaseUrl: string, supabaseKey: string) => JSON.stringify({ supabaseUrl, supabaseKey });
  const working = config(ann.link.url, backend.key);
  const cases: [string | null, () => void, RegExp][] = [
    [null, () => {}, /config.json, the file is missing/],
    ["{ supabaseUrl: oops", () => {}, /not valid JSON/],
    [config("", backend.key), () => {}, /URL is missing/],
    [config(ann.link.url, "sb_secret_abc"), () => {}, /is a secret key/],
    [config(ann.host.url, backend.key), () => {}, /check the URL in config.json/],
    [working, () => (ann.link.fateOf = () => "lose request"), /Can't reach the server/],
    [working, () => ann.link.goDown(), /Can't reach the server/],
  ];
  for (const [text, breakLink, message] of cases) {
    ann.host.config = text;
    breakLink();
    await ann.open("?create");
    await ann.field("Your name").fill("Ann");
    await ann.page.keyboard.press("Enter");
    await expect(ann.alert()).toHaveText(message);
    await expect(ann.field("Your name")).toHaveValue("Ann");
  }
  expect(JSON.stringify(ann.link.calls)).not.toContain("sb_secret_abc");
});

test("a wrong key and missing migrations are named", async ({ arrive, ownStack }) => {
  await sql(ownStack, "drop function create_duel");
  for (const [key, message] of [
    ["sb_publishable_wrong", /rejects the key/],
    [ownStack.key, /database needs updating/],
  ] as const) {
    const ann = await arrive("Ann", { backend: { ...ownStack, key } });
    await ann.open("?create");
    await ann.field("Your name").fill("Ann");
    await ann.page.keyboard.press("Enter");
    await expect(ann.alert()).toHaveText(message);
  }
});

test("a paused project and one over its quota are named, at the form and in a room", async ({ ann }) => {
  for (const [status, message] of [
    [540, /server is paused/],
    [402, /over its quota/],
  ] as const) {
    await ann.create();
    await ann.page.route("**/rpc/*", (route) => route.fulfill({ status }));
    await expect(ann.alert()).toHaveText(message);
    await ann.open("?create");
    await ann.field("Your name").press("Enter");
    await expect(ann.alert()).toHaveText(message);
    await ann.page.unrouteAll();
  }
});

test("an action that the database lacks says so, and is sent once it is updated", async ({ ann, start }) => {
  await start("arithmetic");
  await ann.page.route("**/submit_duel_answer", (route) => route.fulfill({ status: 404, json: { code: "PGRST202" } }));
  await ann.play(1);
  await expect(ann.alert()).toHaveText(/database needs updating/);
  await ann.page.unrouteAll();
  await ann.sees("Answer received");
  await expect(ann.alert()).toHaveCount(0);
});

test("each kind of key is sent as Supabase wants it", async ({ arrive, backend }) => {
  const legacyKey = `eyJhbGciOiJIUzI1NiJ9.${Buffer.from('{"role":"anon"}').toString("base64url")}.c2ln`;
  for (const [key, authorization] of [["sb_publishable_x"], [legacyKey, `Bearer ${legacyKey}`]]) {
    const ann = await arrive("Ann", { backend: { ...backend, key } });
    await ann.join("AAAA");
    await ann.alert().waitFor();
    const { headers } = ann.link.calls[0];
    expect([headers.apikey, headers.authorization]).toEqual([key, authorization]);
  }
});

test("a seat that is gone, or out of reach, leaves a way Home", async ({ ann, lobby }) => {
  const duel = await lobby();
  ann.link.goDown();
  await ann.page.reload();
  await expect(ann.alert()).toHaveText(/Can't reach the server/);
  await expect(ann.button("Home")).toBeVisible();

  await duel.sql("update duel_players set session_token = 'another' where duel_id = $1");
  ann.link.isDown = false;
  await expect(ann.alert()).toHaveText(/^You no longer have a seat there/);
  await ann.button("Back").click();
  await expect(ann.button("Create duel")).toBeVisible();
  await expect(ann.button("Continue as Ann")).toHaveCount(0);
});
