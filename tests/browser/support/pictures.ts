// Test pictures, drawn on the spot.

import type { Locator, Page } from "@playwright/test";

export type Art = "corners" | "noise" | "black logo" | "white logo" | "white" | "photo";

/** "corners" has red, green, blue and yellow quarters, in reading order. */
export async function draw(page: Page, art: Art, width: number, height: number, type = "image/jpeg", quality = 0.9) {
  const base64 = await page.evaluate(
    async ([art, width, height, type, quality]) => {
      const canvas = new OffscreenCanvas(width, height);
      const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
      const fill = (colour: string, x: number, y: number, across: number, down = across) => {
        context.fillStyle = colour;
        context.fillRect(x * width, y * height, across * width, down * height);
      };
      if (art === "white") fill("white", 0, 0, 1);
      else if (art.endsWith("logo")) fill(art.split(" ")[0], 0, 0, 0.5);
      else
        for (const [index, colour] of ["#f00", "#0f0", "#00f", "#ff0"].entries())
          fill(colour, (index % 2) / 2, (index >> 1) / 2, 0.5);
      if (art === "noise" || art === "photo") {
        const grain = new ImageData(512, 512);
        for (let index = 0, seed = 1; index < grain.data.length; index++) {
          seed = (seed * 48271) % 2147483647;
          grain.data[index] = index % 4 < 3 ? seed % 256 : art === "noise" ? 255 : 24;
        }
        context.fillStyle = context.createPattern(await createImageBitmap(grain), "repeat") as CanvasPattern;
        context.fillRect(0, 0, width, height);
      }
      return new Uint8Array(await (await canvas.convertToBlob({ type, quality })).arrayBuffer()).toBase64();
    },
    [art, width, height, type, quality] as const,
  );
  return Buffer.from(base64, "base64");
}

/** Adds EXIF with an orientation and a GPS latitude reference, and an XMP packet. */
export function withMetadata(jpeg: Buffer, orientation: number) {
  const segment = (body: Buffer) => Buffer.concat([Buffer.from([0xff, 0xe1, 0, body.length + 2]), body]);
  const entries = `0002 0112 0003 00000001 000${orientation}0000 8825 0004 00000001 00000026 00000000`;
  const gps = "0001 0001 0002 00000002 4e000000 00000000";
  const exif = Buffer.from(`457869660000 4d4d002a 00000008 ${entries} ${gps}`.replaceAll(" ", ""), "hex");
  const xmp = Buffer.from("http://ns.adobe.com/xap/1.0/\0<x:xmpmeta>GPSLatitude 12,34.5N</x:xmpmeta>");
  return Buffer.concat([jpeg.subarray(0, 2), segment(exif), segment(xmp), jpeg.subarray(2)]);
}

/** A letter for each quarter of an element as it is drawn: R, G, B, Y, K for black, W for white, or ? */
export async function quarters(element: Locator) {
  const screenshot = (await element.screenshot()).toString("base64");
  return element.evaluate(async (_, base64) => {
    const context = new OffscreenCanvas(4, 4).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.drawImage(await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)])), 0, 0, 4, 4);
    const names: Record<string, string> = { 200: "R", "020": "G", "002": "B", 220: "Y", "000": "K", 222: "W" };
    const level = (value: number) => (value < 70 ? 0 : value > 185 ? 2 : 1);
    const colourAt = (x: number, y: number) =>
      names[[...context.getImageData(x, y, 1, 1).data.slice(0, 3)].map(level).join("")] ?? "?";
    return colourAt(1, 1) + colourAt(2, 1) + colourAt(1, 2) + colourAt(2, 2);
  }, screenshot);
}
