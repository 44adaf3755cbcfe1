import { Crowd } from "../../tabletop/formations.ts";
import { type Point, range } from "../../tabletop/geometry.ts";
import { enemyOf, type Side } from "../../tabletop/sides.ts";
import type { Battle } from "./battle.ts";
import { BASE, BASE_RADIUS } from "./chart.ts";
import { type CowEvent, type Element, isOnTable, type Position } from "./state.ts";

/** Every distance in the game: from a centre to the nearest edge of an element's base. */
export function rangeTo(from: Point, target: { at: Point }): number {
  return range(from, target.at, BASE_RADIUS);
}

/** Field by field, which is ten times as fast as spreading, and the computer copies thousands a turn. */
function copyOfElement(element: Element): Element {
  const { id, side, place, at, facing, carrier, immobilised, dugIn, concealed, onOverwatch, spent } = element;
  return { id, side, place, at, facing, carrier, immobilised, dugIn, concealed, onOverwatch, spent };
}

/** Copies the shared part of a state or a view, and nothing else. */
export function copyOf(position: Position, elements = position.elements): Position {
  return {
    turn: position.turn,
    toAct: position.toAct,
    deploying: [...position.deploying],
    elements: elements.map(copyOfElement),
    broken: [...position.broken],
    holders: [...position.holders],
    missions: [...position.missions],
    sorties: [...position.sorties],
    ending: position.ending,
  };
}

/** A working copy of a position. A preview plays on a copy of the view, and the ruling on a copy of the state. */
export class Table {
  readonly battle: Battle;
  readonly position: Position;
  readonly events: CowEvent[] = [];
  readonly #byNumber: (Element | undefined)[] = [];
  readonly #infantry: Element[];

  constructor(battle: Battle, position: Position) {
    this.battle = battle;
    this.position = copyOf(position);
    for (const element of this.position.elements) this.#byNumber[element.id] = element;
    this.#infantry = this.position.elements.filter(({ id }) => battle.kind(id).travels === "foot");
  }

  /** For an element that this table is known to have. */
  element(id: number): Element {
    const element = this.#byNumber[id];
    if (!element) throw new RangeError(`Element ${id} is not in view.`);
    return element;
  }

  /** Those of these numbers that are in view. */
  among(ids: readonly number[]): Element[] {
    return ids.map((id) => this.#byNumber[id]).filter((element) => element !== undefined);
  }

  standing(side: Side): Element[] {
    return this.position.elements.filter((element) => element.side === side && isOnTable(element));
  }

  /** The enemies that a side knows to be on the table. */
  foesOf(side: Side): Element[] {
    return this.standing(enemyOf(side)).filter(({ concealed }) => !concealed);
  }

  passengers({ id }: Element): Element[] {
    return this.battle.kind(id).seats > 0 ? this.#infantry.filter(({ carrier }) => carrier === id) : [];
  }

  isBroken(id: number): boolean {
    return this.position.broken.includes(this.battle.unit(id).text);
  }

  crowd(counts: (element: Element) => boolean = () => true, apart = BASE): Crowd {
    const bases = this.position.elements.filter((element) => isOnTable(element) && counts(element));
    return new Crowd(
      apart,
      bases.map(({ at }) => at),
    );
  }

  /** What befalls a concealed element is for its own side alone. */
  record(event: CowEvent, about?: Element): void {
    this.events.push(about?.concealed ? { ...event, only: about.side } : event);
  }
}
