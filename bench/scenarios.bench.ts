import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "es-toolkit";
import { checkFile } from "../dist/src/campaigns/authored-file.js";
import { scenarioText } from "../dist/src/matches/scenario-files.js";
import { generateScenario } from "../dist/src/matches/scenario-generator.js";
import { refereeFor, shippedScenarios } from "../dist/src/matches/scenarios.js";
import { PLAYERS } from "../dist/src/opponent/players.js";
import { selfPlay } from "../dist/src/opponent/self-play.js";
import { RULESETS } from "../dist/src/rulesets/registry.js";
import { MAP_SIZES } from "../dist/src/tabletop/workshop.js";
import { HOSTILE } from "../tests/scenarios/hostile.ts";
import { oddScenario, playOut } from "../tests/scenarios/odd.ts";

// Generated maps are written out, checked as `skald check` does, and played to an end. MAPS is for each game.
const MAPS = Number(process.env.MAPS ?? 200);
const PARTS = process.env.PARTS ?? "files maps odd";

if (PARTS.includes("files")) {
  const folder = mkdtempSync(join(tmpdir(), "skald-bench-"));
  const file = join(folder, "scenario.yaml");
  const shipped = shippedScenarios().map((scenario) => [scenario.id, scenarioText(scenario)]);
  const rows = [];
  for (const [name, text] of [...shipped, ...Object.entries(HOSTILE).map(([what, { text }]) => [what, text])]) {
    writeFileSync(file, text);
    let started = performance.now();
    const { status } = spawnSync(process.execPath, ["dist/src/cli/main.js", "check", file]);
    const command = Math.round(performance.now() - started);
    started = performance.now();
    await checkFile(text).catch(() => {});
    rows.push({
      name,
      passes: status === 0,
      "skald check, ms": command,
      "in the bot, ms": Math.round(performance.now() - started),
    });
  }
  rmSync(folder, { recursive: true });
  console.table(rows);
}

if (PARTS.includes("maps")) {
  const rows = [];
  for (const ruleset of RULESETS.filter(({ id }) => id === (process.env.RULESET ?? id))) {
    const { checkTurn } = await import(`../tests/${ruleset.id}/invariants.ts`);
    for (const [place, size] of MAP_SIZES.entries()) {
      if (size !== (process.env.SIZE ?? size)) continue;
      const games = [];
      for (let seed = place; seed < MAPS; seed += MAP_SIZES.length) {
        const started = performance.now();
        const made = generateScenario(ruleset, String(seed), size);
        const making = performance.now() - started;
        const referee = refereeFor((await checkFile(scenarioText(made))).value);
        let state;
        for (const turn of selfPlay(referee, [PLAYERS.recruit, PLAYERS.recruit], `map ${seed}`)) {
          checkTurn(referee, turn);
          state = turn.state;
        }
        games.push({ making, ...referee.status(referee.view(state, "public")) });
      }
      const wins = (side) => games.filter(({ outcome }) => outcome.winner === side).length;
      rows.push({
        game: ruleset.id,
        size,
        maps: games.length,
        "first side wins": wins(0),
        "second side wins": wins(1),
        "median turns": median(games.map(({ turn }) => turn)),
        "median ms to make": Math.round(median(games.map(({ making }) => making))),
      });
    }
  }
  console.table(rows);
}

if (PARTS.includes("odd")) {
  const counts = { played: 0, broken: 0 };
  const first = Number(process.env.FIRST ?? 0);
  for (let seed = first; seed < first + MAPS; seed++) {
    const { scenario, changes } = oddScenario(seed);
    try {
      await playOut(scenario, seed);
      counts.played++;
    } catch (error) {
      counts.broken++;
      process.exitCode = 1;
      console.log(`Odd scenario ${seed} (${changes.join("; ")}): ${error.stack.split("\n").slice(0, 4).join("\n")}`);
    }
  }
  console.table(counts);
}
