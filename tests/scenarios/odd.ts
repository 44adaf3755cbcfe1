import { z } from "zod";
import { scenarioText } from "../../src/matches/scenario-files.ts";
import { openingScene } from "../../src/matches/scenario-scene.ts";
import { refereeFor } from "../../src/matches/scenarios.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { selfPlay } from "../../src/opponent/self-play.ts";
import { renderScene } from "../../src/render/scene.ts";
import { rulesetNamed } from "../../src/rulesets/registry.ts";
import { makeRandom, pick } from "../../src/tabletop/dice.ts";
import { checkMenu } from "../rulesets/playing.ts";
import { BATTLE, faultsOf, RAID, read } from "./files.ts";

const NAMES = [
  ...[
    "Al",
    "O'Neill",
    "Eric and Sven",
    "Man 7",
    "Go West",
    "North Farm",
    "Fire Team",
    "Road to Ruin",
    "The Ship",
    "Ægir",
  ],
  ...[
    "Пётр",
    "李",
    "constructor",
    "A 1",
    "Hold Fast",
    "Ragnar II",
    "Alpha 2",
    "Eric then",
    "Then",
    "Rest Home",
    "My Lads",
  ],
  ...[
    "Abbey to",
    "Via Appia",
    "In",
    "On High",
    "Team-3",
    "First of Foot",
    "All Saints",
    "W".repeat(24),
    "No Name",
    "For",
    "E",
  ],
];

/** Every value that the schema describes, with the oddest things that it allows there. */
function* slotsOf(node, holder, key, path) {
  const value = holder[key];
  const slot = (...values) => ({ holder, key, path, values });
  if (node.enum) yield slot(...node.enum);
  else if (node.type === "boolean") yield slot(!value);
  else if (node.maxLength === 24) yield slot(...NAMES);
  else if (node.maximum === 10_000 && value !== undefined)
    yield slot(0, 1, value / 2, value + 0.05, value * 2, node.minimum ?? 0);
  else if (node.minimum !== undefined) yield slot(node.minimum, node.maximum);
  else if (Array.isArray(value)) {
    yield slot(value.slice(0, 1), [], [value[0], ...value]);
    for (const index of value.keys()) yield* slotsOf(node.items[index] ?? node.items, value, index, `${path}.${index}`);
  } else if (typeof value === "object") {
    for (const name of Object.keys(node.properties ?? value)) {
      yield* slotsOf(node.properties?.[name] ?? node.additionalProperties, value, name, `${path}.${name}`);
    }
  }
}

/** One of the guide's examples, with each of several odd changes that the checks let through. */
export function oddScenario(seed) {
  const random = makeRandom(seed);
  let scenario = read(seed % 2 === 0 ? RAID : BATTLE);
  const schema = z.toJSONSchema(rulesetNamed(scenario.ruleset).scenario, { io: "input", target: "draft-7" });
  const changes = [];
  for (let tries = 0; tries < 14; tries++) {
    const root = { copy: structuredClone(scenario) };
    const slots = [...slotsOf(schema, root, "copy", "")].filter(
      ({ path }) => !/^\.types\.(?!tank-hunter|light-gev-tank)/.test(path),
    );
    const { holder, key, path, values } = pick(
      tries < 2 ? slots.filter((each) => each.values[0] === NAMES[0]) : slots,
      random,
    );
    holder[key] = pick(values, random);
    const text = JSON.stringify(root.copy);
    if (faultsOf(text).length > 0) continue;
    scenario = read(text);
    changes.push(`${path} = ${JSON.stringify(holder[key]).slice(0, 30)}`);
  }
  return { scenario: read(scenarioText(scenario)), changes };
}

/** Throws if the game crashes, offers an illegal choice or cannot be shown. */
export async function playOut(scenario, seed) {
  const referee = refereeFor(scenario);
  const random = makeRandom(seed);
  await renderScene(openingScene(scenario));
  let state;
  for (const turn of selfPlay(
    referee,
    random(2) === 0 ? [PLAYERS.recruit, PLAYERS.random] : [PLAYERS.random, PLAYERS.recruit],
    String(seed),
  )) {
    const view = referee.view(turn.before, turn.side);
    checkMenu(referee, view, turn.draft, random);
    referee.preview(view, turn.plan);
    state = turn.state;
    referee.narrate(referee.view(state, "public"), referee.witness(turn.events, "public"));
  }
  return referee.status(referee.view(state, "public")).outcome;
}
