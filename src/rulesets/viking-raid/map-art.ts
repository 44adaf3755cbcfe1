import { boxAround, cornersOf, point } from "../../tabletop/geometry.ts";
import { remembered } from "../../tabletop/remembered.ts";
import type { Area, MapArt } from "../../tabletop/scene.ts";
import { pointAt, regionOf } from "../../tabletop/terrain.ts";
import { WALL_THICKNESS } from "./ground.ts";
import { inches, TAPE } from "./measures.ts";
import type { Table } from "./table.ts";

const SAND = inches(5);
const ROAD = inches(2.2);

export const mapArt = remembered(drawMap);

function drawMap({ scenario, grid, ground }: Table): MapArt {
  const strip = (kind: Area["kind"], top: number): Area => ({
    kind,
    outline: cornersOf({ left: 0, top, right: grid.width, bottom: grid.height }),
  });
  const { garrison, places, terrain, roads } = scenario;
  return {
    key: JSON.stringify([
      scenario.table,
      garrison,
      places.map(({ name, at, buildings }) => [name, at, buildings]),
      terrain,
      roads,
    ]),
    style: "painted",
    ...(scenario.table.ground && { ground: scenario.table.ground }),
    grid,
    areas: [
      strip("sand", ground.waterline - SAND),
      strip("water", ground.waterline),
      ...terrain.map(({ kind, ...footprint }) => ({
        kind,
        outline: regionOf(footprint, kind === "woods" || kind === "marsh" ? "oval" : "oblong", TAPE.scale).outline,
      })),
      { kind: "yard", outline: ground.garrison.outline },
      ...ground.buildings.map(({ region }): Area => ({ kind: "building", outline: region.outline })),
    ],
    lines: [
      ...roads.map((road) => ({
        kind: "road" as const,
        points: road.map((at) => pointAt(at, TAPE.scale)),
        width: ROAD,
      })),
      { kind: "wall", points: ground.wall, width: WALL_THICKNESS },
    ],
    places: [
      ...places.map(({ name, at }) => {
        // Above its buildings and its booty, where fewest figures will stand on the name.
        const corners = ground.buildings
          .filter((building) => building.name === name)
          .flatMap(({ region }) => region.outline);
        const { left, right, top } = boxAround(
          corners.length > 0 ? corners : [pointAt(at, TAPE.scale)],
          corners.length > 0 ? 0 : inches(4),
        );
        return { name, at: point((left + right) / 2, top - inches(1.3)) };
      }),
      { name: garrison.name, at: point(ground.garrison.middle.x, ground.garrison.box.top + inches(2)) },
    ],
  };
}
