import { partition, uniq } from "es-toolkit";
import { middleOf, type Point } from "../../tabletop/geometry.ts";
import type { Passage, Report } from "../../tabletop/ruleset.ts";
import { enemyOf, type Side } from "../../tabletop/sides.ts";
import { counted, listed, sentence } from "../../tabletop/words.ts";
import type { Battle } from "./battle.ts";
import { hits } from "./fire.ts";
import { harmIn } from "./scenes.ts";
import { groupedBy } from "./squads.ts";
import { type Attack, type CowEvent, type CowView, type EventOf, eventsOf } from "./state.ts";
import { blowOf, callSign, callSigns, chanceOf, numbers } from "./wording.ts";

function resultOf(attack: Attack, roll: number): string {
  if (!hits(attack, roll)) return `rolls ${roll}, a miss.`;
  const destroyed = attack.penetration > attack.armour ? "destroyed" : "immobilised again, so destroyed";
  const result = { none: "no effect", immobilised: "immobilised", destroyed }[attack.effect];
  return `rolls ${roll}, a hit. ${sentence(blowOf(attack))}: ${result}.`;
}

/** One line for an event with a die in it. */
function diceLine(battle: Battle, event: CowEvent): string | undefined {
  const { rules } = battle;
  const name = (id: number) => callSign(battle, id);
  switch (event.kind) {
    case "fired":
    case "overwatch": {
      const { shot, roll, kind } = event;
      const chance = chanceOf(shot, kind === "overwatch" ? kind : undefined);
      return `${name(shot.firer)} at ${name(shot.target)}, ${shot.range} mm: ${chance}, ${resultOf(shot, roll)}`;
    }
    case "barrage":
      return `A fire mission lands on ${battle.square(event.at)}.`;
    case "shelled":
    case "bombed":
      return `${sentence(event.kind === "shelled" ? "shells" : "bombs")} on ${name(event.attack.target)}: ${event.attack.chance}%, ${resultOf(event.attack, event.roll)}`;
    case "sortie": {
      const flak = event.flak.map(({ unit, roll }) => `${unit} rolls ${roll}`).join(", ");
      const outcome = `Ground fire needs ${rules.flakChance} or less (${flak}): ${event.drivenOff ? "they are driven off" : "they get through"}.`;
      return `Aircraft go for ${name(event.target)}.${flak ? ` ${outcome}` : ""}`;
    }
    case "bailed out":
      return `${name(event.id)}, aboard ${event.carrier}, needs ${rules.passengerSurvival} or less and rolls ${event.roll}: ${event.survived ? "it gets out" : "lost"}.`;
    default:
      return undefined;
  }
}

function moraleLine(battle: Battle, { unit, survivors, roll, broken }: EventOf<"morale">): string {
  const { ids, entry } = battle.units.find(({ text }) => text === unit) ?? { ids: [] };
  const test = roll === null ? "" : `, needs ${battle.rules.moraleHolds} or less and rolls ${roll}`;
  const breaks = entry?.whenBroken === "retire" ? "breaks, and will retire" : "breaks, and will dig in";
  return `${unit} is down to ${survivors} of ${ids.length}${test}: it ${broken ? breaks : "carries on"}.`;
}

function perUnit<T extends { id: number }>(
  battle: Battle,
  items: T[],
  say: (who: string, items: T[]) => string,
): string[] {
  return [...groupedBy(items, ({ id }) => battle.unit(id))].map(([unit, own]) => say(unit.text, own));
}

function movementLines(battle: Battle, events: readonly CowEvent[], briefly: boolean): string[] {
  const square = (points: (Point | undefined)[]) => battle.square(middleOf(points.flatMap((at) => at ?? [])));
  const each = (kind: "mounted" | "dismounted" | "stranded" | "dug in", words: string) =>
    perUnit(battle, eventsOf(events, kind), (unit, own) => `${unit} ${numbers(own)} ${words}.`);
  const moves = eventsOf(events, "moved");
  const ends = perUnit(battle, moves, (unit, own) => `${unit} to ${square(own.map(({ path }) => path.at(-1)))}`);
  const entered = eventsOf(events, "entered");
  const why = { found: "discovered", moved: "seen moving", fired: "broke cover" };
  return [
    ...perUnit(
      battle,
      eventsOf(events, "deployed"),
      (unit, own) => `${unit} deploys at ${square(own.map(({ at }) => at))}.`,
    ),
    ...(entered.length > 0
      ? [`Reserves enter: ${listed(entered.map(({ unit, at }) => `${unit} at ${battle.square(at)}`))}.`]
      : []),
    ...each("mounted", "mounted"),
    ...(ends.length === 0 ? [] : [briefly && ends.length > 8 ? `${ends.length} units move.` : `${ends.join(", ")}.`]),
    ...each("stranded", "could not move as ordered"),
    ...perUnit(
      battle,
      moves.filter(({ halted }) => halted),
      (unit, own) => `${unit} ${numbers(own)} ran into a concealed enemy, and halted.`,
    ),
    ...[...groupedBy(eventsOf(events, "revealed"), (event) => event.why)].flatMap(([reason, revealed]) =>
      perUnit(
        battle,
        revealed,
        (unit, own) => `${unit} ${numbers(own)} ${why[reason]} at ${square(own.map(({ at }) => at))}.`,
      ),
    ),
    ...each("dismounted", "dismounted"),
    ...each("dug in", "dug in"),
  ];
}

function outcomeLines(battle: Battle, events: readonly CowEvent[]): string[] {
  return [
    ...eventsOf(events, "morale").map((event) => moraleLine(battle, event)),
    ...perUnit(battle, eventsOf(events, "retired"), (unit, own) => `${unit} ${numbers(own)} left the table.`),
    ...perUnit(
      battle,
      eventsOf(events, "delivered"),
      (unit, own) => `${unit} delivers ${counted(own.length, "truck")}.`,
    ),
    ...eventsOf(events, "captured").map(
      ({ objective, side }) => `${battle.forces[side].name} take ${battle.objectives[objective]?.text}.`,
    ),
    ...eventsOf(events, "plotted").map(({ at }) => `A fire mission is plotted in secret on ${battle.square(at)}.`),
    ...eventsOf(events, "unspotted").map(
      ({ at }) => `Nobody got far enough to see ${battle.square(at)}, so the fire mission is kept.`,
    ),
  ];
}

const STEPS = { barrage: "Artillery", overwatch: "Overwatch", sortie: "Air strike", fired: "Fire" } as const;

/** The events with dice, under the step of the turn that they belong to. */
function bySteps(events: readonly CowEvent[]): Map<string, CowEvent[]> {
  let step = "";
  return groupedBy(events, ({ kind }) => {
    if (Object.hasOwn(STEPS, kind)) step = STEPS[kind as keyof typeof STEPS];
    return step;
  });
}

function tollOf(battle: Battle, events: readonly CowEvent[]): string {
  const harm = harmIn(events);
  const destroyed = [
    ...harm.flatMap(({ effect, target }) => (effect === "destroyed" ? target : [])),
    ...eventsOf(events, "bailed out").flatMap(({ survived, id }) => (survived ? [] : id)),
  ];
  const stopped = uniq(harm.map(({ target }) => target)).filter((id) => !destroyed.includes(id));
  const parts = [
    destroyed.length > 0 && `${callSigns(battle, destroyed)} destroyed`,
    stopped.length > 0 && `${callSigns(battle, stopped)} immobilised`,
  ];
  return parts.filter(Boolean).join("; ") || "no harm";
}

function briefLines(battle: Battle, events: readonly CowEvent[]): string[] {
  const [first] = events;
  if (first?.kind === "barrage") return [`On ${battle.square(first.at)}: ${tollOf(battle, events)}.`];
  if (first?.kind === "sortie")
    return [`On ${battle.square(first.at)}: ${first.drivenOff ? "driven off" : tollOf(battle, events)}.`];
  let firer = 0;
  const volleys = groupedBy(events, (event) => {
    if ("shot" in event) firer = event.shot.firer;
    return battle.unit(firer);
  });
  const [telling, idle] = partition([...volleys], ([, own]) => harmIn(own).length > 0);
  return [
    ...telling.map(([unit, own]) => {
      const shots = counted(eventsOf(own, "fired", "overwatch").length, "shot");
      return `${unit.text} fires ${shots}: ${tollOf(battle, own)}.`;
    }),
    ...(idle.length > 0
      ? [`${listed(idle.map(([unit]) => unit.text))} ${idle.length > 1 ? "fire" : "fires"} to no effect.`]
      : []),
  ];
}

function luckOf(battle: Battle, events: readonly CowEvent[], acting: Side): Report["luck"] {
  const { flakChance, passengerSurvival, moraleHolds } = battle.rules;
  const roll = (side: Side, needed: number, rolled: number) => ({ side, chance: needed / 100, came: rolled <= needed });
  return events.flatMap((event) => {
    if ("shot" in event) return roll(battle.unit(event.shot.firer).side, event.shot.chance, event.roll);
    if ("attack" in event) return roll(enemyOf(battle.unit(event.attack.target).side), event.attack.chance, event.roll);
    if (event.kind === "sortie") return event.flak.map((flak) => roll(enemyOf(acting), flakChance, flak.roll));
    if (event.kind === "bailed out") return roll(battle.unit(event.id).side, passengerSurvival, event.roll);
    if (event.kind !== "morale" || event.roll === null) return [];
    return roll(battle.units.find(({ text }) => text === event.unit)?.side ?? acting, moraleHolds, event.roll);
  });
}

/** What a side that left orders in advance would want to answer. */
function alarmIn(battle: Battle, { eye, own }: CowView, events: readonly CowEvent[]): string | undefined {
  const ours = (id: number) => battle.unit(id).side === eye;
  const ourUnit = (name: string) => battle.units.some(({ text, side }) => text === name && side === eye);
  if (eventsOf(events, "morale").some(({ unit, broken }) => broken && ourUnit(unit))) return "a unit has broken";
  if (harmIn(events).some(({ target }) => ours(target))) return "there have been losses";
  const revealed = eventsOf(events, "revealed");
  if (revealed.some(({ id }) => !ours(id))) return "a concealed enemy has been revealed";
  if (revealed.some(({ why }) => why === "found")) return "an ambush has been discovered";
  const ordered = (name: string) => own?.standingOrders.some((order) => order.startsWith(`${name} `));
  const entered = eventsOf(events, "entered");
  return entered.some(({ unit }) => !ourUnit(unit) || !ordered(unit)) ? "reserves have entered" : undefined;
}

export function narrate(battle: Battle, view: CowView, events: readonly CowEvent[]): Report {
  const [{ side, turn } = { side: 0 as const, turn: 0 }] = eventsOf(events, "turn");
  const { name } = battle.forces[side];
  const steps = bySteps(events.filter((event) => diceLine(battle, event)));
  const account = (briefly: boolean): Passage[] => {
    const step = (heading: string) => {
      const own = steps.get(heading) ?? [];
      return {
        heading,
        lines: briefly ? briefLines(battle, own) : own.flatMap((event) => diceLine(battle, event) ?? []),
      };
    };
    const passages = [
      step(STEPS.barrage),
      { heading: turn === 0 ? "" : "Movement", lines: movementLines(battle, events, briefly) },
      step(STEPS.overwatch),
      step(STEPS.sortie),
      step(STEPS.fired),
      { heading: "Results", lines: outcomeLines(battle, events) },
    ].filter(({ lines }) => lines.length > 0);
    // The same words whether a side did nothing, or did it all unseen.
    const nothing = turn === 0 ? `${name} deploy out of sight.` : `Nothing is seen to move or fire.`;
    return passages.length > 0 ? passages : [{ heading: turn === 0 ? "" : "All quiet", lines: [nothing] }];
  };
  const alarm = alarmIn(battle, view, events);
  return {
    title: `${turn === 0 ? "Deployment" : `Turn ${turn}`}: ${name}`,
    full: account(false),
    brief: account(true),
    luck: luckOf(battle, events, side),
    ...(alarm && { alarm }),
  };
}
