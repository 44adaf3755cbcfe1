import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function launchChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!executablePath) throw new Error("Install chromium, or set CHROMIUM to a Chromium or Chrome program.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
