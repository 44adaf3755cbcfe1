import { median } from "es-toolkit";
import { shippedScenarios } from "../dist/src/matches/scenarios.js";
import { renderAnimation } from "../dist/src/render/animation.js";
import { renderHand } from "../dist/src/render/hand.js";
import { renderScene } from "../dist/src/render/scene.js";
import { forgetSprites } from "../dist/src/render/sprites.js";
import { picturesOf, plainRedraw } from "./pictures.ts";

async function timed(items, draw) {
  const times: number[] = [];
  for (const item of items) {
    const start = performance.now();
    await draw(item);
    times.push(performance.now() - start);
  }
  return median(times);
}

const post = ({ overview, closeUps }) => Promise.all([overview, ...closeUps].map((scene) => renderScene(scene)));
const panel = ({ preview }) => Promise.all([renderScene(preview.scene), preview.hand && renderHand(preview.hand)]);
const games = shippedScenarios().map((scenario) => ({ scenario, turns: picturesOf(scenario, "timed") }));

console.log(
  "Median ms over the turns of a game not drawn before, on a map that has been; in brackets, the plain redraw's multiple.",
);
const rows = {};
for (const { scenario, turns } of games) {
  const middle = Math.floor(turns.length / 2);
  const first = await timed(turns.slice(0, 1), ({ overview }) => renderScene(overview));
  const plain = await timed(turns.slice(middle - 1, middle + 2), ({ overview }) => plainRedraw(overview));
  const earlier = picturesOf(scenario, "earlier");
  const column = async (items, draw) => {
    // Each column starts from what an earlier game left, not from what the last column drew of this one.
    forgetSprites();
    for (const item of items(earlier)) await draw(item);
    const time = await timed(items(turns), draw);
    return Number.isNaN(time) ? "" : `${time.toFixed(1)} (${(plain / time).toFixed(0)})`;
  };
  rows[scenario.id] = {
    plain: Math.round(plain),
    "new map": Math.round(first),
    overview: await column((all) => all.map(({ overview }) => overview), renderScene),
    "close-up": await column((all) => all.flatMap(({ closeUps }) => closeUps), renderScene),
    hand: await column((all) => all.flatMap(({ preview }) => preview.hand ?? []), renderHand),
    post: await column((all) => all, post),
    panel: await column((all) => all, panel),
  };
}
console.table(rows);

const replays = {};
for (const { scenario, turns } of games) {
  const start = performance.now();
  const { data } = await renderAnimation(turns.map(({ overview }) => overview));
  const ms = Math.round(performance.now() - start);
  replays[scenario.id] = { turns: turns.length, ms, KB: Math.round(data.length / 1000), width: data.readUInt16LE(6) };
}
console.log("Animations");
console.table(replays);
