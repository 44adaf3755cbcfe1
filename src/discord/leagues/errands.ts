import { leagueGameSchema, leagueNewsSchema } from "../../leagues/edit.ts";
import { alignGame, noteOpened, openGame } from "../../leagues/games.ts";
import { findFixture, type League, scenarioOf, standing, titleOf } from "../../leagues/league.ts";
import { lengthOfRounds } from "../../leagues/schedule.ts";
import { championOf } from "../../leagues/standings.ts";
import type { Errand } from "../../matches/outbox.ts";
import type { Send } from "../courier.ts";
import { buttons, card, customId, type Message, page, text } from "../message.ts";
import { pinging } from "../posts/pinging.ts";
import type { Skald } from "../skald.ts";
import { plain, small, timestamp } from "../text.ts";
import { inThread } from "../threads.ts";
import { restingLines, roundLines } from "./fixtures.ts";
import { noticeOf } from "./notices.ts";
import { redrawCard } from "./sign-up-card.ts";
import { standingsPages, standingsParts } from "./standings.ts";
import { standingsButton } from "./standings-button.ts";
import { divisionName, idsOf, roundName, who } from "./words.ts";

/** As many mentions as leave room for a headline in a classic message. */
const MOST_PINGS = 70;

/** Those with a game are called in its thread, so only those with a bye are called here. */
async function roundPost(skald: Skald, league: League, round: number): Promise<Message> {
  const pairings = standing(league).filter((pairing) => pairing.round === round);
  const deadline = skald.clock.now() + lengthOfRounds(league.terms, round, round);
  const heading = [
    `### ${plain(titleOf(league))}: ${roundName(league, round)}`,
    small(`${plain(scenarioOf(league.terms, round).name)}. The deadline is ${timestamp(deadline, "f")}.`),
  ];
  const byes = idsOf(
    league,
    pairings.map(({ players: [first, second] }) => (second === null ? first : null)),
  );
  const post = card([
    ...page(
      heading.join("\n"),
      [...roundLines(league, pairings), ...restingLines(league, round)],
      0,
      customId("fixtures", league.id, round),
    ),
    buttons(standingsButton(league.id)),
  ]);
  const headline = `you have a bye in ${plain(titleOf(league))}.`;
  return { ...post, headline, ...(await pinging(skald, league.terms, byes.slice(0, MOST_PINGS))) };
}

/** The first page of each division. */
async function postStandings(skald: Skald, league: League, round: number, final: boolean, send: Send): Promise<void> {
  // A ruling has reopened the season, which will be announced when it ends again.
  if (final && league.stage !== "finished") return;
  for (const [number, { division, section }] of standingsPages(league, round).entries()) {
    if (section > 0) continue;
    const champion = final ? championOf(league, division) : undefined;
    const prize = plain([titleOf(league), divisionName(league, division)].filter(Boolean).join(", "));
    const post = card([
      text(champion === undefined ? "" : `## 🏆 ${who(league, champion)} is the champion`),
      ...(await standingsParts(league, round, number, final ? "Final standings" : `After round ${round}`)),
    ]);
    const call = await pinging(skald, league.terms, idsOf(league, [champion]));
    await send(
      league.channel,
      { ...post, ...call, headline: `you are the champion of ${prize}.` },
      `division ${division}`,
    );
  }
}

export async function deliverLeagueNews(skald: Skald, { server, data }: Errand, send: Send): Promise<void> {
  const { league: id, news, thread } = leagueNewsSchema.parse(data);
  const league = await skald.leagues.get({ server, id });
  if (news.kind === "standings") await postStandings(skald, league, news.round, news.final, send);
  else if (news.kind === "round") await send(league.channel, await roundPost(skald, league, news.round));
  else {
    const notice = await noticeOf(skald, league, news, !!thread);
    const game = thread ? await skald.games.get({ server, id: thread }) : undefined;
    if (notice)
      await (game ? inThread(skald, game, send, (place) => send(place, notice)) : send(league.channel, notice));
  }
  if (news.kind === "round" ? news.round === 1 : news.kind === "standings" && news.final)
    await redrawCard(skald, league);
}

export async function runLeagueGame(skald: Skald, { server, data }: Errand): Promise<void> {
  const { league, game: id, inLine } = leagueGameSchema.parse(data);
  const key = { server, id: league };
  if (inLine) await openGame(skald, key, id);
  if (!(await alignGame(skald, key, id)) || !inLine) return;
  // The next in line waits until this game's posts are out.
  await skald.courier.flush({ server, queue: id });
  const game = await skald.games.get({ server, id });
  const { fixture } = findFixture(await skald.leagues.get(key), id);
  if (fixture.stage === "opening" && !game.thread) {
    // Nobody can play yet, so the deadline waits, and so do the games behind it.
    if (!skald.activity.stopping) throw new Error(`The thread of the game ${id} could not be opened.`);
    await skald.leagues.change(key, (edit) => edit.align(fixture, true));
  } else if (fixture.stage === "opening" || fixture.thread !== game.thread) {
    await skald.leagues.change(key, (edit) => noteOpened(edit, game));
  }
}
