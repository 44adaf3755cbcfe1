import { range } from "es-toolkit";
import { bracketPlaces } from "../../leagues/formats.ts";
import { entrantAt, type League, standing, titleOf } from "../../leagues/league.ts";
import { type Showing, showingOf } from "../../leagues/results.ts";
import type { Row } from "../../leagues/standings.ts";
import { draw } from "../../render/studio.ts";
import type { Bracket, BracketLine, CrossTable, Fortune } from "../../tabletop/diagrams.ts";
import { halves, roundName } from "./words.ts";

/** As many as a phone can read, down a table, across it, or down a bracket. */
export const PAGE_ROWS = 16;
const MOST_ROUND_COLUMNS = 7;
const BRACKET_ROUNDS = Math.log2(PAGE_ROWS);

const MARKS: Record<Showing["result"], { text: string; fortune: Fortune }> = {
  won: { text: "W", fortune: "won" },
  drawn: { text: "D", fortune: "drawn" },
  lost: { text: "L", fortune: "lost" },
  bye: { text: "bye", fortune: "drawn" },
  void: { text: "–", fortune: "none" },
  playing: { text: "v", fortune: "pending" },
};
const BLANK = { text: "", fortune: "none" } as const;

async function namesIn(league: League) {
  const entrants = league.entrants.map(({ name, username }, index) => [name, username, `Seed ${index + 1}`]);
  const [title = "", ...names] = await draw("legibleNames", [[titleOf(league), "League"], ...entrants]);
  return { title, nameOf: (entrant: number) => names[entrant] ?? "" };
}

/** `shown` is the page's part of `all`. Where everyone meets and all fit, the columns are opponents; otherwise rounds. */
export async function crossTable(
  league: League,
  all: readonly Row[],
  shown: readonly Row[],
  round: number,
  subtitle: string,
): Promise<CrossTable> {
  const { title, nameOf } = await namesIn(league);
  const { format } = league.terms;
  const byOpponent = format === "round-robin" && all.length <= PAGE_ROWS;
  const ranks = new Map<number | null, number>(all.map(({ entrant, rank }) => [entrant, rank]));
  const met = ({ showings }: Row) => showings.slice(-MOST_ROUND_COLUMNS);
  const rounds = range(Math.max(1, round - MOST_ROUND_COLUMNS + 1), round + 1);
  const latest = format === "round-robin" ? range(Math.max(0, ...shown.map((row) => met(row).length))) : undefined;
  const against = (showing: Showing | undefined) => {
    const mark = showing ? MARKS[showing.result] : BLANK;
    return { ...mark, text: `${mark.text} ${ranks.get(showing?.opponent ?? null) ?? ""}` };
  };
  const cellsOf = (row: Row) => {
    if (!byOpponent && latest) return latest.map((index) => against(met(row)[index]));
    if (!byOpponent) return rounds.map((each) => against(row.showings.find((showing) => showing.round === each)));
    return all.map(({ entrant }) => {
      const showing = row.showings.find(({ opponent }) => opponent === entrant);
      return entrant === row.entrant ? null : showing ? MARKS[showing.result] : BLANK;
    });
  };
  const rows = shown.map((row) => {
    const [name, { withdrawn }] = [nameOf(row.entrant), entrantAt(league, row.entrant)];
    const total = String(format === "ladder" ? row.won : row.points);
    return { rank: row.rank, name, faded: !!withdrawn, cells: cellsOf(row), total };
  });
  const numbered = latest?.map(() => "") ?? rounds.map((each) => `R${each}`);
  return {
    title,
    subtitle,
    columns: byOpponent ? all.map(({ rank }) => String(rank)) : numbered,
    totals: format === "ladder" ? "Won" : "Pts",
    key: `W won · D drew · L lost · v playing. ${byOpponent ? "Each column" : "Each number"} is an opponent's place.`,
    rows,
    alt: `${titleOf(league)}. ${subtitle}. ${rows.map(({ rank, name, total }) => `${rank}: ${name}, ${total}.`).join(" ")}`,
  };
}

/** A big bracket is shown in sections of 16 players, from the round before the one that is being played. */
export function bracketSections({ rounds: [last = 0] }: League, round: number): { first: number; count: number } {
  const first = Math.max(1, Math.min(round - 1, last - BRACKET_ROUNDS + 1));
  return { first, count: Math.ceil(2 ** (last - first + 1) / PAGE_ROWS) };
}

/** The entrants who begin in a section. */
export function playersInSection(league: League, round: number, section: number): (number | null | undefined)[] {
  const places = bracketPlaces(league, bracketSections(league, round).first);
  return places.slice(section * PAGE_ROWS, (section + 1) * PAGE_ROWS);
}

export async function bracket(league: League, round: number, section: number, subtitle: string): Promise<Bracket> {
  const { title, nameOf } = await namesIn(league);
  const { first } = bracketSections(league, round);
  const last = Math.min(league.rounds[0] ?? 0, first + BRACKET_ROUNDS - 1);
  const rounds = range(first, last + 1).map((each) => {
    const places = bracketPlaces(league, each);
    const drawn = standing(league).filter((pairing) => pairing.round === each);
    const lineAt = (place: number): BracketLine | null => {
      const entrant = places[place];
      if (entrant === undefined) return null;
      if (entrant === null) return { name: "bye", score: "", fortune: "none" };
      const name = nameOf(entrant);
      const pairing = drawn.find(({ players }) => players.includes(entrant));
      const { result, games } = pairing ? showingOf(league, pairing, entrant) : { result: "playing", games: [0, 0] };
      const fortune = result === "playing" ? "pending" : result === "lost" ? "lost" : "won";
      const [own = 0, other = 0] = games;
      return { name, score: own + other > 0 ? halves(own) : "", fortune };
    };
    const count = 2 ** (last - each);
    const slots = range(section * count, (section + 1) * count);
    const ties = slots.map((slot): Bracket["rounds"][number]["ties"][number] => [
      lineAt(slot * 2),
      lineAt(slot * 2 + 1),
    ]);
    return { name: roundName(league, each, false), ties };
  });
  const told = rounds.map(({ name, ties }) => {
    const known = ties.filter((tie) => tie.some(Boolean));
    return `${name}: ${known.map((tie) => tie.map((line) => line?.name ?? "undecided").join(" v ")).join(", ") || "to come"}.`;
  });
  return {
    title,
    subtitle,
    rounds,
    alt: `${titleOf(league)}. ${told.join(" ")}`,
  };
}
