import { minBy, partition } from "es-toolkit";
import { Crowd, firstThat, spiral } from "../../tabletop/formations.ts";
import { distance } from "../../tabletop/geometry.ts";
import type { Side } from "../../tabletop/sides.ts";
import type { RaidEvent } from "./events.ts";
import { called, figureOf, figuresOf, forceOf, idsOf, leadersOf, onTable, whereabouts } from "./figures.ts";
import { commandedBy } from "./leaders.ts";
import { BASE, inches, ROMANS, TOUCHING } from "./measures.ts";
import type { Field, Figure } from "./state.ts";

export interface Rally {
  leader: number;
  figures: number[];
  plusRouted: boolean;
}

/** For all who rally in one turn. */
export function rallyCost({ table: { house } }: Field, figures: readonly Figure[]): number {
  const [leaders, men] = partition(figures, ({ role }) => role === "leader");
  return Math.ceil(men.length / house.menRalliedPerPoint) + leaders.length * house.leaderRallyCost;
}

/** Where men are wanted most: with the smallest band ashore whose Leader is still fit to command them. */
export function neediestLeader(field: Field, side: Side): Figure | undefined {
  return minBy(
    leadersOf(field, side),
    (leader) => commandedBy(field, leader).length + 2 * leader.wounds + (leader.place === "deck" ? 20 : 0),
  );
}

/** `routedBefore` were in the Rally Zone when the orders were given. */
export function rally(
  field: Field,
  side: Side,
  rallies: readonly Rally[],
  routedBefore: Set<number>,
  events: RaidEvent[],
) {
  const returned: Figure[] = [];
  for (const order of rallies) {
    const leader = figureOf(field, order.leader);
    if (!onTable(leader)) {
      events.push({ kind: "lapsed", reason: `Nobody rallies: ${whereabouts(leader)}.` });
      continue;
    }
    const fresh = order.plusRouted ? forceOf(field, side, "rally").filter(({ id }) => !routedBefore.has(id)) : [];
    const summoned = [...figuresOf(field, order.figures), ...fresh];
    const [placed, left] = partition(summoned, (figure) => placeBeside(field, leader, figure));
    if (left.length > 0) {
      const names = called(field, ...left);
      events.push({ kind: "lapsed", reason: `There is no room beside ${leader.name} to rally ${names}.` });
    }
    if (placed.length === 0) continue;
    const paid = rallyCost(field, returned);
    returned.push(...placed);
    events.push({ kind: "rally", leader: leader.id, figures: idsOf(placed), cost: rallyCost(field, returned) - paid });
  }
  field.rallyCosts[side] += rallyCost(field, returned);
}

/** As near the Leader as there is room, on his side of the wall, and touching no enemy unless on deck. */
function placeBeside(field: Field, leader: Figure, figure: Figure): boolean {
  const { ground, house } = field.table;
  if (leader.place === "deck") {
    if (leader.side === ROMANS && forceOf(field, ROMANS, "deck").length >= house.deckRoom) return false;
    Object.assign(figure, { place: "deck", at: leader.at });
    return true;
  }
  const ashore = field.figures.filter(({ place }) => place === "ashore");
  const crowd = new Crowd(
    BASE,
    ashore.map(({ at }) => at),
  );
  const inside = ground.garrison.contains(leader.at);
  const at = firstThat(
    spiral(leader.at, BASE / 4 + 1, inches(30), 90),
    (spot) =>
      crowd.hasRoom(spot) &&
      ground.open(leader.side, spot) &&
      ground.garrison.contains(spot) === inside &&
      ashore.every((other) => other.side === leader.side || distance(other.at, spot) > TOUCHING),
  );
  if (at) Object.assign(figure, { place: "ashore", at });
  return at !== undefined;
}
