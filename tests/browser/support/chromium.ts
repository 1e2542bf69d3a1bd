import type { LaunchOptions } from "@playwright/test";

/** Resolves to loopback but, unlike localhost, is not a secure origin. */
export const INSECURE_HOST = "phone.test";

export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: [
    // Every other name fails to resolve, Google Fonts included.
    `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--disable-quic",
    // An emulated GPU costs more than drawing on the CPU.
    "--disable-gpu",
    "--disable-software-rasterizer",
  ],
};
