// Every game's screens at 360 px, in a made-up language and, in a full run, in each real one. Screenshots are saved.

import { TAGS } from "./support/catalogues.ts";
import { Duel } from "./support/duel.ts";
import { attempt } from "./support/leet99.ts";
import { createRoom, enter, openProblemOf, showTab, solveUnseen, withoutPython } from "./support/match.ts";
import { accept, createParty, endGame, shorten } from "./support/party.ts";
import type { Player } from "./support/player.ts";
import { createRace, openForm, place } from "./support/race.ts";
import type { Backend } from "./support/stack.ts";
import { ONLY_IN_FULL } from "./support/sweeps.ts";
import { expect, test } from "./support/test.ts";
import { textFaults } from "./support/text-faults.ts";

const PHONE = { viewport: { width: 360, height: 640 } };

interface Tour {
  ann: Player;
  bob: Player;
  backend: Backend;
  look: (player: Player, screen: string) => Promise<void>;
  /** Opens a dialog by its button, looks at it, and closes it. */
  lookIn: (player: Player, button: string) => Promise<void>;
}

const TOURS: Record<string, (tour: Tour) => Promise<void>> = {
  async duel({ ann, bob, backend, look, lookIn }) {
    await ann.open();
    await look(ann, "home");
    await ann.button("Create duel").click();
    await ann.text("Options").click();
    await look(ann, "create");
    const duel = await Duel.create(backend, [ann, bob], ["anagram", "arithmetic", "sequence"]);
    await look(ann, "lobby");
    await lookIn(ann, "Leave");
    await bob.open(`?room=${duel.code}`);
    await bob.part("invitation").getByText("Ann").waitFor();
    await bob.button("Join duel").click();
    await look(bob, "invitation");
    await duel.start();
    await look(bob, "countdown");
    for (const round of [1, 2, 3]) {
      const puzzle = await ann.read(round);
      await look(ann, puzzle.kind);
      await ann.answer(puzzle);
      if (round === 1) await look(ann, "answered");
      await bob.play(round, false);
      if (round === 3) break;
      await bob.button("Next round").click();
      if (round === 1) await look(ann, "result");
      await ann.button("Next round").click();
    }
    await bob.part("outcome").waitFor();
    await look(bob, "loss");
    await lookIn(ann, "Challenge a friend");
    const challenge = await ann.part("challenge-link").inputValue();
    await bob.button("Leave").click();
    await ann.alert().waitFor();
    await look(ann, "win");
    await bob.open(challenge.slice(ann.host.url.length));
    await look(bob, "challenge");
  },

  async practice({ ann, look }) {
    await ann.open("practice/?bot");
    await look(ann, "bots");
    await ann.open("practice/?kind=balance&level=hard");
    await look(ann, "countdown");
    for (const round of [1, 2, 3]) {
      const puzzle = await ann.read(round);
      if (round === 1) await look(ann, "round");
      await ann.answer(puzzle, round > 1);
      if (round === 1) await look(ann, "result");
      if (round < 3) await ann.button("Next round").click();
    }
    await ann.part("outcome").waitFor();
    await look(ann, "final");
  },

  async party({ ann, bob, look, lookIn }) {
    await ann.open("party/");
    await look(ann, "home");
    await accept(bob, `party/?room=${await createParty(ann, false)}`);
    await ann.sees("Bob");
    await look(ann, "lobby");
    await look(bob, "guest");
    for (const button of ["Change", "Players", "Next game"]) await lookIn(ann, button);
    await shorten(ann);
    await ann.button("Start game").click();
    for (const round of [1, 2, 3]) {
      await ann.play(round);
      if (round === 1) await look(ann, "answered");
      await bob.play(round, round === 2);
      await ann.part("quickest").waitFor();
      if (round === 1) await look(ann, "result");
    }
    await ann.button("Play again").waitFor();
    await look(ann, "podium");
    await look(bob, "second");
    await ann.button("Finish").click();
    await bob.button("Start your own game").waitFor();
    await look(bob, "finish");
  },

  async race({ ann, bob, look, lookIn }) {
    await openForm(ann);
    await look(ann, "home");
    await accept(bob, `race/?room=${await createRace(ann)}`);
    await look(ann, "lobby");
    await lookIn(ann, "Change puzzle");
    await ann.button("Start game").click();
    await place(ann, "taps", [0, 1]);
    await look(ann, "racing");
    await place(bob, "taps", [0, 1, 2, 3, 4, 5, 6, 7, 8]);
    await bob.part("winner").waitFor();
    await look(bob, "finished");
    await lookIn(ann, "End race");
    await endGame(ann, "End race");
    await ann.button("Race again").waitFor();
    await look(ann, "results");
  },

  async match({ ann, bob, backend, look, lookIn }) {
    await withoutPython(ann).open("leet99/");
    await look(ann, "home");
    await enter(withoutPython(bob), "Join room", await createRoom(ann));
    await ann.sees("Bob");
    await look(ann, "lobby");
    await lookIn(ann, "Choose problems");
    await ann.button("Start match").click();
    await Promise.all([ann, bob].map(openProblemOf));
    await look(ann, "problem");
    await solveUnseen(ann, backend);
    for (const tab of ["Code", "Battle"] as const) {
      await showTab(bob, tab);
      await look(bob, tab);
    }
    for (const button of ["Shop", "Target"]) await lookIn(bob, button);
    for (const button of ["Shop", "Give up", "Give up and watch"]) await bob.button(button).click();
    await ann.button("Back to lobby").waitFor();
    await look(ann, "standings");
    await ann.button("Review problems").click();
    await ann.button("Show a solution").waitFor();
    await look(ann, "review");
  },

  async "warm-up"({ ann, look }) {
    await ann.open("leet99/?practice&problem=falling_fruit");
    await ann.button("Show a solution").click();
    await look(ann, "problem");
    await showTab(ann, "Code");
    await expect(ann.button("Run")).toBeEnabled({ timeout: 90_000 });
    await attempt(ann, "Run", "def falling_fruit(tree):\n    return print(1)");
    await look(ann, "failed");
  },
};

for (const language of ["made-up", ...TAGS]) {
  for (const [game, tour] of Object.entries(TOURS)) {
    const details = language === "made-up" && game !== "warm-up" ? {} : ONLY_IN_FULL;
    test(`the ${game} has all its text, whole, in language ${language}`, details, async ({ arrive, backend }) => {
      const [ann, bob] = await Promise.all(["Ann", "Bob"].map((name) => arrive(name, { language, context: PHONE })));
      let shots = 0;
      const look = async (player: Player, screen: string) => {
        expect.soft(await textFaults(player, language === "made-up"), screen).toEqual([]);
        await player.screenshot(`languages/${language}/${game}-${String(++shots).padStart(2, "0")}-${screen}`);
      };
      const lookIn = async (player: Player, button: string) => {
        await player.button(button).click();
        await player.page.locator("dialog[open]").waitFor();
        await look(player, button.replaceAll(" ", "-"));
        await player.page.keyboard.press("Escape");
      };
      await tour({ ann, bob, backend, look, lookIn });
    });
  }
}
