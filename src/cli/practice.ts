import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, noop, once } from "es-toolkit";
import open from "open";
import { pino } from "pino";
import { shippedScenarios } from "../matches/scenarios.ts";
import type { Welcome } from "../practice/shared/protocol.ts";
import { TableError } from "../practice/table/saved.ts";
import { setTable } from "../practice/table/table.ts";
import { codeOf } from "../store/errors.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { DATA_FOLDER } from "./environment.ts";
import { type Bot, startBot } from "./start-bot.ts";

const USUAL_PORT = 7525;
const FOLDER = join(DATA_FOLDER, "practice");
const ADDRESS_FILE = join(FOLDER, "address");

type Table = Awaited<ReturnType<typeof setTable>>;

function welcome(): Welcome {
  const [first] = shippedScenarios();
  if (!first) throw new Error("No scenario is shipped.");
  const newGame = `/game new scenario:${first.id}`;
  return {
    title: "Welcome to Skald's practice table",
    text: "This is the real bot, in a chat that stays on your computer. You give the intentions; Skald measures, rolls the dice and draws the board.",
    suggestions: [
      { label: "Play the computer", detail: first.name, line: `${newGame} opponent:@Skald` },
      {
        label: "Play both sides",
        detail: "Then switch player, at the top, to accept",
        line: newGame,
      },
      { label: "Choose another game", detail: "Any scenario, side and opponent", line: "/game new" },
      { label: "How to play", detail: "A first turn, explained", line: "/help" },
    ],
  };
}

/** With no port asked for, the usual one keeps bookmarks working, and any other will do if it is busy. */
async function serve(table: Table, port: number | undefined): Promise<string> {
  try {
    return await table.serve(port ?? USUAL_PORT);
  } catch (error) {
    const reason = { EADDRINUSE: "is in use by another program", EACCES: "is not open to this user" }[codeOf(error)];
    if (!reason) throw error;
    if (port === undefined) return table.serve(0);
    throw new Refusal(`Port ${port} ${reason}. Choose another, or leave out --port.`);
  }
}

async function show(address: string): Promise<void> {
  // With no browser to open, the printed address is enough.
  if (process.stdout.isTTY) await open(address).then((browser) => browser.on("error", noop), noop);
}

/** The database lets in one bot at a time, so a second start leads to the table that is already there. */
async function joinRunningTable(port: number | undefined): Promise<void> {
  const [, address] = attempt(() => readFileSync(ADDRESS_FILE, "utf8"));
  const news = `A practice table is already running${address ? ` at ${address}` : ""}`;
  if (!address || (port && !address.endsWith(`:${port}`)))
    throw new Refusal(`${news}. Stop it first, or use that one.`);
  console.log(news);
  await show(address);
}

export async function practice({ port }: { port?: number }): Promise<void> {
  const table = await setTable(FOLDER, welcome()).catch((error) => {
    throw error instanceof TableError ? new Refusal(error.message) : error;
  });
  let bot: Bot | undefined;
  const stop = once(async () => {
    await bot?.stop();
    await table.close();
  });
  try {
    const { gateway, apiUrl } = table.discord;
    const databaseUrl = `sqlite://${join(FOLDER, "games.sqlite")}`;
    bot = await startBot({ token: gateway.token, apiUrl, databaseUrl, log: pino({ level: "error" }, process.stderr) });
    const address = await serve(table, port);
    writeFileSync(ADDRESS_FILE, address);
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop().then(() => process.exit(0)));
    console.log(`The practice table is at ${address}\nIts games are kept in ${FOLDER}\nPress Ctrl+C to stop.`);
    await show(address);
  } catch (error) {
    await stop();
    if (!(error instanceof Refusal && error.message.includes("already running"))) throw error;
    await joinRunningTable(port);
  }
}
