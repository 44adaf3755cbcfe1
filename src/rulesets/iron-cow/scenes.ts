import { minBy, partition, uniqBy } from "es-toolkit";
import { framesFor, type Incident } from "../../tabletop/close-ups.ts";
import { type Box, distance, inBox, middleOf, type Point } from "../../tabletop/geometry.ts";
import type { Arrow, Label, Ring, Scene, Token } from "../../tabletop/scene.ts";
import { SIDES } from "../../tabletop/sides.ts";
import { clipped, counted } from "../../tabletop/words.ts";
import type { Battle } from "./battle.ts";
import { BASE_RADIUS } from "./chart.ts";
import { positionInBrief } from "./describe.ts";
import { hits } from "./fire.ts";
import { unitMarkers } from "./markers.ts";
import { statusOf } from "./scoring.ts";
import { groupedBy } from "./squads.ts";
import { type Attack, type CowEvent, eventsOf } from "./state.ts";
import type { Table } from "./table.ts";
import {
  CLOSE_UP,
  COLOURS,
  DEEP_COLOURS,
  elementTokens,
  isLarge,
  MARGIN,
  mapArt,
  prizes,
  SHAPES,
  squadsOn,
  unitLabels,
  WARNING,
  wrecks,
} from "./tokens.ts";
import { callSigns, numbers } from "./wording.ts";

const MOST_ALT = 1000;
const MOST_NOTES = 3;
/** With more shots than this that did no harm, a close-up draws none of them. */
const MOST_MISSES = 5;

export function blastRing(battle: Battle, at: Point, text: string): Ring {
  return { at, radius: battle.rules.blastRadius, colour: WARNING, dashed: true, filled: true, text };
}

/** The attacks that did harm. */
export function harmIn(events: readonly CowEvent[]): Attack[] {
  return eventsOf(events, "fired", "overwatch", "shelled", "bombed").flatMap((event) => {
    const attack = "shot" in event ? event.shot : event.attack;
    return hits(attack, event.roll) && attack.effect !== "none" ? attack : [];
  });
}

/** One of each unit's, for a map on which one each would be a tangle. */
export function onePerUnit<T>(battle: Battle, items: readonly T[], idOf: (item: T) => number): T[] {
  return [...groupedBy(items, (item) => battle.unit(idOf(item))).values()].flatMap((all) => all[all.length >> 1] ?? []);
}

/** The pieces, with the traces of what has just happened. */
function board(table: Table, events: readonly CowEvent[], crop: Box | undefined) {
  const { battle } = table;
  const colour = (id: number) => COLOURS[battle.unit(id).side];
  const byUnit = !crop && isLarge(battle);
  const moves = eventsOf(events, "moved");
  const shots = eventsOf(events, "fired", "overwatch");
  const telling = shots.filter((event) => harmIn([event]).length > 0);
  const misses = shots.filter(
    (event) => crop && !telling.includes(event) && inBox(crop, event.shot.to) && inBox(crop, event.shot.from),
  );
  const arrows: Arrow[] = [
    ...onePerUnit(battle, moves, ({ id }) => id).map(
      ({ id, path }): Arrow => ({ points: path, colour: colour(id), kind: "move" }),
    ),
    ...(byUnit
      ? []
      : [
          ...(misses.length <= MOST_MISSES ? misses : []),
          ...telling.filter(({ shot }) => !crop || inBox(crop, shot.to)),
        ]
    ).map(
      (event): Arrow => ({
        points: [event.shot.from, event.shot.to],
        colour: telling.includes(event) ? WARNING : "#8fa3b0",
        kind: "shot",
      }),
    ),
  ];
  const mark = (at: Point, icon: string, radius: number): Token => ({ at, radius, shape: "none", fill: WARNING, icon });
  const kills = harmIn(events).filter(({ effect }) => effect === "destroyed");
  const marks = [
    ...kills.map(({ to }) => mark(to, "explosion", BASE_RADIUS * (byUnit ? 1.6 : 1.1))),
    ...eventsOf(events, "sortie").map(({ at }) => mark({ x: at.x - 40, y: at.y - 40 }, "aircraft", BASE_RADIUS * 1.8)),
  ];
  const goals = prizes(table);
  return {
    map: mapArt(battle),
    rings: [...goals.rings, ...eventsOf(events, "barrage").map(({ at }) => blastRing(battle, at, "shelled"))],
    arrows,
    tokens: [
      ...goals.tokens,
      ...(byUnit ? [] : wrecks(table)),
      ...marks,
      ...(byUnit ? unitMarkers(table) : elementTokens(table, crop !== undefined)),
    ],
    labels: byUnit ? [] : unitLabels(table, crop),
  };
}

export function overview(table: Table, events: readonly CowEvent[]): Scene {
  const { battle, position } = table;
  const { forces } = battle;
  const { stage, toAct, score, scoreNote, outcome } = statusOf(battle, position);
  const result = outcome && (outcome.winner === null ? "A draw" : `${forces[outcome.winner].name} win`);
  return {
    ...board(table, events, undefined),
    title: battle.scenario.name,
    subtitle: `${stage} · ${result ?? `${forces[toAct].name} to play`}`,
    scores: {
      caption: scoreNote,
      chips: SIDES.map((side) => ({
        text: `${forces[side].name} ${score[side]}`,
        fill: DEEP_COLOURS[side],
        shape: SHAPES[side],
      })),
    },
    footer: SIDES.map((side) => {
      const { ids } = battle.armies[side];
      const known = table.among(ids);
      const count = (place: string) => known.filter((each) => each.place === place).length;
      const notes = [
        count("reserve") > 0 && `${count("reserve")} to come`,
        known.length < ids.length && `${ids.length - known.length} unseen`,
        count("delivered") > 0 && `${count("delivered")} delivered`,
        position.missions[side] > 0 && counted(position.missions[side], "mission"),
        position.sorties[side] > 0 && counted(position.sorties[side], "sortie"),
      ];
      const lost = `${count("destroyed")} lost`;
      // Units' markers can hide an objective's ring.
      const held = isLarge(battle) ? battle.objectives.filter((_, index) => position.holders[index] === side) : [];
      return {
        title: held.length > 0 ? `${forces[side].name} hold` : `${forces[side].name}: ${lost}`,
        chips: held.map(({ text }) => ({ text, fill: DEEP_COLOURS[side] })),
        note: [held.length > 0 && lost, ...notes].filter(Boolean).join(" · "),
      };
    }),
    ruler: { length: 300, text: "300 mm" },
    alt: clipped(positionInBrief(table), MOST_ALT),
  };
}

export function closeUp(
  table: Table,
  events: readonly CowEvent[],
  title: string,
  crop: Box,
  notes: Label[] = [],
): Scene {
  const scene = board(table, events, crop);
  const present = squadsOn(table).flatMap(({ unit, members }) => {
    const shown = members.filter(({ at }) => inBox(crop, at));
    return shown.length > 0 ? `${unit.text} (${table.battle.forces[unit.side].name}): ${numbers(shown)}` : [];
  });
  const alt = clipped(`${[title, ...notes.map(({ text }) => text), ...present].join(". ")}.`, MOST_ALT);
  return { ...scene, labels: [...notes, ...scene.labels], title, crop, alt };
}

/** "at Crossroads", "at F4" */
function whereIs(battle: Battle, at: Point): string {
  const place = minBy(battle.places, (each) => distance(each.at, at));
  return place && distance(place.at, at) <= 150 ? `at ${place.text}` : `at ${battle.square(at)}`;
}

/** "Kilo 25-27 destroyed": one note for each unit's losses, and one for its cripples. */
function tollIn(battle: Battle, events: readonly CowEvent[], crop: Box): Label[] {
  const latest = uniqBy(harmIn(events).reverse(), ({ target }) => target).filter(({ to }) => inBox(crop, to));
  return [...groupedBy(latest, ({ target, effect }) => `${battle.unit(target).text} ${effect}`).values()]
    .flatMap((alike) =>
      alike.slice(0, 1).map(({ to, effect }) => ({
        at: to,
        text: `${callSigns(
          battle,
          alike.map(({ target }) => target),
        )} ${effect}`,
      })),
    )
    .slice(0, MOST_NOTES);
}

const endOf = (event: { at: Point } | { path: Point[] }) => ("at" in event ? event.at : (event.path.at(-1) as Point));

export function closeUps(table: Table, events: readonly CowEvent[]): Scene[] {
  const { battle } = table;
  const movers = groupedBy(eventsOf(events, "moved", "deployed"), ({ id }) => battle.unit(id));
  const incidents = events.flatMap((event): (Incident & { what: string; at: Point })[] => {
    const incident = (what: string, weight: number, at: Point, points = [at]) => [{ what, weight, at, points }];
    switch (event.kind) {
      case "fired":
      case "overwatch": {
        const { from, to } = event.shot;
        const fits =
          Math.abs(from.x - to.x) <= CLOSE_UP - 2 * MARGIN && Math.abs(from.y - to.y) <= CLOSE_UP * 0.75 - 2 * MARGIN;
        if (harmIn([event]).length > 0) return incident("The fight", 12, to, fits ? [to, from] : [to]);
        // A miss from outside the picture would leave nothing to see.
        return fits ? incident("The fight", 4, to, [to, from]) : [];
      }
      case "barrage":
        return incident("The barrage", 10, event.at);
      case "sortie":
        return incident("The air strike", 10, event.at);
      case "revealed":
        return incident("Contact", 5, event.at);
      case "moved":
      case "deployed": {
        const unit = battle.unit(event.id);
        // Named by the unit's middle, as in the report.
        return incident(unit.text, 1, middleOf((movers.get(unit) ?? [event]).map(endOf)), [endOf(event)]);
      }
      default:
        return [];
    }
  });
  // Mere moves would stretch the picture of a fight until it was too small to read.
  const [moves, fights] = partition(incidents, ({ weight }) => weight === 1);
  const near = framesFor(fights, CLOSE_UP, MARGIN);
  const elsewhere = moves.filter(({ points }) => !near.some(({ crop }) => points.some((at) => inBox(crop, at))));
  return [...near, ...framesFor(elsewhere, CLOSE_UP, MARGIN)]
    .slice(0, 4)
    .map(({ crop, chief }) =>
      closeUp(table, events, `${chief.what} ${whereIs(battle, chief.at)}`, crop, tollIn(battle, events, crop)),
    );
}
