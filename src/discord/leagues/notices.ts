import type { News } from "../../leagues/edit.ts";
import { entrantAt, findFixture, isForgotten, type League, titleOf } from "../../leagues/league.ts";
import { deadlineOf, LONGEST_DISPUTE } from "../../leagues/schedule.ts";
import { counted, listed } from "../../tabletop/words.ts";
import { button, buttons, customId, type Message, note, type Part } from "../message.ts";
import { pinging } from "../posts/reminders.ts";
import type { Skald } from "../skald.ts";
import { bold, plain, small, timestamp } from "../text.ts";
import { fixtureWords, idsOf, pairingLine, person, roundName, who } from "./words.ts";

type Notice = Exclude<News, { kind: "round" | "standings" }>;

interface Draft {
  lines: string[];
  ping?: string[];
  below?: Part;
}

const GONE = {
  left: "has left",
  removed: "has been removed by an organiser from",
  timeouts: "kept running out of time, and is withdrawn from",
};

function rulingNotice(league: League, news: Extract<News, { kind: "ruling" }>): Draft {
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
    below: buttons(counts && button("Standings", customId("standings", league.id))),
  };
}

function disputeNotice(league: League, { game, side, since }: Extract<News, { kind: "dispute" }>): Draft | undefined {
  const { pairing, fixture } = findFixture(league, game);
  if (fixture.dispute?.since !== since) return undefined;
  const playing = idsOf(league, fixture.players).includes(league.organiser);
  const call = playing
    ? "It needs an organiser who is not playing in it"
    : `${person(league.organiser)}, please rule on it`;
  return {
    lines: [
      `🚩 ${who(league, fixture.players[side])} disputes a game of ${bold(titleOf(league))}. ${call}.`,
      small(
        `${fixtureWords(league, pairing, fixture)}. With no ruling, the dispute lapses ${timestamp(since + LONGEST_DISPUTE, "R")}.`,
      ),
    ],
    ping: isForgotten(league.organiser) ? [] : [league.organiser],
    below: buttons(button("Rule", customId("rule", league.id, game), "Primary")),
  };
}

function draftOf(skald: Skald, league: League, news: Notice, inThread: boolean): Draft | undefined {
  const title = bold(titleOf(league));
  switch (news.kind) {
    case "postponed":
      return {
        lines: [
          `${title} was due to start, but needs 2 players. ${person(league.organiser)} can /league start it later.`,
        ],
        ping: isForgotten(league.organiser) ? [] : [league.organiser],
      };
    case "cancelled":
      return { lines: [`${title} has been cancelled.`] };
    case "joined":
      return { lines: [`${who(league, news.entrant)} joins ${title} from the next round.`] };
    case "withdrawn": {
      const { withdrawn } = entrantAt(league, news.entrant);
      const words = `${who(league, news.entrant)} ${GONE[withdrawn ?? "left"]} ${title}, forfeiting any unfinished games.`;
      return withdrawn
        ? { lines: [words], ping: withdrawn === "left" ? [] : idsOf(league, [news.entrant]) }
        : undefined;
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
      return disputeNotice(league, news);
    case "dispute-ended": {
      const { pairing, fixture } = findFixture(league, news.game);
      const fate = news.lapsed ? "has lapsed with no ruling" : "is withdrawn";
      return { lines: [`The dispute over ${fixtureWords(league, pairing, fixture)} ${fate}.`] };
    }
    case "deadline-near": {
      const { fixture } = findFixture(league, news.game);
      const [ping, due] = [idsOf(league, fixture.players), deadlineOf(fixture, skald.uptime.outages())];
      const words = `unless this game is over by then, the projected score decides it ${timestamp(due, "R")} (${timestamp(due, "f")}).`;
      return fixture.verdict ? undefined : { lines: [`⏳ ${listed(ping.map(person))}: ${words}`], ping };
    }
    case "ruling": {
      const ping = inThread ? [] : idsOf(league, findFixture(league, news.game).fixture.players);
      return { ...rulingNotice(league, news), ping };
    }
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
  return draft && { ...note(draft.lines, draft.below), ...(await pinging(skald, league.terms, draft.ping ?? [])) };
}
