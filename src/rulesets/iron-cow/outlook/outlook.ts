import { minBy, sumBy } from "es-toolkit";
import { distance, type Point } from "../../../tabletop/geometry.ts";
import { recalled } from "../../../tabletop/recalled.ts";
import { remembered } from "../../../tabletop/remembered.ts";
import type { Ways } from "../../../tabletop/routes.ts";
import { type BySide, bySide } from "../../../tabletop/sides.ts";
import type { Battle } from "../battle.ts";
import { isArmed } from "../chart.ts";
import { type CowView, comingTurn } from "../state.ts";
import { rangeTo } from "../table.ts";
import { exchange, type Fighter } from "./exchange.ts";
import { type Troop, troopsIn } from "./troops.ts";

/** The moves to a place that cannot be reached. */
export const NEVER = 20;
/** Beyond this many moves, a straight line is a good enough guess at a fighting troop's route. */
const WORTH_ROUTING = 2.5;

const journeys = remembered((ways: Ways) => recalled((from, to) => ways.route(from, to)?.effort ?? NEVER));

/** A position as it may stand after the coming turn's fire. */
export class Outlook {
  readonly battle: Battle;
  readonly view: CowView;
  /** The turns that each side has left. */
  readonly turns: BySide<number>;
  readonly armies: BySide<Fighter[]>;
  /** The points that will still be able to fight. */
  readonly strength: BySide<number>;

  constructor(battle: Battle, view: CowView) {
    this.battle = battle;
    this.view = view;
    this.turns = bySide((side) => Math.max(0, battle.scenario.turnLimit + 1 - comingTurn(view, side)));
    const fighters = exchange(battle, troopsIn(battle, view), view.toAct);
    this.armies = bySide((side) => fighters.filter(({ troop }) => troop.side === side));
    this.strength = bySide((side) => sumBy(this.armies[side], ({ troop, left }) => left * troop.might));
  }

  /** How long a troop's foremost element needs to reach an objective or a depot. */
  movesTo({ chief, members, kind, wait, broken }: Troop, to: Point): number {
    const { ground, rules } = this.battle;
    if (chief.place === "aboard") return NEVER;
    const lead = minBy(members, ({ at }) => distance(at, to)) ?? chief;
    const gap = rangeTo(to, lead) - rules.objectiveRadius;
    if (gap <= 0) return wait;
    if (chief.immobilised || broken) return NEVER;
    const straight = gap / kind.speed.country;
    if (straight > WORTH_ROUTING && isArmed(kind)) return wait + straight;
    const journey = journeys(ground.ways(kind.speed))(lead.at, to);
    return wait + (journey < NEVER ? (journey * gap) / distance(lead.at, to) : straight);
  }
}
