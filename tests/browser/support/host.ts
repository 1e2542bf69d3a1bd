// A plain static host for the built site, which can be made as careless as real ones.

import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { listen, shutDown } from "./loopback.ts";
import { ROOT } from "./stack.ts";

export const SITE = join(ROOT, ".local/site");

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

export class Host {
  url = "";
  folder = SITE;
  subPath = "/";
  /** The text of config.json, or null for none. */
  config: string | null = null;
  types = { ...TYPES };
  missingFileIsIndex = false;
  /** Runs before each file is sent. It may wait, and returning false makes the file missing. */
  beforeSending: (path: string, request: IncomingMessage) => unknown = () => true;
  #server = createServer((request, response) => this.#answer(request, response));

  async start(options: Partial<Host> = {}) {
    Object.assign(this, options);
    this.url = (await listen(this.#server)) + this.subPath;
    return this;
  }

  stop() {
    shutDown(this.#server);
  }

  async #answer(request: IncomingMessage, response: ServerResponse) {
    const { pathname } = new URL(request.url ?? "/", this.url);
    const path = pathname.replace(/\/$/, "/index.html").slice(this.subPath.length);
    const isOffered = pathname.startsWith(this.subPath) && (await this.beforeSending(path, request)) !== false;
    if (path === "config.json" && this.config !== null) return response.end(this.config);

    let file = join(this.folder, path);
    if (!isOffered || path === "config.json" || !statSync(file, { throwIfNoEntry: false })?.isFile()) {
      if (!this.missingFileIsIndex) return response.writeHead(404).end("Not found");
      file = join(this.folder, "index.html");
    }
    response.setHeader("content-type", this.types[extname(file)] ?? "text/plain");
    response.setHeader("cache-control", file.includes("/assets/") ? "max-age=31536000, immutable" : "no-cache");
    if (existsSync(`${file}.br`) && request.headers["accept-encoding"]?.includes("br")) {
      response.setHeader("content-encoding", "br");
      file += ".br";
    }
    response.end(readFileSync(file));
  }
}
