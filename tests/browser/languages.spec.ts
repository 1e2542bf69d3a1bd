// Each page follows its own browser's language.

import { asFile, ENGLISH, sentencesOf } from "./support/catalogues.ts";
import { openProblemOf, solveUnseen, withoutPython } from "./support/match.ts";
import { accept, changeSettings, chooseGame, createParty, endGame, playRounds, puzzlesOf } from "./support/party.ts";
import type { Player } from "./support/player.ts";
import { place } from "./support/race.ts";
import { expect, test } from "./support/test.ts";

const PHONE = { viewport: { width: 360, height: 640 } };
const TV = { viewport: { width: 1920, height: 1080 }, hasTouch: false };
/** At a change of game every page compiles and starts at once. */
const SLOW_START = { timeout: 60_000 };

const root = ({ page }: Player) => page.locator("html");

test("a Spanish, an Arabic and a Japanese phone and an English big screen play a party, a race and a match", async ({
  arrive,
  backend,
}) => {
  test.setTimeout(300_000);
  const phones: Player[] = [];
  for (const [name, language] of [
    ["Ana", "es"],
    ["سارة", "ar"],
    ["ゆい", "ja"],
  ]) {
    phones.push(withoutPython(await arrive(name, { language, context: PHONE })));
  }
  const [[ana, sara, yui], tv] = [phones, withoutPython(await arrive("TV", { context: TV }))];
  const code = await createParty(ana, false);
  await expect(ana.field("Invite link")).toHaveValue(`${ana.host.url}party/?room=${code}`);
  for (const guest of [sara, yui]) await accept(guest, `party/?room=${code}`);
  await tv.open(`party/?room=${code}`);
  await tv.button("Big screen").click();
  await changeSettings(ana, "Classic", "3 rounds");
  await expect(tv.part("settings")).toHaveText("3 rounds · Classic · Spanish words");
  await sara.sees("Big screen");
  await expect(root(sara)).toHaveAttribute("dir", "rtl");

  await ana.button("Start game").click();
  await playRounds([yui, ana, sara]);
  expect(await puzzlesOf(backend, code)).toContainEqual(expect.objectContaining({ kind: "anagram", words: "es" }));
  await Promise.all([yui.sees("You won!"), sara.sees("ゆい wins"), tv.sees("ゆい wins")]);

  await chooseGame(ana, "Puzzle Race");
  await ana.button("Change puzzle").click(SLOW_START);
  await ana.page.getByRole("radio", { name: "3×3" }).check();
  await ana.button("Save").click();
  await Promise.all([sara, yui, tv].map((player) => player.sees("9 pieces", SLOW_START.timeout)));
  await ana.button("Start game").click();
  await place(sara, "touch", [0, 1, 2, 3, 4, 5, 6, 7, 8]);
  await endGame(ana, "End race");
  await Promise.all([sara.sees("You won!"), yui.sees("Race over"), tv.sees("سارة wins")]);

  await chooseGame(ana, "Leet 99");
  await Promise.all([sara, yui, tv].map((player) => player.sees("Waiting for the host to start…", SLOW_START.timeout)));
  await ana.button("Start match").click();
  await Promise.all(phones.map(openProblemOf));
  await solveUnseen(ana, backend);
  for (const loser of [sara, yui]) {
    for (const button of ["Battle", "Shop", "Give up", "Give up and watch"]) await loser.button(button).click();
  }
  await Promise.all([yui.sees("Ana wins"), tv.sees("Ana wins")]);
  await expect(tv.part("wins")).toHaveText(["1", "1", "1"]);
});

test("the first screen is in the browser's language before the app comes, which fetches one catalogue", async ({
  arrive,
}) => {
  const ann = await arrive("Ann", { language: "ar" });
  const { promise, resolve } = Promise.withResolvers<void>();
  const asked: string[] = [];
  ann.host.beforeSending = (path) => asked.push(path) && (!path.endsWith(".wasm") || promise);
  await ann.page.addInitScript(() => {
    const note = () => {
      const english = document.querySelector("#first > [lang=en] .primary");
      if (english?.checkVisibility({ visibilityProperty: true })) sessionStorage.flashed = true;
    };
    new MutationObserver(note).observe(document, { subtree: true, childList: true });
  });
  await ann.page.goto(ann.host.url, { waitUntil: "commit" });
  await ann.button("Create duel").tap();
  await ann.field("Your name").fill("Ann");
  await ann.button("Create duel").tap();
  await expect(root(ann)).toHaveAttribute("lang", "ar");
  resolve();
  await ann.sees("Waiting for opponent…");
  expect(await ann.page.evaluate("sessionStorage.flashed")).toBeUndefined();
  expect(asked.filter((path) => path.includes("language-"))).toEqual([expect.stringContaining("language-ar-")]);
});

test("the switch and ?lang= are remembered and keep what was typed, and an unknown language is English", async ({
  arrive,
}) => {
  const ann = await arrive("Ann", { context: { locale: "pt-PT" } });
  await ann.open("?join");
  await expect(root(ann)).toHaveAttribute("lang", "pt");
  await ann.page.locator("#name").fill("Ann");
  await ann.page.locator("#language").selectOption("日本語");
  await expect(root(ann)).toHaveAttribute("lang", "ja");
  await ann.isLive();
  await expect(ann.page.locator("#name")).toHaveValue("Ann");
  await expect(ann.page).toHaveURL(`${ann.host.url}?join`);

  for (const [path, language] of [
    ["race/", "ja"],
    ["?lang=%3Cb%3E", "en"],
    ["?lang=", "en"],
    ["party/", "ja"],
    ["leet99/?lang=DE-at", "de"],
    ["privacy.html", "de"],
  ]) {
    await ann.page.goto(ann.host.url + path);
    await expect(root(ann), path).toHaveAttribute("lang", language);
  }
  await expect(ann.page.getByRole("heading", { level: 1 })).toHaveText(sentencesOf("de")["privacy.title"]);
  const other = await arrive("Bob", { context: { locale: "fi" } });
  await other.open();
  await other.button("Create duel").waitFor();
});

test("offline, Practice opens in the reader's language and deals its words, and the switch says why it can't", async ({
  arrive,
}) => {
  const ann = await arrive("Ann", { language: "fr", context: { serviceWorkers: "allow" } });
  await ann.open();
  await ann.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await (await ann.page.context().newCDPSession(ann.page)).send("Network.clearBrowserCache");
  ann.host.stop();
  await ann.open();
  await ann.page.locator("#language").selectOption("Deutsch");
  await expect(ann.alert()).toHaveText(ann.words(ENGLISH["page.not_loaded"]));
  await expect(ann.page.locator("#language")).toHaveValue("fr");

  await ann.open("practice/?kind=anagram");
  const puzzle = await ann.read(1);
  await ann.answer({ ...puzzle, solution: puzzle.solution.replace(/[AEIOU]/, "$&\u0302") });
  await expect(ann.part("my-round").getByRole("img", { name: ann.words("Right") })).toBeVisible();
});

test("a duel has its creator's words, and says so to a reader of others", async ({ arrive, bob }) => {
  const ann = await arrive("Ann", { language: "de" });
  const code = await ann.create();
  await expect(ann.part("options")).toHaveCount(0);
  await bob.open(`?room=${code}`);
  await expect(bob.part("invitation")).toContainText("German words");
});

test("a translation and a name both stay text", async ({ ann, bob }) => {
  const sentences = { ...ENGLISH, "entry.invites_to_duel": "<img src=x> {{name}} {{other}} {{" };
  await bob.page.route("**/language-en-*", (route) => route.fulfill({ json: asFile(sentences) }));
  ann.name = "{{name}}<i>";
  await bob.open(`?room=${await ann.create()}`);
  await expect(bob.part("invitation")).toHaveText("<img src=x> {{name}}<i> {{");
});
