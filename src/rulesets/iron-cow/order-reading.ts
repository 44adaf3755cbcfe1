import { COMPASS, type Compass, takeLength } from "../../tabletop/destinations.ts";
import { OrderReader, type Vocabulary } from "../../tabletop/order-words.ts";
import type { Side } from "../../tabletop/sides.ts";
import type { Battle, Party, Place } from "./battle.ts";
import { takeNamed, takeSubject } from "./naming.ts";
import { type AdviceRequest, type Facing, type Goal, isParty, type MoveOrder, type Order, staysPut } from "./orders.ts";
import { comingPhrase, EVERYONE, KEYWORDS, MANNERS, SUPPORT, TAPE, VERBS, type Verb } from "./vocabulary.ts";

const SOMEWHERE = "a square such as F4, a place or a point such as 350,420";
const A_VERB = "an order such as “to F4”, “fire 12”, “dig in” or “halt”";
const PREPOSITIONS = ["to", "at", "on", "onto", "in", "into", "towards", "toward", "for", "square"];

/** Reads one line, which may hold several orders to the same elements: "Alpha to F4 and fire Kilo". */
class Line {
  readonly #battle: Battle;
  readonly #side: Side;
  readonly #reader: OrderReader;
  /** Where some elements are, for an order that names them in place of a point. */
  readonly #locate: (party: Party) => Place;

  constructor(battle: Battle, side: Side, text: string, locate: (party: Party) => Place) {
    this.#battle = battle;
    this.#side = side;
    this.#reader = new OrderReader(text);
    this.#locate = locate;
  }

  read(): (Order | AdviceRequest)[] {
    const reader = this.#reader;
    const orders = this.#support() ?? this.#commands();
    reader.finish(KEYWORDS, this.#battle.names);
    return orders;
  }

  /** A name that starts with a word of the language, such as North Road, is still a name. */
  get #atName(): boolean {
    const length = (words: Vocabulary<unknown>) => comingPhrase(this.#reader, words)?.length ?? 0;
    return length(this.#battle.names) > length(KEYWORDS);
  }

  #support(): Order[] | undefined {
    const reader = this.#reader;
    if (this.#atName) return undefined;
    if (reader.take("pass")) return [{ slot: "move", who: this.#battle.armies[this.#side], goal: { kind: "halt" } }];
    const cancelled = reader.take("no", "cancel");
    reader.skip("call", "in", "an", "plot");
    const slot = reader.takeWhole(SUPPORT);
    if (!slot && cancelled) throw reader.puzzled("“artillery” or “airstrike”", SUPPORT);
    if (!slot) return undefined;
    if (cancelled || reader.take("cancel", "off", "none")) return [{ slot }];
    reader.skip("strike", "barrage", "fire");
    return [slot === "artillery" ? { slot, place: this.#place() } : { slot, target: this.#party("enemy") }];
  }

  #commands(): (Order | AdviceRequest)[] {
    const reader = this.#reader;
    let first = this.#atName ? undefined : reader.takeWhole(VERBS);
    const everyone = this.#atName ? undefined : reader.takeWhole(EVERYONE);
    if (everyone === "rest") {
      if ((first ?? reader.takeFrom(VERBS)) !== "as advised") throw reader.puzzled("“as advised”", VERBS);
      return [{ slot: "advice", who: "rest" }];
    }
    const who = everyone ? this.#battle.armies[this.#side] : this.#party("own");
    const orders: (Order | AdviceRequest)[] = [];
    do {
      reader.skip(",", "-", "and", "then");
      orders.push(this.#command(who, first ?? this.#verb()));
      first = undefined;
      reader.skip(",", "and");
    } while (!reader.done);
    if (orders.filter(({ slot }) => slot === "move").length > 1) {
      throw reader.refusal("that is two moves. For a route, write it like “Alpha to F4 via E6”.");
    }
    return orders;
  }

  #verb(): Verb {
    const reader = this.#reader;
    if (this.#atName || comingPhrase(reader, COMPASS) || /^[a-z]\d+$/.test(reader.peek())) return "to";
    if (reader.take("at")) return "to";
    const verb = reader.takeFrom(VERBS);
    if (!verb) throw reader.puzzled(A_VERB, KEYWORDS, this.#battle.names);
    return verb;
  }

  #command(who: Party, verb: Verb): Order | AdviceRequest {
    const reader = this.#reader;
    switch (verb) {
      case "as advised":
        return { slot: "advice", who };
      case "deploy":
        return { slot: "deploy", who, place: this.#place() };
      case "face":
        return { slot: "face", who, face: this.#facing() };
      case "hold fire":
        return { slot: "fire", who, at: "hold" };
      case "fire":
        reader.skip("at", "on");
        return { slot: "fire", who, at: reader.done || reader.take("will", "freely") ? "will" : this.#party("enemy") };
      case "dismount":
        return { slot: "transport", who, verb };
      case "mount": {
        const named = !reader.done && !["and", ",", "then", "to"].includes(reader.peek());
        return { slot: "transport", who, verb, carriers: named ? this.#party("own") : undefined };
      }
      case "attack":
      case "flank":
      case "escort":
      case "follow":
      case "to":
        return this.#move(who, this.#goal(verb));
      case "fall back":
        return this.#move(who, reader.peek() === "to" ? this.#goal("to") : { kind: verb });
      default: {
        if (!reader.take("at", "in", "on") && !this.#atName) return this.#move(who, { kind: verb });
        const order = this.#move(who, this.#goal("to"));
        return verb === "halt" ? order : { ...order, onArrival: verb };
      }
    }
  }

  #goal(verb: "to" | "follow" | "attack" | "flank" | "escort"): Goal {
    const reader = this.#reader;
    const { names, depots } = this.#battle;
    reader.skip(...PREPOSITIONS);
    if (verb === "follow" && !this.#atName && reader.take("road", "roads")) {
      return { kind: "place", place: this.#place(), via: [], byRoad: true };
    }
    const heading = verb === "to" ? this.#heading() : undefined;
    if (heading) return heading;
    const named = takeSubject(this.#battle, reader);
    if (!named)
      throw reader.puzzled(verb === "to" ? SOMEWHERE : "a unit's name or an element's number", names, COMPASS);
    if (isParty(named)) {
      const own = named.side === this.#side;
      if (own && (verb === "attack" || verb === "flank")) throw reader.refusal(`${named.text} is on your own side.`);
      if (!own && verb === "escort") throw reader.refusal(`${named.text} is the enemy's. Try “attack ${named.text}”.`);
      return { kind: own ? "escort" : verb === "flank" ? verb : "attack", party: named };
    }
    if (verb === "flank") throw reader.refusal(`${named.text} is a place. Name an enemy unit to flank.`);
    if (verb !== "follow" || !named.isRoad) return { kind: "place", place: named, via: [], byRoad: verb === "follow" };
    const place = reader.done ? depots[this.#side] : this.#place();
    if (!place) throw reader.puzzled("an end, such as “to F4”");
    return { kind: "place", place, via: [named], byRoad: true };
  }

  /** "north 200", "200 mm north", or "north" for one whole move. */
  #heading(): Goal | undefined {
    const reader = this.#reader;
    const length = () => {
      const taken = takeLength(reader, TAPE);
      return taken !== undefined && reader.take("cm") ? taken * 10 : taken;
    };
    const unitsFollow = [...TAPE.units, "cm"].includes(reader.peek(1)) || COMPASS.whole([reader.peek(1)], 0);
    const before = /^\d/.test(reader.peek()) && unitsFollow ? length() : undefined;
    // "E 6" is a square, as nobody moves 6 mm.
    const square = reader.peek().length === 1 && /^\d+$/.test(reader.peek(1)) && Number(reader.peek(1)) <= 25;
    const compass: Compass | undefined = this.#atName || square ? undefined : reader.takeWhole(COMPASS);
    if (!compass && before !== undefined) throw reader.puzzled("a direction, such as “north”", COMPASS);
    return compass && { kind: "heading", compass, length: before ?? length() };
  }

  #move(who: Party, goal: Goal): MoveOrder {
    const reader = this.#reader;
    const order: MoveOrder = { slot: "move", who, goal };
    for (;;) {
      reader.skip(",", "and");
      const manner = reader.takeWhole(MANNERS);
      if (manner === "slowly") order.slowly = true;
      else if (manner && goal.kind !== "place")
        throw reader.refusal(`“${manner}” needs a destination, such as “to F4”.`);
      else if (manner === "via" && goal.kind === "place") goal.via.push(this.#place());
      else if (manner && goal.kind === "place") goal.byRoad = true;
      else if (reader.take("face", "facing")) order.face = this.#facing();
      else if (goal.kind === "place" && reader.take("then")) {
        if (!this.#sequel(order, goal)) return order;
      } else if (!staysPut(goal) && reader.peek() === "dig" && reader.takeWhole(VERBS)) order.onArrival = "dig in";
      else return order;
    }
  }

  /** What follows "then": something to do on arrival, or a further destination. Anything else is an order of its own. */
  #sequel(order: MoveOrder, goal: Goal & { kind: "place" }): boolean {
    const reader = this.#reader;
    const verb = comingPhrase(reader, VERBS)?.meaning;
    if (verb === "dig in" || verb === "dismount" || verb === "ambush") order.onArrival = verb;
    else if (verb !== undefined && verb !== "to") return false;
    reader.takeWhole(VERBS);
    if (verb === undefined || verb === "to") {
      goal.via.push(goal.place);
      goal.place = this.#place();
    }
    return true;
  }

  #facing(): Facing {
    const reader = this.#reader;
    reader.skip(...PREPOSITIONS, "face");
    const facing = (this.#atName ? undefined : reader.takeWhole(COMPASS)) ?? takeSubject(this.#battle, reader);
    if (!facing) throw reader.puzzled("a direction, a square or a unit to face", COMPASS, this.#battle.names);
    return facing;
  }

  #place(): Place {
    this.#reader.skip(...PREPOSITIONS);
    const named = takeSubject(this.#battle, this.#reader);
    if (!named) throw this.#reader.puzzled(SOMEWHERE, this.#battle.names);
    return isParty(named) ? this.#locate(named) : named;
  }

  #party(whose: "own" | "enemy"): Party {
    const reader = this.#reader;
    const { names, armies } = this.#battle;
    reader.skip("at", "on", "in", "into", "my");
    const named = takeNamed(this.#battle, reader);
    const wanted = `${whose === "own" ? "one of your units" : "an enemy unit"}, or an element's number`;
    if (!named) throw reader.puzzled(wanted, names, VERBS, SUPPORT);
    if (!isParty(named)) throw reader.refusal(`${named.text} is a place. That needs ${wanted}.`);
    if ((named.side === this.#side) === (whose === "own")) return named;
    const { ids } = armies[this.#side];
    const yours = `Your elements are ${ids[0]} to ${ids.at(-1)}`;
    throw reader.refusal(`${named.text} is ${whose === "own" ? "the enemy's" : "on your own side"}. ${yours}.`);
  }
}

export function parseOrders(battle: Battle, side: Side, line: string, locate: (party: Party) => Place) {
  return new Line(battle, side, line, locate).read();
}
