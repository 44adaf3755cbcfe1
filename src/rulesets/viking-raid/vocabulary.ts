import { COMPASS } from "../../tabletop/destinations.ts";
import { OrderReader, Vocabulary } from "../../tabletop/order-words.ts";

/** Words that begin an order about something other than figures. */
export const OPENERS = Vocabulary.of({
  cards: ["card", "play"],
  mass: ["mm", "mass movement", "mass move"],
  pass: [],
  rally: [],
  ship: ["boat", "longship"],
  sail: ["set sail"],
  deploy: [],
  cancel: [],
});

export const VERBS = Vocabulary.of({
  to: ["towards", "toward", "into", "join", "follow"],
  board: ["boards", "embark"],
  attack: ["attacks", "charge", "charges", "fight", "fights"],
  seize: ["seizes", "take", "takes", "grab", "loot", "capture", "get", "pick up"],
  burn: ["burns", "torch", "set fire to"],
  douse: ["douses", "put out", "extinguish"],
  drop: ["drops"],
  shoot: ["shoots", "fire", "fires"],
  hold: ["holds", "hold fire", "holds fire"],
  stay: ["stays", "wait", "halt", "stop", "stand", "hold position"],
});

/** They add nothing to `to` or a compass point. */
export const MOVE_WORDS = ["move", "moves", "go", "goes", "send", "march", "run", "walk", "advance", "head", "back"];

export const GROUPS = Vocabulary.of({ carriers: ["escorts", "booty carriers"], strays: [], archers: [] });

export const LANDMARKS = Vocabulary.of({ ship: ["boat", "longship", "deck"], shore: ["beach", "coast", "sea"] });

export const BOOTY_WORDS = Vocabulary.of({
  princess: [],
  slave: ["slaves"],
  cattle: ["cow", "cows"],
  prisoner: ["prisoners"],
  booty: ["loot", "all", "everything"],
});

export const SHIP_VERBS = Vocabulary.of({
  east: ["e", "right"],
  west: ["w", "left"],
  reverse: ["turn", "turn around", "turn about", "reverses"],
  sail: ["sails", "set sail", "sail away", "leave", "depart"],
  meet: ["meet booty"],
  stay: ["stays", "wait", "halt", "stop", "hold"],
  to: ["towards", "toward"],
});

const JOINERS = [...MOVE_WORDS, "and", "with", "then", "at", "alone", "only", "band", "men", "none", "plus", "routed"];

/** Whether an order would read the start of this name as something else. */
export function isOrderWord(name: string): boolean {
  const first = new OrderReader(name).peek();
  const vocabularies: Vocabulary<string>[] = [OPENERS, VERBS, GROUPS, LANDMARKS, BOOTY_WORDS, COMPASS];
  return (
    /^([a-z]\d*)?$/.test(first) ||
    JOINERS.includes(first) ||
    vocabularies.some((vocabulary) => {
      const reader = new OrderReader(name);
      return reader.takeWhole(vocabulary) !== undefined && reader.done;
    })
  );
}
