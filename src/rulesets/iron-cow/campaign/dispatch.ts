import { maxBy, sumBy } from "es-toolkit";
import { SIDES } from "../../../tabletop/sides.ts";
import { counted, listed } from "../../../tabletop/words.ts";
import type { Battle } from "../battle.ts";
import { hits } from "../fire.ts";
import { trucksOf } from "../scoring.ts";
import { type CowEvent, eventsOf, type Position } from "../state.ts";

/** The battle in a few sentences. */
export function* dispatch(battle: Battle, position: Position, events: readonly CowEvent[]): Generator<string> {
  const kills = eventsOf(events, "fired", "overwatch").filter(
    ({ shot, roll }) => shot.effect === "destroyed" && hits(shot, roll),
  );
  const [first] = kills;
  if (first) {
    const turn = eventsOf(events.slice(0, events.indexOf(first)), "turn").at(-1)?.turn;
    const { firer, target, range } = first.shot;
    const victim = `${battle.unit(target).text}'s ${battle.kind(target).name}`;
    yield `${battle.unit(firer).text} struck first, on turn ${turn}, knocking out ${victim} at ${Math.round(range)} mm.`;
  }
  const tallies = battle.units.map((unit) => ({
    unit,
    kills: sumBy(kills, ({ shot }) => Number(unit.ids.includes(shot.firer))),
  }));
  const best = maxBy(tallies, (tally) => tally.kills);
  if (best && best.kills > 1) yield `No unit did more than ${best.unit.text}, with ${best.kills} kills.`;
  if (position.broken.length > 0) yield `${listed(position.broken)} broke.`;
  for (const side of SIDES) {
    const { name } = battle.forces[side];
    const trucks = trucksOf(battle, position, side);
    const through = trucks.filter(({ place }) => place === "delivered").length;
    if (trucks.length > 0) yield `The ${name} got ${through} of ${counted(trucks.length, "truck")} through.`;
    const held = battle.objectives.filter((_, index) => position.holders[index] === side).map(({ text }) => text);
    if (held.length > 0) yield `The ${name} held ${listed(held)} at the end.`;
  }
}
