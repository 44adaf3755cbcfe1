import { minBy, sumBy } from "es-toolkit";
import { spiral } from "../../tabletop/formations.ts";
import { distance, type Point, point, range } from "../../tabletop/geometry.ts";
import { leadersOf } from "./figures.ts";
import type { Footwork } from "./footwork.ts";
import { zoneOfControl } from "./leaders.ts";
import type { Party } from "./manoeuvres.ts";
import { BASE, inches, RADIUS } from "./measures.ts";
import { speedOf } from "./moving.ts";
import { bestTarget } from "./shooting.ts";
import type { Figure } from "./state.ts";

/** Between neighbours in a band: a base, and room for its badges. */
export const FILE = BASE + inches(0.9);

/** Moves the `rest` of a party, who come nearest to the aim first. A band keeps inside its Leader's zone. */
export function advance(work: Footwork, party: Party, rest: readonly Figure[], aim: Point): void {
  const { leader, step, members } = party;
  if (!leader) {
    const exact = step.verb === "to" && typeof step.target === "object" && "exact" in step.target && step.target.exact;
    for (const figure of rest)
      work.book(figure, undefined, work.approach(figure, aim, undefined, exact && members.length === 1));
    return;
  }
  // The hindmost have fewest places within reach, so they choose first.
  const men = rest.filter((figure) => figure !== leader).reverse();
  if (rest.includes(leader)) leadOn(work, party, leader, men, aim);
  else formUp(work, party, leader, men);
}

/** The shares of a full move that a Leader tries, and how many men he would rather leave behind than slow to each. */
const PACES = [
  { pace: 1, price: 0 },
  { pace: 0.85, price: 0.6 },
  { pace: 0.65, price: 0.95 },
  { pace: 0.4, price: 2.5 },
];

function leadOn(work: Footwork, party: Party, leader: Figure, men: readonly Figure[], aim: Point): void {
  const fullMove = Math.min(work.allowance(leader), ...men.map(speedOf));
  const inZone = (man: Figure, of: Figure) => range(work.endOf(of), work.endOf(man), RADIUS) <= zoneOfControl(of);
  // A man left in another Leader's zone is not lost, which keeps a crowded gate moving.
  const loss = (man: Figure) =>
    inZone(man, leader) ? 0 : leadersOf(work.field, work.side).some((other) => inZone(man, other)) ? 0.25 : 1;
  const march = (pace: number) => {
    work.book(leader, leader, work.approach(leader, aim, fullMove * pace));
    formUp(work, party, leader, men);
  };
  let best = { pace: 1, cost: Infinity };
  for (const [index, { pace, price }] of PACES.entries()) {
    if (price >= best.cost) break;
    march(pace);
    const cost = price + sumBy(men, loss);
    if (cost < best.cost) best = { pace, cost };
    if (best.pace === pace && cost <= (PACES[index + 1]?.price ?? Infinity)) return;
    for (const figure of [leader, ...men]) work.unbook(figure);
  }
  march(best.pace);
}

/** Each man takes the place round his Leader that is most like the one he had. */
function formUp(work: Footwork, party: Party, leader: Figure, men: readonly Figure[]): void {
  if (men.length === 0) return;
  const { field } = work;
  const middle = work.endOf(leader);
  const zone = zoneOfControl(leader) + RADIUS;
  const spacing = Math.max(BASE + 1, Math.min(FILE, men.length > 6 ? zone / 2 : zone) - 1);
  let slots = [...spiral(middle, spacing, Math.max(zone - 1, spacing), 90)].slice(1);
  const { garrison } = field.table.ground;
  for (const man of men) {
    if (man.role === "archer" && party.step.verb === "attack" && bestTarget(field, { ...man, at: middle })) {
      const stride = work.approach(man, middle, speedOf(man) / 2);
      const at = stride?.path.at(-1) ?? man.at;
      if (distance(at, middle) <= zone && bestTarget(field, { ...man, at })) {
        work.book(man, leader, stride);
        continue;
      }
    }
    const like = point(middle.x + man.at.x - leader.at.x, middle.y + man.at.y - leader.at.y);
    const allowance = work.allowance(man);
    const strain = (slot: Point) =>
      distance(slot, like) +
      2 * distance(slot, middle) +
      2 * Math.max(0, distance(slot, man.at) - allowance) +
      (garrison.contains(slot) === garrison.contains(middle) ? 0 : inches(20));
    let slot = minBy(slots, strain);
    for (; slot && !work.fits(slot); slot = minBy(slots, strain)) slots = slots.filter((each) => each !== slot);
    work.book(man, leader, work.approach(man, slot ?? middle));
  }
}
