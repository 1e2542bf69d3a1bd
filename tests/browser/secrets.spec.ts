// What reaches a device, and when.

import { accept, createParty, puzzlesOf } from "./support/party.ts";
import type { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

/** Every text in a reply or frame, with the keys that lead to it. */
function* texts(value: unknown, path = ""): Generator<[string, string]> {
  if (typeof value === "string") yield [path, value];
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) yield* texts(inner, `${path}/${key}`);
}

const textsHeardBy = ({ link }: Player) =>
  link.received
    .flatMap((message) => [...texts(JSON.parse(message))])
    .filter(([path]) => !/ref$/.test(path))
    .map(([, text]) => text);

test("no reply or frame of a whole duel holds a secret early", async ({ ann, bob, lobby }) => {
  const duel = await lobby("anagram", "sequence", "arithmetic");
  const [{ puzzles }] = await duel.sql("select puzzles from duels where id = $1");
  const heard = () => textsHeardBy(bob);
  await duel.start();

  for (const [index, { kind, prompt, answers }] of puzzles.entries()) {
    await bob.read(index + 1);
    const annsAnswer = kind === "sequence" ? [...prompt].reverse().join("") : `WRONG${index}`;
    await ann.answer({ ...(await ann.read(index + 1)), solution: annsAnswer });
    await bob.page.getByRole("img", { name: "has answered" }).waitFor();
    const before = bob.link.calls.length;
    await expect.poll(() => bob.link.calls.length, "Bob sends another heartbeat").toBeGreaterThan(before);

    const future = puzzles.slice(index + 1).flatMap((later: typeof puzzles) => [later.prompt, ...later.answers]);
    // The sequence being played has to reach the device, and it is its own answer.
    const accepted = answers.filter((answer: string) => answer !== prompt);
    expect(heard()).toContain(prompt);
    for (const secret of [...future, ...accepted, annsAnswer]) expect(heard()).not.toContain(secret);
    const verdicts = bob.link.received.map((message) => message.match(/"correct"/g)?.length ?? 0);
    expect(Math.max(...verdicts), "only finished rounds say who was right").toBe(2 * index);

    await bob.answer({ kind, prompt, solution: answers[0] });
    await expect.poll(heard).toEqual(expect.arrayContaining([annsAnswer, answers[0]]));
    if (index < 2) await duel.each((player) => player.button("Next round").click());
  }
  await bob.button("Play again").click();
  await bob.page.locator(".beat").waitFor();

  const tokens = [ann, bob].map(({ link }) => link.calls.map(({ body }) => JSON.parse(body).token).find(Boolean));
  const hashes = (await duel.sql("select session_token from duel_players where duel_id = $1")).map(
    (row) => row.session_token,
  );
  const everything = [...ann.link.received, ...bob.link.received].join();
  for (const secret of [...tokens, ...hashes]) expect(everything).not.toContain(secret);
  expect(bob.link.broadcasts.length).toBeGreaterThan(10);
  expect(ann.link.broadcasts.join()).not.toContain('"private"');
});

test("no reply or frame of a party holds a secret early, for a player or a big screen", async ({
  ann,
  bob,
  arrive,
  backend,
}) => {
  const [cy, tv] = [await arrive("Cy"), await arrive("TV")];
  const code = await createParty(ann);
  for (const guest of [bob, cy]) await accept(guest, `party/?room=${code}`);
  await tv.open(`party/?room=${code}`);
  await tv.button("Big screen").click();
  await ann.sees("Big screen");
  await ann.button("Start game").click();
  await bob.page.locator(".countdown").waitFor();
  const puzzles = await puzzlesOf(backend, code);
  const heard = () => [bob, tv].flatMap(textsHeardBy);

  for (const [index, { kind, prompt, answers }] of puzzles.entries()) {
    const [own] = await Promise.all([bob.read(index + 1), ann.play(index + 1), cy.read(index + 1)]);
    const cysAnswer = kind === "sequence" ? [...prompt].reverse().join("") : `WRONG${index}`;
    await cy.answer({ ...own, solution: cysAnswer });
    await tv.sees("2 of 3 have answered");
    const before = bob.link.calls.length;
    await expect.poll(() => bob.link.calls.length, "Bob sends another heartbeat").toBeGreaterThan(before);

    const future = puzzles.slice(index + 1).flatMap((later) => [later.prompt, ...later.answers]);
    const accepted = answers.filter((answer) => answer !== prompt);
    expect(heard()).toContain(prompt);
    for (const secret of [...future, ...accepted, cysAnswer]) expect(heard()).not.toContain(secret);
    const totals = tv.link.received.flatMap((message) => message.match(/(?<=\[1, ?"Ann", ?)\d+/g) ?? []);
    expect(new Set(totals).size, "Ann's total moves only when a round ends").toBe(index + 1);
    await bob.answer(own, false);
    await expect.poll(heard).toContain(answers[0]);
  }
  expect(tv.link.broadcasts.length).toBeGreaterThan(5);
  expect(tv.link.received.join()).not.toContain("WRONG");
});
