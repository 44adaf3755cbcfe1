import { type Campaign, campOf, type Stage } from "../../campaigns/campaign.ts";
import { account, preparations, rulingPassage, stakeOf, titleOf, verdictOn } from "../../campaigns/chronicle.ts";
import { type News, newsErrandSchema } from "../../campaigns/edit.ts";
import { winnerOf } from "../../campaigns/standing.ts";
import { theatreOf } from "../../campaigns/theatre.ts";
import type { Player } from "../../matches/game.ts";
import type { Errand } from "../../matches/outbox.ts";
import { listed } from "../../tabletop/words.ts";
import { alert } from "../alerts.ts";
import type { Send } from "../courier.ts";
import { fitted } from "../fitting.ts";
import { buttons, CARD_ROOM, card, type Message, note, text } from "../message.ts";
import { pinging } from "../posts/pinging.ts";
import type { Skald } from "../skald.ts";
import { bold, passageLines, plain, small } from "../text.ts";
import {
  accentOf,
  againButton,
  awaited,
  closingWords,
  mapPicture,
  masterButton,
  mentions,
  paragraphs,
  pointsLine,
  readingButtons,
  spendButton,
} from "./phrases.ts";

async function calling(skald: Skald, campaign: Campaign, players: readonly Player[], post: Message): Promise<Message> {
  const ping = players.map(({ id }) => id);
  return { ...post, ...(await pinging(skald, campaign, ping)) };
}

function campWords(skald: Skald, campaign: Campaign, stage: Stage): string {
  const { sides, rules } = theatreOf(campaign);
  const names = listed(
    stage.options.map((id) => bold(theatreOf(campaign).nameOf(id))),
    "or",
  );
  const chooser =
    stage.options.length > 1 && stage.chooser !== "master" ? `the ${plain(sides[stage.chooser])} choose ` : "";
  const waiting = awaited(campaign, stage);
  const task = waiting.every(({ id }) => id === campaign.master?.id)
    ? "press **Game master**, then **Ready**"
    : `spend your ${rules.coin}`;
  return `Next, for ${stakeOf(campaign, stage)}: ${chooser}${names}.\n${mentions(waiting)}, ${task}. ${closingWords(skald, campaign, stage)}`;
}

/** Nothing, if its moment has passed. */
async function postFor(skald: Skald, campaign: Campaign, news: News): Promise<Message | undefined> {
  const stage = campaign.stages[news.stage];
  if (!stage) return undefined;
  const heading = (words: string) => [small(plain(campaign.file.name)), `### ${plain(words)}`];
  const body = (...lines: string[]) => text(fitted(lines, CARD_ROOM));
  if (news.kind === "ruling") {
    const passages = stage.rulings.slice(news.index, news.index + 1).flatMap(rulingPassage);
    return passages.length > 0 ? note([small(plain(campaign.file.name)), ...passageLines(passages)]) : undefined;
  }
  if (news.kind === "march") {
    const lines = preparations(campaign, stage).map(plain);
    return lines.length > 0 ? note([...heading(titleOf(campaign, stage)), ...lines]) : undefined;
  }
  if (news.kind === "result") {
    const soFar = { ...campaign, stages: campaign.stages.slice(0, news.stage + 1) };
    const lines = [
      ...heading(titleOf(campaign, stage)),
      plain(verdictOn(campaign, stage)),
      `Campaign: ${pointsLine(soFar)}`,
    ];
    // The last result is followed by the ending, which has the map.
    const then = { ...campaign, stages: campaign.stages.slice(0, news.stage + 2) };
    const map = then.stages.length > soFar.stages.length ? await mapPicture(then) : undefined;
    return card([body(...lines, ...paragraphs(account(campaign, stage))), map], accentOf(campaign, winnerOf(stage)));
  }
  if (news.kind === "ending") {
    const { teams, ending } = campaign;
    const parts = [body(...heading(ending?.reason ?? ""), teams.map(mentions).join(" v ")), await mapPicture(campaign)];
    const post = card(
      [...parts, buttons(againButton(campaign), ...readingButtons(campaign))],
      accentOf(campaign, ending?.winner ?? null),
    );
    return calling(skald, campaign, teams.flat(), { ...post, headline: `${bold(campaign.file.name)} is over.` });
  }
  if (stage !== campOf(campaign)) return undefined;
  const words = campWords(skald, campaign, stage);
  const row = buttons(spendButton(campaign), masterButton(campaign), ...readingButtons(campaign));
  const title = `${news.kind === "reminder" ? "⏰ " : ""}${bold(campaign.file.name)}`;
  return calling(skald, campaign, awaited(campaign, stage), alert(`${title}\n${words}`, row));
}

export async function deliverCampaignNews(skald: Skald, { server, data }: Errand, send: Send): Promise<void> {
  const { campaign: id, news } = newsErrandSchema.parse(data);
  const campaign = await skald.campaigns.get({ server, id });
  const post = await postFor(skald, campaign, news);
  if (post) await send(campaign.channel, post);
}
