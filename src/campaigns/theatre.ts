import { rulesetNamed } from "../rulesets/registry.ts";
import type { CampaignRules, Quartermaster } from "../tabletop/campaign-rules.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { type BySide, bySide, enemyOf, SIDES, type Side } from "../tabletop/sides.ts";
import { fold } from "../tabletop/words.ts";
import type { Battle, CampaignFile } from "./file.ts";

/** A campaign file with its game's rules. Its sides are numbered as in the first battle. */
export class Theatre {
  readonly file: CampaignFile;
  readonly rules: CampaignRules;
  readonly quartermaster: Quartermaster;
  readonly sides: BySide<string>;
  readonly first: Scenario;

  constructor(file: CampaignFile) {
    const battles = file.battles.map(({ scenario }) => scenario);
    this.file = file;
    this.first = battles[0] as Scenario;
    this.rules = rulesetNamed(file.ruleset).campaign;
    this.quartermaster = this.rules.quartermaster(this.rules.carryOver.parse(file.carryOver), this.first, battles);
    this.sides = this.rules.sidesOf(this.first);
  }

  battle(id: string): Battle {
    const battle = this.file.battles.find(({ scenario }) => scenario.id === id);
    if (!battle) throw new RangeError(`${this.file.id} has no battle ${id}.`);
    return battle;
  }

  nameOf(id: string): string {
    return this.battle(id).scenario.name;
  }

  sideCalled(name: string | undefined): Side | undefined {
    return SIDES.find((side) => fold(this.sides[side]) === fold(name ?? ""));
  }

  /** Turns a side of the campaign into its seat in a battle, or the reverse. */
  seat(battle: Scenario, side: Side): Side {
    return this.rules.sidesOf(battle)[0] === this.sides[0] ? side : enemyOf(side);
  }

  reseated<T>(battle: Scenario, pair: BySide<T>): BySide<T> {
    return bySide((side) => pair[this.seat(battle, side)]);
  }
}

const theatres = new WeakMap<CampaignFile, Theatre>();

export function theatreOf({ file }: { file: CampaignFile }): Theatre {
  const theatre = theatres.get(file) ?? new Theatre(file);
  theatres.set(file, theatre);
  return theatre;
}
