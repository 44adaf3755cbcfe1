import type { Dice } from "../../tabletop/dice.ts";
import type { Point } from "../../tabletop/geometry.ts";
import type { Side } from "../../tabletop/sides.ts";
import type { RaidEvent } from "./events.ts";
import { inMelee } from "./figures.ts";
import type { Building } from "./ground.ts";
import { inches, VIKINGS } from "./measures.ts";
import type { Field, Figure } from "./state.ts";

export function isAlight(field: Field, building: number): boolean {
  return typeof field.fires[building] === "number";
}

/** The buildings that a side could set alight, or put out. Nobody bothers in the last stand, when no fire scores. */
export function fireWork(field: Field, side: Side, place?: string): Building[] {
  if (field.ship?.sailed) return [];
  return field.table.ground.buildings.filter(
    ({ name, index }) =>
      name === (place ?? name) && (side === VIKINGS ? field.fires[index] === "sound" : isAlight(field, index)),
  );
}

export function besideBuilding(field: Field, at: Point, { region }: Building): boolean {
  return region.obstructs(at, at, inches(field.table.house.fireReach) + 1e-6);
}

/** Who tries each building: one try for a building and one for a figure. `wishes` are the places that orders name. */
export function fireTries(field: Field, side: Side, figures: readonly Figure[], wishes: ReadonlyMap<number, string>) {
  const idle = figures.filter(({ place }) => place === "ashore");
  return fireWork(field, side).flatMap((building) => {
    const index = idle.findIndex(
      (figure) =>
        (wishes.get(figure.id) ?? building.name) === building.name &&
        besideBuilding(field, figure.at, building) &&
        !inMelee(field, figure),
    );
    return index < 0 ? [] : idle.splice(index, 1).map((figure) => ({ figure, building }));
  });
}

export function tendFires(field: Field, tries: ReturnType<typeof fireTries>, dice: Dice, events: RaidEvent[]): void {
  for (const { figure, building } of tries) {
    const roll = dice.roll(100, figure.id);
    const success = roll <= field.table.house.fireChance;
    if (success) field.fires[building.index] = figure.side === VIKINGS ? 0 : "sound";
    events.push({ kind: "fire", figure: figure.id, building: building.index, roll, success });
  }
}

/** After the Romans' chance to put them out, fires burn on. */
export function burnOn(field: Field, events: RaidEvent[]): void {
  const { fireTurns, fireValue } = field.table.house;
  if (field.ship?.sailed) return;
  field.fires = field.fires.map((fire, building) => {
    if (typeof fire !== "number") return fire;
    if (fire + 1 < fireTurns) return fire + 1;
    field.earned[VIKINGS] += fireValue;
    events.push({ kind: "burnt", building });
    return "burnt";
  });
}
