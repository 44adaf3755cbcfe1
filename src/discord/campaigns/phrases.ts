import { campClock } from "../../campaigns/camp.ts";
import { type Campaign, type Course, campOf, commandersOf, type Stage } from "../../campaigns/campaign.ts";
import { namesOf } from "../../campaigns/chronicle.ts";
import { campaignIdOf } from "../../campaigns/games.ts";
import { mapOf } from "../../campaigns/map.ts";
import { hasDecisions } from "../../campaigns/progress.ts";
import { pointsOf } from "../../campaigns/standing.ts";
import { theatreOf } from "../../campaigns/theatre.ts";
import type { Game, Player } from "../../matches/game.ts";
import { draw } from "../../render/studio.ts";
import type { Passage } from "../../tabletop/ruleset.ts";
import { SIDES, type Side } from "../../tabletop/sides.ts";
import { button, customId, gallery, type Part } from "../message.ts";
import { upload } from "../pictures.ts";
import type { Skald } from "../skald.ts";
import { bold, mention, passageLines, timestamp } from "../text.ts";

export function mentions(players: readonly Player[]): string {
  return namesOf(players, ({ id }) => mention(id));
}

export function pointsLine(campaign: Campaign): string {
  const points = pointsOf(campaign);
  return bold(SIDES.map((side) => `${theatreOf(campaign).sides[side]} ${points[side]}`).join(", "));
}

/** With a blank line before each heading. */
export function paragraphs(passages: readonly Passage[]): string[] {
  return passages.flatMap((passage) => [...(passage.heading ? [""] : []), ...passageLines([passage])]);
}

export function accentOf(campaign: Campaign, side: Side | null): number | undefined {
  return side === null ? undefined : Number.parseInt(theatreOf(campaign).rules.liveries[side].fill.slice(1), 16);
}

export async function mapPicture(campaign: Course): Promise<Part> {
  return gallery(upload("campaign", await draw("campaignMap", mapOf(campaign))));
}

/** Those whom a camp is still waiting for. */
export function awaited(campaign: Campaign, stage: Stage): Player[] {
  const players = SIDES.flatMap((side) =>
    stage.commands[side].flatMap(({ done }, index) => (done ? [] : commandersOf(campaign, side, index))),
  );
  return [...new Set([...players, ...(campaign.master && !stage.masterDone ? [campaign.master] : [])])];
}

/** Empty where there is no clock. */
export function closingWords({ games }: Skald, campaign: Campaign, stage: Stage): string {
  const { deadline } = campClock(campaign, stage, games.world);
  return campaign.pace === "no-clock" ? "" : `The battle starts ${timestamp(deadline, "R")} at the latest.`;
}

/** In place of Rematch, at the end of a campaign's game. */
export function onwardButton(game: Game) {
  const id = campaignIdOf(game);
  return id === undefined ? undefined : button("Back to the campaign", customId("campaign-onward", id), "Primary");
}

/** Only while some side has something to decide. */
export function spendButton(campaign: Campaign) {
  const { id } = campaign;
  const camp = campOf(campaign);
  const open =
    camp && SIDES.some((side) => camp.commands[side].some((_, index) => hasDecisions(campaign, camp, side, index)));
  return open && button("Spend", customId("campaign-camp", id), "Primary");
}

export function againButton({ id, ending, master }: Campaign) {
  return ending && !master && button("Play again", customId("campaign-again", id), "Primary");
}

export function masterButton({ id, master }: Campaign) {
  return master && button("Game master", customId("campaign-master", id));
}

export function readingButtons({ id }: Campaign) {
  return [button("Status", customId("campaign-status", id)), button("Chronicle", customId("campaign-chronicle", id))];
}
