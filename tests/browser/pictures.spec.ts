// Awkward photos, and both stores.

import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { createClient } from "@supabase/supabase-js";
import { inspect } from "./support/inspect.ts";
import { draw, quarters, withMetadata } from "./support/pictures.ts";
import type { Player } from "./support/player.ts";
import { createRace, joinRace, openForm, pick } from "./support/race.ts";
import { startS3 } from "./support/s3.ts";
import { type Backend, sql, XTASK } from "./support/stack.ts";
import { expect, test } from "./support/test.ts";

const crop = (player: Player) => player.page.getByRole("img", { name: "Your photo" });

async function stored(player: Player) {
  await expect(player.part("preview")).toHaveJSProperty("naturalWidth", 960);
  const response = await fetch((await player.part("preview").getAttribute("src")) ?? "");
  return { response, bytes: Buffer.from(await response.arrayBuffer()) };
}

async function sweepAfterADay(backend: Backend) {
  // With no seats left, a heartbeat that is still on its way can't wake the room.
  await sql(backend, "delete from private.seats");
  await sql(backend, "update private.rooms set active_at = active_at - interval '25 hours'");
  const env = { ...process.env, SUPABASE_URL: backend.url, SUPABASE_SECRET_KEY: backend.secretKey };
  return (await promisify(execFile)(XTASK, ["sweep"], { env })).stdout;
}

test("a file that can't be used says why, keeps the form and makes no room", async ({ ann }) => {
  await openForm(ann);
  const heic = Buffer.concat([Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), Buffer.alloc(900)]);
  const firstHalf = async (type: string) => {
    const whole = await draw(ann.page, "noise", 300, 300, type);
    return whole.subarray(0, whole.length / 2);
  };
  for (const [name, bytes, message] of [
    ["photo.heic", heic, /can't open HEIC/],
    ["empty.jpg", Buffer.alloc(0), /is empty/],
    ["renamed.jpg", heic, /can't open HEIC/],
    ["notes.jpg", Buffer.from("Just some words, and no picture at all."), /not a picture/],
    ["cut.png", (await draw(ann.page, "noise", 300, 300, "image/png")).subarray(0, 40), /damaged/],
    ["half.jpg", await firstHalf("image/jpeg"), /damaged/],
    ["half.png", await firstHalf("image/png"), /damaged/],
    ["dot.png", await draw(ann.page, "white", 1, 1, "image/png"), /too small: 1 × 1/],
  ] as const) {
    await pick(ann, bytes, name);
    await expect(ann.alert()).toHaveText(message);
    await expect(ann.alert()).toContainText("built-in picture");
  }
  await ann.button("Create race").click();
  await ann.sees("Choose a picture first.");
  expect(ann.link.calls).toEqual([]);
  await ann.page.getByRole("radio", { name: "orbit" }).check();
  await ann.button("Create race").click();
  await expect(ann.part("preview")).toHaveJSProperty("naturalWidth", 960);
});

test("every orientation comes out upright, and no metadata reaches a guest", async ({ ann, bob }) => {
  await openForm(ann);
  const photo = await draw(ann.page, "corners", 400, 300, "image/jpeg", 0.1);
  const upright = ["RGBY", "GRYB", "YBGR", "BYRG", "RBGY", "BRYG", "YGBR", "GYRB"];
  for (const [index, expected] of upright.entries()) {
    await pick(ann, withMetadata(photo, index + 1));
    await expect.poll(() => quarters(crop(ann))).toBe(expected);
  }
  await joinRace(bob, await createRace(ann, "Easy", withMetadata(photo, 6)));
  const { bytes } = await stored(bob);
  for (const player of [ann, bob]) expect(await quarters(player.part("preview"))).toBe("BRYG");
  for (const trace of ["Exif", "xmpmeta", "GPS", "holiday-snap"]) expect(bytes.includes(trace)).toBe(false);
});

test("huge photos need no huge canvas, and the crop can be moved", async ({ ann, bob }) => {
  await ann.page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, kind: "2d") {
      if (this.width * this.height > 16_777_216) throw new Error("Over the canvas limit of iOS");
      return getContext.call(this, kind);
    } as typeof getContext;
  });
  for (const [width, height] of [
    [5712, 4284],
    [8064, 6048],
    [16000, 3000],
  ]) {
    await openForm(ann);
    await pick(ann, await draw(bob.page, "corners", width, height));
    await expect.poll(() => quarters(crop(ann))).toBe("RGBY");
  }
  await ann.field("Move the crop").fill("0");
  await expect.poll(() => quarters(crop(ann))).toBe("RRBB");
  await ann.field("Move the crop").fill("50");
  await crop(ann).dragTo(crop(ann), { sourcePosition: { x: 240, y: 99 }, targetPosition: { x: 10, y: 99 } });
  await ann.button("Create race").click();
  await stored(ann);
  expect(await quarters(ann.part("preview"))).toBe("GGYY");
});

test("the form keeps its height when a photo opens, so no button moves from under a finger", async ({ ann }) => {
  await openForm(ann);
  const height = () => ann.page.locator(".picker").evaluate(({ clientHeight }) => clientHeight);
  const before = await height();
  await pick(ann, await draw(ann.page, "corners", 400, 300));
  await expect(ann.field("Move the crop")).toBeVisible();
  expect(await height()).toBe(before);
});

test("noise fits the cap as a JPEG, and pasted or dropped logos show on transparency", async ({ ann }) => {
  await createRace(ann, "Easy", await draw(ann.page, "noise", 960, 960, "image/png"));
  const { response, bytes } = await stored(ann);
  expect([response.headers.get("content-type"), bytes.toString("hex", 0, 2)]).toEqual(["image/jpeg", "ffd8"]);
  expect(bytes.length).toBeLessThanOrEqual(1_000_000);

  await openForm(ann);
  for (const [art, how, expected] of [
    ["black logo", "paste", "K???"],
    ["white logo", "drop", "W???"],
  ] as const) {
    const logo = [...(await draw(ann.page, art, 300, 300, "image/png"))];
    await ann.page.evaluate(
      ([how, logo]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(logo)], "logo.png"));
        dispatchEvent(
          how === "paste"
            ? new ClipboardEvent(how, { clipboardData: data })
            : new DragEvent(how, { dataTransfer: data }),
        );
      },
      [how, logo] as const,
    );
    await expect.poll(() => quarters(crop(ann))).toBe(expected);
  }
});

test("a failed upload, a scrambled canvas or a wrong encoding keeps the form and makes no room", async ({ ann }) => {
  await openForm(ann);
  await pick(ann, await draw(ann.page, "corners", 400, 400));
  const failsWith = async (message: RegExp) => {
    await ann.button("Create race").click();
    await expect(ann.alert()).toHaveText(message);
    await expect(ann.field("Your name")).toHaveValue("Ann");
    await expect(crop(ann)).toBeVisible();
  };
  ann.link.fateOf = (name) => (name.endsWith(".jpg") ? "lose reply" : "deliver");
  await failsWith(/Can't reach the server/);
  await ann.page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (done) {
      toBlob.call(this, done, "image/png");
    };
  });
  await failsWith(/could not turn the picture into a JPEG/);
  await ann.page.evaluate("void (CanvasRenderingContext2D.prototype.getImageData = () => new ImageData(4, 4))");
  await failsWith(/privacy settings scramble pictures/);
  expect(ann.link.calls.map(({ name }) => name)).not.toContain("create_race");
});

test("Storage takes one small JPEG at a reserved path, and lists nothing", async ({ ann, backend }) => {
  await createRace(ann, "Easy", await draw(ann.page, "white", 300, 300));
  const { response, bytes } = await stored(ann);
  const client = createClient(backend.url, backend.key);
  const bucket = client.storage.from("pictures");
  const reserve = async () => (await client.rpc("reserve_picture", { token: randomUUID(), bytes: 1 })).data.path;
  const [path, wrongType, tooLarge] = [await reserve(), await reserve(), await reserve()];
  const inUse = response.url.split("/").at(-1) ?? "";
  const isStored = async (name: string, body: Buffer, options = {}) =>
    !(await bucket.upload(name, body, { contentType: "image/jpeg", ...options })).error;
  expect([
    await isStored("mine.jpg", bytes),
    await isStored(inUse, bytes, { upsert: true }),
    await isStored(wrongType, bytes, { contentType: "text/html" }),
    await isStored(tooLarge, Buffer.alloc(1_000_001)),
    await isStored(path, bytes),
    await isStored(path, bytes, { upsert: true }),
  ]).toEqual([false, false, false, false, true, false]);
  for (const refused of [wrongType, tooLarge])
    expect((await fetch(response.url.replace(inUse, refused))).ok).toBe(false);
  expect((await bucket.list()).data ?? []).toEqual([]);
  await bucket.remove([inUse]);
  expect((await fetch(response.url)).status).toBe(200);
  expect((await client.rpc("sweep_pictures", { deleted: [] })).data).toBeNull();
});

test("the sweep deletes the picture of a room that was idle for a day", async ({ arrive, ownStack }) => {
  const ann = await arrive("Ann", { backend: ownStack });
  await createRace(ann, "Easy", await draw(ann.page, "white", 300, 300));
  const { response } = await stored(ann);
  expect(await sweepAfterADay(ownStack)).toContain("deleted: 1");
  expect((await fetch(response.url)).ok).toBe(false);
});

test("an S3 bucket stores, serves and sweeps pictures through presigned URLs", async ({ arrive, ownStack }) => {
  test.skip(!process.env.TEST_S3, "Set TEST_S3=1 to install and start an S3 server.");
  await using s3 = await startS3();
  const settings = [s3.bucketUrl, s3.accessKey, s3.secretKey];
  await sql(ownStack, "insert into private.s3_store values (true, $1, 'us-east-1', $2, $3)", settings);
  const ann = await arrive("Ann", { backend: ownStack });
  await createRace(ann, "Easy", await draw(ann.page, "corners", 300, 300));
  const { response, bytes } = await stored(ann);
  expect(response.url).toContain(s3.bucketUrl);
  expect(ann.link.received.join()).not.toContain(s3.secretKey);

  const { url } = JSON.parse(ann.link.received[0]);
  const headers = { "content-type": "image/jpeg", "if-none-match": "*" };
  const refusals = [
    await fetch(url, { method: "PUT", headers, body: bytes }),
    await fetch(url, { method: "PUT", headers, body: Buffer.alloc(bytes.length + 1) }),
    await fetch(url, { method: "PUT", headers: { ...headers, "content-type": "text/html" }, body: bytes }),
    await fetch(s3.bucketUrl),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([412, 403, 403, 403]);
  expect(await sweepAfterADay(ownStack)).toContain("deleted: 1");
  expect((await fetch(response.url)).status).toBe(404);
});

for (const when of ["before", "after"]) {
  test(`a picker opened before the app is live may answer ${when} it is`, async ({ ann }) => {
    const file = { name: "a.jpg", mimeType: "image/jpeg", buffer: await draw(ann.page, "corners", 300, 300) };
    const { promise, resolve } = Promise.withResolvers<void>();
    ann.host.beforeSending = (path) => !path.endsWith(".wasm") || promise;
    await ann.page.goto(`${ann.host.url}race/`, { waitUntil: "commit" });
    await ann.page.getByRole("radio", { name: "Hard" }).check();
    const early = await ann.field("Picture").elementHandle();
    if (when === "before") await early?.setInputFiles(file);
    resolve();
    await ann.isLive();
    if (when === "after") {
      await early?.evaluate(
        (field: HTMLInputElement, bytes) => {
          const chosen = new DataTransfer();
          chosen.items.add(new File([new Uint8Array(bytes)], "a.jpg"));
          Object.assign(field, { files: chosen.files }).dispatchEvent(new Event("change"));
        },
        [...file.buffer],
      );
    }
    await expect(crop(ann)).toBeVisible();
    await ann.field("Your name").fill("Ann");
    await ann.button("Create race").click();
    await ann.sees("36 pieces");
  });
}

test("a picture that won't load says so, and comes by Retry or by itself", async ({ ann }) => {
  const isBroken = (image: HTMLImageElement) => !image.hidden && image.complete && image.naturalWidth === 0;
  ann.host.beforeSending = (path) => !path.includes("balloons");
  await openForm(ann);
  await expect(ann.alert()).toHaveText("The picture didn't load.");
  for (const image of await ann.page.locator("img").all()) expect(await image.evaluate(isBroken)).toBe(false);
  const { promise: failure, resolve: fail } = Promise.withResolvers<boolean>();
  ann.host.beforeSending = (path) => !path.endsWith("balloons.png") || failure;
  await ann.button("Retry").click();
  await expect(ann.page.getByAltText("The chosen picture")).not.toHaveJSProperty("naturalWidth", 0);

  await ann.button("Create race").click();
  await ann.sees("The picture is still loading…");
  await expect(ann.page.locator(".summary .skeleton")).toBeVisible();
  fail(false);
  await expect(ann.alert()).toHaveText("The picture didn't load.");
  await expect(ann.button("Retry")).toBeVisible();
  await inspect(ann, "phone-race-no-picture");
  await ann.button("QR code").click();
  ann.host.beforeSending = () => true;
  await expect(ann.part("preview")).toHaveJSProperty("naturalWidth", 960);
  await expect(ann.button("Close"), "a retry disturbs nothing else").toBeVisible();
});

test("an upload shows progress, can be cancelled, and gives way to a later choice", async ({ ann }) => {
  await openForm(ann);
  await pick(ann, await draw(ann.page, "noise", 960, 960));
  const session = await ann.page.context().newCDPSession(ann.page);
  await session.send("Network.enable");
  const slowly = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: 30_000 };
  await session.send("Network.emulateNetworkConditions", slowly);
  let aborted = 0;
  ann.page.on("requestfailed", (request) => (aborted += Number(request.url().endsWith(".jpg"))));
  const isUnderWay = () => ann.sees(/^Uploading… [1-9]\d?%$/);
  await ann.button("Create race").click();
  await isUnderWay();
  await inspect(ann, "phone-race-uploading");
  await ann.button("Cancel upload").click();
  await expect.poll(() => aborted).toBe(1);
  await expect(ann.button("Create race")).not.toHaveAttribute("aria-busy");

  await ann.button("Create race").click();
  await isUnderWay();
  await ann.field("Your name").fill("Anna");
  await pick(ann, await draw(ann.page, "corners", 400, 400));
  await stored(ann);
  expect(await quarters(ann.part("preview"))).toBe("RGBY");
  await ann.sees("Anna");

  await ann.button("Change puzzle").click();
  await pick(ann, await draw(ann.page, "noise", 960, 960));
  await ann.button("Save").click();
  await isUnderWay();
  await ann.page.getByRole("radio", { name: "reef" }).click();
  await expect(ann.part("preview")).toHaveAttribute("src", /reef/);
  await expect.poll(() => aborted, "each upload that gave way was stopped").toBe(3);
});

test("an SVG of any size makes a puzzle, and neither runs nor fetches anything", async ({ ann }) => {
  const asked: string[] = [];
  ann.host.beforeSending = (path) => asked.push(path);
  await openForm(ann);
  const svg = (size: string, body: string) =>
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`);
  for (const [size, colour, expected] of [
    ['width="24" height="24"', "#00f", "B???"],
    ['viewBox="0 0 24 24"', "#0f0", "G???"],
  ]) {
    await pick(ann, svg(size, `<rect width="12" height="12" fill="${colour}"/>`), "icon.svg");
    await expect.poll(() => quarters(crop(ann))).toBe(expected);
  }
  const extras = `<script>document.querySelector("circle").remove()</script><image href="${ann.host.url}linked.png" width="9" height="9"/>`;
  await pick(
    ann,
    svg('width="600" height="600"', `<circle cx="300" cy="300" r="280" fill="red"/>${extras}`),
    "dot.svg",
  );
  await ann.button("Create race").click();
  await stored(ann);
  expect(await quarters(ann.part("preview"))).toBe("RRRR");
  expect(asked).not.toContain("linked.png");
});
