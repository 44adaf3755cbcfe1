import type { Controls } from "../call.ts";
import { disputeControls } from "./disputes.ts";
import { entryControls } from "./entries.ts";
import { fixtureControls } from "./fixtures.ts";
import { historyControls } from "./history.ts";
import { ratingControls } from "./ratings.ts";
import { rulingControls } from "./rulings.ts";
import { standingsControls } from "./standings.ts";

export const leagueControls: Controls = {
  ...disputeControls,
  ...entryControls,
  ...fixtureControls,
  ...historyControls,
  ...ratingControls,
  ...rulingControls,
  ...standingsControls,
};
