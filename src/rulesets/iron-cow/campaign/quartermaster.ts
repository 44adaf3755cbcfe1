import type { CampaignRules } from "../../../tabletop/campaign-rules.ts";
import { bySide } from "../../../tabletop/sides.ts";
import { isArmed } from "../chart.ts";
import type { CowScenario } from "../scenario.ts";
import { COLOURS, SHAPES } from "../tokens.ts";
import { aftermath } from "./aftermath.ts";
import { muster } from "./muster.ts";
import { type CarryOver, carryOverSchema, Depot, type Roster, rosterSchema } from "./roster.ts";
import { offers, setbacks } from "./spending.ts";

export const cowCampaign: CampaignRules<CowScenario, CarryOver, Roster> = {
  coin: "supply",
  style: "tactical",
  liveries: bySide((side) => ({ fill: COLOURS[side], shape: SHAPES[side] })),
  carryOver: carryOverSchema,
  roster: rosterSchema,
  sidesOf: ({ sides: [first, second] }) => [first.name, second.name],
  quartermaster(numbers, first) {
    const depot = new Depot(numbers, first.types);
    return {
      raise(side) {
        // Each convoy is a new one.
        const fighting = first.sides[side].units.filter(({ elements }) =>
          Object.keys(elements).every((type) => isArmed(depot.type(type))),
        );
        const units = fighting.map(({ name, elements }) => ({
          name,
          establishment: elements,
          elements,
          experience: 0,
        }));
        return { units, missions: 0, sorties: 0 };
      },
      describe: (roster) => depot.describe(roster),
      offers: (roster, ahead) => offers(depot, roster, ahead),
      setbacks: (roster) => setbacks(depot, roster),
      muster: (battle, rosters) => muster(depot, battle, rosters),
      aftermath: (fought) => aftermath(depot, fought),
    };
  },
};
