import { middleOf } from "../../tabletop/geometry.ts";
import { Nearby } from "../../tabletop/nearby.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Side } from "../../tabletop/sides.ts";
import type { Battle, Party, Place } from "./battle.ts";
import { bringOn, type Entry, placeAt } from "./deployment.ts";
import { type Squad, squadsOf } from "./squads.ts";
import { type CowView, comingTurn, type Element, isInPlay, isOnTable, type Secrets } from "./state.ts";
import { Table } from "./table.ts";

/** What a commander has before him as he gives orders: his view, with the reserves now due already on the table. */
export class Field {
  readonly battle: Battle;
  readonly view: CowView;
  readonly side: Side;
  readonly secrets: Secrets;
  readonly deploying: boolean;
  readonly turn: number;
  /** Read, never played on. */
  readonly table: Table;
  readonly entries: Entry[];
  readonly own: Element[];
  readonly foes: Nearby<Element>;
  readonly squads: Squad[];
  readonly enemySquads: Nearby<Squad>;
  readonly #worked = new Map<string, unknown>();

  constructor(battle: Battle, view: CowView) {
    if (view.eye === "public" || !view.own) throw new Refusal("Only the two commanders give orders.");
    this.battle = battle;
    this.view = view;
    this.side = view.eye;
    this.secrets = view.own;
    this.deploying = view.deploying.includes(this.side);
    this.turn = comingTurn(view, this.side);
    this.table = new Table(battle, view);
    const due = this.deploying ? [] : this.secrets.due.filter(({ turn }) => turn <= this.turn).map(({ unit }) => unit);
    this.entries = bringOn(
      this.table,
      battle.unitsOf(this.side).filter(({ text }) => due.includes(text)),
    );
    this.own = this.table.standing(this.side);
    const foes = this.table.foesOf(this.side);
    this.foes = Nearby.of(foes);
    this.squads = squadsOf(battle, this.own);
    this.enemySquads = Nearby.of(squadsOf(battle, foes));
  }

  /** Works something out once, as a menu, a preview and a ruling all ask the same questions of one view. */
  once<T>(key: string, work: () => T): T {
    if (!this.#worked.has(key)) this.#worked.set(key, work());
    return this.#worked.get(key) as T;
  }

  inPlay({ ids }: Party): Element[] {
    return this.table.among(ids).filter(isInPlay);
  }

  onTable({ ids }: Party): Element[] {
    return this.table.among(ids).filter(isOnTable);
  }

  locate(party: Party): Place {
    const members = this.onTable(party);
    if (members.length === 0) throw notInView(party);
    return placeAt(this.battle, middleOf(members.map(({ at }) => at)));
  }

  /** One mission may still be in the air. */
  get missionsLeft(): number {
    return this.view.missions[this.side] - (this.secrets.plotted ? 1 : 0);
  }
}

/** The same words whether it is destroyed, yet to come or concealed. */
export function notInView({ text }: Party): Refusal {
  return new Refusal(`${text} is not in view on the table.`);
}
