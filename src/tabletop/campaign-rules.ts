import { z } from "zod";
import type { Livery } from "./campaign-map.ts";
import type { GameEvent, State } from "./ruleset.ts";
import type { Scenario } from "./scenario.ts";
import type { MapArt } from "./scene.ts";
import type { BySide, Side } from "./sides.ts";

/** A change to a roster. Each text is at most 100 characters. */
export interface Amendment<R = unknown> {
  /** The same for the same change, whatever else has been bought. */
  id: string;
  label: string;
  /** The roster afterwards. */
  roster: R;
}

export interface Offer<R = unknown> extends Amendment<R> {
  detail: string;
  cost: number;
}

/** A finished game. Everything in it is by side in that game's playing order. */
export interface Fought<C extends Scenario = Scenario, R = unknown> {
  /** As `muster` made it. */
  scenario: C;
  rosters: BySide<R>;
  state: State;
  /** What the public saw, from the first turn to the last. */
  events: readonly GameEvent[];
  /** The game may have been resigned, so the state need not say. */
  winner: Side | null;
}

export interface Aftermath<R = unknown> {
  /** What happened, in a few sentences. */
  story: string[];
  /** Each roster has had its free replacements, told with the income in `outlook`. `lines` tell the toll. */
  sides: BySide<{ roster: R; income: number; lines: string[]; outlook: string[] }>;
}

/** What carries over, bound to one campaign. Every method is pure, and a roster is plain JSON with no secrets. */
export interface Quartermaster<C extends Scenario = Scenario, R = unknown> {
  /** The roster that a side of the first battle starts with. */
  raise(side: Side): R;
  describe(roster: R): string[];
  /** Best first, and they run out. `ahead` are the battles that may come next; `whim` is secret, and settles between equal offers. */
  offers(roster: R, ahead: readonly C[], whim: number): Offer<R>[];
  /** What a game master can take away. What he can give is the offers. */
  setbacks(roster: R): Amendment<R>[];
  /** A battle's scenario with these rosters in it, in its playing order. */
  muster(battle: C, rosters: BySide<R>): C;
  aftermath(fought: Fought<C, R>): Aftermath<R>;
}

/** A game's part in a campaign. `N` is what a campaign file's `carryOver` holds. */
export interface CampaignRules<C extends Scenario = Scenario, N = unknown, R = unknown> {
  /** What is spent, as it follows a number: "silver". */
  coin: string;
  style: MapArt["style"];
  liveries: BySide<Livery>;
  /** Accepts its own output, and fills in every default. */
  carryOver: z.ZodType<N>;
  roster: z.ZodType<R>;
  sidesOf(battle: C): BySide<string>;
  /** The forces of `first` are the ones that carry over. */
  quartermaster(numbers: N, first: C, battles: readonly C[]): Quartermaster<C, R>;
}

/** One of the numbers of a `carryOver`. */
export function carriedNumber(least: number, most: number, usual: number, meaning: string) {
  return z.int().min(least).max(most).default(usual).describe(meaning);
}
