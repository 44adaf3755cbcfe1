import { roleMention } from "discord.js";
import type { News } from "../../leagues/edit.ts";
import { entrantAt, type Fixture, findFixture, isForgotten, type League, titleOf } from "../../leagues/league.ts";
import { deadlineOf, LONGEST_DISPUTE } from "../../leagues/schedule.ts";
import { counted, listed } from "../../tabletop/words.ts";
import { alert } from "../alerts.ts";
import { button, buttons, customId, linkButton, type Message, note } from "../message.ts";
import { pinging } from "../posts/pinging.ts";
import type { Skald } from "../skald.ts";
import { bold, plain, small, timestamp } from "../text.ts";
import { ruleButton } from "./disputes.ts";
import { standingsButton } from "./standings-button.ts";
import { fixtureWords, idsOf, pairingLine, person, roundName, who } from "./words.ts";

type Notice = Exclude<News, { kind: "round" | "standings" }>;

interface Draft {
  lines: string[];
  /** Only a notice with buttons can ping. */
  ping?: string[];
  role?: string | undefined;
  below?: ReturnType<typeof buttons>;
}

const GONE = {
  left: "has left",
  removed: "has been removed by an organiser from",
  timeouts: "kept running out of time, and is withdrawn from",
};

function gameLink({ server }: League, { thread }: Fixture) {
  return thread !== null && linkButton("Open the game", server, thread);
}

function rulingNotice(league: League, news: Extract<News, { kind: "ruling" }>, inThread: boolean): Draft {
  const { pairing, fixture } = findFixture(league, news.game);
  const { kind = "dismiss", by = "", reason = "" } = fixture.rulings[news.number] ?? {};
  const deed = {
    award: `awards the game to ${who(league, fixture.players[news.winner ?? 0])}`,
    void: "voids the game",
    replay: "has the game replayed",
    extend: `extends the deadline by ${counted(news.days, "day")}`,
    dismiss: "dismisses the dispute",
  }[kind];
  const counts = kind !== "extend" && kind !== "dismiss";
  return {
    lines: [
      `⚖️ ${person(by)} ${deed}.`,
      `> ${plain(reason.replace(/\s+/g, " "))}`,
      small(`${plain(titleOf(league))}: ${fixtureWords(league, pairing, fixture)}`),
    ],
    ping: inThread ? [] : idsOf(league, fixture.players),
    below: buttons(counts && standingsButton(league.id), !inThread && gameLink(league, fixture)),
  };
}

function disputeNotice(
  { servers }: Skald,
  league: League,
  { game, side, since }: Extract<News, { kind: "dispute" }>,
): Draft | undefined {
  const { pairing, fixture } = findFixture(league, game);
  if (fixture.dispute?.since !== since) return undefined;
  const role = servers.of(league.server).organiserRole ?? undefined;
  // Discord pings only a role that allows it, so whoever created the league is called by name as well.
  const ping =
    isForgotten(league.organiser) || idsOf(league, fixture.players).includes(league.organiser)
      ? []
      : [league.organiser];
  const called = listed([...(role ? [roleMention(role)] : []), ...ping.map(person)]);
  const call = called
    ? `${called}, please rule on it`
    : "It needs an organiser who is not playing in it: /admin organisers appoints more";
  const lapse = `With no ruling, the dispute lapses ${timestamp(since + LONGEST_DISPUTE, "R")}`;
  return {
    lines: [
      `🚩 ${who(league, fixture.players[side])} disputes a game of ${bold(titleOf(league))}. ${call}.`,
      small(`${fixtureWords(league, pairing, fixture)}. ${lapse}.`),
    ],
    ping,
    role,
    below: buttons(ruleButton(league, game), gameLink(league, fixture)),
  };
}

function draftOf(skald: Skald, league: League, news: Notice, inThread: boolean): Draft | undefined {
  const title = bold(titleOf(league));
  const standings = standingsButton(league.id);
  switch (news.kind) {
    case "postponed":
      return {
        lines: [`${title} was due to start, but needs 2 players. ${person(league.organiser)} can start it later.`],
        below: buttons(
          button("Join", customId("league-join", league.id), "Success"),
          button("Start", customId("league-start", league.id)),
        ),
        ping: isForgotten(league.organiser) ? [] : [league.organiser],
      };
    case "cancelled":
      return { lines: [`${title} has been cancelled.`] };
    case "joined":
      return { lines: [`${who(league, news.entrant)} joins ${title} from the next round.`] };
    case "withdrawn": {
      const { withdrawn } = entrantAt(league, news.entrant);
      const words = `${who(league, news.entrant)} ${GONE[withdrawn ?? "left"]} ${title}, forfeiting any unfinished games.`;
      if (!withdrawn) return undefined;
      return {
        lines: [words],
        ping: withdrawn === "left" ? [] : idsOf(league, [news.entrant]),
        below: buttons(standings),
      };
    }
    case "redrawn": {
      const pairing = league.pairings[news.pairing];
      return (
        pairing && {
          lines: [`After a ruling in ${title}: ${roundName(league, pairing.round)}, ${pairingLine(league, pairing)}.`],
        }
      );
    }
    case "dispute":
      return disputeNotice(skald, league, news);
    case "dispute-ended": {
      const { pairing, fixture } = findFixture(league, news.game);
      const fate = news.lapsed ? "has lapsed with no ruling" : "is withdrawn";
      return { lines: [`The dispute over ${fixtureWords(league, pairing, fixture)} ${fate}.`] };
    }
    case "deadline-near": {
      const { fixture } = findFixture(league, news.game);
      const [ping, due] = [idsOf(league, fixture.players), deadlineOf(fixture, skald.uptime.outages())];
      const words = `unless this game is over by then, the score as it stands decides it ${timestamp(due, "R")} (${timestamp(due, "f")}).`;
      return fixture.verdict
        ? undefined
        : { lines: [`⏳ ${listed(ping.map(person))}: ${words}`], ping, below: buttons(standings) };
    }
    case "ruling":
      return rulingNotice(league, news, inThread);
  }
}

/** The small news of a league. There is none if it has been overtaken. */
export async function noticeOf(
  skald: Skald,
  league: League,
  news: Notice,
  inThread: boolean,
): Promise<Message | undefined> {
  const draft = draftOf(skald, league, news, inThread);
  if (!draft) return undefined;
  const { lines, below, ping = [], role } = draft;
  if (!below || (ping.length === 0 && !role)) return note(lines, below);
  return { ...alert(lines.join("\n"), below), ...(await pinging(skald, league.terms, ping)), pingRole: role };
}
