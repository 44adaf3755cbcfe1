import { uniq } from "es-toolkit";
import { takeSpot } from "../../tabletop/destinations.ts";
import type { OrderReader } from "../../tabletop/order-words.ts";
import { runsOf } from "../../tabletop/words.ts";
import type { Battle, Party, Place } from "./battle.ts";
import { isParty } from "./orders.ts";
import { comingPhrase, KEYWORDS, TAPE } from "./vocabulary.ts";

/** Words that people put beside a name or a number. */
const RANKS = [
  "unit",
  "units",
  "element",
  "elements",
  "platoon",
  "troop",
  "company",
  "co",
  "battalion",
  "tank",
  "tanks",
];

const JOINERS = [",", "and", "&", "+"];

/** Elements by number, or by the unit's name if they are the whole of it. */
export function partyOf(battle: Battle, ids: readonly number[]): Party {
  const unit = battle.unit(ids[0] ?? 0);
  const whole = ids.length === unit.ids.length && unit.ids.every((id) => ids.includes(id));
  return whole && ids.length > 1 ? unit : { text: runsOf(ids).join(" "), side: unit.side, ids: [...ids] };
}

function takeOne(battle: Battle, reader: OrderReader): Party | Place | undefined {
  const whole = reader.takeWhole(battle.names);
  if (!whole) reader.skip(...RANKS, "enemy");
  const ids = whole ? undefined : reader.takeRun();
  if (!ids) {
    const named = whole ?? (comingPhrase(reader, KEYWORDS) ? undefined : reader.takeFrom(battle.names));
    if (named) reader.skip(...RANKS);
    return named;
  }
  const unknown = ids.find((id) => id < 1 || id > battle.size);
  if (unknown !== undefined) throw reader.refusal(`there is no element ${unknown}. They run from 1 to ${battle.size}.`);
  const sides = uniq(ids.map((id) => battle.unit(id).side));
  if (sides.length > 1) throw reader.refusal(`${runsOf(ids).join(" ")} has elements of both sides.`);
  return { text: "", side: battle.unit(ids[0] ?? 0).side, ids };
}

/** Takes a place's name, or a list of one side's units, formations and numbers. */
export function takeNamed(battle: Battle, reader: OrderReader): Party | Place | undefined {
  const first = takeOne(battle, reader);
  if (!first || !isParty(first)) return first;
  const parts = [first];
  for (;;) {
    const joined = JOINERS.includes(reader.peek());
    reader.skip(...JOINERS);
    // Only a number or a whole name goes on with the list: the start of a word is more likely a verb.
    const known = /^\d+$/.test(reader.peek()) || comingPhrase(reader, battle.names);
    if (typeof known === "object" && !isParty(known.meaning)) break;
    const next = known ? takeOne(battle, reader) : undefined;
    if (!next || !isParty(next)) break;
    if (next.side !== first.side) {
      throw reader.refusal(`${next.text || next.ids[0]} is on the other side. Put “fire” or “attack” before a target.`);
    }
    const last = parts.at(-1);
    // Reports call an element "Alpha 3", so a number straight after a name picks from that unit.
    if (last?.text && !next.text && !joined) {
      const stranger = next.ids.find((id) => !last.ids.includes(id));
      if (stranger !== undefined)
        throw reader.refusal(`${stranger} is not in ${last.text}. For both, put a comma between them.`);
      parts.pop();
    }
    parts.push(next);
  }
  const names = uniq(parts.map(({ text }) => text).filter(Boolean));
  const numbers = runsOf(uniq(parts.flatMap(({ text, ids }) => (text ? [] : ids))));
  return { text: [...numbers, ...names].join(" "), side: first.side, ids: uniq(parts.flatMap(({ ids }) => ids)) };
}

/** Takes a square, an exact point, a place or some elements. */
export function takeSubject(battle: Battle, reader: OrderReader): Party | Place | undefined {
  const spot = takeSpot(reader, battle.grid, TAPE);
  return spot ? { text: spot.text, at: spot.at } : takeNamed(battle, reader);
}
