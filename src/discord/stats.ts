import { groupBy, sumBy } from "es-toolkit";
import { type CareerEntry, careerOf, type Luck } from "../matches/careers.ts";
import type { Player } from "../matches/game.ts";
import { rulesetNamed } from "../rulesets/registry.ts";
import { counted } from "../tabletop/words.ts";
import type { Call } from "./call.ts";
import { ratingsOf } from "./leagues/ratings.ts";
import { type Message, note } from "./message.ts";
import { bold, plain, small } from "./text.ts";

const LATEST = 5;

function tally(entries: readonly CareerEntry[]): string {
  const count = (result: CareerEntry["result"]) => entries.filter((entry) => entry.result === result).length;
  return Object.entries({ won: count("won"), drew: count("drawn"), lost: count("lost") })
    .flatMap(([verb, games]) => (games > 0 ? `${verb} ${games}` : []))
    .join(", ");
}

function luckLines(entries: readonly CareerEntry[]): string[] {
  const total = (field: keyof Luck) => sumBy(entries, ({ luck }) => luck[field]);
  if (total("variance") === 0) return [];
  const deviations = (total("came") - total("expected")) / Math.sqrt(total("variance"));
  const way = deviations > 0 ? "Lucky" : "Unlucky";
  const size = Math.abs(deviations);
  const verdict =
    size < 1
      ? "About as expected."
      : size < 2
        ? `${way}, but fair dice do this to one player in six.`
        : `${way} indeed: fair dice do this to about one player in forty, or fewer.`;
  return [
    `**Dice:** ${total("came")} of ${counted(total("rolls"), "roll")} went their way, against ${total("expected").toFixed(1)} expected.`,
    small(verdict),
  ];
}

/** Results, ratings and dice in finished games on this server. */
export async function statsCard(call: Call, player: Player): Promise<Message> {
  const { skald, server } = call;
  const ratings = await ratingsOf(call, player);
  const career = await careerOf(skald.store, server, player.id);
  const playing = skald.games.live.of(player.id, server).length;
  const results = Object.entries(groupBy(career, ({ ruleset }) => ruleset)).flatMap(([ruleset, entries]) => [
    bold(rulesetNamed(ruleset).name),
    ...Object.entries(
      groupBy(entries, (entry) => `As ${entry.side}${entry.againstComputer ? ", against the computer" : ""}`),
    ).map(([kind, each]) => `- ${plain(kind)}: ${tally(each)}`),
  ]);
  const latest = career.slice(0, LATEST).map(({ title, result }) => `- ${plain(title)}: ${result}`);
  const lines = [
    `### ${plain(player.name)}`,
    career.length > 0 ? `${counted(career.length, "game")}: ${tally(career)}.` : "No finished games yet.",
    ...(playing > 0 ? [`${counted(playing, "game")} going on.`] : []),
    ...ratings.lines,
    ...luckLines(career),
    ...results,
    ...(latest.length > 0 ? [bold("Latest"), ...latest] : []),
  ];
  return note(lines, ...ratings.parts);
}
