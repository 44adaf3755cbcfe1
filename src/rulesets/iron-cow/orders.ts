import type { Compass } from "../../tabletop/destinations.ts";
import type { Party, Place } from "./battle.ts";

export type Goal =
  | { kind: "place"; place: Place; via: Place[]; byRoad: boolean }
  | { kind: "heading"; compass: Compass; length: number | undefined }
  | { kind: "attack"; party: Party }
  | { kind: "flank"; party: Party }
  | { kind: "escort"; party: Party }
  | { kind: "halt" | "dig in" | "ambush" | "fall back" };

export type Facing = Compass | Place | Party;

export interface MoveOrder {
  slot: "move";
  who: Party;
  goal: Goal;
  /** At most half a move, so as to fire without penalty. */
  slowly?: boolean;
  face?: Facing;
  onArrival?: "dig in" | "dismount" | "ambush";
}

export interface FireOrder {
  slot: "fire";
  who: Party;
  at: Party | "will" | "hold";
}

interface FaceOrder {
  slot: "face";
  who: Party;
  face: Facing;
}

interface TransportOrder {
  slot: "transport";
  who: Party;
  verb: "mount" | "dismount";
  carriers?: Party;
}

interface DeployOrder {
  slot: "deploy";
  who: Party;
  place: Place;
}

export type UnitOrder = MoveOrder | FireOrder | FaceOrder | TransportOrder | DeployOrder;

/** Without a place or a target, it calls off the one in the draft. */
export type SupportOrder = { slot: "artillery"; place?: Place } | { slot: "airstrike"; target?: Party };

export type Order = UnitOrder | SupportOrder;

/** Stands for the staff's orders to these units, or to all that have none. */
export interface AdviceRequest {
  slot: "advice";
  who: Party | "rest";
}

/** The orders that bind one element: at most one of each slot. */
export interface Duty {
  move?: MoveOrder;
  fire?: FireOrder;
  face?: FaceOrder;
  transport?: TransportOrder;
  deploy?: DeployOrder;
  /** Told to ambush with nothing concealed, so it waits on overwatch in plain view. */
  lieLow?: boolean;
}

export type Duties = ReadonlyMap<number, Duty>;

export function isParty(named: Party | Place): named is Party {
  return "ids" in named;
}

export function goTo(who: Party, place: Place, rest: Partial<MoveOrder> = {}): MoveOrder {
  return { slot: "move", who, goal: { kind: "place", place, via: [], byRoad: false }, ...rest };
}

export function staysPut({ kind }: Goal): boolean {
  return kind === "halt" || kind === "dig in" || kind === "ambush";
}

/** Later orders override earlier ones, element by element. */
export function assignDuties(orders: readonly Order[]): Map<number, Duty> {
  const duties = new Map<number, Duty>();
  for (const order of orders) {
    if (!("who" in order)) continue;
    // Some moves say what to do about firing and facing too.
    const settles: Duty = { [order.slot]: order };
    if (order.slot === "move") {
      if (["attack", "flank", "dig in", "ambush"].includes(order.goal.kind)) settles.fire = undefined;
      if (order.face) settles.face = undefined;
    }
    for (const id of order.who.ids) duties.set(id, Object.assign(duties.get(id) ?? {}, settles));
  }
  return duties;
}

function makeGoal(goal: Goal): string {
  if (goal.kind === "heading") return goal.length === undefined ? goal.compass : `${goal.compass} ${goal.length}`;
  if (goal.kind !== "place") return "party" in goal ? `${goal.kind} ${goal.party.text}` : goal.kind;
  const via = goal.via.map(({ text }) => ` via ${text}`).join("");
  return `${goal.byRoad ? "follow road " : ""}to ${goal.place.text}${via}`;
}

function makeFacing(face: Facing): string {
  return typeof face === "string" ? face : face.text;
}

/** An order as a draft holds it. Reading the line gives the order back. */
export function makeOrder(order: Order): string {
  switch (order.slot) {
    case "move": {
      const { who, goal, slowly, face, onArrival } = order;
      const manner = [slowly && "slowly", face && `face ${makeFacing(face)}`, onArrival && `then ${onArrival}`];
      return [who.text, makeGoal(goal), ...manner].filter(Boolean).join(" ");
    }
    case "fire":
      if (order.at === "hold") return `${order.who.text} hold fire`;
      return `${order.who.text} fire ${order.at === "will" ? "at will" : order.at.text}`;
    case "face":
      return `${order.who.text} face ${makeFacing(order.face)}`;
    case "transport":
      return [order.who.text, order.verb, order.carriers?.text].filter(Boolean).join(" ");
    case "deploy":
      return `deploy ${order.who.text} at ${order.place.text}`;
    case "artillery":
      return order.place ? `artillery ${order.place.text}` : "no artillery";
    case "airstrike":
      return order.target ? `airstrike ${order.target.text}` : "no airstrike";
  }
}
