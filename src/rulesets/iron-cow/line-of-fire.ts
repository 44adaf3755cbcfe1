import { between, type Point } from "../../tabletop/geometry.ts";
import type { Ring, Scene } from "../../tabletop/scene.ts";
import type { Battle } from "./battle.ts";
import { longestRange } from "./chart.ts";
import { closeUp } from "./scenes.ts";
import type { Element } from "./state.ts";
import { rangeTo, type Table } from "./table.ts";
import { COLOURS, cropAround, WARNING } from "./tokens.ts";
import { callSign } from "./wording.ts";

/** A ring at the edge of each of an element's range bands. */
export function rangeRings(battle: Battle, { id, side, at }: Element): Ring[] {
  return battle.kind(id).bands.map(({ range, hit }) => ({
    at,
    radius: range,
    colour: COLOURS[side],
    dashed: true,
    text: `${range} mm: ${hit}%`,
  }));
}

/** "blocked by more than 50 mm of woods at F4" */
export function blockage(battle: Battle, from: Point, to: Point): string | undefined {
  const block = battle.ground.obstruction(from, to);
  if (!block) return undefined;
  const depth = block.screen.solid ? "" : `more than ${battle.rules.sightIntoWoods} mm of `;
  return `blocked by ${depth}${block.screen.name} at ${battle.square(block.at)}`;
}

/** Why an element has no shot at another from where it stands, if it has none. */
export function hindranceTo(battle: Battle, firer: Element, target: Element): string | undefined {
  const range = rangeTo(firer.at, target);
  const kind = battle.kind(firer.id);
  const reach = longestRange(kind);
  const name = callSign(battle, firer.id);
  if (reach === 0) return `${name} has no weapon.`;
  const apart = `${name} is ${range} mm from ${callSign(battle, target.id)}`;
  if (range > reach) return `${apart}: ${range - reach} mm beyond its longest range of ${reach} mm.`;
  const blocked = blockage(battle, firer.at, target.at);
  return blocked && `${apart}, but its sight is ${blocked}.`;
}

/** A measured line, ending in a cross where sight is blocked. From an element, its range bands are drawn too. */
export function lineScene(table: Table, title: string, from: Point | Element, to: Point, length: number): Scene {
  const { battle } = table;
  const start = "at" in from ? from.at : from;
  const block = battle.ground.obstruction(start, to);
  const note = { at: between(start, to, 0.5), text: `${length} mm` };
  const scene = closeUp(table, [], title, cropAround([start, to]), [note]);
  return {
    ...scene,
    rings: [...scene.rings, ...("at" in from ? rangeRings(battle, from) : [])],
    arrows: block
      ? [
          { points: [block.at, to], colour: WARNING, kind: "later" },
          { points: [start, block.at], colour: WARNING, kind: "blocked" },
        ]
      : [{ points: [start, to], colour: WARNING, kind: "shot" }],
  };
}

export function shotScene(table: Table, firer: Element, target: Element): Scene {
  const title = [firer, target].map(({ id }) => callSign(table.battle, id)).join(" to ");
  return lineScene(table, title, firer, target.at, rangeTo(firer.at, target));
}
