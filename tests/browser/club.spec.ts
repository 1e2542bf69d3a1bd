// A club's evening of Leet 99, and a learner on their own.

import { inspect } from "./support/inspect.ts";
import { attempt, readProblems } from "./support/leet99.ts";
import { enter, openProblemOf, showTab, solveUnseen, withoutPython } from "./support/match.ts";
import { expect, test } from "./support/test.ts";

const LAPTOP = { context: { viewport: { width: 1280, height: 720 }, hasTouch: false } };
const PHONE = { context: { viewport: { width: 360, height: 640 } } };
const FIRST = "falling_apples";
/** It passes the examples, and then sorts each column. */
const MISTAKE = `def ${FIRST}(crate):
    columns = ["".join(sorted(column)) for column in zip(*crate)]
    return ["".join(row) for row in zip(*columns)]  # <b>mine</b>`;

test("a host who sits out picks a set, and reads the table and a learner's code", async ({ arrive, backend }) => {
  test.setTimeout(300_000);
  const second = readProblems().find(({ id, difficulty }) => difficulty === "easy" && id !== FIRST)?.id;
  const [host, bob] = [withoutPython(await arrive("Ann", LAPTOP)), await arrive("Bob", LAPTOP)];
  const others = [withoutPython(await arrive("Cy", PHONE)), withoutPython(await arrive("Di", PHONE))];
  await host.open(`leet99/?set=${FIRST},nonsense,${second}&same`);
  await host.field("Your name").fill("Ann");
  await host.button("Create room").click();
  await expect(host.alert()).toHaveText(/we don't have: nonsense. The rest are kept/);
  const code = await host.part("room-code").innerText();
  for (const learner of [bob, ...others]) await enter(learner, "Join room", code);
  await host.button("Sit out").click();
  await bob.sees("The host is sitting out, and can read everyone's code.");
  await host.button("Start match").click();
  await host.sees(/The set has too few problems/);
  await host.field("No attacks").check();
  await host.field("Length").selectOption({ label: "45 minutes" });
  await host.button("Choose problems").click();
  await expect(host.field("Link to this set")).toHaveValue(new RegExp(`set=${FIRST},${second}&same&no-attacks$`));
  await inspect(host, "club-set");
  await host.button("Close").click();
  await inspect(host, "club-lobby");
  await bob.sees("Python ready", 90_000);
  await host.button("Start match").click();

  expect(await Promise.all([bob, ...others].map(openProblemOf))).toEqual([FIRST, FIRST, FIRST]);
  await bob.sees("code on show");
  expect(await attempt(bob, "Submit", MISTAKE)).toContain("A hidden test failed");
  await expect(bob.part("failing-case")).toHaveCount(0);
  await solveUnseen(others[0], backend);
  await inspect(bob, "club-playing");
  await showTab(others[1], "Code");
  await inspect(others[1], "club-phone-playing");
  await host.button("Open, 1 try").click();
  await expect(host.part("their-code")).toContainText("# <b>mine</b>");
  await expect(host.part("club-table")).toContainText(/Solved at 0:\d\d, 1 try/);
  await inspect(host, "club-table");
  const heard = others.flatMap(({ link }) => link.received).join();
  for (const secret of ["mine", "rjust", "Columns do not affect"]) expect(heard).not.toContain(secret);

  for (const button of ["End game", "End now", "People and problems", "Open, 1 try"]) await host.button(button).click();
  await expect(host.part("their-code")).toContainText("sorted(column)");
  await bob.button("Review problems").click();
  await expect(bob.part("failing-case")).toContainText(/expected .*got /s);
  await bob.button("Show a solution").click();
  await expect(bob.part("solution")).toContainText("rjust");
  await inspect(bob, "club-review");
});

test("the warm-up has a list, a link to each problem, the failing case and a solution", async ({ arrive }) => {
  const ann = await arrive("Ann", PHONE);
  await ann.open("leet99/?practice&problem=nonsense");
  await expect(ann.alert()).toHaveText(/problem that we don't have/);
  await ann.button("Problems").click();
  await ann.field("Topic").selectOption("grids");
  await inspect(ann, "club-phone-list");
  await ann.field("Search").fill("APPLES falling");
  await ann.page.getByRole("button", { name: "Falling Apples" }).click();
  await expect(ann.page).toHaveURL(new RegExp(`practice&problem=${FIRST}$`));
  await ann.page.reload();
  for (const button of ["Show a solution", "Show it"]) await ann.button(button).click();
  await expect(ann.part("solution")).toContainText("rjust");
  await inspect(ann, "club-phone-solution");
  await showTab(ann, "Code");
  await expect(ann.button("Submit")).toBeEnabled({ timeout: 90_000 });
  await attempt(ann, "Submit", MISTAKE);
  await expect(ann.part("failing-case")).toContainText(/falling_apples\(\[.zy., .ba.\]\)/);
  await inspect(ann, "club-phone-failing");
});
