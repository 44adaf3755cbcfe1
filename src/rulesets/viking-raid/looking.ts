import { boxAround, distance, type Point, range } from "../../tabletop/geometry.ts";
import { makeSquare } from "../../tabletop/grid.ts";
import { OrderReader } from "../../tabletop/order-words.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Answer } from "../../tabletop/ruleset.ts";
import type { Scene } from "../../tabletop/scene.ts";
import { counted, listed, sentence } from "../../tabletop/words.ts";
import { targetName } from "./band-menu.ts";
import { standsAt } from "./describe.ts";
import type { RaidEvent } from "./events.ts";
import { figureOf, hullNear, onTable, reach, standing, whereabouts } from "./figures.ts";
import { locate } from "./goals.ts";
import { commands, zoneOfControl } from "./leaders.ts";
import { BASE, inches, makeInches, RADIUS, VIKINGS } from "./measures.ts";
import { type Duel, duelOdds, multiplier, pairDuels } from "./melee.ts";
import { speedOf } from "./moving.ts";
import { readTarget } from "./parse-names.ts";
import { closeUp, MARGIN, shotScene } from "./scenes.ts";
import { beached, midships } from "./ship.ts";
import { shotBarred, shotChances } from "./shooting.ts";
import type { Field, Figure } from "./state.ts";
import { BOOTY_WORDS } from "./vocabulary.ts";

interface Subject {
  name: string;
  figure?: Figure;
  /** Its nearest point to somewhere. */
  near(from: Point): Point;
  middle: Point;
}

function subjectNamed(field: Field, text: string): Subject {
  const reader = new OrderReader(text.slice(0, 100));
  const princess = reader.takeWhole(BOOTY_WORDS) === "princess" && field.booty.find(({ kind }) => kind === "princess");
  if (princess && princess.place === "loose")
    return { name: "the Princess", middle: princess.at, near: () => princess.at };
  const target = princess
    ? princess.escort === undefined
      ? "ship"
      : { figure: princess.escort }
    : readTarget(reader, field.table);
  reader.finish();
  if (target === "ship") {
    const ship = beached(field);
    if (!ship) throw new Refusal(field.ship ? "The ship has sailed." : "The ship has not arrived.");
    return { name: "the ship", middle: midships(field, ship), near: (from) => hullNear(field, from) };
  }
  if (target === "shore") {
    const { waterline, width } = field.table.ground;
    return { name: "the shore", middle: { x: width / 2, y: waterline }, near: ({ x }) => ({ x, y: waterline }) };
  }
  if ("figure" in target) {
    const figure = figureOf(field, target.figure);
    if (!onTable(figure)) throw new Refusal(`${whereabouts(figure)}.`);
    return { name: figure.name, figure, middle: figure.at, near: (from) => standing(field, figure, from) };
  }
  const middle = locate(field, VIKINGS, target, field.table.ground.gate);
  return { name: "text" in target ? target.text : targetName(field, target), middle, near: () => middle };
}

export function subjects(field: Field): { name: string; detail: string }[] {
  const { forces, places, grid } = field.table;
  const figures = field.figures.filter((figure) => onTable(figure) && figure.role !== "crew");
  const entry = (figure: Figure) => ({
    name: figure.name,
    detail: `${forces[figure.side].one} ${figure.role === "leader" ? "Leader" : figure.role} ${standsAt(field, figure)}`,
  });
  return [
    ...figures.filter(({ role }) => role === "leader").map(entry),
    ...(beached(field) ? [{ name: "ship", detail: `The ${forces[VIKINGS].one} ship` }] : []),
    ...places.map(({ name, at }) => ({ name, detail: `At ${makeSquare(grid, at)}` })),
    ...figures.filter(({ role }) => role !== "leader").map(entry),
  ];
}

export function focus(field: Field, events: readonly RaidEvent[], text: string): Scene {
  const { name, middle } = subjectNamed(field, text);
  return closeUp(field, events, `Around ${name}`, boxAround([middle], inches(11)));
}

export function measure(field: Field, fromText: string, toText: string): Answer {
  const [from, to] = [subjectNamed(field, fromText), subjectNamed(field, toText)];
  const [start, end] = [from.near(to.middle), to.near(from.middle)];
  const { figure } = from;
  const other = to.figure;
  const length =
    figure && other ? reach(field, figure, other) : range(start, end, other?.place === "ashore" ? RADIUS : 0);
  const lines = [
    `${sentence(from.name)} to ${to.name}: ${makeInches(length)}${other ? ", to the edge of his base" : ""}.`,
  ];
  if (figure && figure !== other) {
    const { ground } = field.table;
    const route = ground.ways[figure.side].route(start, ground.nearestOpen(figure.side, end));
    const way = Math.max(0, (route?.effort ?? distance(start, end)) - (other ? BASE : 0));
    const through = listed(ground.obstacles(figure.side, route?.path ?? []).map(({ name }) => `the ${name}`));
    const moves = counted(Math.ceil(way / speedOf(figure)), "move");
    lines.push(
      `${other ? "To touch him" : "To get there"} takes ${makeInches(way)}: ${moves}${through ? `, past ${through}` : ""}.`,
    );
    if (other?.side === figure.side && figure.role === "leader" && other.role !== "leader") {
      const inside = commands(field, figure, other) ? "inside" : "outside";
      lines.push(`${other.name} is ${inside} ${figure.name}'s ${makeInches(zoneOfControl(figure))} zone.`);
    }
    if (other && other.side !== figure.side && figure.role === "archer") lines.push(shotInWords(field, figure, other));
  }
  const note = { at: { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }, text: makeInches(length) };
  const scene = closeUp(field, [], `${sentence(from.name)} to ${to.name}`, boxAround([start, end], MARGIN), [note]);
  return { lines, scene: { ...scene, arrows: [{ points: [start, end], colour: "#ffffff", kind: "move" }] } };
}

function shotInWords(field: Field, archer: Figure, target: Figure): string {
  const barred = shotBarred(field, archer, target);
  if (barred) return `No shot from here: ${barred.reason}.`;
  const { hits, kills, cover } = shotChances(field, target);
  return `A shot at ${makeInches(reach(field, archer, target))}${cover ? ", in cover" : ""}: ${hits}% to hit, including ${kills}% for a killing blow.`;
}

export function odds(field: Field, attackerText: string, defenderText: string): Answer {
  const [attacker, defender] = [attackerText, defenderText].map((text) => subjectNamed(field, text).figure);
  if (!attacker || !defender) throw new Refusal("Odds are between two figures: give men's numbers or Leaders' names.");
  if (attacker.side === defender.side) throw new Refusal(`${attacker.name} and ${defender.name} are on the same side.`);
  const duel: Duel = pairDuels(field).find(
    ({ fighters }) => fighters.includes(attacker) && fighters.includes(defender),
  ) ?? {
    fighters: attacker.side === VIKINGS ? [attacker, defender] : [defender, attacker],
    supporters: [0, 0],
  };
  const [mine, theirs] = [multiplier(field, duel, attacker.side), multiplier(field, duel, defender.side)];
  const rolls = ({ name }: Figure, { base, changes, value }: typeof mine) => {
    const why = changes.map(([reason, change]) => `${change > 0 ? "+" : "−"}${Math.abs(change)} ${reason}`);
    return `${name} rolls ${value} × d10${why.length > 0 ? ` (${[base, ...why].join(", ")})` : ""}`;
  };
  const { win, tie, lose } = duelOdds(mine.value, theirs.value);
  const lines = [
    `${rolls(attacker, mine)}; ${rolls(defender, theirs)}.`,
    `${attacker.name} wins ${win}%, ties ${tie}% and loses ${lose}%.`,
  ];
  if (duel.supporters[attacker.side] < field.table.house.mostSupporters) {
    lines.push(`With one more supporter he would win ${duelOdds(mine.value + 1, theirs.value).win}%.`);
  }
  if (attacker.role !== "archer") return { lines };
  const scene = shotScene(field, attacker, defender, shotBarred(field, attacker, defender)?.at);
  return { lines: [...lines, shotInWords(field, attacker, defender)], scene };
}
