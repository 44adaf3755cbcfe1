import { groupBy, minBy } from "es-toolkit";
import { framesFor, type Incident } from "../../tabletop/close-ups.ts";
import { type Box, between, boxAround, distance, inBox, middleOf, type Point, point } from "../../tabletop/geometry.ts";
import { makeSquare } from "../../tabletop/grid.ts";
import type { Arrow, Label, Scene, Token } from "../../tabletop/scene.ts";
import { SIDES } from "../../tabletop/sides.ts";
import { clipped, counted, listed } from "../../tabletop/words.ts";
import { makeBooty } from "./booty.ts";
import { positionInBrief } from "./describe.ts";
import { eventsOf, type Harm, type RaidEvent } from "./events.ts";
import { called, figureOf, forceOf } from "./figures.ts";
import { mapArt } from "./map-art.ts";
import { inches, RADIUS } from "./measures.ts";
import { pairDuels } from "./melee.ts";
import { loserOf } from "./report.ts";
import { status } from "./score.ts";
import { lineOfShot } from "./shooting.ts";
import type { Field, Figure } from "./state.ts";
import { COLOURS, GOLD, INK, pieces, SHAPES } from "./tokens.ts";
import type { RaidView } from "./view.ts";

/** The widest close-up in which a man's number can be read on a phone. */
const CLOSE_UP = inches(34);
export const MARGIN = inches(4);

export function overview(view: RaidView, events: readonly RaidEvent[]): Scene {
  const { table } = view;
  const { stage, toAct, score, scoreNote, outcome } = status(view);
  const result = outcome && (outcome.winner === null ? "A draw" : `${table.forces[outcome.winner].name} win`);
  return {
    // At this scale one arrow for each band says more than one for each man.
    ...board(
      view,
      events.filter((event) => event.kind !== "move" || (event.leader ?? event.figure) === event.figure),
    ),
    title: table.scenario.name,
    subtitle: `${stage} · ${result ?? `${table.forces[toAct].name} to play`}`,
    scores: {
      caption: scoreNote,
      chips: SIDES.map((side) => ({
        text: `${table.forces[side].name} ${score[side]}`,
        fill: COLOURS[side],
        shape: SHAPES[side],
      })),
    },
    footer: SIDES.map((side) => ({
      title: `${table.forces[side].one} Rally Zone${forceOf(view, side, "rally").length > 0 ? "" : ": empty"}`,
      chips: forceOf(view, side, "rally").map(({ name }) => ({ text: name, fill: COLOURS[side], shape: SHAPES[side] })),
      note: counted(view.massCardsHeld[side], "Mass Movement card"),
    })),
    ruler: { length: inches(8), text: "8″ move" },
    alt: clipped(positionInBrief(view), 1000),
  };
}

/** The pieces, with the traces of what has just happened. */
function board(field: Field, events: readonly RaidEvent[]) {
  const { rings, tokens, labels } = pieces(field);
  const colour = (id: number) => COLOURS[figureOf(field, id).side];
  const sea = field.table.ground.waterline + inches(2);
  const arrows = events.flatMap((event): Arrow[] => {
    if (event.kind === "move" && event.path.length > 1)
      return [{ points: event.path, colour: colour(event.figure), kind: "move" }];
    if (event.kind === "shot") return [{ points: [event.from, event.to], colour: INK, kind: "shot" }];
    if (event.kind !== "rowed") return [];
    return [{ points: [point(event.from, sea), point(event.to, sea)], colour: "#ffffff", kind: "move" }];
  });
  const losses = harmsIn(field, events).flatMap(({ victim, at, harm, onDeck }): Token[] => {
    const icon = { killed: "skull", routed: "flag", captured: "chains", wounded: undefined }[harm.fate];
    return icon && !onDeck ? [{ at, radius: RADIUS, shape: "none", fill: COLOURS[victim.side], icon }] : [];
  });
  const melees = pairDuels(field).flatMap(({ fighters: [a, b] }): Token[] =>
    a.place === "deck"
      ? []
      : [
          {
            at: between(a.at, b.at, 0.5),
            radius: RADIUS * 0.42,
            shape: "circle",
            fill: GOLD,
            ink: INK,
            rim: INK,
            icon: "swords",
          },
        ],
  );
  const ruins = field.table.ground.buildings
    .filter(({ index }) => field.fires[index] === "burnt")
    .map(({ region }) => region.outline);
  return { map: mapArt(field.table), ruins, rings, arrows, tokens: [...losses, ...tokens, ...melees], labels };
}

function harmsIn(
  field: Field,
  events: readonly RaidEvent[],
): { victim: Figure; at: Point; harm: Harm; onDeck: boolean; by: Figure }[] {
  return eventsOf(events, "shot", "duel").flatMap((event) => {
    const { harm } = event;
    if (!harm) return [];
    if (event.kind === "shot") {
      const onDeck = event.to.y >= field.table.ground.waterline;
      return [{ victim: figureOf(field, event.target), by: figureOf(field, event.archer), at: event.to, harm, onDeck }];
    }
    const { loser, winner } = loserOf(event);
    return [
      {
        victim: figureOf(field, loser.figure),
        by: figureOf(field, winner.figure),
        at: loser.at,
        harm,
        onDeck: event.onDeck,
      },
    ];
  });
}

/** "at the Villa", "on the ship", "at H7" */
function whereIs(field: Field, at: Point): string {
  const { places, ground, grid } = field.table;
  if (at.y >= ground.waterline) return "on the ship";
  const place = ground.garrison.contains(at) ? places.at(-1) : minBy(places, (each) => distance(each.at, at));
  const near = place && (distance(place.at, at) <= inches(7) || ground.garrison.contains(at));
  return near ? `at the ${place.name}` : `at ${makeSquare(grid, at)}`;
}

export function closeUp(
  field: Field,
  events: readonly RaidEvent[],
  title: string,
  crop: Box,
  notes: Label[] = [],
): Scene {
  const scene = board(field, events);
  const shown = field.figures.filter(
    ({ place, at, role }) => ["ashore", "deck"].includes(place) && role !== "crew" && inBox(crop, at),
  );
  const sides = SIDES.flatMap((side) => {
    const names = shown.filter((figure) => figure.side === side).map(({ name }) => name);
    return names.length > 0 ? `${field.table.forces[side].name} ${listed(names)}.` : [];
  });
  const alt = clipped([`${title}.`, ...sides, ...notes.map(({ text }) => `${text}.`)].join(" "), 1000);
  return { ...scene, labels: [...scene.labels, ...notes], title, crop, alt };
}

const MOST_NOTES = 6;

export function closeUps(view: RaidView, events: readonly RaidEvent[]): Scene[] {
  const name = (id: number) => figureOf(view, id).name;
  const deck = (at: Point) => [point(at.x - MARGIN, at.y), point(at.x + MARGIN, at.y + MARGIN)];
  const incidents = events.flatMap((event): (Incident & { what: string; at: Point })[] => {
    const incident = (what: string, weight: number, at: Point, ...more: Point[]) => [
      { what, weight, at, points: [at, ...more] },
    ];
    switch (event.kind) {
      case "duel":
        return incident(
          "The fight",
          10,
          event.fighters[0].at,
          ...(event.onDeck ? deck(event.fighters[0].at) : [event.fighters[1].at]),
        );
      case "shot":
        return incident("Arrows", event.harm ? 8 : 3, event.to, event.from);
      case "seized":
        return incident("Booty seized", 6, event.at);
      case "rally":
        return incident("The rally", 3, figureOf(view, event.leader).at);
      default:
        return [];
    }
  });
  // Those who sailed away are no longer there to be shown.
  const marches = eventsOf(events, "move").filter(({ boarded }) => !(boarded && view.ship?.sailed));
  const parties = groupBy(marches, ({ leader, figure }) => leader ?? `figure ${figure}`);
  for (const moves of Object.values(parties)) {
    const ends = moves.flatMap(({ path, boarded, figure }) => [
      ...path.slice(-1),
      ...(boarded ? deck(figureOf(view, figure).at) : []),
    ]);
    const leader = moves[0]?.leader ?? null;
    const what = leader === null ? "On the move" : `${name(leader)}'s band`;
    incidents.push({ what, weight: moves.length, at: middleOf(ends), points: ends });
  }
  const verbs = { killed: "kills", routed: "routs", captured: "captures", wounded: "wounds" };
  const notes = [
    ...eventsOf(events, "seized").map(({ figure, booty, at }) => ({
      at,
      text: `${called(view, figureOf(view, figure))} seizes ${makeBooty(booty)}`,
    })),
    ...harmsIn(view, events).flatMap(({ by, victim, harm, at, onDeck }) =>
      onDeck ? [] : { at, text: `${called(view, by)} ${verbs[harm.fate]} ${called(view, victim)}` },
    ),
  ];
  return framesFor(incidents, CLOSE_UP, MARGIN).map(({ crop, chief }) =>
    closeUp(
      view,
      events,
      `${chief.what} ${whereIs(view, chief.at)}`,
      crop,
      notes.filter(({ at }) => inBox(crop, at)).slice(0, MOST_NOTES),
    ),
  );
}

/** A line of shot, with a cross where it is blocked, and the ring of the bow's range. */
export function shotScene(field: Field, archer: Figure, target: Figure, blockedAt: Point | undefined): Scene {
  const [from, to] = lineOfShot(field, archer, target);
  const { bowRange } = field.table.house;
  const scene = closeUp(field, [], `${archer.name} and ${target.name}`, boxAround([from, to], MARGIN));
  return {
    ...scene,
    rings: [...scene.rings, { at: from, radius: inches(bowRange), colour: INK, dashed: true, text: `${bowRange}″` }],
    arrows: [{ points: [from, blockedAt ?? to], colour: INK, kind: blockedAt ? "blocked" : "shot" }],
  };
}
