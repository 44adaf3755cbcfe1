#!/usr/bin/env node
import { Command } from "commander";
import { Refusal } from "../tabletop/refusal.ts";
import { wholeNumber } from "./arguments.ts";

// Each command is imported when it runs, so that `skald odds` never waits for discord.js or canvas to load.
const skald = new Command("skald").description("A Discord game master for miniatures wargames.").showHelpAfterError();

skald
  .command("start")
  .description("run the bot if there is a DISCORD_TOKEN, and the practice table if not")
  .action(async () => (await import("./start.ts")).start());

skald
  .command("bot")
  .description("connect to Discord")
  .action(async () => (await import("./bot.ts")).bot());

skald
  .command("practice")
  .description("play in your browser, with no Discord account")
  .option("--port <number>", "the port to listen on; 0 picks a free one", wholeNumber(0, 65_535))
  .action(async (options) => (await import("./practice.ts")).practice(options));

skald
  .command("setup")
  .description("get from Discord's developer portal to a checked .env")
  .action(async () => (await import("./setup.ts")).setup());

skald
  .command("simulate")
  .description("let the computer play itself")
  .argument("<scenario>", "a shipped scenario's id, or a file")
  .option("--games <number>", "how many games", wholeNumber(1, 1_000_000), 100)
  .option("--seed <text>", "the same seed gives the same games", "1")
  .option("--players <first,second>", "random, recruit or veteran, in playing order", "recruit,recruit")
  .option("--records <folder>", "write each game's record there")
  .option("--chart <file>", "draw who had won by each turn, as a .png or .jpg")
  .option("--json", "print JSON")
  .action(async (scenario, options) => (await import("./simulate.ts")).simulate(scenario, options));

skald
  .command("odds")
  .description("print a game's chances; `skald odds GAME --help` lists its options")
  .argument("[game]")
  .helpOption(false)
  .allowUnknownOption()
  .allowExcessArguments()
  .action(async (_game, _options, command) => (await import("./odds.ts")).odds(command.args));

skald
  .command("render")
  .description("draw the board")
  .argument("<scenario-or-record>", "a shipped scenario's id, a scenario file or a game's record")
  .requiredOption("--out <file>", "a .png or .jpg file")
  .option("--turn <number>", "of a record; the last by default", wholeNumber(0, 10_000))
  .action(async (source, options) => (await import("./render.ts")).render(source, options));

skald
  .command("verify")
  .description("check a finished game's dice and rulings")
  .argument("<record>")
  .action(async (record) => (await import("./verify.ts")).verify(record));

skald
  .command("check")
  .description("check a scenario or campaign file")
  .argument("<file>")
  .option("--json", "print the file as it was read, with every usual value filled in")
  .action(async (file, options) => (await import("./check.ts")).check(file, options));

skald
  .command("generate")
  .description("print a scenario on a fresh map")
  .argument("<game>")
  .option("--seed <text>", "the same seed gives the same map", "1")
  .option("--size <size>", "small, medium or large", "medium")
  .action(async (game, options) => (await import("./generate.ts")).generate(game, options));

skald
  .command("backup")
  .description("copy the database to a file, even while the bot runs")
  .argument("<file>")
  .action(async (file) => (await import("./backup.ts")).backup(file));

skald
  .command("restore")
  .description("fill the database from a backup")
  .argument("<file>")
  .option("--replace", "overwrite a database that already holds games")
  .action(async (file, options) => (await import("./restore.ts")).restore(file, options));

try {
  await skald.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exit(1);
}
