import { stringify } from "csv-stringify/sync";
import { refereeFor } from "../matches/scenarios.ts";
import { SIDES } from "../tabletop/sides.ts";
import { entrantAt, type League, scenarioOf } from "./league.ts";
import { standingsOf } from "./standings.ts";

type Cell = string | number | undefined;

/** A spreadsheet reads `007`, `1-2`, `May 5` and `TRUE` as values, even in quotes. An apostrophe keeps them text. */
const LOOKS_LIKE_A_VALUE =
  /^(?:[\d$£€(.#]|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d)/i;

/** The byte-order mark is what makes Excel read it as UTF-8. */
function csv(rows: Cell[][]): Buffer {
  const cast = { string: (text: string) => (LOOKS_LIKE_A_VALUE.test(text) ? `'${text}` : text) };
  return Buffer.from(
    stringify(rows, { bom: true, escape_formulas: true, quoted_string: true, record_delimiter: "windows", cast }),
  );
}

export function standingsCsv(league: League): Buffer {
  const divisions = league.rounds.length > 0 ? [...league.rounds.keys()] : [0];
  const rows = divisions.flatMap((division) =>
    standingsOf(league, division).map((row) => {
      const { name, withdrawn } = entrantAt(league, row.entrant);
      const { rank, points, won, drawn, lost, byes, opponents, headToHead, gamesWon, vp } = row;
      const record = [points, won, drawn, lost, byes, opponents, headToHead, gamesWon, vp];
      return [division + 1, rank, name, row.entrant + 1, ...record, withdrawn ?? undefined];
    }),
  );
  const record = ["Points", "Won", "Drawn", "Lost", "Byes", "Opponents' points", "Head to head", "Games won"];
  return csv([["Division", "Rank", "Player", "Seed", ...record, "VP difference", "Withdrawn"], ...rows]);
}

export function gamesCsv(league: League): Buffer {
  const nameOf = (entrant: number) => entrantAt(league, entrant).name;
  const rows = league.pairings.flatMap(({ round, division, players: [first], fixtures, struck }): Cell[][] => {
    const scenario = scenarioOf(league.terms, round);
    const { sides } = refereeFor(scenario);
    const place = [division + 1, round, scenario.name];
    if (fixtures.length === 0) return [[...place, nameOf(first), ...Array(6), "bye", ...Array(2)]];
    return fixtures.map(({ id, players, verdict, rulings }) => [
      ...place,
      ...SIDES.flatMap((side) => [nameOf(players[side]), sides[side], verdict?.score[side]]),
      verdict && verdict.winner !== null ? nameOf(players[verdict.winner]) : undefined,
      struck ? "struck out" : (verdict?.how ?? "unfinished"),
      rulings.map(({ kind, reason }) => `${kind}: ${reason}`).join(" / ") || undefined,
      id,
    ]);
  });
  const sides = ["First", "Second"].flatMap((side) => [`${side} player`, `${side} side`, `${side} VP`]);
  return csv([["Division", "Round", "Scenario", ...sides, "Winner", "Decided", "Rulings", "Game"], ...rows]);
}
