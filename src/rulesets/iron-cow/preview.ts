import { partition, sumBy, uniq } from "es-toolkit";
import { middleOf, type Point } from "../../tabletop/geometry.ts";
import type { Preview } from "../../tabletop/ruleset.ts";
import { counted, listed, percent } from "../../tabletop/words.ts";
import type { Battle } from "./battle.ts";
import type { Field } from "./field.ts";
import { harmOf } from "./fire.ts";
import { Forecast } from "./forecast.ts";
import type { CowPlan } from "./plan.ts";
import { previewScene } from "./preview-scene.ts";
import { claimObjectives, deliverTrucks, statusOf } from "./scoring.ts";
import { groupedBy, type Squad, squadsOf } from "./squads.ts";
import { unitAdvice } from "./staff.ts";
import { eventsOf, type Shot } from "./state.ts";
import { bombOn, getsThrough, strikeTarget, underBarrage } from "./support.ts";
import { Table } from "./table.ts";
import { callSign, callSigns, introduced, numbers, oddsOf, spreadOf } from "./wording.ts";

/** With more units than this, only those just given orders are told in full. */
const MOST_UNITS = 8;
const MOST_IN_FULL = 4;
/** With more kinds of shot than this, each unit's fire is summed up, unless it alone was just given orders. */
const MOST_VOLLEYS = 4;
const IDLE = " with no orders";

function doings({ field, plan }: Forecast, { unit, members, at }: Squad): string {
  const { battle, table } = field;
  const square = battle.square(at);
  const hidden = members.filter(({ concealed }) => concealed);
  if (field.deploying) {
    const exposed = members.filter(({ concealed }) => !concealed);
    const hiding = battle.rules.concealment && battle.forces[field.side].concealed;
    const sight =
      exposed.length === 0 ? ", concealed" : hiding ? `, with ${numbers(exposed)} in the enemy's sight` : "";
    return `deploys at ${square}${sight}`;
  }
  const events = plan.rehearsal.events;
  const own = <T extends { id: number }>(items: T[]) => items.filter(({ id }) => unit.ids.includes(id));
  const moved = own(eventsOf(events, "moved"));
  const left = own(plan.manoeuvres.marches).map(({ movesLeft }) => movesLeft);
  const turns = Math.ceil(Math.max(0, ...left) - 0.1);
  const goal = members.map(({ id }) => plan.duties.get(id)?.move?.goal.kind).find(Boolean);
  const still = {
    "dig in": members.every(({ dugIn }) => dugIn) ? `stays dug in at ${square}` : `digs in at ${square}`,
    ambush: `waits in ambush at ${square}`,
  };
  const went = table.isBroken(unit.ids[0] ?? 0) ? "is broken, and retires to" : "moves to";
  const seen = own(eventsOf(events, "revealed"));
  return listed(
    [
      own(plan.manoeuvres.entries).length > 0 && "enters",
      own(eventsOf(events, "mounted")).length > 0 && "mounts",
      moved.length > 0
        ? `${went} ${square}${turns > 0 ? ` (${counted(turns, "more turn")} to go)` : ""}`
        : goal === "dig in" || goal === "ambush"
          ? still[goal]
          : `holds at ${square}${goal ? "" : IDLE}`,
      own(eventsOf(events, "dismounted")).length > 0 && "dismounts",
      seen.length > 0 && (hidden.length > 0 ? `gives ${numbers(seen)} away` : "is seen"),
    ].filter((words) => words !== false),
  );
}

/** An ambush is a standing order, so nothing else would tell its commander that the moment has come. */
function timeToSpring({ field, plan }: Forecast, { unit, chief }: Squad): string {
  const waiting = !field.deploying && chief.concealed && plan.duties.get(chief.id)?.move?.goal.kind === "ambush";
  const advice = waiting ? unitAdvice(field).get(unit) : undefined;
  return advice?.slot === "move" && advice.goal.kind === "attack"
    ? ` The staff would attack ${advice.goal.party.text} now.`
    : "";
}

function unitLines(forecast: Forecast, squad: Squad, briefly: boolean): string[] {
  const { unit } = squad;
  const shots = forecast.shots.filter(({ firer }) => unit.ids.includes(firer));
  const replies = forecast.replies.filter(({ target }) => unit.ids.includes(target));
  const worst = Math.max(...replies.map(({ chance }) => chance));
  const risk = replies.length > 0 ? ` It draws ${counted(replies.length, "overwatch shot")}, at up to ${worst}%.` : "";
  const { battle } = forecast.field;
  const line = `${unit.text} ${doings(forecast, squad)}.${risk}${timeToSpring(forecast, squad)}`;
  return briefly && shots.length > 0
    ? [`${line} ${fireInBrief(battle, shots)}`]
    : [line, ...volleyLines(battle, shots)];
}

/** "4 shots at Kilo: 25–40%." */
function fireInBrief(battle: Battle, shots: readonly Shot[]): string {
  const targets = listed(uniq(shots.map(({ target }) => battle.unit(target).text)));
  const harmless = shots.filter(({ effect }) => effect === "none").length;
  const but = harmless > 0 ? `, but ${harmless} cannot penetrate` : "";
  return `${counted(shots.length, "shot")} at ${targets}: ${spreadOf(shots.map(({ chance }) => chance))}%${but}.`;
}

/** A unit's shots with the same target and odds. */
function volleysOf(battle: Battle, shots: readonly Shot[]): Shot[][] {
  return [...groupedBy(shots, (shot) => `${battle.unit(shot.firer).text} ${shot.target} ${oddsOf(shot)}`).values()];
}

function volleyLines(battle: Battle, shots: readonly Shot[]): string[] {
  return volleysOf(battle, shots).flatMap((volley) => {
    const firers = `${callSigns(
      battle,
      volley.map(({ firer }) => firer),
    )} ${volley.length > 1 ? "each fire" : "fires"}`;
    const range = spreadOf(volley.map(({ range }) => range));
    return volley
      .slice(0, 1)
      .map((shot) => `${firers} at ${callSign(battle, shot.target)}, ${range} mm: ${oddsOf(shot)}.`);
  });
}

/** Units that would stand idle share a line. */
function idleMerged(squads: readonly Squad[], linesOf: (squad: Squad) => string[]): string[] {
  const told = squads.map((squad) => ({ name: squad.unit.text, lines: linesOf(squad) }));
  const [idle, busy] = partition(
    told,
    ({ name, lines: [line = "", more] }) => !more && line.startsWith(`${name} holds`) && line.endsWith(`${IDLE}.`),
  );
  if (idle.length < 2) return told.flatMap(({ lines }) => lines);
  return [...busy.flatMap(({ lines }) => lines), `${listed(idle.map(({ name }) => name))} hold${IDLE}.`];
}

function companyLine({ field, plan, shots, replies }: Forecast, name: string, squads: Squad[]): string {
  const ids = new Set(squads.flatMap(({ unit }) => unit.ids));
  const moving = [...ids].some((id) => plan.rehearsal.efforts.has(id));
  const own = shots.filter(({ firer }) => ids.has(firer));
  const drawn = replies.filter(({ target }) => ids.has(target)).length;
  const hits = sumBy(own, (shot) => (harmOf(field.battle, shot) > 0 ? shot.chance / 100 : 0));
  const parts = [
    `${name} ${moving ? "moves to" : "holds at"} ${field.battle.square(middleOf(squads.map(({ at }) => at)))}`,
    own.length > 0 &&
      `${counted(own.length, "shot")}, ${hits < 0.5 ? "no hit likely" : `about ${counted(Math.round(hits), "hit")}`}`,
    drawn > 0 && `draws ${counted(drawn, "overwatch shot")}`,
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}

function supportLines({ field, plan, after }: Forecast): string[] {
  const { battle, side, secrets } = field;
  const friends = (table: Table, at: Point) => {
    const own = underBarrage(battle, at, table.standing(side));
    return own.length > 0 ? ` Your own ${numbers(own)} would be under it.` : "";
  };
  const lines: string[] = [];
  if (secrets.plotted)
    lines.push(
      `Your fire mission lands on ${battle.square(secrets.plotted)} before anything moves.${friends(field.table, secrets.plotted)}`,
    );
  if (plan.mission) {
    const late =
      field.turn >= battle.scenario.turnLimit
        ? "but the battle ends before it lands"
        : "to land at the start of your next turn";
    lines.push(
      `Artillery is plotted in secret on ${battle.square(plan.mission)}, ${late}.${friends(after, plan.mission)}`,
    );
  }
  const target = strikeTarget(after, plan.strike, [...field.own, ...after.standing(side)]);
  if (target) {
    const attack = bombOn(battle, target);
    lines.push(
      `Air strike on ${introduced(battle, target.id)}: ${percent(getsThrough(after, target))} to get through, then ${oddsOf(attack)}.`,
    );
  }
  return lines;
}

function gains({ field, plan }: Forecast): string[] {
  const { battle, side } = field;
  if (field.deploying) return [];
  const table = new Table(battle, plan.rehearsal.position);
  deliverTrucks(table, side);
  claimObjectives(table);
  const taken = eventsOf(table.events, "captured").filter((event) => event.side === side);
  const delivered = eventsOf(table.events, "delivered");
  const deeds = [
    taken.length > 0 && `take ${listed(taken.map(({ objective }) => battle.objectives[objective]?.text ?? ""))}`,
    delivered.length > 0 && `deliver ${counted(delivered.length, "truck")}`,
  ].filter((words) => words !== false);
  return deeds.length > 0
    ? [`You would ${listed(deeds)}, for a score of ${statusOf(battle, table.position).score[side]}.`]
    : [];
}

export function preview(field: Field, plan: CowPlan): Preview {
  const forecast = new Forecast(field, plan);
  const { squads, ordered, shots } = forecast;
  const inFull = ({ unit }: Squad) =>
    squads.length <= MOST_UNITS || (ordered.length <= MOST_IN_FULL && ordered.includes(unit));
  const companies = groupedBy(
    squads.filter((squad) => !inFull(squad)),
    ({ unit }) => unit.entry.partOf.at(-1) ?? unit.text,
  );
  const busy = volleysOf(field.battle, shots).length > MOST_VOLLEYS;
  const briefly = ({ unit }: Squad) => busy && !(ordered.length === 1 && ordered[0] === unit);
  const lines = [
    ...gains(forecast),
    ...supportLines(forecast),
    ...idleMerged(squads.filter(inFull), (squad) => unitLines(forecast, squad, briefly(squad))),
    ...[...companies].map(([name, members]) => companyLine(forecast, name, members)),
  ];
  const idle =
    !field.deploying &&
    plan.orders.length === 0 &&
    shots.length === 0 &&
    plan.rehearsal.efforts.size === 0 &&
    squads.length > 0;
  return {
    lines: lines.length > 0 ? lines : ["You have nothing on the table this turn."],
    scene: previewScene(forecast),
    ...(idle && { confirm: "You have given no orders, and nothing of yours will move or fire." }),
  };
}

export function secretsOf({ battle, side, secrets, table, missionsLeft, view }: Field): string[] {
  const hidden = squadsOf(
    battle,
    table.standing(side).filter(({ concealed }) => concealed),
  );
  const whole = ({ unit, members }: Squad) =>
    members.length === table.among(unit.ids).filter(({ place }) => place === "table").length;
  const arrivals = [
    ...groupedBy(
      secrets.due.toSorted((a, b) => a.turn - b.turn),
      ({ turn }) => turn,
    ),
  ];
  const support = [
    missionsLeft > 0 && counted(missionsLeft, "fire mission"),
    view.sorties[side] > 0 && counted(view.sorties[side], "sortie"),
  ].filter((words) => words !== false);
  return [
    hidden.length > 0 &&
      `Concealed: ${listed(hidden.map((squad) => `${whole(squad) ? squad.unit.text : numbers(squad.members)} at ${battle.square(squad.at)}`))}.`,
    secrets.plotted !== null && `A fire mission is plotted on ${battle.square(secrets.plotted)}.`,
    arrivals.length > 0 &&
      `Reserves: ${arrivals.map(([turn, due]) => `${listed(due.map(({ unit }) => unit))} on turn ${turn}`).join("; ")}.`,
    support.length > 0 && `On call: ${listed(support)}.`,
  ].filter((line) => line !== false);
}
