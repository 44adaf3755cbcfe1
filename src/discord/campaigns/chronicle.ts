import type { Campaign } from "../../campaigns/campaign.ts";
import { chronicleOf } from "../../campaigns/chronicle.ts";
import type { Controls } from "../call.ts";
import { card, customId, download, type Message, page } from "../message.ts";
import { bold, plain } from "../text.ts";
import { paragraphs } from "./phrases.ts";
import { campaignAt } from "./which-campaign.ts";

/** One page, with the whole attached as a file. */
export function chronicle(campaign: Campaign, number = 0): Message {
  const { id, file, ending } = campaign;
  const chapters = chronicleOf(campaign);
  const title = `The chronicle of ${file.name}`;
  const last = ending?.reason ?? (chapters.length > 0 ? "" : "Nothing has happened yet.");
  const lines = chapters.flatMap((chapter) => [`### ${plain(chapter.title)}`, ...paragraphs(chapter.passages)]);
  const blocks = chapters.flatMap((chapter) => [
    chapter.title.toUpperCase(),
    ...chapter.passages.map((passage) => [passage.heading, ...passage.lines].filter(Boolean).join("\n")),
  ]);
  const data = Buffer.from(`${[title, ...blocks, last].filter(Boolean).join("\n\n")}\n`);
  return card([
    ...page(
      `## ${plain(title)}`,
      [...lines, ...(last ? ["", bold(last)] : [])],
      number,
      customId("campaign-chronicle", id),
    ),
    download({ name: `${file.id}-chronicle.txt`, data }),
  ]);
}

export const chronicleControls: Controls = {
  "campaign-chronicle": async (tap, id, number) => ({ replace: chronicle(await campaignAt(tap, id), Number(number)) }),
};
