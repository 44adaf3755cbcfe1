import type { Random } from "./dice.ts";
import type { Passage } from "./ruleset.ts";
import type { Scenario } from "./scenario.ts";

/** The keys and list positions that lead to a part of a file. */
export type Path = readonly PropertyKey[];

/** What is wrong with one part of a file, and what would work. */
export interface Fault {
  path: Path;
  message: string;
}

export const MAP_SIZES = ["small", "medium", "large"] as const;
export type MapSize = (typeof MAP_SIZES)[number];

/** One box of a form. */
export interface Setting<C> {
  /** At most 45 characters. */
  label: string;
  /** At most 100 characters. */
  hint?: string | undefined;
  value: string;
  /** Its value has several lines. */
  long?: boolean;
  /** Changes a copy of the scenario, or throws a `Refusal`. The schema and `faults` judge the result. */
  write(scenario: C, typed: string): void;
}

/** Up to five settings that belong together. */
export interface Form<C> {
  /** At most 45 characters. */
  title: string;
  settings: Setting<C>[];
}

/** What a ruleset offers to those who make scenarios of their own. */
export interface Workshop<C extends Scenario = Scenario> {
  /** What would spoil a game, in a scenario whose every value has the right type and range. */
  faults(scenario: C): Fault[];
  /** A fresh map with forces to suit, as a file would give it, but for its id. `faults` may still reject it. */
  generate(random: Random, size: MapSize): object;
  /** The forces, and what they fight for. */
  outline(scenario: C): Passage[];
  /** All that a variant can change: at most 24 forms. */
  forms(scenario: C): Form<C>[];
}
