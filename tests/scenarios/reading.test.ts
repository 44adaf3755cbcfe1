import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { campaignText, checkFile } from "../../src/campaigns/authored-file.ts";
import { campaignSchemaFor } from "../../src/campaigns/file.ts";
import { shippedCampaigns } from "../../src/campaigns/library.ts";
import { parseScenario, rulesetOf, scenarioText } from "../../src/matches/scenario-files.ts";
import { shippedScenarios } from "../../src/matches/scenarios.ts";
import { YamlFile } from "../../src/matches/yaml/file.ts";
import { textOfFile } from "../../src/matches/yaml/syntax.ts";
import { BATTLE, changed, faultsOf, lineOf, RAID, read } from "./files.ts";
import { HOSTILE } from "./hostile.ts";

describe("a file reads the same", () => {
  test.each([
    ["with Windows line ends and a byte-order mark", `\ufeff${RAID.replaceAll("\n", "\r\n")}`],
    ["with old Mac line ends", RAID.replaceAll("\n", "\r")],
    ["from UTF-16", textOfFile(Buffer.from(`\ufeff${RAID}`, "utf16le"))],
    ["pasted from a chat", `\`\`\`yaml\n${RAID.replaceAll("  ", "\u00a0\u00a0")}\`\`\`\n`],
    ["between document markers", `---\n${RAID}...\n---\n`],
    [
      "with keys in another style",
      changed(RAID, ["tideTurn", "tide_turn"], ["places:", "Places:"], ["ruleset", "Ruleset"]),
    ],
    [
      "with words in another style",
      changed(RAID, ["kind: woods", "kind: Woods"], ["viking-raid", "Viking Raid"], ["id: monks", "id: Monks"]),
    ],
    [
      "with quoted numbers and yes",
      changed(RAID, ["cattle: 4", 'cattle: "4"'], ["princess: true", "princess: Yes"], ["crew: 4", "crew: 4.0"]),
    ],
    ["with a phone's quotation marks", changed(RAID, ["name: Danes", "name: “Danes”"], ["slaves: 2", "slaves: “2”"])],
    [
      "with anchors and merges",
      changed(
        RAID,
        ["{ name: Ragnar, men: 6,", "{ <<: &band { men: 6 }, name: Ragnar,"],
        ["Ubba, men: 6", "Ubba, <<: *band"],
      ),
    ],
    ["as JSON", JSON.stringify({ $schema: "viking-raid.json", ...read(RAID) }, null, "\t")],
  ])("%s", (_, text) => expect(read(text)).toEqual(read(RAID)));
});

test("text that looks like something else stays text", () => {
  expect(read(changed(RAID, ["Monks' Landing", "1066.50"], ["name: Ubba", "name: True"]))).toMatchObject({
    name: "1066.50",
    raiders: { leaders: [{}, { name: "True" }] },
  });
});

test("a heading with nothing under it is empty", () => {
  expect(read(changed(RAID, [/house:.*/s, "house:\n  # crew: 2\n"])).house.crew).toBe(6);
});

const walls = (x, y, reach, thickness) =>
  [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
  ].map(([across, down]) => {
    const size = across === 0 ? [2 * reach, thickness] : [thickness, 2 * reach];
    return `at: [${x + across * reach}, ${y + down * reach}], size: [${size}]`;
  });

// What is wrong, the example, the change, words on the faulty line, and what its author is told.
test.each([
  ["a misspelt key", RAID, ["tideTurn", "tideTrun"], "tideTrun", /Did you mean `tideTurn`/],
  ["a misspelt heading", RAID, ["defenders:", "defendrs:"], "defendrs", /Did you mean `defenders`/],
  ["a misspelt game", RAID, ["viking-raid", "vikng-raid"], "vikng", /Did you mean viking-raid/],
  ["an unknown game", RAID, ["viking-raid", "chess"], "chess", /Choose viking-raid or iron-cow/],
  ["a missing key", RAID, ["  one: Saxon\n", ""], "defenders:", /`one` is missing/],
  ["a key given twice", RAID, ["  crew: 4", "  crew: 4\n  crew: 5"], "crew: 5", /already given on line/],
  ["a key given twice in two styles", RAID, ["  crew: 4", "  crew: 4\n  Crew: 5"], "Crew", /already given as `crew`/],
  ["a number with a unit", RAID, ["crew: 4", "crew: 4 men"], "4 men", /a number, not “4 men”. Write it bare/],
  ["a decimal comma", RAID, ["[16, 24]", "[16,5, 24]"], "16,5", /no comma/],
  [
    "a colour taken for a comment",
    RAID,
    [/table: .*/, "table:\n  size: [60, 48]\n  waterline: 40\n  ground: #aabbcc"],
    "#aabbcc",
    /quotes/,
  ],
  ["a name cut by a comment", RAID, ["Monks' Landing", "Raid #2"], "#2", /taken for a comment/],
  ["a tab", RAID, ["  one: Dane", "\tone: Dane"], "\tone", /tab/],
  ["a colon in text", RAID, ["Two Danish", "Dawn: two Danish"], "Dawn", /quotes/],
  ["a letter in another encoding", RAID, ["Monks'", "M\ufffdnks"], "\ufffd", /UTF-8/],
  ["a prototype key", RAID, ["  crew: 4", "  __proto__: { crew: 1 }"], "__proto__", /Remove it/],
  ["booty in the sea", RAID, ["[16, 24]", "[16, 44]"], "[16, 44]", /in the sea.*such as to \[16, 30\]/],
  ["booty off the table", RAID, ["[16, 24]", "[160, 24]"], "[160, 24]", /off the table/],
  ["booty in a building", RAID, ["[16, 24]", "[10, 21.5]"], "21.5", /inside a building/],
  [
    "booty walled in",
    RAID,
    [/buildings: .*/, `buildings: [${walls(16, 24, 6, 2).map((wall) => `{ ${wall} }`)}]`],
    "[16, 24]",
    /cannot be reached/,
  ],
  [
    "a blocked gate",
    RAID,
    ["name: Burh,", "name: Burh, gate: north,"],
    "Burh",
    /cannot get from the Burh's north gate/,
  ],
  ["a Garrison on the beach", RAID, ["[30, 7]", "[30, 30]"], "Burh", /Move it at least 4 inches north/],
  [
    "too small a Garrison",
    changed(RAID, ["Alfred }", "Alfred, men: 12 }"]),
    ["[24, 12]", "[11, 6]"],
    "Burh",
    /too little room/,
  ],
  ["raiders inland", RAID, ["[44, 36]", "[44, 20]"], "Ubba", /must start on the beach/],
  ["more archers than men", RAID, ["archers: 2", "archers: 7"], "Ragnar", /at most 6 can be archers/],
  ["an outline that crosses itself", RAID, ["[33, 27], [35, 32]", "[35, 32], [33, 27]"], "marsh", /crosses itself/],
  ["names that sound alike", changed(RAID, ["Ragnar", "Red-Hand"]), ["Ubba", "Red Hand"], "Red Hand", /used twice/],
  ["a name that orders would misread", BATTLE, ["name: Lima", "name: My Lads"], "My Lads", /would be misread/],
  ["a file indented with tabs", RAID, [/ {2}/g, "\t"], "The Danes", /tab/],
  ["a Leader whose name starts an order", RAID, ["Ubba", "Sail Maker"], "Sail Maker", /would be misread/],
  ["a Leader whose name is a man's", RAID, ["Alfred", "Man 7"], "Man 7", /would be misread/],
  ["no game", BATTLE, ["ruleset: iron-cow\n", ""], "id: the-dam", /Add `ruleset: viking-raid` or `ruleset: iron-cow`/],
  ["an unknown type", BATTLE, ["heavy-gev-tank", "heavy-gev-tnak"], "tnak", /Did you mean heavy-gev-tank/],
  [
    "an objective walled in",
    BATTLE,
    [
      "roads:",
      `${walls(850, 750, 110, 20)
        .map((wall) => `  - { kind: building, ${wall} }\n`)
        .join("")}roads:`,
    ],
    "name: Pylon",
    /Pylon .* cannot be reached/,
  ],
  [
    "an objective deep in a building",
    BATTLE,
    ["[1020, 540], size: [70, 60]", "[850, 750], size: [200, 200]"],
    "name: Pylon",
    /inside a building/,
  ],
  [
    "too small a zone",
    BATTLE,
    ["[125, 450], size: [250, 900] }", "[125, 450], size: [90, 90] }"],
    "[90, 90]",
    /too little room to deploy/,
  ],
  [
    "a depot with no trucks",
    BATTLE,
    ["    sorties: 1", "    depot: { name: Depot, at: [1300, 800], points: 5 }"],
    "Depot",
    /nothing to deliver/,
  ],
  ["too small a budget", BATTLE, ["budget: 140", "budget: 20"], "budget", /cost 22/],
  ["a unit beyond the budget", BATTLE, ["budget: 140", "budget: 80"], "Bravo", /could never be picked/],
])("%s is reported on its line", (_, example, change, words, told) => {
  const text = changed(example, change);
  const own = faultsOf(text).filter((fault) => fault.startsWith(`Line ${lineOf(text, words)}: `));
  expect(own, faultsOf(text).join("\n")).toContainEqual(expect.stringMatching(told));
});

test("a missing summary does not hide the faults of the map", () => {
  const faults = faultsOf(changed(RAID, [/^summary.*\n/m, ""], ["[16, 24]", "[16, 44]"]));
  expect(faults).toEqual([expect.stringContaining("`summary` is missing"), expect.stringContaining("in the sea")]);
});

test("faults of spelling, range, names and the map come in one list, with no echoes", () => {
  const text = changed(
    RAID,
    ["places:", "plaecs:"],
    ["[16, 24]", "[16, 44]"],
    ["cattle: 4", "catle: 40"],
    ["Ubba", "Ragnar"],
  );
  expect(faultsOf(text).map((fault) => fault.slice(0, 44))).toEqual([
    "Line 13: There is no key called “plaecs” her",
    "Line 15: The Abbey's booty at [16, 44] is in",
    "Line 19: There is no key called “catle” here",
    "Line 19: `cattle` must be at most 12, not 40",
    "Line 35: “Ragnar” is used twice, so orders c",
  ]);
});

test.each(Object.entries(HOSTILE))("%s is refused", (_, { text, told }) => {
  expect(faultsOf(text).join("\n")).toMatch(told);
});

test("a damaged file is read or refused, and never crashes the reader", { timeout: 60_000 }, () => {
  const scraps = fc.constantFrom(
    "",
    ":",
    "- ",
    "[",
    "}",
    "\n",
    '"',
    "*a",
    "&a ",
    "!x ",
    "? ",
    "null",
    "-1",
    "1e9",
    ".nan",
    "{}",
    "[]",
    "constructor",
  );
  const damage = fc.tuple(fc.constantFrom(RAID, BATTLE), fc.nat(), scraps);
  const survives = ([example, place, scrap]) => {
    const words = example.split(/([\w.-]+)/);
    faultsOf(words.with(place % words.length, scrap).join(""));
  };
  fc.assert(fc.property(damage, survives), { seed: 1, numRuns: 300 });
});

test.each(shippedScenarios())("$id is sound, and its download reads back unchanged", (scenario) => {
  expect(read(scenarioText(scenario))).toEqual(scenario);
});

test("a download keeps new types and awkward text, and leaves out what is usual", () => {
  const scenario = {
    ...read(BATTLE),
    summary: 'No: "yes" #1',
    briefing: `“Hold!”\n\n  - he said\n${"and so on ".repeat(20)}end`,
    name: "“No”",
  };
  const text = scenarioText(scenario);
  expect(parseScenario(text)).toEqual(scenario);
  expect(text).not.toMatch(/fortress|coverPenalty|partOf/);
});

test.each(shippedCampaigns())("the campaign $id downloads and reads back unchanged", (campaign) => {
  const file = new YamlFile(campaignText(campaign));
  expect(file.read(campaignSchemaFor(rulesetOf(file)))).toEqual(campaign);
});

test("each battle of a campaign has its map checked", { timeout: 60_000 }, async () => {
  const campaign = structuredClone(shippedCampaigns()[0]);
  campaign.battles[1].scenario.places.push({ name: "Reef", at: [20, 500] });
  const text = campaignText(campaign);
  await expect(checkFile(text)).rejects.toThrow(`Line ${lineOf(text, "name: Reef")}: [20, 500] is off the table`);
});
