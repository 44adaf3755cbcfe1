import type { Surroundings } from "../matches/edit.ts";
import { PACES } from "../matches/pace.ts";
import { timeAfter } from "../matches/running-time.ts";
import { DAY, HOUR } from "../matches/time.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Side } from "../tabletop/sides.ts";
import { type Campaign, type Command, campOf, commandersOf, type Stage, teamOf } from "./campaign.ts";
import { type CampaignEdit, requireCamp } from "./edit.ts";
import { end } from "./ending.ts";
import { chooses, march, marchIfReady } from "./progress.ts";
import { basketOf, MOST_PURCHASES, onSale } from "./spending.ts";

/** One command in one camp. */
export interface Post {
  stage: Stage;
  side: Side;
  index: number;
  command: Command;
}

/** A player's commands in the open camp, those still to finish first. */
export function postsOf(campaign: Campaign, player: string): [Post, ...Post[]] {
  const side = teamOf(campaign, player);
  if (side === undefined) throw new Refusal("You are not playing in this campaign. /campaign status shows it.");
  const stage = requireCamp(campaign);
  return stage.commands[side]
    .map((command, index) => ({ stage, side, index, command }))
    .filter(({ index }) => commandersOf(campaign, side, index).some(({ id }) => id === player))
    .sort((a, b) => Number(a.command.done) - Number(b.command.done)) as [Post, ...Post[]];
}

export type Decision =
  { kind: "buy" | "return" | "target"; id: string } | { kind: "clear" | "suggest" | "done" | "reopen" };

function bought({ theatre }: CampaignEdit, { stage, command }: Post, id: string): string[] {
  const offer = onSale(theatre, stage, command).find((each) => each.id === id);
  if (!offer)
    throw new Refusal(`That is not on offer, or costs more than your ${command.army.purse} ${theatre.rules.coin}.`);
  const basket = basketOf(theatre, stage, command);
  if (basket.length >= MOST_PURCHASES) throw new Refusal(`At most ${MOST_PURCHASES} things can be bought in one camp.`);
  // Put first, it squeezes out whatever no longer fits.
  return basketOf(theatre, stage, { ...command, basket: offer.fits ? [...basket, id] : [id, ...basket] });
}

export function decide(edit: CampaignEdit, post: Post, decision: Decision): void {
  const { stage, side, index, command } = post;
  command.revision++;
  command.done = decision.kind === "done";
  if (decision.kind === "clear") command.basket = [];
  if (decision.kind === "suggest") command.basket = null;
  if (decision.kind === "buy") command.basket = bought(edit, post, decision.id);
  if (decision.kind === "return") {
    const basket = basketOf(edit.theatre, stage, command);
    command.basket = basket.filter((_, at) => at !== basket.lastIndexOf(decision.id));
  }
  if (decision.kind === "target") {
    if (!chooses(edit.campaign, stage, side, index) || !stage.options.includes(decision.id)) {
      throw new Refusal("That battle is not yours to choose.");
    }
    command.target = decision.id;
  }
  marchIfReady(edit, stage);
}

/** A camp lasts as long as a game's opening time bank, not counting any time that Skald was out of reach. */
export function campClock({ pace }: Campaign, { since }: Stage, world: Pick<Surroundings, "outages">) {
  const { start, warning } = PACES[pace];
  const after = (duration: number) => timeAfter(since, duration, { quiet: null, spans: world.outages() });
  return { warning: after(start - 2 * warning), deadline: after(start) };
}

/** When a campaign next needs looking at, if ever. Its games have clocks of their own. */
export function wakeTime(campaign: Campaign, world: Pick<Surroundings, "outages">): number | null {
  const { stages, ending, proposedAt, pace } = campaign;
  if (!ending && stages.length === 0) return proposedAt + (pace === "live" ? HOUR : 14 * DAY);
  const camp = campOf(campaign);
  return camp ? campClock(campaign, camp, world)[camp.reminded ? "deadline" : "warning"] : null;
}

/** Does whatever has fallen due. It is harmless at any time. */
export function watchClock(edit: CampaignEdit, world: Pick<Surroundings, "outages">): void {
  const { campaign, now } = edit;
  if (now < (wakeTime(campaign, world) ?? Infinity)) return;
  const camp = campOf(campaign);
  if (!camp) end(edit, null, "Too few players joined.");
  else if (now >= campClock(campaign, camp, world).deadline) march(edit, camp);
  else {
    camp.reminded = true;
    edit.tell({ kind: "reminder", stage: edit.stage });
  }
}
