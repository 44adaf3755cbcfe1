// The process that `studio.ts` starts.
import { attemptAsync } from "es-toolkit";
import { followParent } from "../processes.ts";
import { renderAnimation } from "./animation.ts";
import { renderBracket } from "./bracket.ts";
import { renderCampaignMap } from "./campaign-map.ts";
import { renderChart } from "./chart.ts";
import { renderCrossTable } from "./cross-table.ts";
import { renderHand } from "./hand.ts";
import { legibleName } from "./names.ts";
import { renderScene } from "./scene.ts";

const JOBS = {
  scene: renderScene,
  hand: renderHand,
  chart: renderChart,
  animation: renderAnimation,
  bracket: renderBracket,
  crossTable: renderCrossTable,
  campaignMap: renderCampaignMap,
  legibleNames: async (people: string[][]) => people.map((names) => legibleName(...names)),
};

export type Jobs = typeof JOBS;
export type Request = { id: number; job: keyof Jobs; input: unknown };
export type Answer = { id: number; error: unknown; output: unknown };

process.on("message", async ({ id, job, input }: Request) => {
  const [error, output] = await attemptAsync<unknown, unknown>(() => JOBS[job](input as never));
  process.send?.({ id, error, output } satisfies Answer, () => {});
});
followParent(() => process.exit());
