import { minBy } from "es-toolkit";
import { boxAround, distance, middleOf, type Point, range } from "../../tabletop/geometry.ts";
import { OrderReader } from "../../tabletop/order-words.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Answer } from "../../tabletop/ruleset.ts";
import type { Scene } from "../../tabletop/scene.ts";
import { sentence } from "../../tabletop/words.ts";
import { ARCS, effectOf } from "./chart.ts";
import { whereabouts } from "./describe.ts";
import { notInView } from "./field.ts";
import { bestShot, shotAt } from "./fire.ts";
import { blockage, hindranceTo, lineScene, rangeRings, shotScene } from "./line-of-fire.ts";
import { takeSubject } from "./naming.ts";
import { isParty } from "./orders.ts";
import { closeUp } from "./scenes.ts";
import { type CowEvent, type Element, isOnTable, type Shot } from "./state.ts";
import { rangeTo, type Table } from "./table.ts";
import { CLOSE_UP, heartOf, MARGIN, squadsOn } from "./tokens.ts";
import { callSign, chanceOf, introduced, oddsOf, rangeOf, strengthOf, turnsAway } from "./wording.ts";

const MOST_FIRERS = 6;

/** A place has no members. */
interface Subject {
  text: string;
  at: Point;
  members: Element[];
}

function subjectNamed(table: Table, text: string): Subject {
  const { battle } = table;
  const reader = new OrderReader(text.slice(0, 100));
  const named = takeSubject(battle, reader);
  if (!named) throw reader.puzzled("a unit, an element's number, a place or a square such as F4", battle.names);
  reader.finish();
  if (!isParty(named)) return { ...named, members: [] };
  const known = table.among(named.ids);
  const members = known.filter(isOnTable);
  if (members.length > 0) return { text: named.text, at: middleOf(members.map(({ at }) => at)), members };
  const [only] = known;
  throw only && named.ids.length === 1 ? new Refusal(`${only.id} is ${whereabouts(table, only)}.`) : notInView(named);
}

export function subjects(table: Table): { name: string; detail: string }[] {
  const { battle, position } = table;
  return [
    ...squadsOn(table).map(({ unit, members, at }) => ({
      name: unit.text,
      detail: `${battle.forces[unit.side].name}: ${strengthOf(battle, members)} at ${battle.square(at)}`,
    })),
    ...battle.places.map(({ text, at }) => ({ name: text, detail: `At ${battle.square(at)}` })),
    ...position.elements.filter(isOnTable).map(({ id, at }) => ({
      name: String(id),
      detail: `${battle.unit(id).text}: ${battle.kind(id).name} at ${battle.square(at)}`,
    })),
  ];
}

/** A unit or an element is shown with its range bands. */
export function focus(table: Table, events: readonly CowEvent[], text: string): Scene {
  const { text: name, at, members } = subjectNamed(table, text);
  const points = [at, ...members.map((each) => each.at)];
  const across = { x: CLOSE_UP / 2 - MARGIN / 2, y: CLOSE_UP / 3 - MARGIN / 2 };
  const crop = boxAround(
    [...points, { x: at.x - across.x, y: at.y - across.y }, { x: at.x + across.x, y: at.y + across.y }],
    MARGIN / 2,
  );
  const scene = closeUp(table, events, `Around ${name}`, crop);
  const squad = squadsOn(table).find(
    ({ unit }) => members.length > 0 && members.every(({ id }) => unit.ids.includes(id)),
  );
  const alike = members.filter(
    ({ id }) => squad && (members.length === 1 || table.battle.kind(id) === table.battle.kind(squad.chief.id)),
  );
  if (!squad || alike.length === 0) return scene;
  return { ...scene, rings: [...scene.rings, ...rangeRings(table.battle, heartOf({ ...squad, members: alike }))] };
}

/** Between units, the tape goes between their nearest elements. */
function nearestPair(from: Subject, to: Subject): [Element | undefined, Element | undefined] {
  const nearestTo = (at: Point, among: Element[]) => minBy(among, (each) => distance(each.at, at));
  const start = minBy(from.members, ({ at }) => distance(at, (nearestTo(at, to.members) ?? to).at));
  return [start, nearestTo((start ?? from).at, to.members)];
}

function shotInWords(shot: Shot): string {
  return `${rangeOf(shot)}: ${oddsOf(shot, chanceOf(shot))}.`;
}

export function measure(table: Table, fromText: string, toText: string): Answer {
  const { battle } = table;
  const [from, to] = [subjectNamed(table, fromText), subjectNamed(table, toText)];
  const [start, end] = nearestPair(from, to);
  const [a, b] = [(start ?? from).at, (end ?? to).at];
  const length = end ? rangeTo(a, end) : range(a, b, 0);
  const ends = (name: typeof callSign) =>
    `${start ? name(battle, start.id) : from.text} to ${end ? name(battle, end.id) : to.text}`;
  const lines = [
    `${ends(introduced)}: ${length} mm${end ? ", to the edge of its base" : ""}.`,
    `Sight is ${blockage(battle, a, b) ?? "clear"}.`,
  ];
  if (start && end && start.side !== end.side) {
    const shot = shotAt(battle, start, end, false);
    if (!shot) lines.push(hindranceTo(battle, start, end) ?? "");
    else if (battle.ground.sees(a, b)) lines.push(`A shot at ${shotInWords(shot)}`);
  }
  if (start && start !== end && !start.immobilised) {
    const route = battle.ground.ways(battle.kind(start.id).speed).route(a, battle.ground.nearestOpen(b));
    lines.push(`By the quickest route: ${turnsAway(route?.effort ?? Infinity)}.`);
  }
  return {
    lines,
    scene: lineScene(table, ends(callSign), start ?? a, b, length),
  };
}

export function odds(table: Table, attackerText: string, defenderText: string): Answer {
  const { battle } = table;
  const [from, to] = [subjectNamed(table, attackerText), subjectNamed(table, defenderText)];
  const [start, end] = nearestPair(from, to);
  if (!start || !end) throw new Refusal("Odds are between elements: give units' names or elements' numbers.");
  if (start.side === end.side) throw new Refusal(`${from.text} and ${to.text} are on the same side.`);
  const firers = from.members.toSorted((a, b) => distance(a.at, end.at) - distance(b.at, end.at)).slice(0, MOST_FIRERS);
  const shots = firers.map((firer) => bestShot(battle, firer, to.members, false, true));
  const lines = firers.map((firer, index) => {
    const shot = shots[index];
    const nearest = minBy(to.members, ({ at }) => distance(at, firer.at)) ?? end;
    if (!shot) return hindranceTo(battle, firer, nearest) ?? "";
    return `${callSign(battle, firer.id)} at ${callSign(battle, shot.target)}, ${shotInWords(shot)}`;
  });
  const first = shots.find((shot) => shot !== undefined);
  if (!first) return { lines, scene: shotScene(table, start, end) };
  const [firer, target] = [table.element(first.firer), table.element(first.target)];
  const { armour, name } = battle.kind(target.id);
  const verdicts = { destroyed: "destroys", immobilised: "immobilises", none: "does nothing" };
  const arcs = ARCS.map(
    (arc) => `${arc} ${armour[arc]} ${verdicts[effectOf(first.penetration, armour[arc], target.immobilised)]}`,
  );
  lines.push(`${sentence(name)} against penetration ${first.penetration}: ${arcs.join(", ")}.`);
  const hasty = shotAt(battle, firer, target, true);
  if (hasty && hasty.chance < first.chance)
    lines.push(`After over half a move, or on overwatch, ${callSign(battle, firer.id)} has ${hasty.chance}%.`);
  return { lines, scene: shotScene(table, firer, target) };
}
