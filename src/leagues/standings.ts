import { sortBy, sumBy } from "es-toolkit";
import { entrantAt, type Format, type League, membersOf, standing } from "./league.ts";
import { type Showing, showingOf, winnerOf } from "./results.ts";

export const POINTS = { won: 3, bye: 3, drawn: 1, lost: 0, void: 0, playing: 0 };

export interface Row {
  entrant: number;
  rank: number;
  points: number;
  /** Pairings. A bye is not among them. */
  won: number;
  drawn: number;
  lost: number;
  byes: number;
  gamesWon: number;
  /** Scored, less conceded. */
  vp: number;
  /** The points of everyone they have met. */
  opponents: number;
  /** The points taken from those on the same total. */
  headToHead: number;
  showings: (Showing & { round: number })[];
}

type Measure = "points" | "opponents" | "headToHead" | "gamesWon" | "vp";

/** More is better. After the last comes the seed. A ladder goes by its rungs alone. */
const RANKED_BY: Record<Format, Measure[]> = {
  swiss: ["points", "opponents", "gamesWon", "vp"],
  "round-robin": ["points", "headToHead", "gamesWon", "vp"],
  knockout: ["points", "gamesWon", "vp"],
  ladder: [],
};

const isDecided = ({ result }: Showing) => result !== "playing" && result !== "void";

function rowOf(entrant: number, showings: Row["showings"]): Row {
  const decided = showings.filter(isDecided);
  const count = (result: Showing["result"]) => decided.filter((each) => each.result === result).length;
  return {
    entrant,
    rank: 0,
    points: sumBy(decided, ({ result }) => POINTS[result]),
    won: count("won"),
    drawn: count("drawn"),
    lost: count("lost"),
    byes: count("bye"),
    gamesWon: sumBy(decided, ({ games }) => games[0]),
    vp: sumBy(decided, ({ vp }) => vp[0] - vp[1]),
    opponents: 0,
    headToHead: 0,
    showings,
  };
}

/** One division's table after a round, worked out from the results alone. Those who have withdrawn come last. */
export function standingsOf(league: League, division: number, round = league.round): Row[] {
  const pairings = standing(league).filter((each) => each.division === division && each.round <= round);
  const order = membersOf(league, division);
  const showings = new Map(order.map((entrant): [number, Row["showings"]] => [entrant, []]));
  for (const pairing of pairings) {
    const players = pairing.players.filter((each) => each !== null);
    for (const each of players) showings.get(each)?.push({ ...showingOf(league, pairing, each), round: pairing.round });
    const winner = league.terms.format === "ladder" ? winnerOf(league, pairing) : null;
    if (winner === null) continue;
    const rung = Math.min(...players.map((each) => order.indexOf(each)));
    order.splice(rung, 0, ...order.splice(order.indexOf(winner), 1));
  }
  const rows = order.map((entrant) => rowOf(entrant, showings.get(entrant) ?? []));
  const points = new Map<number | null, number>(rows.map((row) => [row.entrant, row.points]));
  for (const row of rows) {
    const met = row.showings.filter(isDecided);
    row.opponents = sumBy(met, ({ opponent }) => points.get(opponent) ?? 0);
    row.headToHead = sumBy(met, ({ opponent, result }) => (points.get(opponent) === row.points ? POINTS[result] : 0));
  }
  // Someone who is knocked out and then leaves keeps the place that they earned.
  const gone = (row: Row) => Number(league.terms.format !== "knockout" && !!entrantAt(league, row.entrant).withdrawn);
  const measures = RANKED_BY[league.terms.format].map((measure) => (row: Row) => -row[measure]);
  return sortBy(rows, [gone, ...measures]).map((row, index) => ({ ...row, rank: index + 1 }));
}

/** Nobody, unless the season was played to its end by someone with a point to show for it. */
export function championOf(league: League, division = 0): number | undefined {
  const [top] = league.stage === "finished" ? standingsOf(league, division) : [];
  if (!top || entrantAt(league, top.entrant).withdrawn) return undefined;
  return top.points > 0 ? top.entrant : undefined;
}

/** Who changes places across the line below a division. */
export function exchangeBelow(league: League, division: number): { down: number[]; up: number[] } {
  const [upper, lower] = [standingsOf(league, division), standingsOf(league, division + 1)];
  const present = lower.filter(({ entrant }) => !entrantAt(league, entrant).withdrawn).length;
  const count = Math.min(league.terms.promoted, Math.floor(Math.min(upper.length, lower.length) / 2), present);
  const entrants = (rows: Row[]) => rows.map(({ entrant }) => entrant);
  return { down: entrants(upper.slice(upper.length - count)), up: entrants(lower.slice(0, count)) };
}

/** The players' ids in next season's order of seeding, with promotion and relegation done. */
export function placingsOf(league: League): string[] {
  const order = league.rounds.flatMap((_, division) => standingsOf(league, division).map(({ entrant }) => entrant));
  for (const division of league.rounds.keys()) {
    const { down, up } = exchangeBelow(league, division);
    if (down[0] !== undefined) order.splice(order.indexOf(down[0]), down.length + up.length, ...up, ...down);
  }
  return order.map((entrant) => entrantAt(league, entrant).id);
}
