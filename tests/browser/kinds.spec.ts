// Every kind that Practice offers, by touch and by keyboard. A new kind is played with no change here.

import { inspect } from "./support/inspect.ts";
import type { Player } from "./support/player.ts";
import { LEVELLED_KINDS } from "./support/puzzles.ts";
import { sample } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";

const PHONE = { context: { viewport: { width: 360, height: 640 } } };

async function answerByKeyboard({ page }: Player, solution: string) {
  if (await page.locator("#answer, .grid").count()) {
    await page.keyboard.type(solution);
    if (await page.locator("#answer").count()) await page.keyboard.press("Enter");
    return;
  }
  for (const key of solution) {
    for (let presses = 0; presses < 60; presses++) {
      const focused = (await page.evaluate("document.activeElement.dataset.key ?? ''")) as string;
      if (focused === key) break;
      await page.keyboard.press(focused < key ? "ArrowRight" : "ArrowLeft");
    }
    await page.keyboard.press("Enter");
  }
}

async function fitsWithoutScrolling({ page }: Player) {
  expect(await page.evaluate("document.documentElement.scrollHeight - innerHeight"), "too tall by").toBeLessThan(1);
}

// The sample has a kind that is typed, one that plays back and two that are tapped, the last of them the newest.
for (const [turn, kind] of sample(LEVELLED_KINDS, 7, 6, 3, LEVELLED_KINDS.length - 1).entries()) {
  for (const level of sample(["easy", "normal", "hard"], turn + 2)) {
    test(`${kind} at ${level} explains itself, and is played by touch and by keyboard`, async ({ arrive }) => {
      const ann = await arrive("Ann", PHONE);
      ann.looksUpAnswers = true;
      await ann.open(`practice/?kind=${kind}&level=${level}`);
      await expect(ann.part("next-kind").locator(".example")).toBeVisible();

      const first = await ann.read(1);
      await expect(ann.part("puzzle")).toHaveAttribute("data-kind", kind);
      if (await ann.page.locator("[data-key]").count()) {
        await ann.page.locator("[data-key]").last().tap();
        await ann.button("Erase").tap();
      }
      await ann.answer(first);
      await expect(ann.part("my-round").getByRole("img", { name: "right" })).toBeVisible();
      await ann.button("Next round").click();

      await answerByKeyboard(ann, (await ann.read(2)).solution);
      await expect(ann.part("my-round").getByRole("img", { name: "right" })).toBeVisible();
      await expect(ann.part("question")).toBeVisible();
      await ann.screenshot(`kind-${kind}-${level}-result`);
      await fitsWithoutScrolling(ann);
      await ann.button("Next round").click();

      const last = await ann.read(3);
      await fitsWithoutScrolling(ann);
      await inspect(ann, `kind-${kind}-${level}`);
      await ann.answer(last, false);
      await expect(ann.part("bots-totals")).toHaveText(/\d+ \(easy\), \d+ \(medium\), \d+ \(hard\)/);
      await ann.page.getByRole("rowheader").first().getByRole("button").click();
      await expect(ann.part("question")).toHaveCount(3);
      await inspect(ann, `kind-${kind}-${level}-answers`);
    });
  }
}

test("an unknown kind or level in the address is named", async ({ ann }) => {
  await ann.open("practice/?kind=chess");
  await expect(ann.alert()).toHaveText(/kind of puzzle that doesn't exist.*twins/);
  await ann.open("practice/?kind=twins&level=silly");
  await expect(ann.alert()).toHaveText(/level that doesn't exist/);
  await ann.button("Practice").click();
  await ann.part("next-kind").waitFor();
});

test("a duel of Mix at Hard is announced, and goes back to Classic", async ({ arrive }) => {
  const [ann, bob] = [await arrive("Ann", PHONE), await arrive("Bob", PHONE)];
  await ann.open();
  await ann.button("Create duel").click();
  await ann.field("Your name").fill("Ann");
  await ann.text("Options").click();
  for (const name of ["Mix", "Hard"]) await ann.page.getByRole("radio", { name }).check();
  await inspect(ann, "mix-form");
  await ann.button("Create duel").click();
  const code = await ann.part("room-code").innerText();
  await inspect(ann, "mix-lobby");
  await bob.open(`?room=${code}`);
  await expect(bob.part("invitation")).toContainText("Mix · Hard");
  await bob.join(code);
  await bob.part("next-kind").waitFor();
  await bob.screenshot("mix-countdown");
  ann.looksUpAnswers = true;
  bob.looksUpAnswers = true;
  for (const round of [1, 2, 3]) {
    const [{ kind }] = await Promise.all([ann.play(round), bob.play(round)]);
    expect(kind).not.toBe("anagram");
    if (round < 3) await Promise.all([ann, bob].map((player) => player.button("Next round").click()));
  }
  await ann.part("outcome").waitFor();
  await fitsWithoutScrolling(ann);
  await inspect(ann, "mix-final");
  const challenge = await ann.part("challenge-link").inputValue();
  await ann.button("Back to classic").click();
  await expect(bob.part("options")).toHaveText("Classic · Hard");

  await ann.reopen(challenge.slice(ann.host.url.length));
  await ann.button("Start").click();
  await expect(ann.part("options")).toHaveText("Mix · Hard");
});
