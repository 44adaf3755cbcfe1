import { COMPASS, takeLength } from "../../tabletop/destinations.ts";
import { OrderReader } from "../../tabletop/order-words.ts";
import { TAPE } from "./measures.ts";
import type { Course, Order, RallyOrder, Who } from "./orders.ts";
import { AFTER_NAMES, readDeeds } from "./parse-deeds.ts";
import { LIST_WORDS, readTarget, takeFigures, takeMen } from "./parse-names.ts";
import type { Table } from "./table.ts";
import { GROUPS, LANDMARKS, MOVE_WORDS, OPENERS, SHIP_VERBS } from "./vocabulary.ts";

/** Reads one line, which may order several Leaders or give a move and a shot. It does not look at the position. */
export function parseOrders(table: Table, line: string): Order[] {
  let orders = table.ordersRead.get(line);
  if (!orders) {
    const reader = new OrderReader(line);
    orders = readOrders(reader, table);
    reader.finish();
    table.ordersRead.set(line, orders);
  }
  return orders;
}

function readOrders(reader: OrderReader, table: Table): Order[] {
  reader.skip(...MOVE_WORDS);
  switch (reader.takeFrom(OPENERS, table.leaderNames.and(GROUPS))) {
    case "cards":
      return [readCards(reader, table)];
    case "mass":
      return [readMass(reader)];
    case "pass":
      return [{ kind: "mass", cards: [] }];
    case "rally":
      return [readRally(reader, table)];
    case "ship":
      return [{ kind: "ship", course: readCourse(reader, table) }];
    case "sail":
      reader.skip("away");
      reader.takeWhole(LANDMARKS);
      return [{ kind: "ship", course: { verb: "sail", regardless: reader.take("regardless", "anyway") } }];
    case "deploy": {
      const whom = readWhom(reader, table);
      reader.skip("at", "to", "on", "in", "by", "near", "below");
      const target = readTarget(reader, table);
      return whom.map((who) => ({ kind: "deploy", who, target }));
    }
    case "cancel":
      return readWhom(reader, table).map((who) => ({ kind: "cancel", who }));
    default: {
      const whom = readWhom(reader, table);
      const deeds = readDeeds(reader, table);
      return whom.flatMap((who) => deeds.map((deed) => ({ ...deed, who })));
    }
  }
}

/** One `Who` for each band named. Men named beside a single Leader join his. */
function readWhom(reader: OrderReader, table: Table): Who[] {
  const leaders: number[] = [];
  const named: Who = { figures: [] };
  const some = () => leaders.length + named.figures.length > 0 || named.group !== undefined;
  for (let afterLeader = false; ; ) {
    reader.skip("band", "his", "men");
    const joined = reader.take(...LIST_WORDS, "with");
    reader.skip(...LIST_WORDS, "his", "men", "man");
    if (["at", "on", "in"].includes(reader.peek()) || (some() && TAPE.units.includes(reader.peek(1)))) break;
    if (afterLeader && !joined) refuseIfLength(reader);
    const men = takeMen(reader, table);
    const found = men ?? reader.takeFrom(table.leaderNames.and(GROUPS), some() ? AFTER_NAMES : undefined);
    if (found === undefined) break;
    afterLeader = typeof found === "number";
    if (typeof found === "string") named.group = found;
    else if (typeof found !== "number") named.figures.push(...found);
    else if (reader.take("alone", "only")) named.figures.push(found);
    else leaders.push(found);
  }
  if (!some()) {
    const example = `${table.leaderNames.entries[0]?.[0]} to ${table.places[0]?.name}`;
    throw reader.puzzled(`a Leader's name or a man's number first, as in “${example}”`, table.leaderNames, OPENERS);
  }
  reader.take("alone");
  named.figures = [...new Set(named.figures)].sort((a, b) => a - b);
  const bands = [...new Set(leaders)].map((leader): Who => ({ leader, figures: [] }));
  if (bands.length === 1 && !named.group && !named.figures.some((id) => table.bands.has(id))) {
    return [{ leader: leaders[0], figures: named.figures }];
  }
  return named.figures.length > 0 || named.group ? [...bands, named] : bands;
}

/** In “Eric 6 north”, the 6 could be inches or a man. */
function refuseIfLength(reader: OrderReader): void {
  const [number, way] = [reader.peek(), reader.peek(1)];
  if (/^\d+$/.test(number) && COMPASS.whole([way], 0) && !/^\d/.test(reader.peek(2))) {
    throw reader.refusal(`write “${way} ${number}” for inches, or “with ${number} ${way}” for the man.`);
  }
}

function readCards(reader: OrderReader, table: Table): Order {
  reader.skip("cards", "card");
  const leaders: number[] = [];
  do {
    const leader = reader.takeFrom(table.leaderNames);
    if (leader === undefined) throw reader.puzzled("the names on two of your Leader cards", table.leaderNames);
    leaders.push(leader);
    if (reader.take("twice")) leaders.push(leader);
    reader.skip(...LIST_WORDS, "card", "cards");
  } while (!reader.done);
  if (leaders.length > 2) throw reader.refusal(`you play two Leader cards in a turn, not ${leaders.length}.`);
  return { kind: "cards", leaders: leaders.sort((a, b) => a - b) };
}

function readMass(reader: OrderReader): Order {
  const cards: number[] = [];
  reader.skip("cards", "card");
  for (let card = reader.takeNumber(); card !== undefined; card = reader.takeNumber()) {
    cards.push(card);
    reader.skip(...LIST_WORDS);
  }
  return { kind: "mass", cards: cards.length > 0 ? cards.sort((a, b) => b - a) : "cheapest" };
}

const RALLY_AT = ["at", "to", "by", "on", "with", "beside", "near", "next"];

function readRally(reader: OrderReader, table: Table): RallyOrder {
  if (reader.take("none", "nobody")) return { kind: "rally", figures: [], plusRouted: false };
  const all = reader.take("all", "everyone", "everybody") || reader.done || RALLY_AT.includes(reader.peek());
  const figures = all ? "all" : takeFigures(reader, table);
  if (figures.length === 0) throw reader.puzzled("“all”, or men's numbers and Leaders' names", table.leaderNames);
  reader.skip("plus", ...LIST_WORDS);
  const order: RallyOrder = { kind: "rally", figures, plusRouted: reader.take("routed") };
  if (reader.done) return order;
  reader.skip(...RALLY_AT);
  const at = reader.takeFrom(table.leaderNames);
  if (at === undefined) throw reader.puzzled("the Leader to rally at", table.leaderNames);
  return { ...order, at };
}

function readCourse(reader: OrderReader, table: Table): Course {
  reader.skip(",", ...MOVE_WORDS);
  const before = takeLength(reader, TAPE);
  if (reader.peek() === "to" && ["east", "west"].includes(reader.peek(1))) reader.next();
  const verb = reader.takeFrom(SHIP_VERBS);
  if (verb === "east" || verb === "west") {
    const length = before ?? takeLength(reader, TAPE);
    return { verb, ...(length !== undefined && { length }) };
  }
  if (!verb || before !== undefined)
    throw reader.puzzled("east, west, reverse, meet, to a square, stay or sail", SHIP_VERBS);
  if (verb === "sail") return { verb, regardless: reader.take("regardless", "anyway") };
  return verb === "to" || (verb === "meet" && !reader.done)
    ? { verb: "to", target: readTarget(reader, table) }
    : { verb };
}
