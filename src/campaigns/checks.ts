import { isEqual } from "es-toolkit";
import { rulesetNamed } from "../rulesets/registry.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { bySide, type Side } from "../tabletop/sides.ts";
import { didYouMean, listed } from "../tabletop/words.ts";
import type { Fault } from "../tabletop/workshop.ts";
import type { CampaignFile } from "./file.ts";
import { following } from "./standing.ts";
import { Theatre } from "./theatre.ts";

function* namingFaults(theatre: Theatre): Generator<Fault> {
  const { file, rules, sides } = theatre;
  const ids = file.battles.map(({ scenario }) => scenario.id);
  for (const [index, { scenario, heldBy, next }] of file.battles.entries()) {
    const fault = (message: string, ...path: PropertyKey[]) => ({ path: ["battles", index, ...path], message });
    if (ids.indexOf(scenario.id) < index) {
      yield fault(`Two battles have the id ${scenario.id}. Give this one another.`, "scenario", "id");
    }
    if (!isEqual(rules.sidesOf(scenario).toSorted(), sides.toSorted())) {
      yield fault(`Call this battle's sides ${listed(sides)}, as the first battle does.`, "scenario");
    }
    if (heldBy !== undefined && theatre.sideCalled(heldBy) === undefined) {
      yield fault(`No side is called ${heldBy}. ${didYouMean(heldBy, sides)}`, "heldBy");
    }
    for (const [result, named = []] of Object.entries(next)) {
      for (const id of named.filter((each) => !ids.includes(each))) {
        yield fault(`No battle has the id ${id}. ${didYouMean(id, ids)}`, "next", result, named.indexOf(id));
      }
    }
  }
  if (sides[0] === sides[1]) yield { path: ["battles", 0, "scenario"], message: "Give the two sides different names." };
}

function* routeFaults(theatre: Theatre): Generator<Fault> {
  const { file, first } = theatre;
  const reached = new Set([first.id]);
  for (const _ of file.stakes.slice(1)) {
    for (const id of [...reached]) {
      for (const next of ([0, 1, null] as const).flatMap((winner) => following(theatre, id, winner, [])))
        reached.add(next);
    }
  }
  for (const [index, { scenario }] of file.battles.entries()) {
    if (reached.has(scenario.id)) continue;
    const message = `No result leads to ${scenario.id} in time. Name it in an earlier battle's \`next\`, or add to \`stakes\`.`;
    yield { path: ["battles", index], message };
  }
}

/** A side's roster once it has bought all that there is. */
function richest({ file, quartermaster }: Theatre, side: Side): unknown {
  const battles = file.battles.map(({ scenario }) => scenario);
  for (let roster = quartermaster.raise(side); ; ) {
    const [offer] = quartermaster.offers(roster, battles, 0);
    if (!offer) return roster;
    roster = offer.roster;
  }
}

/** The forces that carry over must fit into every battle, however they grow. */
function* musterFaults(theatre: Theatre): Generator<Fault> {
  const { file, quartermaster } = theatre;
  const { scenario: schema, workshop } = rulesetNamed(file.ruleset);
  const faultsOf = (scenario: Scenario) => schema.safeParse(scenario).error?.issues ?? workshop.faults(scenario);
  // The scenarios' own faults are told with the scenarios.
  if (file.battles.some(({ scenario }) => faultsOf(scenario).length > 0)) return;
  const rosters = bySide((side) => richest(theatre, side));
  for (const [index, { scenario }] of file.battles.entries()) {
    for (const { message } of faultsOf(quartermaster.muster(scenario, theatre.reseated(scenario, rosters)))) {
      const path = ["battles", index, "scenario"];
      yield { path, message: `With the first battle's forces in it, at their largest: ${message}` };
    }
  }
}

/** What is wrong with the way that a campaign's battles fit together. */
export function campaignFaults(file: CampaignFile): Fault[] {
  const theatre = new Theatre(file);
  const naming = [...namingFaults(theatre)];
  return naming.length > 0 ? naming : [...routeFaults(theatre), ...musterFaults(theatre)];
}
