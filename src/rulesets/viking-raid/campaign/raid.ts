import type { Fought } from "../../../tabletop/campaign-rules.ts";
import type { Side } from "../../../tabletop/sides.ts";
import { bootyAboard } from "../booty.ts";
import { type EventOf, eventsOf, type RaidEvent } from "../events.ts";
import { forceOf, idsOf } from "../figures.ts";
import { ROMANS, VIKINGS } from "../measures.ts";
import type { RaidScenario } from "../scenario.ts";
import { type Booty, type Field, type Figure, stateSchema } from "../state.ts";
import { layTable } from "../table.ts";

type Fate = "killed" | "abandoned" | "captured";

/** A finished raid, as it is told afterwards. */
export class Raid {
  readonly field: Field;
  readonly events: readonly RaidEvent[];
  readonly winner: Side | null;
  /** What the raiders got away with. */
  readonly plunder: Booty[];
  readonly #abandoned: Set<number>;
  /** The defenders were beaten or gave up, which leaves the raiders all the booty and frees their own men. */
  readonly #sacked: boolean;

  constructor({ scenario, state, events, winner }: Fought<RaidScenario>) {
    const field = { ...stateSchema.parse(state), table: layTable(scenario) };
    this.field = field;
    this.events = events as RaidEvent[];
    this.winner = winner;
    const givenUp = !field.ending && !field.ship?.sailed;
    this.#sacked = field.ending === "defenders beaten" || (givenUp && winner === VIKINGS);
    // Giving up must not be a way to bring everyone home.
    const stranded = field.ending === "ship captured" || (givenUp && winner === ROMANS);
    const [sailing] = eventsOf(this.events, "sailed");
    const left = stranded ? idsOf(forceOf(field, VIKINGS, "ashore")) : (sailing?.abandoned ?? []);
    this.#abandoned = new Set(this.#sacked ? [] : left);
    const ownMan = ({ figure }: Booty) => figure !== undefined && field.figures[figure]?.side === VIKINGS;
    if (this.#sacked) this.plunder = field.booty.filter((item) => !ownMan(item));
    else this.plunder = field.ending === "ship captured" ? [] : bootyAboard(field);
  }

  /** Why a figure never comes back. The routed do. */
  fateOf({ id, side, place }: Figure): Fate | undefined {
    if (this.#abandoned.has(id)) return "abandoned";
    if (place === "dead") return "killed";
    if (place !== "prisoner") return undefined;
    const kept = side === VIKINGS ? !this.#sacked : this.plunder.some(({ figure }) => figure === id);
    return kept ? "captured" : undefined;
  }

  leadersOf(side: Side): Figure[] {
    return this.field.figures.filter((figure) => figure.side === side && figure.role === "leader");
  }

  duelsWonBy({ id, side }: Figure): number {
    return eventsOf(this.events, "duel").filter((duel) => duel.fighters[side].figure === id && victorOf(duel) === side)
      .length;
  }
}

export function victorOf({ fighters, harm }: EventOf<"duel">): Side | undefined {
  const [viking, roman] = fighters;
  if (!harm) return undefined;
  return viking.multiplier * viking.roll > roman.multiplier * roman.roll ? VIKINGS : ROMANS;
}
