import * as battles from "../dist/src/campaigns/battles.js";
import { CampaignEdit } from "../dist/src/campaigns/edit.js";
import { shippedCampaigns } from "../dist/src/campaigns/library.js";
import { begin } from "../dist/src/campaigns/progress.js";
import { proposed } from "../dist/src/campaigns/recruiting.js";
import { winnerOf } from "../dist/src/campaigns/standing.js";
import { refereeFor } from "../dist/src/matches/scenarios.js";
import { PLAYERS } from "../dist/src/opponent/players.js";
import { selfPlay } from "../dist/src/opponent/self-play.js";
import { makeRandom } from "../dist/src/tabletop/dice.js";
import { playCampaign } from "../tests/campaigns/self-play.ts";

// Does the first battle decide a campaign? Its loser should still win at least a quarter of them.
const CAMPAIGNS = Number(process.env.CAMPAIGNS ?? 100);
const FIRST_SEED = Number(process.env.SEED ?? 0);
const player = PLAYERS[process.env.PLAYER ?? "recruit"];
const parts = { ...battles, CampaignEdit, begin, proposed, refereeFor, selfPlay, makeRandom };
const share = (count, of) => `${count} of ${of} (${Math.round((100 * count) / of)}%)`;

for (const file of shippedCampaigns().filter(({ id }) => id === (process.env.CAMPAIGN ?? id))) {
  const started = performance.now();
  const played = Array.from({ length: CAMPAIGNS }, (_, seed) =>
    playCampaign(parts, file, FIRST_SEED + seed, [player, player]),
  );
  const stages = played.flatMap((campaign) => campaign.stages);
  const decided = played.filter(({ stages: [first] }) => winnerOf(first) !== null);
  const comebacks = decided.filter(({ stages: [first], ending }) => ending.winner === 1 - winnerOf(first)).length;
  console.log(`\n${file.id}: ${CAMPAIGNS} campaigns in ${Math.round((performance.now() - started) / 1000)} s`);
  console.table(
    file.battles.map(({ scenario: { id } }) => {
      const here = stages.filter(({ battle }) => battle === id);
      const margins = here.map(({ tables: [{ report }] }) => report.score[0] - report.score[1]).sort((a, b) => a - b);
      const wins = here.filter((stage) => winnerOf(stage) === 0).length;
      return { battle: id, "first side wins": share(wins, here.length), "median margin": margins[margins.length >> 1] };
    }),
  );
  console.log(`The first side wins ${share(played.filter(({ ending }) => ending.winner === 0).length, CAMPAIGNS)}.`);
  console.log(`The loser of the first battle wins ${share(comebacks, decided.length)}.`);
  if (comebacks < decided.length / 4) process.exitCode = 1;
}
