import { existsSync } from "node:fs";
import { type GameRecord, parseRecord, replayRecord } from "../matches/record.ts";
import { openingScene } from "../matches/scenario-scene.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { renderScene } from "../render/scene.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Scene } from "../tabletop/scene.ts";
import { pictureFile } from "./picture-file.ts";
import { readText, scenarioArgument } from "./scenario-argument.ts";

export async function render(source: string, { out, turn }: { out: string; turn?: number }): Promise<void> {
  const file = pictureFile("--out", out);
  file.write(await renderScene(sceneOf(source, turn), file));
  console.log(`Drew ${out}.`);
}

function sceneOf(source: string, turn: number | undefined): Scene {
  // A record is known by its first field, whatever its file has been renamed to.
  const text = existsSync(source) ? readText(source) : "";
  if (/^\s*\{\s*"skald"/.test(text)) return recordScene(parseRecord(text), turn);
  if (turn !== undefined && turn > 0) throw new Refusal(`--turn needs a game's record, and ${source} is not one.`);
  return openingScene(scenarioArgument(source));
}

/** The table after both sides have played a turn, with the traces of both. */
function recordScene(record: GameRecord, wanted: number | undefined): Scene {
  const referee = refereeFor(record.scenario);
  const views = replayRecord(record).map((state) => referee.view(state, "public"));
  const numbers = views.slice(0, -1).map((view) => referee.status(view).turn);
  const last = numbers.at(-1) ?? 0;
  const turn = wanted ?? last;
  const view = views[numbers.findLastIndex((number) => number <= turn) + 1];
  if (!view || turn > last) throw new Refusal(`This game ended on turn ${last}, so --turn must be from 0 to ${last}.`);
  const played = record.turns.filter((_, index) => numbers[index] === turn);
  return referee.overview(
    view,
    played.map(({ events }) => referee.witness(events, "public")),
  );
}
