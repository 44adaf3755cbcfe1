import { groupBy } from "es-toolkit";
import type { Authored } from "../../campaigns/authored-file.ts";
import type { CampaignFile } from "../../campaigns/file.ts";
import { theatreOf } from "../../campaigns/theatre.ts";
import { openingScene } from "../../matches/scenario-scene.ts";
import { refereeFor } from "../../matches/scenarios.ts";
import { rulesetNamed } from "../../rulesets/registry.ts";
import type { Scenario } from "../../tabletop/scenario.ts";
import { SIDES } from "../../tabletop/sides.ts";
import { counted } from "../../tabletop/words.ts";
import type { Call } from "../call.ts";
import { mapPicture } from "../campaigns/phrases.ts";
import { fitted } from "../fitting.ts";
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
import { bold, passageLines, plain, small } from "../text.ts";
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

/** A draft is in no command's list, so its buttons must offer each side. */
export function playButtons(source: Source, scenario: Scenario): Part {
  const { sides } = refereeFor(scenario);
  return buttons(
    ...SIDES.map((side) => button(`${sides[side]} v computer`, customId("scenario-play", ...source, side))),
  );
}

export function challengeButton(source: Source) {
  return button("Challenge anyone", customId("scenario-play", ...source, "anyone"), "Primary");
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
      playButtons(source, value),
      buttons(challengeButton(source), variant, downloadButton(source)),
    ]);
  }
  return card([
    ...news,
    story(value, "a campaign"),
    await mapPicture({ file: value, stages: [], ending: null }),
    text(small("/campaign new has teams, a game master and other paces.")),
    playButtons(source, theatreOf({ file: value }).first),
    buttons(challengeButton(source), downloadButton(source)),
  ]);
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
    `## ${heading}`,
    ...group.map(
      ({ own, kind, value }) =>
        `${bold(value.name)}${own && kind === "campaign" ? " (campaign)" : ""}\n${small(plain(value.summary))}`,
    ),
  ]);
  const options = entries.map(({ own, id, name, value }) => ({
    label: `${own ? OWN_MARK : ""}${name}`,
    value: id,
    detail: value.summary,
  }));
  return card([
    ...page("# Scenarios", lines, number, customId("scenario-list")),
    menu(customId("scenario-show"), "See a briefing and map…", options),
    text(small("Make your own with /scenario variant, generate or upload.")),
  ]);
}
