import { z } from "zod";
import { RULESETS } from "../rulesets/registry.ts";
import { Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { shippedScenarios } from "./scenarios.ts";
import { Shelf } from "./shelf.ts";

export const anyScenarioSchema: z.ZodType<Scenario> = z.union(RULESETS.map(({ scenario }) => scenario));

/** By server and id. */
const SCENARIOS = new Collection({ name: "scenarios", version: 1, schema: anyScenarioSchema });

export class ScenarioShelf extends Shelf<Scenario> {
  constructor(store: Store) {
    super(store, SCENARIOS, "scenario", shippedScenarios);
  }
}
