import { countBy } from "es-toolkit";
import type { Aftermath, Fought } from "../../../tabletop/campaign-rules.ts";
import { bySide } from "../../../tabletop/sides.ts";
import { counted, fold, listed } from "../../../tabletop/words.ts";
import { pointsFor } from "../booty.ts";
import { figuresOf } from "../figures.ts";
import { VIKINGS } from "../measures.ts";
import type { RaidScenario } from "../scenario.ts";
import type { Figure } from "../state.ts";
import { isOrderWord } from "../vocabulary.ts";
import { militiaOf } from "./muster.ts";
import { Raid } from "./raid.ts";
import type { Band, CarryOver, Roster } from "./roster.ts";
import { saga } from "./saga.ts";

const DUELS_FOR_RENOWN = 2;
const LEADER_FATES = { killed: "is dead", abandoned: "was left ashore", captured: "is a captive" };

/** Hands out names that nothing else in the campaign has had. With no heir left, the fallen Leader's is numbered. */
function succession(numbers: CarryOver, battles: readonly RaidScenario[], rosters: readonly Roster[]) {
  const named = battles.flatMap((it) => [it.garrison, ...it.places, ...it.raiders.leaders, ...it.defenders.leaders]);
  const names = [...named, ...rosters.flatMap(({ bands }) => bands)].map(({ name }) => name);
  const taken = new Set([...names, ...rosters.flatMap(({ fallen }) => fallen)].map(fold));
  const isFree = (name: string) => !taken.has(fold(name)) && !isOrderWord(name);
  return ({ side, name }: Figure): string => {
    let heir = numbers.heirs[side].find(isFree);
    const house = name.replace(/son\d*$/, "").slice(0, 18);
    for (let count = 1; !heir || !isFree(heir); count++) heir = `${house}son${count > 1 ? count : ""}`;
    taken.add(fold(heir));
    return heir;
  };
}

function afterRaid(numbers: CarryOver, raid: Raid, before: Roster, heirTo: (leader: Figure) => string) {
  const { field, winner } = raid;
  const militia = militiaOf(numbers, before, field.table.scenario);
  const lines: string[] = [];
  const fallen = [...before.fallen];
  const lost: string[] = [];
  const renowned: string[] = [];
  let [volunteers, levies] = [0, 0];
  const bands = raid.leadersOf(before.side).flatMap((leader, index): Band | [] => {
    const band = before.bands[index];
    if (!band) return [];
    const all = figuresOf(field, field.table.bands.get(leader.id) ?? []);
    const own = all.slice(0, all.length - militia);
    const left = own.filter((man) => !raid.fateOf(man));
    lost.push(...own.flatMap((man) => raid.fateOf(man) ?? []));
    const fate = raid.fateOf(leader);
    const earned = Number(winner === leader.side) + Number(raid.duelsWonBy(leader) >= DUELS_FOR_RENOWN);
    const head = fate
      ? { name: heirTo(leader), wounds: 0, renown: 0 }
      : { name: band.name, wounds: Math.min(leader.wounds, numbers.mostWounds), renown: band.renown + earned };
    if (fate) {
      fallen.push(band.name);
      lines.push(`${band.name} ${LEADER_FATES[fate]}, and ${head.name} takes his place.`);
    } else if (earned > 0) renowned.push(`${band.name} to ${head.renown}`);
    const madeUp = Math.max(left.length, Math.min(numbers.leastMen, numbers.mostMen));
    const drawn = Math.floor(head.renown / numbers.renownPerVolunteer);
    const men = Math.max(madeUp, Math.min(madeUp + drawn, numbers.mostMen));
    levies += madeUp - left.length;
    volunteers += men - madeUp;
    return { ...band, ...head, horses: false, men, archers: left.filter(({ role }) => role === "archer").length };
  });
  const losses = Object.entries(countBy(lost, (fate) => fate)).map(([fate, count]) => `${count} ${fate}`);
  if (losses.length > 0) lines.push(`Men lost: ${listed(losses)}.`);
  if (renowned.length > 0) lines.push(`Renown rises: ${listed(renowned)}.`);
  const outlook: string[] = [];
  if (levies > 0) outlook.push(`Free replacements: ${levies}.`);
  if (volunteers > 0) outlook.push(`Fame draws ${counted(volunteers, "volunteer")}.`);
  const income = before.side === VIKINGS ? pointsFor(field, raid.plunder) : numbers.taxes;
  if (income > 0) outlook.push(`${before.side === VIKINGS ? "Plunder brings" : "Taxes bring"} ${income} silver.`);
  return { roster: { ...before, bands, fallen }, income, lines, outlook };
}

export function aftermath(
  numbers: CarryOver,
  battles: readonly RaidScenario[],
  fought: Fought<RaidScenario, Roster>,
): Aftermath<Roster> {
  const raid = new Raid(fought);
  const heirTo = succession(numbers, battles, fought.rosters);
  return { story: saga(raid), sides: bySide((side) => afterRaid(numbers, raid, fought.rosters[side], heirTo)) };
}
