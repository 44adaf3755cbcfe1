// Installs this checkout as a host would, from a tarball and from git, then has each copy play and draw a game.
import { ok } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { imageDimensionsFromData } from "image-dimensions";
import { startChat } from "../support/chat.ts";
import { latestPost, playTurns, startGame } from "./playing.ts";
import { READY, runBot } from "./process.ts";

const ROOT = join(import.meta.dirname, "../..");
const scratch = mkdtempSync(join(tmpdir(), "skald-"));
const run = (cwd: string, program: string, ...words: string[]) =>
  execFileSync(program, words, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const isPicture = (data: Buffer) => imageDimensionsFromData(data)?.width >= 600;

async function playThroughDiscord(skald: string, folder: string) {
  const chat = await startChat({ acknowledgeWithinMs: 20_000 });
  const bot = runBot(chat, { DATABASE_URL: `sqlite://${join(folder, "skald.sqlite")}` }, [skald]);
  try {
    await bot.says(READY);
    const players = [chat.player("Ann"), chat.bot];
    const thread = await startGame(chat, chat.channel, players);
    ok(isPicture(chat.imagesOf(latestPost(chat, thread))[0].data), "The first post has no board.");
    const summary = await playTurns(chat, thread, players);
    ok(chat.refused.length === 0 && !bot.output().includes("failed"), bot.output());
    return chat.filesOf(summary).find(({ name }) => name.endsWith(".json")).data;
  } finally {
    await bot.kill("SIGTERM");
    await chat.close();
  }
}

async function tryInstalling(name: string, source: string) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  run(folder, "npm", "install", "--prefix", ".", "--no-audit", "--no-fund", "--loglevel=error", source);
  const skald = join(folder, "node_modules/.bin/skald");
  writeFileSync(join(folder, "game.json"), await playThroughDiscord(skald, folder));
  run(folder, skald, "verify", "game.json");
  run(folder, skald, "simulate", "iron-cow-crossroads", "--games", "1", "--records", "records");
  run(folder, skald, "render", join("records", readdirSync(join(folder, "records"))[0]), "--out", "board.png");
  ok(isPicture(readFileSync(join(folder, "board.png"))), "The board was not drawn.");
  console.log(`Installed from ${name}, Skald plays and draws both games.`);
}

try {
  const tarball = run(ROOT, "npm", "pack", "--silent", "--pack-destination", scratch).trim();
  await tryInstalling("tarball", join(scratch, tarball));
  await tryInstalling("git", `git+${pathToFileURL(ROOT)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
