import { minBy } from "es-toolkit";
import {
  type Box,
  boxAround,
  cornersOf,
  distance,
  inBox,
  middleOf,
  type Point,
  point,
} from "../../tabletop/geometry.ts";
import { remembered } from "../../tabletop/remembered.ts";
import type { Badge, Label, MapArt, Ring, Token, TokenShape } from "../../tabletop/scene.ts";
import { type BySide, SIDES } from "../../tabletop/sides.ts";
import type { Battle } from "./battle.ts";
import { BASE_RADIUS } from "./chart.ts";
import { ELEMENT_SPACING } from "./deployment.ts";
import { ROAD_WIDTH } from "./ground.ts";
import { type Squad, squadsOf } from "./squads.ts";
import { type Element, isOnTable } from "./state.ts";
import type { Table } from "./table.ts";

export const COLOURS: BySide<string> = ["#35b6f2", "#ff7a45"];
/** Dark enough to carry white words. */
export const DEEP_COLOURS: BySide<string> = ["#0f5f8c", "#a33a10"];
export const SHAPES: BySide<TokenShape> = ["circle", "square"];
const NEUTRAL = "#d8e6ee";
export const WARNING = "#ffd84a";
export const DARK = "#0b1620";
/** Only their own commander is ever shown concealed elements, so one colour serves both sides. */
export const UNSEEN = "#c9a8ff";
const WRECK = "#6f7d87";

/** Models overhang their bases a little, as miniatures do, so that type and facing read on a phone. */
const MODEL_RADIUS = BASE_RADIUS * 1.25;
/** Beyond this many elements, an overview draws units. */
const CROWDED = 80;

export function isLarge(battle: Battle): boolean {
  return battle.size > CROWDED;
}

export const mapArt = remembered((battle: Battle): MapArt => {
  const { scenario, grid, ground, objectives, depots, places, rules } = battle;
  const prizes = new Set([...objectives, ...depots].map((prize) => prize?.text));
  return {
    key: JSON.stringify([scenario.table, scenario.terrain, scenario.roads, places, rules.objectiveRadius]),
    style: "tactical",
    grid,
    areas: (["field", "hill", "woods", "building"] as const).flatMap((layer) =>
      ground.features
        .filter(({ kind }) => kind === layer)
        .map(({ kind, region }) => ({ kind, outline: region.outline })),
    ),
    lines: ground.roads.map(({ points }) => ({ kind: "road", points, width: ROAD_WIDTH })),
    places: places.map(({ text, at }) => ({
      name: text,
      at: prizes.has(text) ? ground.within(point(at.x, at.y - rules.objectiveRadius - 18)) : at,
    })),
  };
});

function badge(icon: string, fill: string): Badge {
  return { icon, fill, ink: DARK };
}

/** A unit's token shows what is true of most of its elements. */
export function badgesOf(table: Table, members: readonly Element[]): Badge[] {
  const most = (holds: (element: Element) => boolean) => members.filter(holds).length * 2 > members.length;
  return [
    most(({ immobilised }) => immobilised) && badge("broken-track", "#ff6b6b"),
    most(({ id }) => table.isBroken(id)) && badge("retreat", "#ffffff"),
    most(({ concealed }) => concealed) && badge("hidden", UNSEEN),
    most(({ dugIn }) => dugIn) && badge("shield", "#9be08a"),
    most(({ onOverwatch }) => onOverwatch) && badge("eye", WARNING),
    members.some((each) => table.passengers(each).length > 0) && badge("infantry", NEUTRAL),
  ].filter((each) => each !== false);
}

function modelOf(battle: Battle, { id, side, at, facing, concealed }: Element): Token {
  const { model } = battle.kind(id);
  return {
    at,
    radius: MODEL_RADIUS,
    shape: SHAPES[side],
    fill: concealed ? UNSEEN : COLOURS[side],
    ink: DARK,
    model,
    facing,
  };
}

/** On the whole table a number would hide its model, so only close-ups are `numbered`. */
export function elementTokens(table: Table, numbered: boolean): Token[] {
  return table.position.elements.filter(isOnTable).map((element) => ({
    ...modelOf(table.battle, element),
    ...(numbered ? { text: String(element.id) } : { radius: ELEMENT_SPACING * 0.55 }),
    badges: badgesOf(table, [element]),
  }));
}

export function squadsOn({ battle, position }: Table): Squad[] {
  return squadsOf(battle, position.elements.filter(isOnTable));
}

/** The member nearest a squad's middle, which may itself be empty ground. */
export function heartOf({ members, at, chief }: Squad): Element {
  return minBy(members, (each) => distance(each.at, at)) ?? chief;
}

/** Wrecks are scenery, so none is drawn under a model. */
export function wrecks(table: Table): Token[] {
  const { battle, position } = table;
  const crowd = table.crowd();
  return position.elements
    .filter(({ id, place, at }) => place === "destroyed" && battle.kind(id).travels !== "foot" && crowd.hasRoom(at))
    .map(({ at }) => ({ at, radius: BASE_RADIUS * 0.75, shape: "none", fill: WRECK, icon: "wreck" }));
}

/** A close-up may show more than its crop, so units outside it are labelled too, on their nearest element. */
export function unitLabels(table: Table, crop: Box | undefined): Label[] {
  return squadsOn(table).map((squad) => {
    const members = squad.members.filter(({ at }) => !crop || inBox(crop, at));
    const outside = crop && members.length === 0;
    const { at } = heartOf(outside ? { ...squad, at: middleOf(cornersOf(crop)) } : { ...squad, members });
    return { at, text: squad.unit.text, fill: DEEP_COLOURS[squad.unit.side] };
  });
}

/** Objectives in their holders' colours, and depots. */
export function prizes({ battle, position }: Table): { rings: Ring[]; tokens: Token[] } {
  const radius = battle.rules.objectiveRadius;
  const marks = [
    ...battle.objectives.map(({ at, points }, index) => {
      const holder = position.holders[index] ?? null;
      return { at, text: `${points} pts`, colour: holder === null ? NEUTRAL : COLOURS[holder], icon: "objective" };
    }),
    ...SIDES.flatMap((side) => {
      const depot = battle.depots[side];
      return depot ? { at: depot.at, text: `${depot.points} pts a truck`, colour: COLOURS[side], icon: "crate" } : [];
    }),
  ];
  return {
    rings: marks.map(({ at, text, colour }) => ({ at, radius, colour, filled: true, text })),
    tokens: marks.map(({ at, colour, icon }) => ({ at, radius: BASE_RADIUS * 1.2, shape: "none", fill: colour, icon })),
  };
}

/** The widest close-up in which numbers can be read on a phone, and the room left round what it shows. */
export const CLOSE_UP = 640;
export const MARGIN = 70;

export function cropAround(points: readonly Point[]) {
  return boxAround(points, MARGIN);
}
