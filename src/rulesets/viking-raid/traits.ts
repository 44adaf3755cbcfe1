import { sumBy } from "es-toolkit";
import { distance, type Point } from "../../tabletop/geometry.ts";
import { bySide, SIDES } from "../../tabletop/sides.ts";
import { pointsFor } from "./booty.ts";
import { figureOf, forceOf, leadersOf } from "./figures.ts";
import { isAlight } from "./fires.ts";
import { commanderOf, straysOf } from "./leaders.ts";
import { inches, ROMANS, VIKINGS } from "./measures.ts";
import { duelOdds, multiplier, pairDuels } from "./melee.ts";
import { score } from "./score.ts";
import { beached, midships } from "./ship.ts";
import { marginOnSailing } from "./ship-advice.ts";
import type { Figure } from "./state.ts";
import { strengthOf } from "./survey.ts";
import type { RaidView } from "./view.ts";

const MOVE = inches(8);

/** From 1 at no distance down towards 0, over about `span`. */
const fading = (amount: number, span: number) => 1 / (1 + (amount / span) ** 2);
const rising = (amount: number) => 0.5 + amount / (2 * (1 + Math.abs(amount)));

/** How hard some figures press on a point: the moves to the nearest, and their weight within one move and within three. */
function pressure(figures: readonly Figure[], at: Point) {
  let moves = 12;
  let near = 0;
  let far = 0;
  for (const figure of figures) {
    const away = distance(figure.at, at) / MOVE;
    moves = Math.min(moves, away);
    near += fading(away, 1.1) ** 3;
    far += fading(away, 3) ** 3;
  }
  return { moves, near: near / (near + 1.5), far: far / (far + 4) };
}

type Add = (trait: string, amount: number) => void;

/** What decides a raid: where each piece of booty is likely to end, who may be left behind, and the ship's safety. */
export function traits(view: RaidView): Record<string, number> {
  const { house } = view.table;
  const sailed = view.ship?.sailed === true;
  const turns = sailed ? 0 : Math.max(view.ship ? 0 : 2, house.tideTurn - view.turn + Number(view.toAct === VIKINGS));
  const found: Record<string, number> = {};
  // A point of lead counts for more as the turns in which to lose it run out.
  const sharpness = 1 / (3 + turns * 0.5);
  const add: Add = (trait, amount) => {
    found[trait] = (found[trait] ?? 0) + amount * sharpness;
  };
  const duels = pairDuels(view);
  const fighting = new Set(duels.flatMap(({ fighters }) => fighters));
  for (const duel of duels) {
    const { win, lose } = duelOdds(multiplier(view, duel, VIKINGS).value, multiplier(view, duel, ROMANS).value);
    add(sailed ? "last stand: edge in duels" : "edge in duels", (win - lose) / 100);
  }
  if (sailed) lastStand(view, fighting, add);
  else {
    raiding(view, turns, fighting, add);
    forces(view, turns, add);
    if (beached(view)) found["could sail and win"] = rising(marginOnSailing(view) / 2);
  }
  return found;
}

function lastStand(view: RaidView, fighting: ReadonlySet<Figure>, add: Add): void {
  const { lastStandTurns, lastStandValue } = view.table.house;
  const turns = lastStandTurns - view.lastStand;
  const romans = forceOf(view, ROMANS, "ashore");
  const [vikingScore, romanScore] = score(view);
  add("last stand: lead", vikingScore - romanScore);
  for (const viking of forceOf(view, VIKINGS, "ashore")) {
    const stake =
      lastStandValue +
      pointsFor(
        view,
        view.booty.filter(({ escort }) => escort === viking.id),
      );
    const { moves, near, far } = pressure(romans, viking.at);
    const catchable = rising(4 * (turns + 0.25 - moves));
    add("last stand: in reach", -stake * catchable);
    add("last stand: pressed", -stake * near);
    add("last stand: hunted", -stake * far * Math.sqrt(turns));
    add("last stand: in bowshot", -stake * Number(moves < 1.5 + turns / 2));
    add("last stand: in melee", -stake * Number(fighting.has(viking)));
  }
}

function raiding(view: RaidView, turns: number, fighting: ReadonlySet<Figure>, add: Add): void {
  const { ground, house } = view.table;
  const [vikings, romans] = bySide((side) => forceOf(view, side, "ashore"));
  const leaders = leadersOf(view, VIKINGS);
  const home = (at: Point) => {
    const across = view.ship
      ? Math.max(0, Math.abs(at.x - view.ship.x) - inches(5))
      : Math.abs(at.x - ground.width / 2) / 2;
    return distance({ x: 0, y: at.y }, { x: across * 0.6, y: ground.waterline - inches(2) }) / MOVE;
  };
  const cards = Math.min(3, view.massCardsHeld[VIKINGS]) / 3;
  const romansNext = Number(view.toAct === ROMANS);
  add("banked", view.earned[VIKINGS] - view.earned[ROMANS] - view.rallyCosts[VIKINGS] + view.rallyCosts[ROMANS]);
  add("alight", house.fireValue * view.fires.filter((_, building) => isAlight(view, building)).length);

  for (const item of view.booty) {
    const worth = pointsFor(view, [item]);
    if (item.place === "aboard") {
      add("aboard", worth);
      continue;
    }
    const escort = item.escort === undefined ? undefined : figureOf(view, item.escort);
    const at = escort?.at ?? item.at;
    const toShip = home(at);
    const threat = pressure(romans, at);
    if (escort?.side === VIKINGS) {
      const inTime = worth * rising(turns - 1.2 * toShip);
      add("carried", worth);
      add("carried, and may be lost", -worth);
      add("carried: in time", inTime);
      add("carried: by the ship", inTime * fading(toShip, 1));
      add("carried: on the way", inTime * fading(toShip, 3));
      add("carried: no ship yet", -inTime * Number(!view.ship));
      add(
        "carried: with a Leader",
        inTime * Number(escort.role === "leader" || commanderOf(view, escort, leaders) !== undefined),
      );
      add("carried: cards to move it", inTime * cards);
      add("carried: pressed", -worth * threat.near);
      add("carried: pressed, Romans next", -worth * threat.near * romansNext);
      add("carried: hunted", -worth * threat.far * (1 - fading(toShip, 2)));
      add("carried: cut off", -worth * (view.ship ? pressure(romans, midships(view, view.ship)).far : 0));
      add("carried: guarded", worth * threat.far * pressure(vikings, at).near);
      add("carried: in melee", -worth * Number(fighting.has(escort)));
      continue;
    }
    const claim = pressure(vikings, at);
    const inTime = worth * rising(turns - 1.5 * (toShip + claim.moves));
    const kind = escort ? "Roman-held" : ground.garrison.contains(at) ? "in the Garrison" : "loose";
    add(kind, -worth);
    add(`${kind}: Vikings close`, inTime * claim.near);
    add(`${kind}: Vikings coming`, inTime * fading(claim.moves, 3));
    if (kind === "in the Garrison") continue;
    add(`${kind}: in time`, inTime);
    add(`${kind}: Romans close`, -inTime * threat.near);
    add(`${kind}: Romans coming`, -inTime * threat.far);
    add(`${kind}: near the ship`, inTime * fading(toShip, 3));
    if (escort) add(`${kind}: in melee`, inTime * Number(fighting.has(escort)));
    else add(`${kind}: Vikings first`, inTime * rising(2 * (threat.moves - claim.moves - romansNext + 0.5)));
  }

  const late = fading(turns, 3);
  for (const viking of vikings) {
    const threat = pressure(romans, viking.at);
    add("ashore: late", -late * house.lastStandValue);
    add("ashore: late and hunted", -late * threat.far * house.lastStandValue);
    add("ashore: hunted", -threat.far);
    add("ashore: pressed, Romans next", -threat.near * romansNext);
    add("ashore: by the ship", fading(home(viking.at), 1.5));
  }
}

function forces(view: RaidView, turns: number, add: Add): void {
  const future = Math.sqrt(turns) / 3;
  for (const side of SIDES) {
    const name = side === VIKINGS ? "Viking" : "Roman";
    const leaders = leadersOf(view, side);
    const stake = side === VIKINGS ? future : -future;
    const fallen = view.figures.filter((figure) => figure.side === side && ["dead", "prisoner"].includes(figure.place));
    const routed = forceOf(view, side, "rally");
    add(`${name}s lost`, -stake * fallen.length);
    add(`${name}s routed`, -stake * routed.length);
    add(`${name} Leaders missing`, -stake * [...fallen, ...routed].filter(({ role }) => role === "leader").length);
    add(`${name} wounds`, -stake * sumBy(leaders, ({ wounds }) => wounds));
    add(`${name} strays`, -stake * straysOf(view, side).length);
    add(`${name} Mass Movement`, stake * Math.sqrt(view.massCardsHeld[side]));
  }
  add("time, for the Vikings", future);
  add("time, for the Romans", -future);
  add("Romans next", -Number(view.toAct === ROMANS));
  const { waterline } = view.table.ground;
  for (const { at } of forceOf(view, ROMANS, "ashore"))
    add("Romans near the sea", -future * fading((waterline - at.y) / MOVE, 3));
  const ship = beached(view);
  if (!ship) return;
  const [guards, boarders] = bySide((side) => strengthOf(forceOf(view, side, "deck")));
  const threat = pressure(forceOf(view, ROMANS, "ashore"), midships(view, ship));
  add("ship has come", future);
  add("ship: boarded", (-10 * boarders ** 2) / (boarders ** 2 + guards ** 2 + 0.1));
  add("ship: pressed", (-10 * threat.near) / (1 + guards / 3));
  add("ship: hunted", (-10 * threat.far) / (1 + guards / 3));
}
