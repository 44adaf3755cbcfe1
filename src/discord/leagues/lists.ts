import { kebabCase, sortBy } from "es-toolkit";
import { entrantAt, type Fixture, type League, type Pairing, standing, titleOf } from "../../leagues/league.ts";
import { deadlineOf } from "../../leagues/schedule.ts";
import { gamesCsv, standingsCsv } from "../../leagues/spreadsheets.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { clipped, fold } from "../../tabletop/words.ts";
import type { Call, Controls } from "../call.ts";
import { button, buttons, card, customId, download, type Message, note, page } from "../message.ts";
import type { Skald } from "../skald.ts";
import { bold, plain, small, timestamp } from "../text.ts";
import { leagueAt } from "./which-league.ts";
import { divisionName, pairingLine, person, roundName } from "./words.ts";

/** Lines for a round's pairings, under their divisions. */
export function roundLines(
  league: League,
  pairings: readonly Pairing[],
  below: (fixture: Fixture) => string[] = () => [],
): string[] {
  return pairings.flatMap((pairing, index) => [
    ...(league.rounds.length > 1 && pairing.division !== pairings[index - 1]?.division
      ? [bold(divisionName(league, pairing.division))]
      : []),
    [pairingLine(league, pairing), ...pairing.fixtures.flatMap(below)].join("\n"),
  ]);
}

function fixtureNotes({ uptime }: Skald, fixture: Fixture): string[] {
  const { thread, verdict, dispute, since, rulings } = fixture;
  const due = since === null ? "to open" : `ends ${timestamp(deadlineOf(fixture, uptime.outages()), "R")}`;
  const ruling = rulings.at(-1);
  const facts = [
    dispute ? "in dispute" : !verdict && due,
    ruling && `${ruling.kind}: ${plain(clipped(ruling.reason, 80))}`,
  ];
  return facts.some(Boolean) ? [small([thread ? `<#${thread}>` : "A game", ...facts].filter(Boolean).join(" · "))] : [];
}

/** The caller's own come first. */
export function fixturesCard({ skald, player }: Call, league: League, round = league.round, number = 0): Message {
  if (league.round === 0) throw new Refusal(`${titleOf(league)} has not started, so it has no fixtures yet.`);
  if (!(round >= 1 && round <= league.round)) {
    throw new Refusal(`${titleOf(league)} has been paired up to round ${league.round}.`);
  }
  const own = ({ players }: Pairing) =>
    players.some((each) => each !== null && entrantAt(league, each).id === player.id);
  const pairings = standing(league).filter((pairing) => pairing.round === round);
  const lines = roundLines(league, sortBy(pairings, [(pairing) => Number(!own(pairing))]), (fixture) =>
    fixtureNotes(skald, fixture),
  );
  const heading = `### ${plain(titleOf(league))}: ${roundName(league, round)}`;
  return card([
    ...page(heading, lines, number, customId("fixtures", league.id, round)),
    buttons(
      round > 1 && button(`◀ Round ${round - 1}`, customId("fixtures", league.id, round - 1)),
      round < league.round && button(`Round ${round + 1} ▶`, customId("fixtures", league.id, round + 1)),
      button("Standings", customId("standings", league.id)),
    ),
  ]);
}

export async function historyCard({ skald, server }: Call, number = 0): Promise<Message> {
  const lines = (await skald.leagues.on(server)).map(({ title, stage, champion, endedAt }) => {
    const fate = champion ? `🏆 ${person(champion)}` : stage.replace("-", " ");
    return `${bold(title)} · ${fate}${endedAt === null ? "" : ` · ${timestamp(endedAt, "D")}`}`;
  });
  if (lines.length === 0)
    return note(["This server has had no league yet. An organiser opens one with /league create."]);
  const hint = small("Name any of these in /league standings, fixtures or export.");
  return card(page("### Leagues on this server", [...lines, hint], number, "league-history"));
}

export function exportCard(league: League): Message {
  // Discord renames a file with any other character, and the card would no longer find it.
  const stem = kebabCase(fold(titleOf(league)).replace(/[^a-z0-9]+/g, " ")) || "league";
  return note(
    [`${bold(titleOf(league))}, for a spreadsheet.`],
    download({ name: `${stem}-standings.csv`, data: standingsCsv(league) }),
    download({ name: `${stem}-games.csv`, data: gamesCsv(league) }),
  );
}

export const listControls: Controls = {
  fixtures: async (tap, id, round, number) => ({
    replace: fixturesCard(tap, await leagueAt(tap, id), round ? Number(round) : undefined, Number(number)),
  }),
  "league-history": async (tap, number) => ({ replace: await historyCard(tap, Number(number)) }),
};
