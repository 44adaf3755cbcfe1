import { maxBy, uniq } from "es-toolkit";
import { enemyOf, SIDES } from "../../../tabletop/sides.ts";
import { counted, listed } from "../../../tabletop/words.ts";
import { kindsOf, makeBooty } from "../booty.ts";
import type { RaidEvent } from "../events.ts";
import { figureOf } from "../figures.ts";
import { type Raid, victorOf } from "./raid.ts";

function killing(event: RaidEvent): { killer: number; victim: number } | undefined {
  if (event.kind === "shot" && event.harm?.fate === "killed") return { killer: event.archer, victim: event.target };
  if (event.kind !== "duel" || event.harm?.fate !== "killed") return undefined;
  const victor = victorOf(event) ?? 0;
  return { killer: event.fighters[victor].figure, victim: event.fighters[enemyOf(victor)].figure };
}

function* deeds({ field, events }: Raid): Generator<string> {
  const called = (id: number) => {
    const { role, name, side } = figureOf(field, id);
    return role === "leader" ? name : `one of the ${field.table.forces[side].name}`;
  };
  let turn = 0;
  let princessSeized = false;
  for (const event of events) {
    if (event.kind === "turn") turn = event.turn;
    if (event.kind === "lookout" && event.landing) yield `The ship came in on turn ${turn}.`;
    if (event.kind === "seized" && event.booty.includes("princess") && !princessSeized) {
      princessSeized = true;
      const leader = [...field.table.bands].find(([, men]) => men.includes(event.figure))?.[0];
      const taker = leader === undefined ? called(event.figure) : `${called(leader)}'s men`;
      yield `On turn ${turn} ${taker} reached the Princess first.`;
    }
    const death = killing(event);
    if (death && figureOf(field, death.victim).role === "leader") {
      const how = event.kind === "shot" ? "fell to an arrow" : `was cut down by ${called(death.killer)}`;
      yield `${called(death.victim)} ${how} on turn ${turn}.`;
    }
    if (event.kind === "sailed") {
      const left = event.abandoned.length > 0 ? `, leaving ${event.abandoned.length} ashore` : "";
      yield `${event.why === "tide" ? "The tide took the ship out" : "The ship sailed"} on turn ${turn}${left}.`;
    }
  }
}

/** The raid in a few sentences. */
export function saga(raid: Raid): string[] {
  const { field, plunder } = raid;
  const [raiders] = field.table.forces;
  const burnt = uniq(field.table.ground.buildings.filter((_, at) => field.fires[at] === "burnt").map((it) => it.name));
  const hero = maxBy(
    SIDES.flatMap((side) => raid.leadersOf(side)),
    (leader) => raid.duelsWonBy(leader),
  );
  const duels = hero ? raid.duelsWonBy(hero) : 0;
  return [
    ...deeds(raid),
    ...(hero && duels > 1 ? [`No Leader fought better than ${hero.name}, who won ${counted(duels, "duel")}.`] : []),
    ...(burnt.length > 0 ? [`Fire took ${listed(burnt.map((name) => `the ${name}`))}.`] : []),
    `The ${raiders.name} carried off ${makeBooty(kindsOf(plunder))}.`,
  ];
}
