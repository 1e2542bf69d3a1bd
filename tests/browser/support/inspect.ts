import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import jsQR from "jsqr";
import type { Player } from "./player.ts";

export const SIZES = {
  phone: { width: 390, height: 844 },
  narrow: { width: 320, height: 568 },
  landscape: { width: 844, height: 390 },
  desktop: { width: 1440, height: 900 },
};

/** Saves a screenshot, and checks what every screen must get right. */
export async function inspect(player: Player, name: string) {
  const { page } = player;
  await page.evaluate("document.fonts.ready");
  await player.screenshot(name);
  const faults = await page.evaluate(() => {
    const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
    // Eight slots or 99 tiles can't each be 48 px on a phone.
    const controls = "button:not([data-testid=slot], [data-testid=minimap-tile]), a, input, select";
    for (const control of document.querySelectorAll<HTMLElement>(controls)) {
      const target = (control.closest("label") ?? control) as HTMLElement;
      const side = Math.min(target.offsetWidth, target.offsetHeight);
      if (side > 0 && side < 48) found.push(`${control.outerHTML} is only ${side} px`);
      // iOS zooms in on a smaller field.
      const fontSize = Number.parseFloat(getComputedStyle(control).fontSize);
      if (control instanceof HTMLInputElement && control.type === "text" && fontSize < 16)
        found.push(`${control.outerHTML} has ${fontSize} px text`);
    }
    return found;
  });
  if (await page.evaluate("!window.axe")) await page.evaluate(axe.source);
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ resultTypes: ['violations'], iframes: false }).then(({ violations }) => violations)",
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  faults.push(...serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`));
  expect.soft(faults, name).toEqual([]);
}

/** Opens the invitation's QR code, and decodes it from a screenshot. */
export async function readQrCode(player: Player) {
  await player.button("QR code").click();
  const picture = await player.page.getByRole("img", { name: "QR code" }).screenshot();
  const pixels = await player.page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(300, 300).getContext("2d") as OffscreenCanvasRenderingContext2D;
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 300, 300);
      return [...canvas.getImageData(0, 0, 300, 300).data];
    },
    [...picture],
  );
  return jsQR(new Uint8ClampedArray(pixels), 300, 300)?.data;
}

/** iOS shrinks the visual viewport and nothing else. */
export async function openKeyboard(page: Page, visibleHeight: number) {
  await page.evaluate((value) => {
    Object.defineProperty(visualViewport, "height", { value, configurable: true });
    visualViewport?.dispatchEvent(new Event("resize"));
  }, visibleHeight);
}
