import { uniq } from "es-toolkit";
import {
  entrantAt,
  type Fixture,
  type Format,
  isForgotten,
  type League,
  type Pairing,
  type Terms,
} from "../../leagues/league.ts";
import { showingOf } from "../../leagues/results.ts";
import { POINTS } from "../../leagues/standings.ts";
import { mention, plain } from "../text.ts";

export const FORMATS: Record<Format, { name: string; gist: string; ties: string; late: string }> = {
  swiss: {
    name: "Swiss",
    gist: "a few rounds, against those on your score",
    ties: "opponents' points, games won, VP difference, then seed",
    late: "play from the next round, on no points",
  },
  "round-robin": {
    name: "Round-robin",
    gist: "everyone meets everyone",
    ties: "results among those tied, games won, VP difference, then seed",
    late: "wait for the next season",
  },
  knockout: {
    name: "Knockout",
    gist: "winners go through",
    ties: "the higher seed goes through",
    late: "wait for the next season",
  },
  ladder: {
    name: "Ladder",
    gist: "beat someone above you to take their rung",
    ties: "after a draw, nobody moves",
    late: "start on the bottom rung, from the next round",
  },
};

const BYES: Record<Format, string> = {
  swiss: "worth a win, for the lowest placed who has had none",
  "round-robin": "with odd numbers, everyone sits out once",
  knockout: "for the top seeds, in the first round",
  ladder: "you keep your rung, and nobody has two before all have had one",
};

export function policyLines({ format, games, divisions, promoted }: Terms): string[] {
  const scored = format === "swiss" || format === "round-robin";
  const pairing =
    games === 2
      ? "two games, one on each side. At 1–1, whoever resigned loses, or else total VP decides"
      : "one game, with sides balanced over the season";
  return [
    `**A pairing** is ${pairing}.${scored ? ` Win ${POINTS.won} points, draw ${POINTS.drawn}.` : ""}`,
    "**At the deadline** the score as it stands decides.",
    `**Byes:** ${BYES[format]}.`,
    `**Tie-breaks:** ${FORMATS[format].ties}.`,
    "**Dropouts**, and those who keep timing out, forfeit unfinished games.",
    `**Late joiners** ${FORMATS[format].late}.`,
    ...(divisions > 1 ? [`**${divisions} divisions**, with ${promoted} going up and down between each.`] : []),
  ];
}

export function scenarioNames({ scenarios }: Terms): string {
  return plain(uniq(scenarios.map(({ name }) => name)).join(", "));
}

export function person(id: string): string {
  return isForgotten(id) ? "a former member" : mention(id);
}

export function who(league: League, entrant: number): string {
  return person(entrantAt(league, entrant).id);
}

export function idsOf(league: League, entrants: readonly (number | null | undefined)[]): string[] {
  const ids = entrants.flatMap((entrant) => (typeof entrant === "number" ? [entrantAt(league, entrant).id] : []));
  return ids.filter((id) => !isForgotten(id));
}

export function roundName({ terms, rounds }: League, round: number, outOf = true): string {
  const last = Math.max(...rounds);
  const late = terms.format === "knockout" ? ["Final", "Semi-finals", "Quarter-finals"][last - round] : undefined;
  return late ?? `Round ${round}${outOf ? ` of ${last}` : ""}`;
}

export function divisionName({ rounds }: League, division: number): string {
  return rounds.length > 1 ? `Division ${division + 1}` : "";
}

/** "1½" */
export function halves(games: number): string {
  return String(games).replace(/^0\.5|\.5/, "½");
}

export function pairingLine(league: League, pairing: Pairing): string {
  const [first] = pairing.players;
  const own = showingOf(league, pairing, first);
  if (own.opponent === null) return `${who(league, first)} has a bye`;
  const turned = own.result === "lost";
  const { result, games, vp } = turned ? showingOf(league, pairing, own.opponent) : own;
  const [a, b] = (turned ? [own.opponent, first] : [first, own.opponent]).map((each) => who(league, each));
  const score = games.map(halves).join("–");
  if (result === "playing") return `${a} v ${b}${games[0] + games[1] > 0 ? `, ${score} so far` : ""}`;
  if (result === "void") return `${a} v ${b}: void`;
  if (result === "drawn") return `${a} drew with ${b}, ${score}`;
  const tieBreak = vp[0] > vp[1] ? ` and ${vp.join("–")} on VP` : ", on the tie-break";
  return `${a} beat ${b}, ${score}${games[0] === games[1] ? tieBreak : ""}`;
}

export function fixtureWords(league: League, { round }: Pairing, { players }: Fixture): string {
  return `${who(league, players[0])} v ${who(league, players[1])}, round ${round}`;
}
