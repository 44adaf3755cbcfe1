import { agreementControls } from "./agreements.ts";
import type { Controls } from "./call.ts";
import { campaignControls } from "./campaigns/wiring.ts";
import { challengeControls } from "./challenges.ts";
import { forgettingControls } from "./forgetting.ts";
import { listControls } from "./game-list.ts";
import { helpControls } from "./help.ts";
import { leagueControls } from "./leagues/controls.ts";
import { lookingControls } from "./looking.ts";
import { commitControls } from "./panel/committing.ts";
import { draftControls } from "./panel/drafting.ts";
import { suggestControls } from "./panel/suggesting.ts";
import { replayControls } from "./replay.ts";
import { rulebookControls } from "./rulebook.ts";
import { scenarioControls } from "./scenarios/controls.ts";
import { settingsControls } from "./settings.ts";
import { teamControls } from "./team-threads.ts";
import { whichGameControls } from "./which-game.ts";

/** Every button, menu and form, by the name that its custom id starts with. */
export const CONTROLS: Controls = {
  ...agreementControls,
  ...campaignControls,
  ...challengeControls,
  ...commitControls,
  ...draftControls,
  ...forgettingControls,
  ...helpControls,
  ...leagueControls,
  ...listControls,
  ...lookingControls,
  ...replayControls,
  ...rulebookControls,
  ...scenarioControls,
  ...settingsControls,
  ...suggestControls,
  ...teamControls,
  ...whichGameControls,
};
