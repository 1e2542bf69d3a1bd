// A player in WebKitGTK or Firefox, through WebDriver. Playwright drives only its own builds of those.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { Builder, By, Key, until, type WebDriver } from "selenium-webdriver";
import { Host } from "./host.ts";
import { listen, shutDown } from "./loopback.ts";
import type { Backend } from "./stack.ts";

const WAIT_MS = 60_000;

export const ENGINES = {
  WebKit: {
    driver: "WebKitWebDriver",
    command: (port: string) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    // Given a `noProxy` list, WebKitGTK 2.50 crashes on one start in ten, and its driver then waits for ever.
    // It asks for nothing of its own, and the site's only other host, for fonts, is HTTPS.
    capabilities: (deadEnd: string) => ({
      browserName: "MiniBrowser",
      proxy: { proxyType: "manual", sslProxy: deadEnd },
    }),
  },
  Firefox: {
    driver: "geckodriver",
    command: (port: string) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: (deadEnd: string) => ({
      browserName: "firefox",
      "moz:firefoxOptions": { args: ["-headless"] },
      proxy: { proxyType: "manual", httpProxy: deadEnd, sslProxy: deadEnd, noProxy: ["127.0.0.1"] },
    }),
  },
};
type Engine = (typeof ENGINES)["WebKit" | "Firefox"];

export const isInstalled = ({ driver }: Engine) => spawnSync("which", [driver]).status === 0;

async function freePort() {
  const server = createServer();
  const { port } = new URL(await listen(server));
  server.close();
  await once(server, "close");
  return port;
}

export class OtherBrowser {
  /** The path of every file that its pages asked the site for. */
  downloads: string[] = [];
  host = new Host();
  driver!: WebDriver;
  #stop = () => {};

  async start(engine: Engine, backend: Backend) {
    const config = JSON.stringify({ supabaseUrl: backend.url, supabaseKey: backend.key });
    await this.host.start({ config });
    this.host.beforeSending = (path, { headers }) => {
      // The service worker takes its copies from the HTTP cache, which WebKit lacks under WebDriver.
      if (!headers.referer?.includes("service-worker.js")) this.downloads.push(path);
    };
    // Whatever is not for loopback, such as fonts and a browser's own reports, ends here.
    const deadEnd = createServer((_, response) => response.writeHead(502).end());
    const { host: proxy } = new URL(await listen(deadEnd));
    const port = await freePort();
    const [program, ...options] = engine.command(port);
    // In a process group of its own, so that the browser and its display end with it.
    const { pid } = spawn(program, options, { stdio: "ignore", detached: true });
    this.#stop = () => {
      if (pid) process.kill(-pid);
      shutDown(deadEnd);
    };
    const server = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${server}/status`)).toPass();
    this.driver = await new Builder().usingServer(server).withCapabilities(engine.capabilities(proxy)).build();
    return this;
  }

  async stop() {
    await this.driver?.quit();
    this.#stop();
    this.host.stop();
  }

  find = (selector: string) => this.driver.wait(until.elementLocated(By.css(`#main ${selector}`)), WAIT_MS, selector);

  /** Waits until a tap would count: see src/page/second-tap.ts. */
  tap = async (selector: string) => (await this.find(`${selector}:enabled:not([data-just-revealed])`)).click();

  async press(label: string) {
    const path = `//button[starts-with(normalize-space(), "${label}") and not(@disabled or ancestor-or-self::*[@data-just-revealed])]`;
    await (await this.driver.wait(until.elementLocated(By.xpath(path)), WAIT_MS, label)).click();
  }

  async type(selector: string, text: string) {
    await (await this.find(`${selector}:enabled`)).sendKeys(text, Key.ENTER);
  }

  async accept(link: string, name: string) {
    await this.driver.get(this.host.url + link);
    await this.find("[data-testid=invitation] p");
    await this.type("#name", name);
  }

  async answer(round: number, answer: string) {
    await this.driver.wait(
      until.elementLocated(By.xpath(`//*[@role="timer"]/../h1[contains(., "ROUND ${round} ")]`)),
      WAIT_MS,
    );
    if ((await this.driver.findElements(By.id("answer"))).length > 0) return this.type("#answer", answer);
    for (const key of answer) await this.tap(`[data-key="${key}"]`);
  }

  /** WebKit's driver leaves names out of an element's visible text. */
  textOf = async (selector: string) => (await this.find(selector)).getAttribute("textContent");
}
