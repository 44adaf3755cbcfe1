import type { CampaignRules } from "../../../tabletop/campaign-rules.ts";
import { ROMANS, VIKINGS } from "../measures.ts";
import type { RaidScenario } from "../scenario.ts";
import { COLOURS } from "../tokens.ts";
import { aftermath } from "./aftermath.ts";
import { muster } from "./muster.ts";
import { type CarryOver, carryOverSchema, describe, type Roster, raise, rosterSchema } from "./roster.ts";
import { offers, setbacks } from "./spending.ts";

export const raidCampaign: CampaignRules<RaidScenario, CarryOver, Roster> = {
  coin: "silver",
  style: "painted",
  liveries: [
    { fill: COLOURS[VIKINGS], shape: "circle" },
    { fill: COLOURS[ROMANS], shape: "square" },
  ],
  carryOver: carryOverSchema,
  roster: rosterSchema,
  sidesOf: ({ raiders, defenders }) => [raiders.name, defenders.name],
  quartermaster: (numbers, first, battles) => ({
    raise: (side) => raise(first, side),
    describe,
    offers: (roster, ahead, whim) => offers(numbers, roster, ahead, whim),
    setbacks: (roster) => setbacks(numbers, roster),
    muster: (battle, rosters) => muster(numbers, battle, rosters),
    aftermath: (fought) => aftermath(numbers, battles, fought),
  }),
};
