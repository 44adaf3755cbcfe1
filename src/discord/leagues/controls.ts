import type { Controls } from "../call.ts";
import { disputeControls } from "./disputes.ts";
import { entryControls } from "./entries.ts";
import { listControls } from "./lists.ts";
import { ratingControls } from "./ratings.ts";
import { standingsControls } from "./standings.ts";

export const leagueControls: Controls = {
  ...disputeControls,
  ...entryControls,
  ...listControls,
  ...ratingControls,
  ...standingsControls,
};
