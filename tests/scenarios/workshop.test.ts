import { describe, expect, test } from "vitest";
import { scenarioText } from "../../src/matches/scenario-files.ts";
import { generateScenario } from "../../src/matches/scenario-generator.ts";
import { openingScene } from "../../src/matches/scenario-scene.ts";
import { formsFor } from "../../src/matches/scenario-variants.ts";
import { refereeFor, shippedScenarios } from "../../src/matches/scenarios.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { selfPlay } from "../../src/opponent/self-play.ts";
import { RULESETS } from "../../src/rulesets/registry.ts";
import { imaginaryDice, makeRandom } from "../../src/tabletop/dice.ts";
import { MAP_SIZES } from "../../src/tabletop/workshop.ts";
import { checkMenu } from "../rulesets/playing.ts";
import { BATTLE, RAID, read } from "./files.ts";

// bench/scenarios.bench.ts does the same for 200 maps of each game.
describe.each(RULESETS)("a generated map for $name", (ruleset) => {
  test.each(MAP_SIZES)(
    "of %s size passes the checks, and plays to an end by the rules",
    { timeout: 120_000 },
    async (size) => {
      const { checkTurn } = await import(`../${ruleset.id}/invariants.ts`);
      const referee = refereeFor(read(scenarioText(generateScenario(ruleset, "test", size))));
      const turns = [...selfPlay(referee, [PLAYERS.recruit, PLAYERS.random], "1")];
      for (const turn of turns) checkTurn(referee, turn);
      expect(referee.status(referee.view(turns.at(-1).state, "public")).outcome).toBeDefined();
    },
  );

  test("depends on its seed alone", () => {
    const made = (seed) => generateScenario(ruleset, seed, "small");
    expect(made("Odin")).toEqual(made(" odin"));
    const ground = (seed) => openingScene(made(seed)).map.areas;
    expect(ground("Odin")).not.toEqual(ground("Thor"));
  });
});

describe("forms", () => {
  test.each(shippedScenarios())("of $id fit Discord, and read back what they show", (scenario) => {
    const copy = structuredClone(scenario);
    const forms = formsFor(scenario);
    expect(forms.length).toBeLessThanOrEqual(25);
    for (const { settings } of forms) {
      expect(settings.length).toBeLessThanOrEqual(5);
      for (const setting of settings) setting.write(copy, setting.value);
    }
    expect(copy).toEqual({ ...scenario, usualTurns: scenario.turnLimit ?? scenario.usualTurns });
  });

  const written = (example, label, typed) => {
    const scenario = read(example);
    formsFor(scenario)
      .flatMap(({ settings }) => settings)
      .find((each) => each.label.startsWith(label))
      .write(scenario, typed);
    return scenario;
  };

  test.each([
    [
      RAID,
      "Leaders",
      "Åse 7 men and 1 archer; - Big Ulf, Mounted.",
      {
        raiders: {
          leaders: [
            { name: "Åse", men: 7, archers: 1, at: [16, 36] },
            { name: "Big Ulf", men: 6, mounted: true },
          ],
        },
      },
    ],
    [
      RAID,
      "Places",
      "meadow: a cow\nMinster: Princess + 3 Slaves",
      {
        places: [
          { name: "Minster", slaves: 3, princess: true },
          { name: "meadow", cattle: 1 },
        ],
      },
    ],
    [RAID, "Bow range", "12,5″", { house: { bowRange: 12.5 } }],
    [
      BATTLE,
      "Units",
      "Anvil: 2 Heavy Tanks & 1x fortress\nBravo 3 tank hunters",
      {
        sides: [
          {
            units: [
              { name: "Anvil", elements: { "heavy-gev-tank": 2, "fortress-tank": 1 }, at: [150, 450] },
              { elements: { "tank-hunter": 3 }, at: [150, 250] },
            ],
          },
          {},
        ],
      },
    ],
    [
      BATTLE,
      "Objectives",
      "Weir 35\nPylon",
      { objectives: [{ name: "Weir", points: 35 }, { points: 20 }], sides: [{}, { holds: ["Weir", "Pylon"] }] },
    ],
    [BATTLE, "Overwatch", "Off", { rules: { overwatch: false } }],
  ])("take what people type (%#)", (example, label, typed, result) => {
    expect(written(example, label, typed)).toMatchObject(result);
  });

  test("carry a side's new name into its singular and the briefing", () => {
    const { raiders, briefing } = written(RAID, "Name of the side", "Norsemen");
    expect([raiders.name, raiders.one, briefing.slice(0, 17)]).toEqual(["Norsemen", "Norseman", "The Norsemen want"]);
  });

  test.each([
    [RAID, "Leaders", "Eric: 6 men, 2 mounted", /all mounted, or all on foot/],
    [RAID, "Leaders", "Eric: 5 dragons", /“dragons” means nothing/],
    [RAID, "Crew", "1,000", /takes a number/],
    [BATTLE, "Units", "Alpha: 3 light", /more than one type. Choose light-gev-tank or light-gev-apc/],
  ])("refuse to guess (%#)", (example, label, typed, told) => {
    expect(() => written(example, label, typed)).toThrow(told);
  });
});

describe("a points budget", () => {
  const referee = refereeFor(read(BATTLE));
  const dice = imaginaryDice(makeRandom(1));
  const state = referee.setUp(dice);
  const view = referee.view(state, 0);
  const drafted = (...orders) =>
    orders.reduce((draft, order) => referee.amend(view, draft, order).draft, referee.opening(view));
  const leftOut = (draft) => {
    const { elements } = referee.resolve(state, referee.plan(view, draft), dice).state;
    return elements.filter(({ place }) => place === "unpicked").map(({ id }) => id);
  };
  const [BRAVO, CHARLIE, DELTA] = [
    [7, 8, 9, 10],
    [11, 12, 13, 14, 15],
    [16, 17],
  ];

  test("opens with the staff's pick, which an empty draft also fields", () => {
    expect(leftOut(drafted())).toEqual(DELTA);
    expect(leftOut([])).toEqual(DELTA);
    expect(referee.preview(view, referee.plan(view, drafted())).lines[0]).toBe(
      "Your force costs 127 of 140 points, and leaves out Delta.",
    );
  });

  test("lets units be swapped, and drafts a post for the newcomer", () => {
    const draft = drafted("Pick delta for Bravo.");
    expect(leftOut(draft)).toEqual(BRAVO);
    expect(draft.filter((line) => line.startsWith("deploy")).map((line) => line.split(" ")[1])).toEqual([
      "Alpha",
      "Charlie",
      "Delta",
    ]);
    expect(leftOut(drafted("drop Bravo and Charlie", "all as advised"))).toEqual([...BRAVO, ...CHARLIE, ...DELTA]);
    expect(leftOut(drafted("drop Bravo", "pick as advised"))).toEqual(DELTA);
  });

  test("refuses an overspent force, the loss of a required unit, and an enemy's unit", () => {
    expect(() => leftOut(drafted("pick Delta"))).toThrow("177 of 140 points");
    expect(() => drafted("drop Alpha")).toThrow("Alpha must take part");
    expect(() => drafted("pick Kilo")).toThrow("one of your units");
  });

  test("offers only choices that are legal", () => {
    for (const draft of [drafted(), drafted("drop Bravo")]) expect(checkMenu(referee, view, draft)).toBeGreaterThan(4);
  });
});
