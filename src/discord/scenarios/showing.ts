import { groupBy } from "es-toolkit";
import type { Authored } from "../../campaigns/authored-file.ts";
import type { CampaignFile } from "../../campaigns/file.ts";
import { openingScene } from "../../matches/scenario-scene.ts";
import { rulesetNamed } from "../../rulesets/registry.ts";
import type { Scenario } from "../../tabletop/scenario.ts";
import { counted, listed } from "../../tabletop/words.ts";
import type { Call } from "../call.ts";
import {
  button,
  buttons,
  CARD_ROOM,
  card,
  customId,
  gallery,
  type Message,
  menu,
  note,
  type Part,
  page,
  text,
} from "../message.ts";
import { scenePicture } from "../pictures.ts";
import { bold, fitted, passageLines, plain, small } from "../text.ts";
import { entriesOf } from "./entries.ts";
import { OWN_MARK } from "./finding.ts";

/** The words by which a button finds its scenario again: on the server's shelf, or in a draft. */
export type Source = ["shelf" | "draft", string];

/** Room is left for a line of news above or below. */
const STORY_ROOM = 1900;
const OUTLINE_ROOM = CARD_ROOM - STORY_ROOM - 600;

function story({ name, briefing, ruleset, id }: Scenario | CampaignFile, length: string): Part {
  const facts = small(`${plain(rulesetNamed(ruleset).name)} · ${length} · \`${id}\``);
  return text(fitted([`### ${plain(name)}`, facts, ...briefing.split(/\n+/).map(plain)], STORY_ROOM));
}

/** The briefing, the map and the forces. */
export async function scenarioParts(scenario: Scenario): Promise<Part[]> {
  const map = await scenePicture("map", {
    ...openingScene(scenario),
    subtitle: undefined,
    scores: undefined,
    footer: undefined,
  });
  return [
    story(scenario, `about ${counted(scenario.usualTurns, "turn")}`),
    gallery(map),
    text(fitted(passageLines(rulesetNamed(scenario.ruleset).workshop.outline(scenario)), OUTLINE_ROOM)),
  ];
}

export function playButtons(source: Source): Part {
  return buttons(
    button("Challenge", customId("scenario-play", ...source, "anyone"), "Primary"),
    button("Play the computer", customId("scenario-play", ...source, "computer")),
  );
}

export function downloadButton(source: Source) {
  return button("Download", customId("scenario-file", ...source));
}

export async function entryCard({ kind, value }: Authored, ...news: Part[]): Promise<Message> {
  const source: Source = ["shelf", value.id];
  if (kind === "scenario") {
    const variant = button("Make a variant", customId("scenario-vary", value.id));
    return card([
      ...news,
      ...(await scenarioParts(value)),
      playButtons(source),
      buttons(variant, downloadButton(source)),
    ]);
  }
  const battles = listed(value.battles.map(({ scenario }) => scenario.name));
  const lines = [`${bold("Battles")}: ${plain(battles)}.`, small("/campaign new starts it.")];
  return card([...news, story(value, "a campaign"), text(lines.join("\n")), buttons(downloadButton(source))]);
}

export function fileCard(lines: readonly string[], file: Part): Message {
  return note([...lines, small("Change it in any text editor. An organiser can then /scenario upload it.")], file);
}

export async function listCard(call: Call, number = 0): Promise<Message> {
  const entries = await entriesOf(call);
  const groups = groupBy(
    entries.toSorted((a, b) => Number(b.own) - Number(a.own)),
    ({ own, kind, value }) =>
      own ? `${OWN_MARK}This server's own` : kind === "campaign" ? "Campaigns" : rulesetNamed(value.ruleset).name,
  );
  const lines = Object.entries(groups).flatMap(([heading, group]) => [
    bold(heading),
    ...group.map(
      ({ own, kind, value }) =>
        `- ${plain(value.name)}${own && kind === "campaign" ? " (campaign)" : ""}\n${small(`\`${value.id}\` ${plain(value.summary)}`)}`,
    ),
  ]);
  const options = entries.map(({ own, id, name, value }) => ({
    label: `${own ? OWN_MARK : ""}${name}`,
    value: id,
    detail: value.summary,
  }));
  return card([
    ...page("### Scenarios", lines, number, customId("scenario-list")),
    menu(customId("scenario-show"), "See a briefing and map…", options),
    text(small("Make your own with /scenario variant, generate or upload.")),
  ]);
}
