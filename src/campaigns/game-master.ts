import { Refusal } from "../tabletop/refusal.ts";
import { SIDES, type Side } from "../tabletop/sides.ts";
import { type Army, type Campaign, commandAt, type Ruling, type Stage } from "./campaign.ts";
import { armyName } from "./chronicle.ts";
import { type CampaignEdit, requireBegun, requireCamp } from "./edit.ts";
import { advance, hasDecisions, marchIfReady } from "./progress.ts";
import { offersTo } from "./spending.ts";
import { theatreOf } from "./theatre.ts";

/** In one stage, so that the record stays small. */
const MOST_RULINGS = 100;
const GRANTS = [1, 5];

export function requireMaster({ master }: Campaign, player: string): void {
  if (!master) throw new Refusal("This campaign has no game master. /campaign new can start one that has.");
  if (master.id !== player) throw new Refusal(`Only this campaign's game master, ${master.name}, can do that.`);
}

/** Whatever a game master does goes through here, and so is public. */
function record(edit: CampaignEdit, stage: Stage, kind: Ruling["kind"], text: string): void {
  if (stage.rulings.length >= MOST_RULINGS)
    throw new Refusal(`A stage can have at most ${MOST_RULINGS} briefings and rulings.`);
  edit.tell({ kind: "ruling", stage: edit.stage, index: stage.rulings.push({ kind, text }) - 1 });
}

export function brief(edit: CampaignEdit, text: string): void {
  if (!text.trim()) throw new Refusal("That briefing is empty.");
  record(edit, requireBegun(edit.campaign), "briefing", text.trim());
}

export interface Alteration {
  id: string;
  label: string;
  army: Army;
}

/** What a game master can do to an army. It never depends on the spending, which he does not see either. */
export function alterationsOf(campaign: Campaign, stage: Stage, army: Army): Record<"give" | "take", Alteration[]> {
  const theatre = theatreOf(campaign);
  const free = ({ id, label, roster }: { id: string; label: string; roster: unknown }) => {
    return { id, label, army: { ...army, roster } };
  };
  const money = (more: number) => ({
    id: `purse ${more}`,
    label: `${more > 0 ? "A grant" : "A fine"} of ${Math.abs(more)} ${theatre.rules.coin}`,
    army: { ...army, purse: army.purse + more },
  });
  const fines = GRANTS.filter((sum) => sum <= army.purse).map((sum) => money(-sum));
  return {
    give: [...GRANTS.map(money), ...offersTo(theatre, stage, army.roster, 0).map(free)],
    take: [...fines, ...theatre.quartermaster.setbacks(army.roster).map(free)],
  };
}

/** After a ruling, its player and the game master both look again. What was bought stays, as far as it still can. */
function reopen(campaign: Campaign, stage: Stage, side: Side, index: number): void {
  const command = commandAt(stage, side, index);
  command.revision++;
  command.done = !hasDecisions(campaign, stage, side, index);
  stage.masterDone = false;
}

export function alter(edit: CampaignEdit, side: Side, index: number, id: string): void {
  const { campaign } = edit;
  const stage = requireCamp(campaign);
  const command = commandAt(stage, side, index);
  const { give, take } = alterationsOf(campaign, stage, command.army);
  const alteration = [...give, ...take].find((each) => each.id === id);
  if (!alteration) throw new Refusal("That change cannot be made to this roster.");
  command.army = alteration.army;
  reopen(campaign, stage, side, index);
  record(edit, stage, "ruling", `${armyName(campaign, side, index)}: ${alteration.label}.`);
}

/** Any battle of the campaign, wherever the results lead. */
export function chooseBattle(edit: CampaignEdit, id: string): void {
  const { campaign, theatre } = edit;
  const stage = requireCamp(campaign);
  if (!campaign.file.battles.some(({ scenario }) => scenario.id === id)) throw new Refusal("There is no such battle.");
  Object.assign(stage, { options: [id], chooser: "master", battle: id });
  for (const side of SIDES) for (const index of stage.commands[side].keys()) reopen(campaign, stage, side, index);
  record(edit, stage, "ruling", `The next battle is ${theatre.nameOf(id)}.`);
}

/** Nobody scores for the stage. Games that have begun are called off, and their losses with them. */
export function skipBattle(edit: CampaignEdit): void {
  const stage = requireBegun(edit.campaign);
  const [only, other] = stage.options;
  stage.battle ??= other === undefined ? (only ?? null) : null;
  stage.phase = "skipped";
  const name = stage.battle === null ? "" : `, ${edit.theatre.nameOf(stage.battle)},`;
  record(edit, stage, "ruling", `Battle ${edit.stage + 1}${name} is skipped.`);
  edit.seeToGames();
  advance(edit, stage);
}

export function masterIsReady(edit: CampaignEdit): void {
  const stage = requireCamp(edit.campaign);
  const wasRuling = !stage.masterDone && stage.rulings.some(({ kind }) => kind === "ruling");
  stage.masterDone = true;
  // A ruling may have reopened the spending of someone who thinks that they are done.
  if (!marchIfReady(edit, stage) && wasRuling) edit.tell({ kind: "camp", stage: edit.stage });
}
