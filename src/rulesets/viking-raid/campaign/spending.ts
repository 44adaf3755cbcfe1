import { sortBy } from "es-toolkit";
import type { Amendment, Offer } from "../../../tabletop/campaign-rules.ts";
import { counted } from "../../../tabletop/words.ts";
import { ROMANS } from "../measures.ts";
import type { RaidScenario } from "../scenario.ts";
import { type Band, type CarryOver, type Roster, withBand } from "./roster.ts";

/** The printed band. Making it up comes before any luxury. */
const FULL_BAND = 5;

type Ranked = Offer<Roster> & { rank: number };

function* bandOffers(numbers: CarryOver, roster: Roster, band: Band): Generator<Ranked> {
  const { name, men, archers, wounds } = band;
  if (wounds > 0) {
    yield {
      id: `heal ${name}`,
      label: `Heal a wound of ${name}'s`,
      detail: `He has ${counted(wounds, "wound")}. Each costs him 1″ of his zone and 1 in melee.`,
      cost: numbers.healingCost,
      roster: withBand(roster, band, { wounds: wounds - 1 }),
      rank: wounds > 1 ? -wounds : FULL_BAND + 0.25,
    };
  }
  if (men >= numbers.mostMen) return;
  const detail = `He has ${counted(men, "man", "men")}, and can lead ${numbers.mostMen}.`;
  yield {
    id: `man ${name}`,
    label: `Hire a man for ${name}`,
    detail,
    cost: numbers.manCost,
    roster: withBand(roster, band, { men: men + 1 }),
    rank: men + 0.5,
  };
  yield {
    id: `archer ${name}`,
    label: `Hire an archer for ${name}`,
    detail,
    cost: numbers.archerCost,
    roster: withBand(roster, band, { men: men + 1, archers: archers + 1 }),
    rank: archers === 0 ? men : men + FULL_BAND,
  };
}

function fortOffers(numbers: CarryOver, roster: Roster, ahead: readonly RaidScenario[], whim: number): Ranked[] {
  const militia = counted(numbers.militia, "militia archer");
  return ahead.flatMap(({ id, name }, index) => {
    if (roster.side !== ROMANS || roster.forts.some((fort) => fort.id === id)) return [];
    return {
      id: `fort ${id}`,
      label: `Fortify ${name}`,
      detail: `If they land there, now or later: ${militia} for each band, and roofs burn slower.`,
      cost: numbers.fortCost,
      roster: { ...roster, forts: [...roster.forts, { id, name }] },
      rank: index === whim % ahead.length ? FULL_BAND : FULL_BAND + 1,
    };
  });
}

export function offers(numbers: CarryOver, roster: Roster, ahead: readonly RaidScenario[], whim: number) {
  const forBands = roster.bands.flatMap((band) => [...bandOffers(numbers, roster, band)]);
  return sortBy([...forBands, ...fortOffers(numbers, roster, ahead, whim)], ["rank"]);
}

export function setbacks(numbers: CarryOver, roster: Roster): Amendment<Roster>[] {
  const ofBands = roster.bands.flatMap((band) => {
    const { name, men, archers, wounds } = band;
    const change = (id: string, label: string, changes: Partial<Band>) => [
      { id: `${id} ${name}`, label, roster: withBand(roster, band, changes) },
    ];
    const fewer = { men: men - 1, archers: Math.min(archers, men - 1) };
    return [
      ...(men > 0 ? change("desert", `Take a man from ${name}`, fewer) : []),
      ...(wounds < numbers.mostWounds ? change("wound", `Wound ${name}`, { wounds: wounds + 1 }) : []),
    ];
  });
  const razed = roster.forts.map((fort) => ({
    id: `raze ${fort.id}`,
    label: `Raze the fort at ${fort.name}`,
    roster: { ...roster, forts: roster.forts.filter((each) => each !== fort) },
  }));
  return [...ofBands, ...razed];
}
