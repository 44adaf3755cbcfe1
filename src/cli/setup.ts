import { randomBytes } from "node:crypto";
import { confirm, intro, isCancel, log, note, outro, password } from "@clack/prompts";
import { invitationLink } from "../discord/invitation.ts";
import { placeOf } from "../store/database.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { type Application, checkToken } from "./check-token.ts";
import { updateEnvFile } from "./env-file.ts";
import { loadSettings, parseEnvironment, parseToken } from "./environment.ts";

const PORTAL_STEPS = `1. Open https://discord.com/developers/applications
2. Press New Application, and name it. Players see this name.
3. Choose Bot in the list on the left.
4. Press Reset Token, then Copy.

Leave the Privileged Gateway Intents off. Skald needs none.`;

interface Bot extends Application {
  readonly token: string;
}

export async function setup(): Promise<void> {
  const settings = loadSettings();
  // A bad token is what setup is there to mend.
  const { apiUrl, databaseUrl, encryptionKey } = parseEnvironment({ ...settings, DISCORD_TOKEN: undefined });
  // Input that ends would otherwise leave a question waiting for ever.
  const ended = new AbortController();
  process.stdin.once("end", () => ended.abort());
  const { signal } = ended;

  intro("Set up Skald");
  const bot = (await keepToken(settings.DISCORD_TOKEN, apiUrl, signal)) ?? (await askForToken(apiUrl, signal));
  const makeKey = encryptionKey === undefined && (await wantsKey(signal));
  // An open pipe would keep the process alive.
  process.stdin.destroy();
  const file = updateEnvFile({
    DISCORD_TOKEN: bot.token,
    ...(makeKey && { ENCRYPTION_KEY: randomBytes(32).toString("hex") }),
  });

  log.success(`Saved ${file}\nGames are kept in ${placeOf(databaseUrl)}`);
  if (makeKey)
    log.warn("Keep a copy of .env somewhere safe and private.\nWithout its key, games and backups cannot be read.");
  if (!loadSettings().DISCORD_TOKEN?.includes(bot.token)) {
    log.warn("DISCORD_TOKEN is also set in this computer's environment, which overrides .env. Remove it there.");
  }
  for (const fix of bot.toFix) log.warn(fix);
  log.step(`Open this link to add ${bot.name} to your server:\n${invitationLink(bot.id)}`);
  const start = process.env.npm_lifecycle_event === "skald" ? "npm start" : "skald bot";
  outro(`Then run \`${start}\` in this folder, and type /game new in Discord.`);
}

async function keepToken(text: string | undefined, apiUrl: string | undefined, signal: AbortSignal) {
  if (!text?.trim()) return undefined;
  log.info("Checking the token that you already have.");
  const bot = await tryToken(text, apiUrl);
  return bot && (await answer(confirm({ message: `Keep using ${bot.name}?`, signal }))) ? bot : undefined;
}

async function askForToken(apiUrl: string | undefined, signal: AbortSignal): Promise<Bot> {
  note(PORTAL_STEPS, "Make your bot");
  for (;;) {
    const validate = (text = "") => (text.trim() ? undefined : "Paste the token, or press Ctrl+C to stop.");
    const text = await answer(password({ message: "Paste the token, then press Enter.", validate, signal }));
    const bot = await tryToken(text, apiUrl);
    if (bot) return bot;
  }
}

async function tryToken(text: string, apiUrl: string | undefined): Promise<Bot | undefined> {
  try {
    const token = parseToken(text);
    const application = await checkToken(token, apiUrl);
    log.success(`That is the token of ${application.name}.`);
    return { ...application, token };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    log.error(error.message);
    return undefined;
  }
}

function wantsKey(signal: AbortSignal): Promise<boolean> {
  return answer(confirm({ message: "Encrypt the stored games, as Discord's terms ask of hosts?", signal }));
}

async function answer<T>(question: Promise<T>): Promise<Exclude<T, symbol>> {
  const given = await question;
  if (!isCancel(given)) return given as Exclude<T, symbol>;
  throw new Refusal("Setup stopped, and changed nothing. To do it by hand, copy .env.example to .env and fill it in.");
}
