import { COMPASS, takeLength } from "../../tabletop/destinations.ts";
import type { OrderReader } from "../../tabletop/order-words.ts";
import { TAPE } from "./measures.ts";
import type { FigureOrder, Step } from "./orders.ts";
import { LIST_WORDS, readTarget, takeFigures, takeTarget } from "./parse-names.ts";
import type { Table } from "./table.ts";
import { BOOTY_WORDS, LANDMARKS, MOVE_WORDS, VERBS } from "./vocabulary.ts";

export const AFTER_NAMES = VERBS.and(COMPASS);
const MOST_STEPS = 6;

type Deed = FigureOrder extends infer Each ? (Each extends FigureOrder ? Omit<Each, "who"> : never) : never;

/** What follows the names: steps joined by "then", and a shot or an action joined by "and". */
export function readDeeds(reader: OrderReader, table: Table): Deed[] {
  const steps: Step[] = [];
  const others: Deed[] = [];
  do {
    const then = reader.take("then");
    const deed = readDeed(reader, table);
    if (!("kind" in deed)) steps.push(deed);
    else if (deed.kind === "action" && deed.step !== "drop" && (then || reader.peek() === "then")) {
      steps.push(deed.step);
    } else others.push(deed);
    reader.skip(...LIST_WORDS);
  } while (!reader.done);
  if (steps.length > MOST_STEPS) throw reader.refusal(`an order can have at most ${MOST_STEPS} steps.`);
  return steps.length > 0 ? [{ kind: "move", steps }, ...others] : others;
}

function readDeed(reader: OrderReader, table: Table): Step | Deed {
  reader.skip(...MOVE_WORDS);
  if (/^[ensw]$/.test(reader.peek()) && /^\d+$/.test(reader.peek(1))) {
    const [letter, number] = [reader.peek(), reader.peek(1)];
    const compass = reader.takeWhole(COMPASS);
    throw reader.refusal(
      `write “${compass} ${number}” for inches, or “to ${letter.toUpperCase()}${number}” for the square.`,
    );
  }
  if (/^\d/.test(reader.peek()) && reader.peek(1) !== ",") {
    const length = takeLength(reader, TAPE);
    reader.skip("to");
    const compass = reader.takeFrom(COMPASS);
    if (!compass) throw reader.puzzled("a direction, as in “6 north”", COMPASS);
    return { verb: "go", compass, length };
  }
  const verb = reader.takeFrom(AFTER_NAMES, table.names);
  switch (verb) {
    case "to": {
      const further = reader.takeWhole(AFTER_NAMES.and(table.names));
      if (further === undefined) return { verb, target: readTarget(reader, table) };
      if (typeof further !== "string" || further === "ship" || further === "shore") {
        reader.skip("band");
        return { verb, target: further };
      }
      const deed = readAfter(further, reader, table);
      return "kind" in deed && deed.kind === "action" && deed.step !== "drop" ? deed.step : deed;
    }
    case undefined: {
      const target = takeTarget(reader, table);
      if (target) return { verb: "to", target };
      throw reader.puzzled("something to do, such as to, attack, seize, shoot, burn or stay", AFTER_NAMES, table.names);
    }
    default:
      return readAfter(verb, reader, table);
  }
}

type Verb = (typeof AFTER_NAMES.entries)[number][1];

function readAfter(verb: Verb, reader: OrderReader, table: Table): Step | Deed {
  switch (verb) {
    case "to":
      return { verb, target: readTarget(reader, table) };
    case "board":
      reader.takeWhole(LANDMARKS);
      return { verb: "to", target: "ship" };
    case "attack": {
      const figures = takeFigures(reader, table, AFTER_NAMES.and(LANDMARKS));
      if (figures.length > 0) return { verb, figures, alone: reader.take("alone") };
      const target = reader.takeFrom(table.names);
      if (target) return { verb: "to", target };
      throw reader.puzzled("an enemy Leader's name or a man's number", table.leaderNames);
    }
    case "seize": {
      reader.skip("all");
      const word = reader.takeFrom(BOOTY_WORDS, table.names);
      const from = reader.take("at", "from", "in");
      const target = from ? readTarget(reader, table) : word ? undefined : takeTarget(reader, table);
      if (!word && !target && !reader.done && reader.peek() !== "then") {
        throw reader.puzzled("the princess, slaves, cattle or a place", BOOTY_WORDS, table.names);
      }
      if (target === "ship") return { verb: "to", target };
      return { verb, ...(word && word !== "booty" && { booty: word }), ...(target && { target }) };
    }
    case "burn":
    case "douse": {
      reader.skip("down", "fire", "at");
      const target = reader.takeFrom(table.names);
      if (typeof target === "object" && "place" in target)
        return { kind: "action", step: { verb, place: target.place } };
      if (target) throw reader.refusal("only a place's buildings can burn.");
      throw reader.puzzled("a place with a building", table.names);
    }
    case "drop":
      reader.skip("booty", "all", "everything", "loot");
      return { kind: "action", step: "drop" };
    case "shoot": {
      reader.skip("at");
      const target = takeTarget(reader, table);
      if (target === "ship") return { kind: "shot", target };
      if (typeof target === "object" && "figure" in target) return { kind: "shot", target: target.figure };
      if (target) throw reader.refusal("an archer shoots at a figure: give its number or name.");
      throw reader.puzzled("an enemy's number or name", table.leaderNames);
    }
    case "hold":
      return { kind: "shot", target: "hold" };
    case "stay":
      reader.skip("put", "still", "here");
      return { verb };
    default: {
      const length = takeLength(reader, TAPE);
      return { verb: "go", compass: verb, ...(length !== undefined && { length }) };
    }
  }
}
