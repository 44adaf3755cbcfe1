import { type Decision, decide, type Post, postsOf } from "../../campaigns/camp.ts";
import { type Campaign, campOf } from "../../campaigns/campaign.ts";
import { armyName, purchases, titleOf } from "../../campaigns/chronicle.ts";
import { chooses } from "../../campaigns/progress.ts";
import { onSale, spendingOf } from "../../campaigns/spending.ts";
import { theatreOf } from "../../campaigns/theatre.ts";
import type { Offer } from "../../tabletop/campaign-rules.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { listed } from "../../tabletop/words.ts";
import { type Call, type Controls, picked, type Reply, type Tap } from "../call.ts";
import { shared } from "../fitting.ts";
import { button, buttons, CARD_ROOM, card, customId, type Message, menu, note, text } from "../message.ts";
import { bold, plain, small } from "../text.ts";
import { accentOf, awaited, closingWords, mentions, pointsLine } from "./phrases.ts";
import { campaignAt } from "./which-campaign.ts";

function aheadLine(campaign: Campaign, { stage, side, index, command }: Post): string {
  const theatre = theatreOf(campaign);
  const names = stage.options.map((id) => bold(theatre.nameOf(id)));
  if (chooses(campaign, stage, side, index)) return `You choose the battle: ${bold(theatre.nameOf(command.target))}.`;
  if (names.length === 1 || stage.chooser === "master") return `Next: ${names[0]}.`;
  const who = stage.chooser === side ? "A teammate chooses" : `The ${plain(theatre.sides[stage.chooser])} choose`;
  return `${who} ${listed(names, "or")}.`;
}

function panel({ skald, player }: Call, campaign: Campaign, post: Post, notice?: string): Message {
  const { stage, side, index, command } = post;
  const theatre = theatreOf(campaign);
  const { coin } = theatre.rules;
  const { bought, army } = spendingOf(theatre, stage, command);
  const id = (action: string) =>
    customId("campaign-spend", campaign.id, campaign.stages.length, index, command.revision, action);
  const waiting = command.done ? `✅ You are done. Waiting for ${mentions(awaited(campaign, stage))}.` : "";
  const spent = `${command.basket || command.done ? "You spend" : "Suggested: spend"} ${command.army.purse - army.purse} of ${command.army.purse} ${coin}`;
  const known = chooses(campaign, stage, side, index) ? command.target : stage.options.length === 1 && stage.options[0];
  const words = shared(
    {
      head: [
        ...(notice ? [`⚠️ ${notice}`] : []),
        `### ${plain(armyName(campaign, side, index))}: before battle ${campaign.stages.length}`,
        `Campaign: ${pointsLine(campaign)}`,
        aheadLine(campaign, post),
        ...(known ? [small(plain(theatre.battle(known).scenario.summary))] : []),
      ],
      basket: [
        `${bold(spent)}${army.purse > 0 ? `, keeping ${army.purse} for later` : ""}`,
        ...purchases(bought).map((line) => `- ${plain(line)}`),
      ],
      roster: ["**You then have**", ...theatre.quartermaster.describe(army.roster).map((line) => `- ${plain(line)}`)],
      foot: [waiting, small(`Secret until both sides are done. ${closingWords(skald, campaign, stage)}`)].filter(
        Boolean,
      ),
    },
    CARD_ROOM,
  );
  const others = postsOf(campaign, player.id)
    .filter((each) => each.index !== index)
    .map((each) => button(armyName(campaign, side, each.index), customId("campaign-camp", campaign.id, each.index)));
  const optionFor = ({ id: value, label, cost }: Offer) => ({ label: `${label} (${cost} ${coin})`, value });
  const sale = onSale(theatre, stage, command);
  const wares = sale.map((offer) => ({ ...optionFor(offer), detail: offer.detail }));
  const buying = sale.some(({ fits }) => fits) ? `Buy… (${army.purse} ${coin} left)` : "Buy something else instead…";
  const targets = stage.options.map((value) => {
    const { name, summary } = theatre.battle(value).scenario;
    return { label: name, value, detail: summary, chosen: value === command.target };
  });
  const controls = command.done
    ? [buttons(button("Change", id("reopen")), ...others)]
    : [
        chooses(campaign, stage, side, index) ? menu(id("target"), "Choose the battle", targets) : undefined,
        menu(id("buy"), buying, wares),
        menu(id("return"), "Put back…", bought.map(optionFor)),
        buttons(
          button("Done", id("done"), "Success"),
          bought.length > 0 && button("Clear", id("clear")),
          command.basket && button("Suggest", id("suggest")),
        ),
        buttons(...others),
      ];
  return card(
    [...[words.head, words.basket, words.roster, words.foot].map(text), ...controls],
    accentOf(campaign, side),
  );
}

export function spendingPanel(call: Call, campaign: Campaign, index?: number, notice?: string): Message {
  const posts = postsOf(campaign, call.player.id);
  return panel(call, campaign, posts.find((post) => post.index === index) ?? posts[0], notice);
}

function decisionOf(tap: Tap, kind = ""): Decision {
  if (kind === "buy" || kind === "return" || kind === "target") return { kind, id: picked(tap) };
  if (kind === "clear" || kind === "suggest" || kind === "done" || kind === "reopen") return { kind };
  throw new Refusal("That button no longer works. /campaign spend opens the panel.");
}

async function spend(tap: Tap, ...[id = "", stage, command, revision, action]: string[]): Promise<Reply> {
  const decision = decisionOf(tap, action);
  let stale = false;
  const campaign = await tap.skald.campaigns.change({ server: tap.server, id }, (edit) => {
    const post = postsOf(edit.campaign, tap.player.id).find(({ index }) => index === Number(command));
    stale = edit.campaign.stages.length !== Number(stage) || post?.command.revision !== Number(revision);
    if (post && !stale) decide(edit, post, decision);
  });
  const latest = campaign.stages.at(-1);
  if (latest && !campOf(campaign)) {
    return {
      replace: note([`Everyone is ready. ${bold(titleOf(campaign, latest))} begins in <#${campaign.channel}>.`]),
    };
  }
  if (stale)
    return {
      replace: spendingPanel(tap, campaign, Number(command), "That panel was out of date, so nothing was changed."),
    };
  return { replace: spendingPanel(tap, campaign, decision.kind === "done" ? undefined : Number(command)) };
}

export const spendingControls: Controls = {
  "campaign-spend": spend,
  "campaign-camp": async (tap, id, command) => ({
    replace: spendingPanel(tap, await campaignAt(tap, id), Number(command)),
  }),
};
