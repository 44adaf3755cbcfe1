import type { Area } from "../../tabletop/scene.ts";
import {
  paintField,
  paintGrass,
  paintHill,
  paintMarsh,
  paintPasture,
  paintTrees,
  paintWoodFloor,
} from "./countryside.ts";
import { type Land, linesOf, type Patch } from "./land.ts";
import { paintSand, paintWater } from "./shore.ts";
import { paintBuilding, paintRoads, paintWall, paintYard } from "./works.ts";

type Layer = Partial<Record<Area["kind"], (land: Land, patch: Patch) => void>>;

const UNDER_ROADS: Layer = {
  woods: paintWoodFloor,
  marsh: paintMarsh,
  water: paintWater,
  sand: paintSand,
  field: paintField,
  pasture: paintPasture,
  hill: paintHill,
};
const OVER_ROADS: Layer[] = [{ yard: paintYard }, { woods: paintTrees }, { building: paintBuilding }];

/** A model landscape, lit from the north-west. */
export function paintLandscape(land: Land): void {
  const lay = (layer: Layer) => {
    for (const patch of land.patches) layer[patch.kind]?.(land, patch);
  };
  paintGrass(land);
  lay(UNDER_ROADS);
  paintRoads(land);
  OVER_ROADS.forEach(lay);
  for (const wall of linesOf(land, "wall")) paintWall(land, wall);
}
