import type { Dice } from "../../tabletop/dice.ts";
import { Crowd, settle, type Walk } from "../../tabletop/formations.ts";
import { distance, lengthOf, type Point } from "../../tabletop/geometry.ts";
import { enemyOf, type Side } from "../../tabletop/sides.ts";
import type { RaidEvent } from "./events.ts";
import { figureOf, forceOf, inMelee } from "./figures.ts";
import type { Obstacle } from "./ground.ts";
import { BASE, type Distance, inches, ROMANS, TOUCHING } from "./measures.ts";
import { midships } from "./ship.ts";
import type { Field, Figure } from "./state.ts";

const INFANTRY_INCHES = 8;
const CAVALRY_INCHES = 12;
/** Out of 100, at each obstacle. */
export const STOP_CHANCE = 30;

export function speedOf({ mounted }: Figure): Distance {
  return inches(mounted ? CAVALRY_INCHES : INFANTRY_INCHES);
}

export interface Move {
  figure: number;
  /** The Leader whose band he moves with. */
  leader: number | null;
  path: Point[];
  boards: boolean;
  /** The rest of the way, for turns to come. */
  later: Point[];
}

export function obstaclesIn(field: Field, { figure, path, boards }: Move): Obstacle[] {
  const { side } = figureOf(field, figure);
  const met = field.table.ground.obstacles(side, path);
  return boards && side === ROMANS ? [...met, { name: "deck", path }] : met;
}

/** What a side's moves came to. */
export interface March {
  moved: Map<number, Distance>;
  /** They crossed a wall or came aboard. */
  clambered: Set<number>;
  /** They walked out of a melee, and so do not shoot. */
  fled: Set<number>;
}

/** Makes the moves. With no dice nobody is stopped, which is what a preview shows. */
export function march(
  field: Field,
  side: Side,
  moves: readonly Move[],
  dice: Dice | undefined,
  events: RaidEvent[],
): March {
  const { ground } = field.table;
  const enemies = forceOf(field, enemyOf(side), "ashore");
  const result: March = { moved: new Map(), clambered: new Set(), fled: new Set() };
  const walks = moves.map((move) => {
    const figure = figureOf(field, move.figure);
    const fled = inMelee(field, figure);
    const stop = obstaclesIn(field, move).find(({ name }) => {
      if (!dice) return false;
      const roll = dice.roll(100, figure.id);
      events.push({ kind: "obstacle", figure: figure.id, obstacle: name, roll, stopped: roll <= STOP_CHANCE });
      return roll <= STOP_CHANCE;
    });
    const clear = (at: Point) => !fled || enemies.every((enemy) => distance(enemy.at, at) > TOUCHING);
    const walk: Walk = {
      path: stop?.path ?? move.path,
      open: (at) => ground.open(side, at) && clear(at),
      entering: figure.place === "deck",
    };
    return { move, figure, fled, walk, stopped: stop !== undefined, boarded: move.boards && !stop };
  });

  const moving = new Set(moves.map(({ figure }) => figure));
  const still = field.figures.filter(({ id, place }) => place === "ashore" && !moving.has(id));
  // Those who stopped dead have first claim to their ground, and their friends pull up short.
  const ashore = walks.filter(({ boarded }) => !boarded).sort((a, b) => Number(b.stopped) - Number(a.stopped));
  settle(
    ashore.map(({ walk }) => walk),
    new Crowd(
      BASE,
      still.map(({ at }) => at),
    ),
    2,
  );

  for (const { move, figure, fled, walk, boarded } of walks) {
    const { path } = walk;
    const end = path.at(-1);
    if (!end || (path.length === 1 && !boarded)) continue;
    const climbed = boarded || ground.obstacles(side, path).some(({ name }) => name === "wall");
    if (boarded && field.ship) Object.assign(figure, { place: "deck", at: midships(field, field.ship) });
    else Object.assign(figure, { place: "ashore", at: end });
    result.moved.set(figure.id, lengthOf(path));
    if (climbed) result.clambered.add(figure.id);
    if (fled) result.fled.add(figure.id);
    events.push({ kind: "move", figure: figure.id, leader: move.leader, path, boarded });
  }
  return result;
}
