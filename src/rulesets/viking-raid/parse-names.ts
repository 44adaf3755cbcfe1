import { uniq } from "es-toolkit";
import { takeSpot } from "../../tabletop/destinations.ts";
import type { OrderReader, Vocabulary } from "../../tabletop/order-words.ts";
import { TAPE } from "./measures.ts";
import type { Target } from "./orders.ts";
import type { Table } from "./table.ts";

export const LIST_WORDS = [",", "and", "&", "+"];

/** Takes a man's number or a run of them, as ids. */
export function takeMen(reader: OrderReader, table: Table): number[] | undefined {
  const numbers = reader.takeRun();
  const stranger = numbers?.find((number) => table.roster[number - 1]?.name !== String(number));
  if (stranger !== undefined) {
    const last = table.roster.findIndex(({ role }) => role === "leader");
    throw reader.refusal(`there is no man ${stranger}. They are numbered 1 to ${last}.`);
  }
  return numbers?.map((number) => number - 1);
}

/** Takes any mix of numbers and Leaders' names. */
export function takeFigures(reader: OrderReader, table: Table, rivals?: Vocabulary<unknown>): number[] {
  const figures: number[] = [];
  for (;;) {
    if (figures.length > 0) reader.skip(...LIST_WORDS, "band", "his", "men");
    if (["then", "at", "alone", "plus"].includes(reader.peek())) break;
    const found = takeMen(reader, table) ?? reader.takeFrom(table.leaderNames, rivals);
    if (found === undefined) break;
    figures.push(...[found].flat());
  }
  return uniq(figures).sort((a, b) => a - b);
}

export function takeTarget(reader: OrderReader, table: Table, rivals?: Vocabulary<unknown>): Target | undefined {
  const spot = takeSpot(reader, table.grid, TAPE);
  if (spot) return spot;
  if (/^\d/.test(reader.peek()) && /^\d/.test(reader.peek(1))) {
    throw reader.refusal(`write an exact point with a comma, as ${reader.peek()},${reader.peek(1)}.`);
  }
  const [figure, another] = takeMen(reader, table) ?? [];
  if (another !== undefined) throw reader.refusal("name one man, not a run of them.");
  const named = figure === undefined ? reader.takeFrom(table.names, rivals) : { figure };
  if (named) reader.skip("band");
  return named;
}

export function readTarget(reader: OrderReader, table: Table): Target {
  const target = takeTarget(reader, table);
  if (!target) throw reader.puzzled("a place, a Leader, a square such as H7 or a point such as 31,22.5", table.names);
  return target;
}
