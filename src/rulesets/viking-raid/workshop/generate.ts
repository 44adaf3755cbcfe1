import { minBy } from "es-toolkit";
import type { z } from "zod";
import type { Random } from "../../../tabletop/dice.ts";
import { distance, type Point, point, towards } from "../../../tabletop/geometry.ts";
import { positionOf, Sketch } from "../../../tabletop/map-making.ts";
import { listed } from "../../../tabletop/words.ts";
import type { MapSize } from "../../../tabletop/workshop.ts";
import type { scenarioSchema } from "../scenario.ts";

type File = Omit<z.input<typeof scenarioSchema>, "id">;
type Building = NonNullable<File["places"][number]["buildings"]>[number];

/** `inland` is how far from the water booty may be: a little nearer the beach than the Garrison, for an even race. */
const COASTS = {
  small: {
    width: 60,
    shore: 40,
    bands: 3,
    fort: [28, 10],
    inland: [12, 18],
    turns: 8,
    house: { tideTurn: 9, lastStandTurns: 1, crew: 4, deckRoom: 4 },
  },
  medium: {
    width: 80,
    shore: 48,
    bands: 4,
    fort: [24, 14],
    inland: [15, 24],
    turns: 12,
    house: { tideTurn: 14, lastStandTurns: 2, crew: 5, deckRoom: 5 },
  },
  large: { width: 100, shore: 52, bands: 5, fort: [28, 16], inland: [17, 28], turns: 18, house: {} },
} as const;
type Coast = (typeof COASTS)[MapSize];

const SEA = 8;
const SEATS = ["Villa", "Hall", "Temple", "Manor"];
const HOLDINGS = [
  { name: "Farm", cattle: 3, houses: 1 },
  { name: "Mill", slaves: 2, cattle: 1, houses: 1 },
  { name: "Village", slaves: 4, houses: 3 },
  { name: "Pasture", cattle: 4, houses: 0 },
  { name: "Market", slaves: 2, cattle: 2, houses: 2 },
  { name: "Forge", slaves: 3, houses: 1 },
  { name: "Dairy", slaves: 1, cattle: 3, houses: 2 },
];
const VIKINGS = ["Eric", "Bjorn", "Odin", "Rolf", "Sven", "Ulf", "Ivar", "Leif", "Harald", "Knut", "Gorm"];
const ROMANS = ["Marcus", "Titus", "Gaius", "Lucius", "Quintus", "Decimus", "Aulus", "Nerva", "Felix", "Cato"];
const BEGINNINGS = ["Raven", "Seal", "Gull", "Otter", "Herring", "Thorn", "Salt", "Wolf", "Heron", "Alder", "Amber"];
const ENDINGS = ["Bay", "Sands", "Strand", "Haven", "Ness", "Sound", "Cove", "Reach"];
const GROUNDS = [{}, {}, { ground: "#8fa862" }, { ground: "#a3ad68" }, { ground: "#84a36b" }];

/** One place to each stretch of shore, so that the raiders must choose how far to spread. */
function settle(sketch: Sketch, { width, shore, bands, inland: [near, far] }: Coast) {
  const seat = { name: sketch.one(SEATS), princess: true, slaves: bands > 3 ? 2 : 1, houses: 1 };
  const kinds = sketch.shuffled([seat, ...sketch.shuffled(HOLDINGS).slice(0, bands - 1)]);
  const stretch = (width - 10) / bands;
  return kinds.map((kind, index) => {
    const x = 5 + stretch * (index + 0.5) + sketch.from(-2, 2);
    const at = point(x, shore - (kind === seat ? sketch.from(far - 3, far) : sketch.from(near, far - 3)));
    sketch.claim([at], 2.4);
    return { ...kind, at };
  });
}

/** Each place is joined to the nearest point already on a road, starting from the gate's road to the shore. */
function layRoads(sketch: Sketch, gate: Point, places: readonly Point[], shore: number): Point[][] {
  const yard = point(gate.x, gate.y + 4);
  const hub = minBy(places, (at) => distance(at, yard)) ?? yard;
  const roads = [
    [gate, ...sketch.road(yard, hub, 7), ...sketch.road(hub, point(hub.x + sketch.from(-4, 4), shore - 4), 7).slice(1)],
  ];
  for (const at of places.filter((each) => each !== hub).sort((a, b) => distance(a, yard) - distance(b, yard))) {
    const junction = minBy(roads.flat().slice(1), (each) => distance(each, at) + distance(each, yard) / 2) ?? yard;
    roads.push(sketch.road(junction, towards(at, junction, 1), 7));
  }
  for (const road of roads) sketch.claim(road, 1.2);
  return roads;
}

function build(sketch: Sketch, { width, shore }: Coast, at: Point, count: number, grand: boolean): Building[] {
  return Array.from({ length: count }).flatMap((): Building[] => {
    let tries = 0;
    // As close as there is room, so that nobody wonders whose house it is.
    const propose = () => {
      const reach = 5 + tries++ / 25;
      const { x, y } = sketch.near(at, reach, reach);
      return x < 4 || x > width - 4 || y > Math.min(at.y + 2, shore - 11) ? at : point(x, y);
    };
    const site = sketch.site(grand ? 3.5 : 2.6, propose);
    return site
      ? [
          {
            at: positionOf(site),
            size: grand
              ? [6, 4]
              : sketch.one([
                  [4, 3],
                  [4, 3],
                  [3, 4],
                ]),
          },
        ]
      : [];
  });
}

function plant(sketch: Sketch, { width, shore, bands }: Coast, farms: readonly Point[]): NonNullable<File["terrain"]> {
  const wild = (kind: "woods" | "marsh", radius: number, top: number, bottom: number) => {
    const site = sketch.site(radius - 0.5, () => sketch.within(2, top, width - 2, bottom));
    return site ? [{ kind, corners: sketch.blob(site, radius).map(positionOf) }] : [];
  };
  const times = <T>(count: number, make: () => T[]) => Array.from({ length: count }, make).flat();
  return [
    ...times(bands - 1, () => wild("woods", sketch.from(7, 5 + bands), 3, shore / 3)),
    ...times(sketch.from(1, 2), () => wild("marsh", sketch.from(4, 6), shore - 14, shore - 10)),
    ...times(bands - 1, () => wild("woods", sketch.from(4, 6), shore / 2.5, shore - 10)),
    ...farms.flatMap((farm): NonNullable<File["terrain"]> => {
      const site = sketch.site(4.2, () => {
        const { x, y } = sketch.near(farm, 8, 15);
        return x < 5 || x > width - 5 || y > shore - 9 ? farm : point(x, y);
      });
      return site ? [{ kind: "field", at: positionOf(site), size: [sketch.from(7, 8), sketch.from(5, 6)] }] : [];
    }),
    ...times(bands - 2, () => wild("woods", sketch.from(4, 5), 2, shore / 2)),
  ];
}

export function generate(random: Random, size: MapSize): File {
  const sketch = new Sketch(random);
  const coast = COASTS[size];
  const { width, shore, bands, fort } = coast;
  const [fortWidth, fortDepth] = fort;
  const garrison = point(width / 2 + sketch.from(-width / 7, width / 7), fortDepth / 2 + 1);
  const corner = (across: number, down: number) =>
    point(garrison.x + (across * fortWidth) / 2, garrison.y + (down * fortDepth) / 2);
  sketch.claim([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, 1)], 2);
  const holdings = settle(sketch, coast);
  const spots = holdings.map(({ at }) => at);
  const roads = layRoads(sketch, corner(0, 1), spots, shore);
  const places = holdings.map(({ houses, at, ...booty }) => ({
    ...booty,
    at: positionOf(at),
    buildings: build(sketch, coast, at, houses, "princess" in booty),
  }));
  const pastures = holdings.filter(({ houses }) => houses === 0).map(({ at }) => at);
  for (const at of pastures) sketch.claim([at], 6);
  const name = `${sketch.one(BEGINNINGS)} ${sketch.one(ENDINGS)}`;
  const seat = holdings.find((each) => "princess" in each)?.name;
  const others = listed(holdings.filter((each) => each.name !== seat).map((each) => `the ${each.name}`));
  return {
    ruleset: "viking-raid",
    name,
    summary: `A raid on a new coast, with ${bands} Leaders a side`,
    briefing: `The Vikings have landed at ${name}. The Princess is at the ${seat}, and there is more to take at ${others}. The Vikings score what is aboard when their ship sails. The Romans score the rest.`,
    usualTurns: coast.turns,
    table: { size: [width, shore + SEA], waterline: shore, ...sketch.one(GROUNDS) },
    garrison: { at: positionOf(garrison), size: [fortWidth, fortDepth] },
    places,
    terrain: [
      ...pastures.map((at): NonNullable<File["terrain"]>[number] => ({
        kind: "pasture",
        at: positionOf(at),
        size: [10, 8],
      })),
      ...plant(sketch, coast, spots),
    ],
    roads: roads.map((road) => road.map(positionOf)),
    raiders: {
      name: "Vikings",
      one: "Viking",
      helmet: "viking",
      leaders: sketch.shuffled(VIKINGS).flatMap((leader, index) => {
        const below = spots[index];
        return below ? [{ name: leader, at: positionOf(point(below.x, shore - 4)) }] : [];
      }),
    },
    defenders: {
      name: "Romans",
      one: "Roman",
      helmet: "roman",
      leaders: sketch
        .shuffled(ROMANS)
        .slice(0, bands)
        .map((leader, index) => ({
          name: leader,
          // A shallow fort holds its bands in one row.
          ...(size === "small" && { at: positionOf(corner((index - 1) * 0.68, 0)) }),
        })),
    },
    house: coast.house,
  };
}
