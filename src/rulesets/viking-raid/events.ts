import type { Point } from "../../tabletop/geometry.ts";
import type { BySide, Side } from "../../tabletop/sides.ts";
import type { Obstacle } from "./ground.ts";
import type { BootyKind } from "./orders.ts";

/** What a hit or a killing blow did. */
export interface Harm {
  fate: "wounded" | "routed" | "captured" | "killed";
  /** A Leader's wounds afterwards, if he took one. */
  wounds?: number;
  morale?: { roll: number; value: number };
}

interface Fighter {
  figure: number;
  at: Point;
  multiplier: number;
  roll: number;
}

/** Cards drawn are never events, so there is nothing here that both sides may not see. */
export type RaidEvent =
  | { kind: "turn"; turn: number; side: Side; leaders: number[]; mass: number[] }
  | { kind: "move"; figure: number; leader: number | null; path: Point[]; boarded: boolean }
  | { kind: "obstacle"; figure: number; obstacle: Obstacle["name"]; roll: number; stopped: boolean }
  | { kind: "seized" | "put down" | "dropped" | "lost"; figure: number; booty: BootyKind[]; at: Point }
  | { kind: "freed"; figures: number[] }
  | { kind: "shot"; archer: number; target: number; from: Point; to: Point; hits: number; roll: number; harm?: Harm }
  | { kind: "duel"; fighters: BySide<Fighter>; onDeck: boolean; harm?: Harm }
  | { kind: "fire"; figure: number; building: number; roll: number; success: boolean }
  | { kind: "burnt"; building: number }
  | { kind: "rally"; leader: number; figures: number[]; cost: number }
  | { kind: "lookout"; roll: number; needed: number; landing?: { roll: number; x: number } }
  | { kind: "rowed"; from: number; to: number }
  | { kind: "reversed"; heading: "east" | "west" }
  | { kind: "sailed"; why: "order" | "tide" | "no one left"; abandoned: number[]; prisoners: number[]; swam: number[] }
  | { kind: "lapsed"; reason: string };

export type EventOf<K extends RaidEvent["kind"]> = RaidEvent & { kind: K };

export function eventsOf<K extends RaidEvent["kind"]>(events: readonly RaidEvent[], ...kinds: K[]): EventOf<K>[] {
  return events.filter((event): event is EventOf<K> => kinds.includes(event.kind as K));
}
