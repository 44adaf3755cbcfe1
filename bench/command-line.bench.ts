// Every `skald` command, from launch to exit, or to its first words for those that stay up.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { median } from "es-toolkit";
import { playTurns, startGame } from "../tests/faults/playing.ts";
import { BUILT, READY, runBot } from "../tests/faults/process.ts";
import { startChat } from "../tests/support/chat.ts";
import { onEachDatabase } from "./databases.ts";

const REPEATS = 3;
const [program, main] = BUILT;
const asset = (path: string) => join(import.meta.dirname, "../assets", path);

await onEachDatabase(async (url, database, folder) => {
  const chat = await startChat({ acknowledgeWithinMs: 60_000 });
  const bot = runBot(chat, { DATABASE_URL: url });
  await bot.says(READY);
  const players = [chat.player("Ann"), chat.player("Bob")];
  await playTurns(chat, await startGame(chat, chat.channel, players), players, 6);
  await bot.kill("SIGTERM");

  const env = { PATH: process.env.PATH, ...chat.env, DATABASE_URL: url, XDG_DATA_HOME: folder };
  async function launch(words: string[], until?: RegExp) {
    const start = performance.now();
    const child = spawn(program, words, { cwd: folder, env });
    let [output, seen] = ["", 0];
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
        if (seen || !until?.test(output)) return;
        seen = performance.now();
        child.kill();
      });
    }
    const [code] = await once(child, "close");
    if (until ? !seen : code !== 0) throw new Error(`${words.join(" ")} failed:\n${output}`);
    return (seen || performance.now()) - start;
  }

  const table = {};
  async function time(name: string, words: string[], until?: RegExp, before = () => {}) {
    const times = [];
    while (times.length < REPEATS) {
      before();
      times.push(await launch(words, until));
    }
    table[name] = Math.round(median(times));
  }
  const skald = (line: string) => time(line.slice(0, 45), [main, ...line.split(" ")]);

  await time("node, doing nothing", ["-e", ""]);
  await time("bot", [main, "bot"], READY);
  await time("backup", [main, "backup", "copy"], undefined, () => rmSync(join(folder, "copy"), { force: true }));
  await skald("restore copy --replace");
  if (database === "SQLite") {
    await skald("--help");
    await time("start", [main, "start"], READY);
    await time("practice", [main, "practice", "--port", "0"], /http:/);
    await time("setup", [main, "setup"], /\S/);
    await skald("odds viking-raid --attacker 6 --defender 5");
    await skald("odds iron-cow --range 400 --firer medium-gev-tank --target medium-gev-tank --facing side");
    await skald("generate viking-raid --size small");
    await skald("generate iron-cow --size large");
    for (const scenario of ["viking-raid-quick", "iron-cow-big-push"]) {
      await time(`check ${scenario}`, [main, "check", asset(`scenarios/${scenario}.yaml`)]);
      await skald(`render ${scenario} --out board.jpg`);
      await skald(`simulate ${scenario} --games 10`);
      await launch([main, "simulate", scenario, "--games", "1", "--records", scenario]);
      const record = join(scenario, readdirSync(join(folder, scenario))[0]);
      await time(`verify a game of ${scenario}`, [main, "verify", record]);
      await time(`render the end of ${scenario} as PNG`, [main, "render", record, "--out", "board.png"]);
    }
    await time("check raiding-season", [main, "check", asset("campaigns/raiding-season.yaml")]);
  }
  await chat.close();
  console.log(`${database}, median ms of ${REPEATS}:`);
  console.table(table);
});
