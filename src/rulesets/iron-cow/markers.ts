import { along, distance, inBox, type Point } from "../../tabletop/geometry.ts";
import type { Token } from "../../tabletop/scene.ts";
import type { Battle, Unit } from "./battle.ts";
import type { Table } from "./table.ts";
import { badgesOf, COLOURS, DARK, DEEP_COLOURS, heartOf, SHAPES, squadsOn, UNSEEN } from "./tokens.ts";

/** This many would span the table, at which size a marker's letter can be read on a phone. */
const ACROSS = 26;
const MOST_LETTERS = 3;
const MOST_STEPS = 12;

/** The shortest start of its name that no other unit of its side has, or else its initial and its number among them. */
function initialsOf(battle: Battle, unit: Unit): string {
  const start = ({ text }: Unit, length: number) => [...text].slice(0, length).join("");
  const alike = (length: number) =>
    battle.unitsOf(unit.side).filter((other) => start(other, length) === start(unit, length));
  for (let length = 1; length <= MOST_LETTERS; length++) if (alike(length).length === 1) return start(unit, length);
  return `${start(unit, 1)}${alike(1).indexOf(unit) + 1}`;
}

/** Units mingle, so a marker steps aside from those already placed. */
function roomNear({ grid }: Battle, at: Point, radius: number, taken: readonly Point[]): Point {
  const table = { left: radius, top: radius, right: grid.width - radius, bottom: grid.height - radius };
  for (let step = 0; step <= MOST_STEPS; step++) {
    for (let degrees = 0; degrees < (step === 0 ? 1 : 360); degrees += 30) {
      const spot = along(at, degrees, (step * radius) / 3);
      if (inBox(table, spot) && taken.every((other) => distance(other, spot) >= radius * 2.1)) return spot;
    }
  }
  return at;
}

/** One lettered marker for each unit, for a table on which models and names would be too small to read. */
export function unitMarkers(table: Table): Token[] {
  const { battle } = table;
  const radius = Math.round(battle.grid.width / ACROSS / 2);
  const taken: Point[] = [];
  return squadsOn(table).map((squad) => {
    const { unit, members, chief } = squad;
    const at = roomNear(battle, heartOf(squad).at, radius, taken);
    taken.push(at);
    const strength = members.length + members.flatMap((each) => table.passengers(each)).length;
    const colour = chief.concealed ? UNSEEN : COLOURS[unit.side];
    const onFoot = members.every(({ id }) => battle.kind(id).travels === "foot");
    return {
      at,
      radius,
      shape: SHAPES[unit.side],
      ...(onFoot ? { fill: DEEP_COLOURS[unit.side], rim: colour } : { fill: colour, ink: DARK }),
      text: initialsOf(battle, unit),
      badges: [
        { text: String(strength), fill: DARK, ink: "#ffffff" },
        ...badgesOf(table, members)
          .filter(({ icon }) => icon !== "infantry")
          .slice(0, 1),
      ],
    };
  });
}
