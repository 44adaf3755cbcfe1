import { sortBy } from "es-toolkit";
import { entrantAt, type Fixture, type League, type Pairing, standing, titleOf } from "../../leagues/league.ts";
import { deadlineOf } from "../../leagues/schedule.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { clipped } from "../../tabletop/words.ts";
import type { Call, Controls } from "../call.ts";
import { button, buttons, card, customId, type Message, page } from "../message.ts";
import type { Skald } from "../skald.ts";
import { bold, plain, small, timestamp } from "../text.ts";
import { standingsButton } from "./standings-button.ts";
import { leagueAt } from "./which-league.ts";
import { divisionName, pairingLine, roundName, who } from "./words.ts";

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

/** A round-robin of odd numbers has no pairing for whoever sits out. */
export function restingLines(league: League, round: number): string[] {
  if (league.terms.format !== "round-robin") return [];
  const paired = new Set(league.pairings.flatMap((pairing) => (pairing.round === round ? pairing.players : [])));
  return league.entrants.flatMap(({ withdrawn, division }, entrant) => {
    const rests = !withdrawn && !paired.has(entrant) && round <= (league.rounds[division] ?? 0);
    return rests ? `${who(league, entrant)} sits this round out` : [];
  });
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
    ...page(heading, [...lines, ...restingLines(league, round)], number, customId("fixtures", league.id, round)),
    buttons(
      round > 1 && button(`◀ Round ${round - 1}`, customId("fixtures", league.id, round - 1)),
      round < league.round && button(`Round ${round + 1} ▶`, customId("fixtures", league.id, round + 1)),
      standingsButton(league.id),
    ),
  ]);
}

export const fixtureControls: Controls = {
  fixtures: async (tap, id, round, number) => ({
    replace: fixturesCard(tap, await leagueAt(tap, id), round ? Number(round) : undefined, Number(number)),
  }),
};
