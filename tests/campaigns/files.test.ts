import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkFile } from "../../src/campaigns/authored-file.ts";
import { shippedCampaigns } from "../../src/campaigns/library.ts";
import { mapOf } from "../../src/campaigns/map.ts";
import { Theatre } from "../../src/campaigns/theatre.ts";
import { changed } from "../scenarios/files.ts";
import { textOf } from "../support/bot.ts";
import { campaignClub } from "./club.ts";

const source = (id) => readFileSync(`assets/campaigns/${id}.yaml`, "utf8");

test.each(shippedCampaigns())("$id has five sound battles, each on ground of its own", async ({ id, battles }) => {
  expect(new Set(battles.map(({ scenario }) => JSON.stringify(scenario.terrain))).size).toBe(5);
  expect((await checkFile(source(id))).kind).toBe("campaign");
});

test.each([
  [
    "iron-cow-front",
    "won: [cinder-pass]",
    "won: [cinder-pas]",
    "No battle has the id cinder-pas. Did you mean cinder-pass?",
  ],
  ["iron-cow-front", "heldBy: Marines", "heldBy: Marnies", "Did you mean Marines?"],
  ["iron-cow-front", "id: high-keep", "id: dry-crossing", "Two battles have the id dry-crossing"],
  ["iron-cow-front", "relief:", "releif:", "relief"],
  ["raiding-season", "id: salt-fens", "id: holy-isle", "Two battles"],
])("in %s, %s as %s is a fault on its line", async (id, right, wrong, fault) => {
  const text = source(id);
  const line = text.slice(0, text.indexOf(right)).split("\n").length;
  await expect(checkFile(text.replace(right, wrong))).rejects.toThrow(new RegExp(`Line ${line}\\b.*${fault}`));
});

test.each([
  ["iron-cow-front", /stakes: .*/, "stakes: [1, 1]", "No result leads to port-landing in time"],
  [
    "iron-cow-front",
    /name: Marines(?![\s\S]*name: Marines)/,
    "name: Guards",
    "Call this battle's sides Marines and Colonials",
  ],
  ["raiding-season", /at: \[30, 6\], size: \[30, 10\]/, "at: [30, 6], size: [24, 7]", "at their largest"],
  [
    "raiding-season",
    /name: Bjorn/,
    "name: Lodge",
    "With the first battle's forces in it, at their largest: “Lodge” is used twice",
  ],
])("in %s, battles that do not fit together are refused: %s", async (id, right, wrong, fault) => {
  await expect(checkFile(source(id).replace(right, wrong))).rejects.toThrow(fault);
});

test("a side, a battle and a unit are known whatever their case", async () => {
  const text = changed(
    source("iron-cow-front"),
    ["heldBy: Marines", "heldBy: MARINES"],
    ["won: [cinder-pass]", "won: [Cinder-Pass]"],
    [/name: Alpha(?![\s\S]*name: Alpha)/, "name: alpha"],
  );
  const { value: file } = await checkFile(text);
  const { quartermaster } = new Theatre(file);
  const weakened = quartermaster.setbacks(quartermaster.raise(0))[0].roster;
  const [alpha] = quartermaster.muster(file.battles.at(-1).scenario, [weakened, quartermaster.raise(1)]).sides[0].units;
  expect([alpha.name, alpha.elements]).toEqual(["Alpha", { "medium-gev-tank": 2 }]);
  expect(file.battles[0].next.won).toEqual(["cinder-pass"]);
  expect(mapOf({ file, stages: [], ending: null }).sites[1].holder).toBeDefined();
});

test("a server's own campaign keeps its copy, and may seat the sides the other way round", async () => {
  const club = await campaignClub();
  const { ann, bob, chat } = club;
  const file = { ...structuredClone(shippedCampaigns()[1]), id: "turnabout", name: "Turnabout", stakes: [1, 2] };
  const swapped = file.battles.find(({ scenario }) => scenario.id === "cinder-pass").scenario;
  swapped.sides.reverse();
  await club.bot.skald.campaignFiles.save(chat.guild.id, file);
  await club.begin({ campaign: "turnabout" });
  await club.bot.skald.campaignFiles.remove(chat.guild.id, "turnabout");
  await club.restart();
  await club.resign(bob);
  await bob.click(await bob.click(await club.ask(bob, "spend"), "Clear"), "Done");
  await club.done(ann);
  const { seats, scenario } = await (await club.battles())[0].stored();
  expect([seats[0].players[0].name, scenario.sides[0].name, scenario.sides[0].sorties]).toEqual([
    "Bob",
    "Colonials",
    0,
  ]);
  expect(scenario.sides[1].sorties).toBe(1);
  await club.resign(ann);
  expect(textOf(await club.ask(ann, "status"))).toContain("The Colonials win the campaign, 2–1.");
});
