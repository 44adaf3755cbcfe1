import { sumBy } from "es-toolkit";
import { enemyOf, type Side } from "../tabletop/sides.ts";
import type { Fixture, League, Pairing, Verdict } from "./league.ts";

/** A pairing from one player's point of view. */
export interface Showing {
  opponent: number | null;
  result: "won" | "drawn" | "lost" | "bye" | "void" | "playing";
  /** Each is this player's and then the opponent's. A drawn game counts half. */
  games: [number, number];
  vp: [number, number];
}

export const VOID: Verdict = { winner: null, score: [0, 0], how: "void" };

/** A game that is given, not won, carries no VP. */
export function givenTo(winner: Side, how: "forfeit" | "awarded" | "resigned"): Verdict {
  return { winner, score: [0, 0], how };
}

function sideIn({ players }: Fixture, entrant: number): Side {
  return players[0] === entrant ? 0 : 1;
}

/** Whether the next round may be paired, as far as this one goes. */
export function isSettled({ fixtures }: Pairing): boolean {
  return fixtures.every(({ verdict, dispute }) => verdict && !dispute);
}

function tally({ fixtures }: Pairing, entrant: number) {
  const counted = fixtures.flatMap((fixture) =>
    fixture.verdict && fixture.verdict.how !== "void" ? [{ ...fixture.verdict, side: sideIn(fixture, entrant) }] : [],
  );
  const conceded = counted.filter(
    ({ winner, side, how }) => winner === enemyOf(side) && how !== "played" && how !== "deadline",
  );
  return {
    counted: counted.length,
    games: sumBy(counted, ({ winner, side }) => (winner === null ? 0.5 : Number(winner === side))),
    conceded: conceded.length,
    vp: sumBy(counted, ({ score, side }) => score[side]),
  };
}

/**
 * On games, and then on VP. Between the two comes who played their lost game out: otherwise the winner of one game
 * could resign the other before any VP were scored. A knockout needs a winner, so there the higher seed has the tie.
 */
export function showingOf({ terms }: League, pairing: Pairing, entrant: number): Showing {
  const opponent = pairing.players[0] === entrant ? pairing.players[1] : pairing.players[0];
  if (opponent === null) return { opponent, result: "bye", games: [0, 0], vp: [0, 0] };
  const [own, other] = [tally(pairing, entrant), tally(pairing, opponent)];
  const showing = (result: Showing["result"]): Showing => {
    return { opponent, result, games: [own.games, other.games], vp: [own.vp, other.vp] };
  };
  if (pairing.fixtures.some(({ verdict }) => !verdict)) return showing("playing");
  const bySeed = terms.format === "knockout" ? opponent - entrant : 0;
  const lead = own.games - other.games || other.conceded - own.conceded || own.vp - other.vp || bySeed;
  if (lead !== 0) return showing(lead > 0 ? "won" : "lost");
  return showing(own.counted > 0 ? "drawn" : "void");
}

export function winnerOf(league: League, pairing: Pairing): number | null {
  const [first] = pairing.players;
  const { result, opponent } = showingOf(league, pairing, first);
  if (result === "won" || result === "bye") return first;
  return result === "lost" ? opponent : null;
}
