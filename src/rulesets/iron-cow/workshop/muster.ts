import { chunk, minBy, partition } from "es-toolkit";
import type { Choice, Prompt } from "../../../tabletop/menu.ts";
import { OrderReader, Vocabulary } from "../../../tabletop/order-words.ts";
import { Refusal } from "../../../tabletop/refusal.ts";
import type { Draft } from "../../../tabletop/ruleset.ts";
import type { Side } from "../../../tabletop/sides.ts";
import { clipped, listed } from "../../../tabletop/words.ts";
import type { Battle, Unit } from "../battle.ts";
import { strengthOf } from "../wording.ts";
import { costOf, isRequired, staffPick } from "./picks.ts";

const PICKING = Vocabulary.of({ pick: ["buy", "add"], drop: ["leave out", "remove", "unpick"] });
const UNITS_TO_A_PROMPT = 23;

export function isPick(line: string): boolean {
  return new OrderReader(line).takeWhole(PICKING) !== undefined;
}

/** One side's choice of units within its budget. A draft gives it as changes to the staff's choice. */
export class Muster {
  readonly #battle: Battle;
  readonly #side: Side;
  readonly #pool: Unit[];
  readonly #staff: Set<Unit>;
  readonly picked: Set<Unit>;

  constructor(battle: Battle, side: Side, lines: Draft) {
    this.#battle = battle;
    this.#side = side;
    this.#pool = battle.unitsOf(side);
    const entries = staffPick(battle.scenario.types, battle.forces[side]);
    this.#staff = new Set(this.#pool.filter(({ entry }) => entries.has(entry)));
    this.picked = new Set(this.#staff);
    for (const line of lines.filter(isPick)) this.#apply(line);
  }

  get unpicked(): Unit[] {
    return this.#pool.filter((unit) => !this.picked.has(unit));
  }

  get lines(): string[] {
    const changed = this.#pool.filter((unit) => this.picked.has(unit) !== this.#staff.has(unit));
    return changed.map((unit) => `${this.picked.has(unit) ? "pick" : "drop"} ${unit.text}`);
  }

  get #budget(): number {
    return this.#battle.forces[this.#side].budget ?? 0;
  }

  get #spare(): number {
    return [...this.picked].reduce((left, unit) => left - this.#cost(unit), this.#budget);
  }

  /** "96 of 100 points" */
  get tally(): string {
    return `${this.#budget - this.#spare} of ${this.#budget} points`;
  }

  requireLegal(): void {
    if (this.picked.size === 0)
      throw new Refusal("A force needs at least one unit. Pick another before dropping this.");
    if (this.#spare >= 0) return;
    const costs = this.#droppable().map((unit) => `${unit.text} (${this.#cost(unit)})`);
    throw new Refusal(
      `That force would cost ${this.tally}. In the same orders, drop ${listed(costs.slice(0, 12), "or")}.`,
    );
  }

  prompts(): Prompt[] {
    const optional = this.#pool.filter((unit) => !this.#isRequired(unit));
    return chunk(optional, UNITS_TO_A_PROMPT).map((units, index) => ({
      id: `pick ${index}`,
      title: `Pick your force: ${this.tally}${index > 0 ? `, from ${units[0]?.text} on` : ""}`,
      needed: false,
      choices: () => {
        const [fielded, waiting] = partition(units, (unit) => this.picked.has(unit));
        const staff = {
          order: "pick as advised",
          label: `The staff's force${this.lines.length === 0 ? `: ${this.tally}` : ""}`,
          chosen: this.lines.length === 0,
        };
        const drops = fielded.map((unit) => this.#choice(unit, `drop ${unit.text}`, `Drop ${unit.text}`));
        return [
          { ...staff, detail: clipped(listed([...this.#staff].map(({ text }) => text)), 100) },
          ...waiting.flatMap((unit) => this.#wayIn(unit) ?? []),
          ...(this.picked.size > 1 ? drops : []),
        ];
      },
    }));
  }

  /** It joins if it fits, or else takes the place of the cheapest unit that makes room. */
  #wayIn(unit: Unit): Choice | undefined {
    const lacking = this.#cost(unit) - this.#spare;
    if (lacking <= 0) return this.#choice(unit, `pick ${unit.text}`, `Add ${unit.text}`);
    const roomy = this.#droppable().filter((each) => this.#cost(each) >= lacking);
    const out = minBy(roomy, (each) => this.#cost(each));
    return out && this.#choice(unit, `pick ${unit.text} for ${out.text}`, `${unit.text} in place of ${out.text}`);
  }

  #choice(unit: Unit, order: string, label: string): Choice {
    const strength = strengthOf(
      this.#battle,
      unit.ids.map((id) => ({ id })),
    );
    return { order, label, detail: clipped(`${this.#cost(unit)} points: ${strength}`, 100) };
  }

  #cost({ entry }: Unit): number {
    return costOf(this.#battle.scenario.types, entry);
  }

  #isRequired({ entry }: Unit): boolean {
    return isRequired(this.#battle.scenario.types, this.#battle.forces[this.#side], entry);
  }

  #droppable(): Unit[] {
    return [...this.picked].filter((unit) => !this.#isRequired(unit));
  }

  #apply(line: string): void {
    const reader = new OrderReader(line);
    const names = new Vocabulary(this.#pool.map((unit) => [unit.text, unit] as const));
    let verb = reader.takeWhole(PICKING);
    if (verb === "pick" && reader.takeWhole(Vocabulary.of({ "as advised": [] }))) {
      this.picked.clear();
      for (const unit of this.#staff) this.picked.add(unit);
      reader.finish(names);
      return;
    }
    do {
      const unit = reader.takeFrom(names);
      if (!unit) throw reader.puzzled("one of your units", names);
      if (verb === "pick") this.picked.add(unit);
      else if (this.#isRequired(unit)) throw reader.refusal(`the scenario says that ${unit.text} must take part.`);
      else this.picked.delete(unit);
      reader.skip(",", "and");
      if (reader.take("for")) verb = verb === "pick" ? "drop" : "pick";
      else verb = reader.takeWhole(PICKING) ?? verb;
    } while (!reader.done);
  }
}
