import { createHash } from "node:crypto";
import { kebabCase } from "es-toolkit";
import { makeRandom } from "../tabletop/dice.ts";
import type { Ruleset } from "../tabletop/ruleset.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { clipped, fold } from "../tabletop/words.ts";
import type { MapSize } from "../tabletop/workshop.ts";

const MOST_TRIES = 50;

/** An id that says the name, as far as its letters allow. */
export function idFor(name: string): string {
  return (
    kebabCase(fold(name).replace(/[^a-z0-9 -]/g, ""))
      .slice(0, 34)
      .replace(/-$/, "") || "scenario"
  );
}

/** The same seed and size give the same map. One that the workshop finds fault with gives way to the next. */
export function generateScenario({ id, scenario: schema, workshop }: Ruleset, seed: string, size: MapSize): Scenario {
  const random = makeRandom(
    createHash("sha256")
      .update(`${id} ${size} ${fold(seed)}`)
      .digest()
      .readInt32BE(),
  );
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const made = schema.parse({ id: "generated", ...workshop.generate(random, size) });
    if (workshop.faults(made).length > 0) continue;
    const briefing = `${made.briefing} (A ${size} map, from seed ${clipped(fold(seed), 40)}.)`;
    return { ...made, id: idFor(`${made.name} ${seed}`), briefing };
  }
  throw new Error(`${id} made no sound ${size} map in ${MOST_TRIES} tries.`);
}
