import { sumBy } from "es-toolkit";
import { chanceFrom } from "../../tabletop/log-odds.ts";
import { SIDES } from "../../tabletop/sides.ts";
import { fading } from "../../tabletop/traits.ts";
import { bootyAboard, pointsFor } from "./booty.ts";
import { forceOf, leadersOf } from "./figures.ts";
import { isAlight } from "./fires.ts";
import { straysOf } from "./leaders.ts";
import { ROMANS, VIKINGS } from "./measures.ts";
import { score } from "./score.ts";
import { beached, midships } from "./ship.ts";
import { stormChance } from "./ship-advice.ts";
import { STAKE_WEIGHTS } from "./stake-weights.ts";
import { massPoints, Outlook, turnsLeft } from "./stakes.ts";
import type { RaidView } from "./view.ts";

/** Captures are too rare to fit, so these shares are judged: of Romans aboard, a move away and two moves away. */
function riskOfCapture(view: RaidView, outlook: Outlook): number {
  const ship = beached(view);
  if (!ship) return 0;
  const { now, soon } = outlook.pressure(ROMANS, midships(view, ship));
  const aboard = forceOf(view, ROMANS, "deck").length;
  const storm = (men: number) => stormChance(view, Math.max(0, men - aboard));
  const inTime = 1 - fading(turnsLeft(view), 1.5);
  return inTime * Math.max(0.7 * storm(0), 0.3 * storm(now), 0.06 * storm(soon));
}

/** The Vikings' likely lead at the end, and how many Victory Points are still in doubt. */
function forecast(view: RaidView, outlook: Outlook): { lead: number; doubt: number } {
  const { earned, rallyCosts } = view;
  const [vikings, romans] = score(view);
  let lead = view.ship?.sailed
    ? vikings - romans
    : pointsFor(view, bootyAboard(view)) + earned[VIKINGS] - earned[ROMANS] - rallyCosts[VIKINGS] + rallyCosts[ROMANS];
  let doubt = 0;
  for (const { kind, points, traits } of outlook.stakes()) {
    const chance = chanceFrom(traits, STAKE_WEIGHTS[kind] ?? {});
    const isMan = kind === "ashore" || kind === "abandoned";
    // Booty that one side gains, the other loses.
    lead += points * (isMan ? chance - 1 : 2 * chance - 1);
    doubt += points * chance * (1 - chance) * (isMan ? 0.25 : 1);
  }
  const risk = riskOfCapture(view, outlook);
  return { lead: lead * (1 - risk) - pointsFor(view, view.booty) * risk, doubt };
}

/** What decides a raid: where each piece of booty is likely to end, who may be left behind, and the ship's safety. */
export function traits(view: RaidView): Record<string, number> {
  const outlook = new Outlook(view);
  const { lead, doubt } = forecast(view, outlook);
  if (view.ship?.sailed) return { "lead in the last stand": lead / (1 + doubt) };

  const sharpness = 1 / (3 + 0.6 * doubt);
  const future = (sharpness * Math.sqrt(turnsLeft(view))) / 3;
  const alight = view.fires.filter((_, building) => isAlight(view, building)).length;
  const found: Record<string, number> = {
    lead: lead * sharpness,
    alight: alight * view.table.house.fireValue * sharpness,
    "Romans next": -Number(view.toAct === ROMANS) * sharpness,
    "Vikings next": Number(view.toAct === VIKINGS) * sharpness,
  };
  for (const side of SIDES) {
    const name = side === VIKINGS ? "Viking" : "Roman";
    const stake = side === VIKINGS ? future : -future;
    const missing = view.figures.filter(
      (figure) => figure.side === side && ["dead", "prisoner", "rally"].includes(figure.place),
    );
    found[`${name} time`] = stake;
    found[`${name}s missing`] = -stake * missing.length;
    found[`${name} Leaders missing`] = -stake * missing.filter(({ role }) => role === "leader").length;
    found[`${name} wounds`] = -stake * sumBy(leadersOf(view, side), ({ wounds }) => wounds);
    found[`${name} strays`] = -stake * straysOf(view, side).length;
    found[`${name} Mass Movement`] = stake * Math.sqrt(massPoints(view, side));
  }
  return found;
}
