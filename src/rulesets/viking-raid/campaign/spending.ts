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
      label: `Healing for ${name}`,
      detail: "Heals one wound. Each costs him 1″ of his zone and 1 in melee.",
      cost: numbers.healingCost,
      roster: withBand(roster, band, { wounds: wounds - 1 }),
      rank: wounds > 1 ? -wounds : FULL_BAND + 0.25,
    };
  }
  if (!band.mounted && !band.horses) {
    yield {
      id: `horses ${name}`,
      label: `Horses for ${name}`,
      detail: "For the next raid only, his band moves as cavalry: 12″ instead of 8″.",
      cost: numbers.horseCost,
      roster: withBand(roster, band, { horses: true }),
      rank: 2 * FULL_BAND,
    };
  }
  if (men >= numbers.mostMen) return;
  const detail = `He can lead ${counted(numbers.mostMen, "man", "men")}.`;
  yield {
    id: `man ${name}`,
    label: `A man for ${name}`,
    detail,
    cost: numbers.manCost,
    roster: withBand(roster, band, { men: men + 1 }),
    rank: men + 0.5,
  };
  yield {
    id: `archer ${name}`,
    label: `An archer for ${name}`,
    detail,
    cost: numbers.archerCost,
    roster: withBand(roster, band, { men: men + 1, archers: archers + 1 }),
    rank: archers * FULL_BAND <= men - 2 ? men : men + FULL_BAND,
  };
}

function fortOffers(numbers: CarryOver, roster: Roster, ahead: readonly RaidScenario[], whim: number): Ranked[] {
  const militia = counted(numbers.militia, "militia archer");
  return ahead.flatMap(({ id, name }, index) => {
    if (roster.side !== ROMANS || roster.forts.some((fort) => fort.id === id)) return [];
    return {
      id: `fort ${id}`,
      label: `A fort at ${name}`,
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
      ...(men > 0 ? change("desert", `One of ${name}'s men deserts`, fewer) : []),
      ...(wounds < numbers.mostWounds ? change("wound", `${name} is wounded`, { wounds: wounds + 1 }) : []),
    ];
  });
  const razed = roster.forts.map((fort) => ({
    id: `raze ${fort.id}`,
    label: `The fort at ${fort.name} is razed`,
    roster: { ...roster, forts: roster.forts.filter((each) => each !== fort) },
  }));
  return [...ofBands, ...razed];
}
