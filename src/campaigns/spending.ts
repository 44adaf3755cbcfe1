import { uniqBy } from "es-toolkit";
import type { Offer } from "../tabletop/campaign-rules.ts";
import type { Army, Command, Stage } from "./campaign.ts";
import type { Theatre } from "./theatre.ts";

/** More than any purse of the shipped campaigns buys, and an end to what an odd file could ask. */
export const MOST_PURCHASES = 60;

export interface Spending {
  bought: Offer[];
  /** After the purchases. */
  army: Army;
  /** What else there is, affordable or not. */
  offers: Offer[];
}

export function offersTo(theatre: Theatre, stage: Stage, roster: unknown, whim: number): Offer[] {
  const ahead = stage.options.map((id) => theatre.battle(id).scenario);
  return theatre.quartermaster.offers(roster, ahead, whim);
}

/** What a basket comes to. The suggested one takes the best offer that it can afford, until there is none. */
export function spendingOf(theatre: Theatre, stage: Stage, { army, basket, whim }: Command): Spending {
  let { roster, purse } = army;
  let offers = offersTo(theatre, stage, roster, whim);
  const bought: Offer[] = [];
  for (const wanted of basket ?? Array<undefined>(MOST_PURCHASES).fill(undefined)) {
    const offer = offers.find(({ id, cost }) => cost <= purse && id === (wanted ?? id));
    if (!offer) continue;
    bought.push(offer);
    roster = offer.roster;
    purse -= offer.cost;
    offers = offersTo(theatre, stage, roster, whim);
  }
  return { bought, army: { roster, purse }, offers };
}

/** What can be bought: first what `fits` beside the basket, then what could take the place of some of it. */
export function onSale(theatre: Theatre, stage: Stage, command: Command): (Offer & { fits: boolean })[] {
  const { army, offers, bought } = spendingOf(theatre, stage, command);
  const more = offers.filter(({ cost }) => cost <= army.purse).map((offer) => ({ ...offer, fits: true }));
  const basket = bought.map((each) => each.id);
  const instead = offersTo(theatre, stage, command.army.roster, command.whim).filter(({ id }) => {
    const countIn = (ids: readonly string[]) => ids.filter((each) => each === id).length;
    return countIn(basketOf(theatre, stage, { ...command, basket: [id, ...basket] })) > countIn(basket);
  });
  return uniqBy([...more, ...instead.map((offer) => ({ ...offer, fits: false }))], ({ id }) => id);
}

export function basketOf(theatre: Theatre, stage: Stage, command: Command): string[] {
  return spendingOf(theatre, stage, command).bought.map(({ id }) => id);
}

/** What a command has, as far as the public knows. */
export function publicArmy(theatre: Theatre, stage: Stage, command: Command): Army {
  return stage.tables.length > 0 ? spendingOf(theatre, stage, command).army : command.army;
}
