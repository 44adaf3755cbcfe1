import { countBy, groupBy, uniq } from "es-toolkit";
import { makeSquare } from "../../tabletop/grid.ts";
import type { Passage, Report } from "../../tabletop/ruleset.ts";
import { SIDES } from "../../tabletop/sides.ts";
import { counted, listed, sentence } from "../../tabletop/words.ts";
import { makeBooty, pointsFor } from "./booty.ts";
import { type EventOf, eventsOf, type Harm, type RaidEvent } from "./events.ts";
import { called, figureOf, figuresOf, leadersOf } from "./figures.ts";
import { makeInches, ROMANS, VIKINGS } from "./measures.ts";
import { duelOdds } from "./melee.ts";
import { STOP_CHANCE } from "./moving.ts";
import type { Field } from "./state.ts";
import type { RaidView } from "./view.ts";

export function loserOf({ fighters: [viking, roman] }: EventOf<"duel">) {
  const vikingWon = viking.multiplier * viking.roll > roman.multiplier * roman.roll;
  return vikingWon ? { winner: viking, loser: roman } : { winner: roman, loser: viking };
}

export function narrate(field: RaidView, events: readonly RaidEvent[]): Report {
  const [turn] = eventsOf(events, "turn");
  if (!turn) throw new Error("Every turn's events begin with its cards.");
  const force = field.table.forces[turn.side].name;
  const played = [...new Set(turn.leaders)];
  const cards =
    turn.leaders.length > 0
      ? `play ${namesOf(field, played)}${played.length < turn.leaders.length ? " twice" : ""}`
      : turn.mass.length > 0
        ? `play Mass Movement ${turn.mass.join(" + ")}`
        : "pass";
  const passages = (brief: boolean): Passage[] =>
    [
      turn.turn === 0
        ? { heading: "On the shore", lines: landings(field) }
        : { heading: "Moves", lines: movesIn(field, events, brief) },
      { heading: "Shooting", lines: eventsOf(events, "shot").map((shot) => shotLine(field, shot)) },
      {
        heading: "Melee",
        lines: brief ? meleeInBrief(field, events) : eventsOf(events, "duel").map((duel) => duelLine(field, duel)),
      },
      { heading: "Booty", lines: bootyLines(field, events) },
      { heading: "Fires", lines: eventsOf(events, "fire", "burnt").map((event) => fireLine(field, event)) },
      { heading: "Rally", lines: eventsOf(events, "rally").map((event) => rallyLine(field, event)) },
      {
        heading: "The ship",
        lines: eventsOf(events, "lookout", "rowed", "reversed", "sailed").map((event) => shipLine(field, event)),
      },
      { heading: "Not done", lines: eventsOf(events, "lapsed").map(({ reason }) => sentence(reason)) },
    ].filter(({ lines }) => lines.length > 0);
  const alarm = alarmIn(field, events);
  return {
    title: turn.turn === 0 ? `The ${force} land` : `Turn ${turn.turn}: the ${force} ${cards}`,
    full: passages(false),
    brief: passages(true),
    ...(alarm && { alarm }),
    luck: luckIn(field, events),
  };
}

function namesOf(field: Field, ids: readonly number[]): string {
  return called(field, ...figuresOf(field, ids));
}

function landings(field: Field): string[] {
  const landed = leadersOf(field, VIKINGS).map(({ name, at }) => `${name} at ${makeSquare(field.table.grid, at)}`);
  return [`${listed(landed)}.`];
}

/** "Eric and 5 men", "Vikings 7 and 9" */
export function partyName(field: Field, leader: number | null, ids: readonly number[]): string {
  if (leader === null) return ids.length > 6 ? counted(ids.length, "man", "men") : namesOf(field, ids);
  const { name } = figureOf(field, leader);
  const men = ids.filter((id) => id !== leader);
  if (!ids.includes(leader)) return men.length > 2 ? `${men.length} of ${name}'s men` : namesOf(field, men);
  return men.length > 0 ? `${name} and ${counted(men.length, "man", "men")}` : name;
}

function movesIn(field: Field, events: readonly RaidEvent[], brief: boolean): string[] {
  const square = ({ path }: EventOf<"move">) => makeSquare(field.table.grid, path.at(-1) ?? { x: 0, y: 0 });
  const parties = groupBy(eventsOf(events, "move"), ({ leader, boarded }) => `${leader} ${boarded}`);
  const moves = Object.values(parties).flatMap((party) => {
    const first = party.find(({ figure, leader }) => figure === leader) ?? party[0];
    if (!first) return [];
    const who = partyName(
      field,
      first.leader,
      party.map(({ figure }) => figure),
    );
    const s = party.length === 1 ? "s" : "";
    const squares = first.leader === null ? uniq(party.map(square)).slice(0, 4) : [square(first)];
    return first.boarded ? `${who} board${s} the ship.` : `${who} move${s} to ${listed(squares)}.`;
  });
  const tests = Object.entries(groupBy(eventsOf(events, "obstacle"), ({ obstacle }) => obstacle)).map(
    ([obstacle, all]) => {
      const rolled = (stopped: boolean) =>
        all
          .filter((test) => test.stopped === stopped)
          .map(({ figure, roll }) => `${namesOf(field, [figure])} (rolled ${roll})`);
      const [stopped, through] = [rolled(true), rolled(false)];
      if (brief)
        return `The ${obstacle} stopped ${stopped.length > 0 ? `${stopped.length} of ${counted(all.length, "figure")}` : "nobody"}.`;
      const parts = [
        stopped.length > 0 && `stopped ${listed(stopped)}`,
        through.length > 0 && `did not stop ${listed(through)}`,
      ];
      return `The ${obstacle} (${STOP_CHANCE} or less) ${parts.filter(Boolean).join(", but ")}.`;
    },
  );
  return [...moves, ...tests];
}

const DEEDS = { wounded: "wounds", routed: "routs", killed: "kills", captured: "captures" };

/** What a blow leaves a Leader with, as a sentence to follow it. */
function woundWords(harm: Harm | undefined): string {
  if (!harm?.wounds) return "";
  const { fate, wounds, morale } = harm;
  const nerve = morale && `, and ${fate === "wounded" ? "stands" : "flees"} (${d100(morale.roll, morale.value)})`;
  return ` He ${fate === "killed" ? "had" : "has"} ${counted(wounds, "wound")}${nerve ?? ""}.`;
}

/** "rolled 53, needed 30 or less" */
function d100(roll: number, needed: number): string {
  return `rolled ${roll}, needed ${needed} or less`;
}

function shotLine(field: Field, { archer, target, roll, hits, harm }: EventOf<"shot">): string {
  const deed = harm ? DEEDS[harm.fate] : "misses";
  return `Archer ${figureOf(field, archer).name} ${deed} ${namesOf(field, [target])} (${d100(roll, hits)}).${woundWords(harm)}`;
}

function duelLine(field: Field, duel: EventOf<"duel">): string {
  const { winner, loser } = loserOf(duel);
  const total = ({ figure, multiplier, roll }: typeof winner, lead = "") =>
    `${namesOf(field, [figure])} (${lead}${roll} × ${multiplier} = ${multiplier * roll})`;
  if (!duel.harm) return `${sentence(total(loser, "rolled "))} ties with ${total(winner)}.`;
  return `${sentence(total(winner, "rolled "))} ${DEEDS[duel.harm.fate]} ${total(loser)}.${woundWords(duel.harm)}`;
}

function meleeInBrief(field: Field, events: readonly RaidEvent[]): string[] {
  const duels = eventsOf(events, "duel");
  const losses = SIDES.flatMap((side) => {
    const fates = duels.flatMap((duel) =>
      duel.harm && loserOf(duel).loser === duel.fighters[side] ? duel.harm.fate : [],
    );
    const counts = Object.entries(countBy(fates, (fate) => fate)).map(([fate, count]) => `${count} ${fate}`);
    return counts.length > 0 ? `${field.table.forces[side].name}: ${listed(counts)}.` : [];
  });
  return duels.length > 0 ? [`${counted(duels.length, "duel")}.`, ...losses] : [];
}

export function bootyLines(field: Field, events: readonly RaidEvent[]): string[] {
  return eventsOf(events, "seized", "put down", "dropped", "lost", "freed").map((event) => {
    if (event.kind === "freed")
      return `${namesOf(field, event.figures)} ${event.figures.length > 1 ? "are" : "is"} freed.`;
    const { side } = figureOf(field, event.figure);
    const booty = makeBooty(event.booty);
    const value = pointsFor(
      field,
      event.booty.map((kind) => ({ kind })),
    );
    const safe = side === VIKINGS ? "aboard" : `into the ${field.table.scenario.garrison.name}`;
    const deed = {
      seized: `seizes ${booty} (${value} VP)`,
      "put down": `brings ${booty} ${safe} (${value} VP)`,
      dropped: `drops ${booty}`,
      lost: `loses ${booty}`,
    };
    return `${sentence(namesOf(field, [event.figure]))} ${deed[event.kind]}.`;
  });
}

function fireLine(field: Field, event: EventOf<"fire" | "burnt">): string {
  const { ground, house, forces } = field.table;
  const place = ground.buildings[event.building]?.name;
  if (event.kind === "burnt")
    return `A building at the ${place} burns down: ${house.fireValue} VP to the ${forces[VIKINGS].name}.`;
  const { side } = figureOf(field, event.figure);
  const [did, failed] =
    side === VIKINGS
      ? [`sets the ${place} alight`, `fails to set the ${place} alight`]
      : [`puts out the fire at the ${place}`, `fails to put out the fire at the ${place}`];
  return `${namesOf(field, [event.figure])} ${event.success ? did : failed} (${d100(event.roll, house.fireChance)}).`;
}

function rallyLine(field: Field, { leader, figures, cost }: EventOf<"rally">): string {
  return `${namesOf(field, [leader])} rallies ${namesOf(field, figures)}, at a cost of ${cost} VP.`;
}

function shipLine(field: Field, event: EventOf<"lookout" | "rowed" | "reversed" | "sailed">): string {
  const { grid, ground, forces } = field.table;
  const square = (x: number) => makeSquare(grid, { x, y: ground.waterline });
  switch (event.kind) {
    case "lookout": {
      const roll = `(${d100(event.roll, event.needed)})`;
      return event.landing
        ? `It arrives ${roll} and lands at ${square(event.landing.x)} (rolled ${event.landing.roll}).`
        : `Not in sight yet ${roll}.`;
    }
    case "rowed":
      return `It rows ${makeInches(Math.abs(event.to - event.from))} ${event.to > event.from ? "east" : "west"}, to ${square(event.to)}.`;
    case "reversed":
      return `It turns about, to head ${event.heading}.`;
    case "sailed": {
      const { why, abandoned, prisoners, swam } = event;
      const count = (ids: number[], side = ROMANS) => counted(ids.length, forces[side].one, forces[side].name);
      return [
        {
          order: "It sails.",
          tide: "The tide takes it out.",
          "no one left": "With nobody left to wait for, it sails.",
        }[why],
        prisoners.length > 0 && `It carries off ${count(prisoners)}.`,
        swam.length > 0 && `${count(swam)} must swim for the shore.`,
        abandoned.length > 0 && `It leaves ${count(abandoned, VIKINGS)} to make a last stand.`,
      ]
        .filter(Boolean)
        .join(" ");
    }
  }
}

function alarmIn(view: RaidView, events: readonly RaidEvent[]): string | undefined {
  if (eventsOf(events, "sailed").length > 0) return "the ship has sailed";
  if (eventsOf(events, "lookout").some(({ landing }) => landing)) return "the ship has arrived";
  if (eventsOf(events, "duel").length > 0) return "there is a melee";
  const shotAt = eventsOf(events, "shot").some(({ archer }) => figureOf(view, archer).side !== view.eye);
  return shotAt ? "arrows are flying" : undefined;
}

function luckIn(field: Field, events: readonly RaidEvent[]): Report["luck"] {
  const luck = (figure: number, percent: number, came: boolean) => ({
    side: figureOf(field, figure).side,
    chance: percent / 100,
    came,
  });
  const morale = (victim: number, harm?: Harm) =>
    harm?.morale ? [luck(victim, harm.morale.value, harm.fate === "wounded")] : [];
  return events.flatMap((event) => {
    switch (event.kind) {
      case "obstacle":
        return [luck(event.figure, 100 - STOP_CHANCE, !event.stopped)];
      case "shot":
        return [luck(event.archer, event.hits, event.harm !== undefined)];
      case "fire":
        return [luck(event.figure, field.table.house.fireChance, event.success)];
      case "lookout":
        return [{ side: VIKINGS, chance: event.needed / 100, came: event.landing !== undefined }];
      case "duel": {
        const { winner, loser } = loserOf(event);
        const { win, lose } = duelOdds(winner.multiplier, loser.multiplier);
        return [
          luck(winner.figure, win, event.harm !== undefined),
          luck(loser.figure, lose, false),
          ...morale(loser.figure, event.harm),
        ];
      }
      default:
        return [];
    }
  });
}
