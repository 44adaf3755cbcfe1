import { errandSchema } from "../../campaigns/edit.ts";
import { seeToGames } from "../../campaigns/games.ts";
import type { Errand } from "../../matches/outbox.ts";
import type { Controls } from "../call.ts";
import type { Skald } from "../skald.ts";
import { chronicleControls } from "./chronicle.ts";
import { endingControls } from "./ending.ts";
import { masterControls } from "./game-master.ts";
import { deliverCampaignNews } from "./news.ts";
import { recruitingControls } from "./recruiting.ts";
import { spendingControls } from "./spending.ts";
import { statusControls } from "./status.ts";

export const campaignControls: Controls = {
  ...chronicleControls,
  ...endingControls,
  ...masterControls,
  ...recruitingControls,
  ...spendingControls,
  ...statusControls,
};

export const campaignRunners = {
  "campaign-news": deliverCampaignNews,
  async "campaign-games"({ games, campaigns }: Skald, { server, data }: Errand): Promise<void> {
    await seeToGames(games, await campaigns.get({ server, id: errandSchema.parse(data).campaign }));
  },
};
