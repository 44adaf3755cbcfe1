import { type Campaign, teamOf } from "../../campaigns/campaign.ts";
import type { CampaignEdit } from "../../campaigns/edit.ts";
import { beginEarly, isManned, join, leave, placesLeft, type Terms } from "../../campaigns/recruiting.ts";
import { theatreOf } from "../../campaigns/theatre.ts";
import { PACES } from "../../matches/pace.ts";
import { isAlias } from "../../matches/tombstones.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { enemyOf, SIDES, type Side } from "../../tabletop/sides.ts";
import { counted, listed } from "../../tabletop/words.ts";
import { alertIfPinging } from "../alerts.ts";
import type { Answerable, Call, CommandCall, Controls, Reply, Sent, Tap } from "../call.ts";
import { homeChannel } from "../home-channel.ts";
import { idOf, rematchIdOf } from "../ids.ts";
import { button, buttons, card, customId, type Message, note, text } from "../message.ts";
import { findSide, oppositionOf } from "../new-game.ts";
import { pinging } from "../posts/pinging.ts";
import { askForZone } from "../settings.ts";
import { bold, mention, plain, small } from "../text.ts";
import { mapPicture } from "./phrases.ts";
import { campaignAt, campaignMeant } from "./which-campaign.ts";

function teamLine(campaign: Campaign, side: Side): string {
  const { teams, invited, stages, computer } = campaign;
  const asked = invited?.side === side ? [`${mention(invited.player)} (invited)`] : [];
  const free = stages.length > 0 ? 0 : placesLeft(campaign, side) - asked.length;
  const open = free > 0 ? [counted(free, "open place")] : [];
  const people = [...teams[side].map(({ id }) => mention(id)), ...asked, ...open];
  return `${bold(theatreOf(campaign).sides[side])}: ${side === computer ? "the computer" : listed(people)}`;
}

export async function recruitingPost(campaign: Campaign): Promise<Message> {
  const { id, file, master, stages, ending, pace, size } = campaign;
  if (ending) return note([`${bold(file.name)}: ${plain(ending.reason)}`]);
  const { sides } = theatreOf(campaign);
  const stakes = new Set(file.stakes).size > 1 ? `The battles score ${listed(file.stakes.map(String))} points. ` : "";
  const lines = [
    `### ${plain(file.name)}`,
    plain(file.briefing),
    "",
    ...SIDES.map((side) => teamLine(campaign, side)),
    ...(master ? [`**Game master**: ${mention(master.id)}`] : []),
    small(`${stakes}${PACES[pace].name}: ${PACES[pace].terms}.`),
  ];
  const joining = SIDES.filter((side) => placesLeft(campaign, side) > 0).map((side) =>
    button(`Join ${sides[side]}`, customId("campaign-enlist", id, side), "Success"),
  );
  const row = buttons(
    ...joining,
    size > 1 && isManned(campaign) && button("Start now", customId("campaign-start", id)),
    button(campaign.invited ? "Decline" : size > 1 || master ? "Leave" : "Withdraw", customId("campaign-leave", id)),
  );
  return card([
    text(lines.join("\n")),
    await mapPicture({ ...campaign, stages: [] }),
    stages.length > 0 ? undefined : row,
  ]);
}

function zoneQuestion(call: Call<Answerable>, campaign: Campaign) {
  const hasClock = campaign.pace !== "no-clock" && teamOf(campaign, call.player.id) !== undefined;
  return hasClock ? (sent: Sent) => askForZone(call, sent) : undefined;
}

type Choices = Pick<Terms, "file" | "side" | "pace" | "level"> &
  Partial<Pick<Terms, "id" | "size" | "tables" | "asMaster" | "opponent">>;

/** One against one, open to anyone, unless the choices say otherwise. */
export async function openCampaign(call: Call<Answerable>, choices: Choices): Promise<Reply> {
  const { skald, server, player, interaction } = call;
  const identity = { server, id: idOf(call), channel: homeChannel(call), nonce: interaction.id, host: player };
  const usual = { size: 1, tables: null, asMaster: false, opponent: undefined };
  const campaign = await skald.campaigns.propose({ ...identity, ...usual, ...choices });
  const ping = await pinging(skald, campaign, campaign.invited ? [campaign.invited.player] : []);
  const headline = `${mention(player.id)} invites you to a campaign.`;
  return {
    public: alertIfPinging({ ...(await recruitingPost(campaign)), headline, ...ping }),
    after: zoneQuestion(call, campaign),
  };
}

export async function proposeCampaign(call: CommandCall): Promise<Reply> {
  const { options } = call.interaction;
  const file = await call.skald.campaignFiles.find(call.server, options.getString("campaign", true));
  const { computer, opponent, pace } = oppositionOf(call);
  return openCampaign(call, {
    file,
    pace,
    size: options.getInteger("players") ?? 1,
    tables: options.getInteger("battles"),
    asMaster: options.getBoolean("game-master") ?? false,
    side: findSide(theatreOf({ file }).first, options.getString("side") ?? "first"),
    opponent,
    level: computer,
  });
}

export async function joinCampaign(call: CommandCall): Promise<Reply> {
  const found = await campaignMeant(call);
  const named = call.interaction.options.getString("side");
  const side = named ? findSide(theatreOf(found).first, named) : undefined;
  return enlist(call, found, side);
}

async function enlist(
  call: Call<Answerable>,
  key: Pick<Campaign, "server" | "id">,
  side: Side | undefined,
): Promise<Reply> {
  const campaign = await call.skald.campaigns.change(key, (edit) => join(edit, call.player, side));
  return { public: await recruitingPost(campaign), after: zoneQuestion(call, campaign) };
}

async function recruit(tap: Tap, id: string, work: (edit: CampaignEdit) => void): Promise<Reply> {
  const campaign = await tap.skald.campaigns.change({ server: tap.server, id }, work);
  const update = { ...(await recruitingPost(campaign)), overClassic: true };
  return { update, after: campaign.ending ? undefined : zoneQuestion(tap, campaign) };
}

/** The same terms, with the caller on the other side. A lone opponent is invited back, and a later press joins. */
async function playAgain(tap: Tap, id = ""): Promise<Reply> {
  const campaign = await campaignAt(tap, id);
  const { file, pace, size, tables, level, teams } = campaign;
  const was = teamOf(campaign, tap.player.id);
  if (was === undefined) throw new Refusal("Only its players can play it again. /campaign new starts one of your own.");
  const side = enemyOf(was);
  const next = { server: tap.server, id: rematchIdOf(id) };
  if ((await tap.skald.campaigns.on(tap.server)).some((each) => each.id === next.id)) return enlist(tap, next, side);
  const opponent = size === 1 ? teams[side].find((each) => !isAlias(each.id)) : undefined;
  return openCampaign(tap, { id: next.id, file, pace, size, tables, level, side, opponent });
}

export const recruitingControls: Controls = {
  "campaign-again": playAgain,
  "campaign-enlist": (tap, id = "", side) => recruit(tap, id, (edit) => join(edit, tap.player, side === "1" ? 1 : 0)),
  "campaign-start": (tap, id = "") => recruit(tap, id, (edit) => beginEarly(edit, tap.player.id)),
  "campaign-leave": (tap, id = "") => recruit(tap, id, (edit) => leave(edit, tap.player)),
};
