import { leagueOf } from "../../leagues/games.ts";
import { LONGEST_PAUSE, timetableOf } from "../../matches/clocks.ts";
import { captainOf, type Game } from "../../matches/game.ts";
import type { News } from "../../matches/news.ts";
import { refereeFor } from "../../matches/scenarios.ts";
import { DAY } from "../../matches/time.ts";
import { enemyOf, type Side } from "../../tabletop/sides.ts";
import { listed } from "../../tabletop/words.ts";
import { alert } from "../alerts.ts";
import { ruleButton } from "../leagues/disputes.ts";
import { button, buttons, customId, type Message, note } from "../message.ts";
import { deadlineWords, takeTurnButton } from "../phrases.ts";
import type { Skald } from "../skald.ts";
import { mention, plain } from "../text.ts";
import { pinging } from "./pinging.ts";

type Notice = Exclude<News, { kind: "turn" | "reminder" | "summary" }>;

const acceptOrDecline = (id: string) =>
  buttons(button("Accept", customId(id, "yes"), "Success"), button("Decline", customId(id, "no")));

/** The small news of a game. There is none if it has been overtaken. */
export async function noticeOf(skald: Skald, game: Game, news: Notice): Promise<Message | undefined> {
  const name = (side: Side) => plain(refereeFor(game.scenario).sides[side]);
  const playersOf = (side: Side) => game.seats[side].players.map(({ id }) => id);
  const captain = captainOf(game.seats[game.toAct])?.id;
  const due = async () => deadlineWords(game, await timetableOf(game, skald.games.world));
  const to = async (ping: string[], words: string, row = buttons(takeTurnButton(game))) => {
    return { ...alert(`${listed(ping.map(mention))}, ${words}`, row), ...(await pinging(skald, game, ping)) };
  };
  if (game.result) return undefined;
  switch (news.kind) {
    case "offer": {
      if (game.offers[news.what] !== news.side) return undefined;
      const words = `the ${name(news.side)} ${news.what === "draw" ? "offer a draw" : "ask to pause the clock"}.`;
      return to(playersOf(enemyOf(news.side)), words, acceptOrDecline(customId("offer", game.id, news.what)));
    }
    case "declined":
      return to(playersOf(enemyOf(news.side)), `the ${name(news.side)} decline the ${news.what}.`);
    case "paused": {
      if (news.by === "players") {
        const days = LONGEST_PAUSE / DAY;
        return note([`⏸️ The clock is paused for up to ${days} days. Either side can restart it with /game resume.`]);
      }
      const league = leagueOf(game);
      const words = "⏸️ This game is disputed. Play stops until an organiser rules, or the dispute is withdrawn.";
      return note([words], buttons(league && ruleButton(league, game.id)));
    }
    case "recall":
      if (game.ply !== news.ply || !captain) return undefined;
      return to([captain], `it is your turn, and you have lost no time. ${await due()}`);
    case "resumed":
      return captain ? to([captain], `the clock is running again. ${await due()}`) : undefined;
    case "team-may-commit": {
      const others = playersOf(game.toAct).filter((id) => id !== captain);
      if (game.ply !== news.ply || others.length === 0) return undefined;
      return to(others, `any of the ${name(game.toAct)} may now commit. ${await due()}`);
    }
    case "invitation": {
      if (!game.invitations.some(({ player }) => player === news.player)) return undefined;
      const role = news.replacing ? `take over from ${mention(news.replacing)} with` : "join";
      const words = `${mention(news.by)} invites you to ${role} the ${name(news.side)}.`;
      return to([news.player], words, acceptOrDecline(customId("join", game.id, news.side)));
    }
    case "seated": {
      const joins = news.replacing ? `takes over from ${mention(news.replacing)} with` : "joins";
      const turn = captain === news.player ? ` It is their turn. ${await due()}` : "";
      return note([`${mention(news.player)} ${joins} the ${name(news.side)}.${turn}`], buttons(takeTurnButton(game)));
    }
  }
}
