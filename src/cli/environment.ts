import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parse } from "dotenv";
import envPaths from "env-paths";
import { range, uniq } from "es-toolkit";
import type { Shards } from "../store/claim.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { readEnvFile } from "./env-file.ts";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const MOST_SHARDS = 4096;
const SHORTEST_KEY = 16;

export const DATA_FOLDER = envPaths("skald", { suffix: "" }).data;

type Settings = Readonly<Record<string, string | undefined>>;

export interface Environment {
  readonly token: string | undefined;
  /** `sqlite://` and an absolute path, or `postgres://…`. */
  readonly databaseUrl: string;
  readonly encryptionKey: string | undefined;
  /** As discord.js's `rest.api`: without the version. */
  readonly apiUrl: string | undefined;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly healthPort: number | undefined;
  readonly shards: Shards;
}

/** The settings of `.env` in the current folder, and over them those of the process. */
export function loadSettings(): Settings {
  const given = Object.entries(process.env).filter(([, value]) => clean(value) !== undefined);
  return { ...parse(readEnvFile() ?? ""), ...Object.fromEntries(given) };
}

export function loadEnvironment(): Environment {
  return parseEnvironment(loadSettings());
}

/** No refusal repeats a value: a secret may have been pasted on the wrong line. */
export function parseEnvironment(settings: Settings): Environment {
  const read = <T>(name: string, parseValue: (text: string) => T): T | undefined => {
    const text = clean(settings[name]);
    return text === undefined ? undefined : parseValue(text);
  };
  const count = read("SHARD_COUNT", (text) => parseNumber("SHARD_COUNT", text, 1, MOST_SHARDS));
  return {
    token: read("DISCORD_TOKEN", parseToken),
    databaseUrl: read("DATABASE_URL", parseDatabaseUrl) ?? `sqlite://${join(DATA_FOLDER, "skald.sqlite")}`,
    encryptionKey: read("ENCRYPTION_KEY", parseEncryptionKey),
    apiUrl: read("DISCORD_API_URL", parseApiUrl),
    logLevel: read("LOG_LEVEL", parseLogLevel) ?? "info",
    healthPort: read("HEALTH_PORT", (text) => parseNumber("HEALTH_PORT", text, 0, 65_535)),
    shards: { count: count ?? 1, ids: read("SHARDS", (text) => parseShards(text, count)) ?? range(count ?? 1) },
  };
}

/** Docker's `--env-file` and hosting panels keep the quotes and spaces that dotenv drops. */
function clean(value: string | undefined): string | undefined {
  const unquoted = value?.trim().replace(/^["'`“”‘’](.*)["'`“”‘’]$/s, "$1");
  return unquoted?.trim() || undefined;
}

export function parseToken(text: string): string {
  const token = clean(clean(text)?.replace(/^Bot\s+/i, "")) ?? "";
  const where = "In Discord's developer portal, open your application's Bot page, press Reset Token and copy it.";
  if (/^\d{17,20}$/.test(token)) throw new Refusal(`That is the Application ID, not the DISCORD_TOKEN. ${where}`);
  if (/^[\da-f]{64}$/.test(token)) throw new Refusal(`That is the Public Key, not the DISCORD_TOKEN. ${where}`);
  if (!/^[!-~]+$/.test(token)) throw new Refusal(`DISCORD_TOKEN has a space or a stray character in it. ${where}`);
  return token;
}

function parseDatabaseUrl(text: string): string {
  const path = /^sqlite:(?:\/\/)?(.*)$/i.exec(text)?.[1];
  if (path === ":memory:")
    throw new Refusal("DATABASE_URL must name a file: in memory, a restart would lose every game.");
  if (path) return `sqlite://${resolve(path.replace(/^~(?=[/\\])/, homedir))}`;
  if (!/^postgres(ql)?:\/\//i.test(text)) {
    throw new Refusal("DATABASE_URL must be sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE, or left empty.");
  }
  const url = text.replace(/^\w+/, "postgres");
  // A bare / in a password pushes the rest of it into the path, which is printed.
  if (!URL.canParse(url) || new URL(url).pathname.includes("@") || url.includes("#")) {
    throw new Refusal("DATABASE_URL is not a valid address. In a password, write # as %23, / as %2F and ? as %3F.");
  }
  return url;
}

function parseEncryptionKey(text: string): string {
  if (text.length >= SHORTEST_KEY) return text;
  throw new Refusal(`ENCRYPTION_KEY must have at least ${SHORTEST_KEY} characters. \`skald setup\` can make one.`);
}

function parseApiUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text.replace(/(\/v\d+)?\/*$/, "");
  throw new Refusal("DISCORD_API_URL must start with http:// or https://. Leave it empty to use Discord itself.");
}

function parseLogLevel(text: string): Environment["logLevel"] {
  const level = LOG_LEVELS.find((name) => name === text.toLowerCase().replace("warning", "warn"));
  if (level) return level;
  throw new Refusal(`LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}.`);
}

function parseNumber(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Refusal(`${name} must be a whole number from ${least} to ${most}.`);
}

/** Takes `0,1`, `0 1`, `0-3` and `[0,1]`. */
function parseShards(text: string, count: number | undefined): number[] {
  if (count === undefined) throw new Refusal("SHARDS needs SHARD_COUNT, the number of shards on all hosts together.");
  const parts = text.replace(/\s*[-–]\s*/g, "-").match(/[^\s,[\]]+/g) ?? [""];
  const ids = parts.flatMap((part) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (Number(first) <= Number(last) && Number(last) < count) return range(Number(first), Number(last) + 1);
    throw new Refusal(`SHARDS must list numbers from 0 to ${count - 1}, with commas between them.`);
  });
  return uniq(ids).sort((a, b) => a - b);
}
