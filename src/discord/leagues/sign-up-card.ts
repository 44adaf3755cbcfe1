import { RESTJSONErrorCodes as Fault, Routes } from "discord.js";
import { roomIn } from "../../leagues/entries.ts";
import { isOver, type League, type LeagueKey, titleOf } from "../../leagues/league.ts";
import { LONG_SEASON, likelyPlayers, projection, remediesFor } from "../../leagues/schedule.ts";
import { Locks } from "../../matches/locks.ts";
import { PACES } from "../../matches/pace.ts";
import { DAY } from "../../matches/time.ts";
import { counted, listed } from "../../tabletop/words.ts";
import { button, buttons, customId, type Message, note, requestFor } from "../message.ts";
import { isFault } from "../obstacles.ts";
import { lengthWords } from "../phrases.ts";
import type { Skald } from "../skald.ts";
import { plain, small, timestamp } from "../text.ts";
import { standingsButton } from "./standings-button.ts";
import { FORMATS, person, policyLines, scenarioNames } from "./words.ts";

const MOST_NAMED = 24;

function remedyButtons(league: League) {
  return remediesFor(league).map(({ key, change }) => {
    const terms = { ...league.terms, ...change };
    const { rounds, length } = projection(terms, likelyPlayers(league));
    const pace = change.roundDays ? `${counted(change.roundDays, "day")} a round` : `${terms.atOnce} games at once`;
    const name = `${change.format ? `Swiss, ${counted(rounds, "round")}` : pace} (${lengthWords(length)})`;
    return button(name, customId("league-shorten", league.id, key));
  });
}

function projectionLines(league: League, now: number): string[] {
  const { terms, startsAt, stage } = league;
  const players = likelyPlayers(league);
  const { rounds, length } = projection(terms, players);
  const end = timestamp((startsAt ?? now) + length, length < 2 * DAY ? "f" : "D");
  const start = startsAt === null ? ", if it starts now" : "";
  const warning = "🐌 That is a long season, and players may drift away. An organiser can pick a shorter one below.";
  return [
    `**Ends by ${end}**${start}: ${counted(rounds, "round")} for ${players} players, at most ${lengthWords(length)}.`,
    ...(length > LONG_SEASON && stage === "signing-up" ? [warning] : []),
  ];
}

function stageLine({ stage, startsAt }: League): string {
  if (stage === "cancelled") return "**Cancelled.**";
  if (stage !== "signing-up") return stage === "running" ? "The season has begun." : "The season is over.";
  return startsAt === null ? "It starts when an organiser says." : `It starts ${timestamp(startsAt, "f")}.`;
}

export function signUpCard(league: League, now: number): Message {
  const { id, terms, stage } = league;
  const { name, gist } = FORMATS[terms.format];
  const present = league.entrants.filter(({ withdrawn }) => !withdrawn).map((entrant) => person(entrant.id));
  const more = present.length > MOST_NAMED ? [`${present.length - MOST_NAMED} more`] : [];
  const room = terms.mostPlayers ? ` of ${roomIn(terms)}` : "";
  const open = stage === "signing-up";
  const lines = [
    `### 🏆 ${plain(titleOf(league))}`,
    `**${scenarioNames(terms)}**`,
    `${name}: ${gist}.`,
    `${PACES[terms.pace].name}: ${PACES[terms.pace].terms}.`,
    stageLine(league),
    ...(isOver(league) ? [] : projectionLines(league, now)),
    ...(stage === "cancelled" ? [] : policyLines(terms).map(small)),
    "",
    `**Players (${present.length}${room}):** ${listed([...present.slice(0, MOST_NAMED), ...more]) || "nobody yet"}`,
  ];
  const latecomers = stage === "running" && (terms.format === "swiss" || terms.format === "ladder");
  return note(
    lines,
    buttons(
      (open || latecomers) && button("Join", customId("league-join", id), "Success"),
      open && button("Leave", customId("league-leave", id)),
      open && button("Start", customId("league-start", id)),
      !open && stage !== "cancelled" && standingsButton(id),
    ),
    buttons(...remedyButtons(league)),
  );
}

const redrawing = new Locks();
const drawn = new WeakSet<League>();

/** A rush of changes makes few edits. The card is a courtesy, so one that is out of reach is left as it is. */
export function redrawCard({ leagues, rest, clock }: Skald, key: LeagueKey): Promise<void> {
  return redrawing.run(`${key.server}/${key.id}`, async () => {
    const league = await leagues.get(key);
    if (!league.card || drawn.has(league)) return;
    drawn.add(league);
    const route = Routes.channelMessage(league.card.channel, league.card.message);
    await rest.patch(route, requestFor(signUpCard(league, clock.now()))).catch((error) => {
      const gone = [
        Fault.UnknownMessage,
        Fault.UnknownChannel,
        Fault.MissingAccess,
        Fault.InvalidActionOnArchivedThread,
      ];
      if (!isFault(error, ...gone)) throw error;
    });
  });
}
