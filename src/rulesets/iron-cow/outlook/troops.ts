import { distance, middleOf, type Point } from "../../../tabletop/geometry.ts";
import type { Side } from "../../../tabletop/sides.ts";
import type { Battle, Kind, Unit } from "../battle.ts";
import { isArmed } from "../chart.ts";
import { postsOf } from "../deployment.ts";
import { inCover, worthOf } from "../fire.ts";
import { groupedBy } from "../squads.ts";
import { type CowView, comingTurn, type Element, isInPlay } from "../state.ts";
import { mustered } from "../turn.ts";

/** Those of a unit's elements that are of one type and in one plight, and so are likely to fare alike. */
export interface Troop {
  unit: Unit;
  side: Side;
  kind: Kind;
  members: Element[];
  chief: Element;
  /** Below 1 for a concealed enemy, who is counted in part at each of his posts. */
  likelihood: number;
  count: number;
  /** Of one element: what destroying it is worth, and what it still adds to its side's strength. */
  worth: number;
  might: number;
  at: Point;
  /** The turns that a reserve has still to wait. */
  wait: number;
  broken: boolean;
  /** Shares of its elements. */
  inCover: number;
  onOverwatch: number;
  spent: number;
}

function troopsOf(battle: Battle, view: CowView, unit: Unit, elements: Element[], likelihood: number): Troop[] {
  const [first, last] = unit.entry.arrives ?? [0, 0];
  const turn = comingTurn(view, unit.side);
  const plight = ({ id, place, immobilised, concealed }: Element) =>
    battle.kind(id).points * 8 + (place === "table" ? 0 : 4) + (immobilised ? 2 : 0) + (concealed ? 1 : 0);
  return [...groupedBy(elements, plight).values()].map((members) => {
    const chief = members[0] as Element;
    const kind = battle.kind(chief.id);
    const broken = view.broken.includes(unit.text);
    const share = (is: (element: Element) => boolean) => members.filter(is).length / members.length;
    return {
      unit,
      side: unit.side,
      kind,
      members,
      chief,
      likelihood,
      count: members.length * likelihood,
      worth: worthOf(battle, chief.id),
      might: isArmed(kind) ? kind.points * (broken ? 0.3 : chief.immobilised ? 0.5 : 1) : 0,
      at: middleOf(members.map(({ at }) => at)),
      wait: chief.place === "reserve" ? Math.max(0, (Math.max(first, turn) + last) / 2 - turn) : 0,
      broken,
      inCover: share((each) => inCover(battle, each)),
      onOverwatch: share(({ onOverwatch }) => onOverwatch),
      spent: share(({ spent }) => spent),
    };
  });
}

/** The elements missing from a view, at each of their unit's posts that has not been found empty. */
function lurking(battle: Battle, view: CowView, unit: Unit, known: readonly Element[]): Troop[] {
  const missing = mustered(battle, unit).filter(({ id }) => known.every((each) => each.id !== id));
  const searched = (post: Point) =>
    view.elements.some(
      ({ side, place, at }) =>
        side !== unit.side && place === "table" && distance(at, post) < battle.rules.spottingRange,
    );
  const seen = known.find(({ place }) => place === "table");
  const unsearched = postsOf(unit).filter((post) => !searched(post));
  const posts = seen ? [seen.at] : unsearched.length > 0 ? unsearched : postsOf(unit);
  const { dugIn } = battle.forces[unit.side];
  return posts.flatMap((at) => {
    const guesses = missing.map((each): Element => {
      const place = each.carrier === null ? "table" : "aboard";
      return { ...each, at, place, dugIn, concealed: true, onOverwatch: battle.rules.overwatch };
    });
    return troopsOf(battle, view, unit, guesses, 1 / posts.length);
  });
}

/** Everything still in play, as far as a view can tell. */
export function troopsIn(battle: Battle, view: CowView): Troop[] {
  const byUnit = groupedBy(view.elements, ({ id }) => battle.unit(id));
  const troops: Troop[] = [];
  for (const unit of battle.units) {
    const known = byUnit.get(unit) ?? [];
    troops.push(...troopsOf(battle, view, unit, known.filter(isInPlay), 1));
    if (known.length < unit.ids.length) troops.push(...lurking(battle, view, unit, known));
  }
  return troops;
}
