import { maxBy, minBy, sumBy } from "es-toolkit";
import { distance, legsOf } from "../../tabletop/geometry.ts";
import type { Choice } from "../../tabletop/menu.ts";
import { clipped, counted, listed, percent, sentence } from "../../tabletop/words.ts";
import type { Party, Place } from "./battle.ts";
import { isSeen } from "./concealment.ts";
import type { Field } from "./field.ts";
import { bestShot, harmOf } from "./fire.ts";
import { type Goal, makeOrder, type Order } from "./orders.ts";
import { squadsOf } from "./squads.ts";
import { bombOn, getsThrough, shellOn, underBarrage } from "./support.ts";
import { canHarm, vantageOf } from "./vantage.ts";
import { introduced, oddsOf, strengthOf, turnsAway } from "./wording.ts";

export const MOST_CHARACTERS = 100;

/** The moves that it takes the slowest of a party's front-runners to get somewhere. */
function journeyOf(field: Field, who: Party, { place, via, byRoad }: Goal & { kind: "place" }): number {
  const { battle } = field;
  const members = field.onTable(who).filter(({ immobilised }) => !immobilised);
  const slowest = Math.min(...members.map(({ id }) => battle.kind(id).speed.country));
  const lead = minBy(
    members.filter(({ id }) => battle.kind(id).speed.country === slowest),
    ({ at }) => distance(at, place.at),
  );
  if (!lead) return 0;
  const ways = battle.ground.ways(battle.kind(lead.id).speed, byRoad);
  const stops = [...via, place].map(({ at }) => battle.ground.nearestOpen(at));
  return sumBy(legsOf([lead.at, ...stops]), ([from, to]) => ways.route(from, to)?.effort ?? Infinity);
}

/** An exact point goes by its square. */
function nameOf({ battle }: Field, { text, at }: Place): string {
  return /^\d/.test(text) ? battle.square(at) : text;
}

function fightDetail(field: Field, who: Party, party: Party, flanking: boolean): string {
  const { battle } = field;
  const targets = field.onTable(party);
  const [squad, ...others] = squadsOf(
    battle,
    field.onTable(who).filter(({ immobilised }) => !immobilised),
  );
  const foe = strengthOf(battle, targets);
  if (!squad || others.length > 0) return foe;
  const { at, turns } = vantageOf(field, squad, party, flanking);
  const firer = { id: squad.chief.id, at: at ?? squad.chief.at };
  const shot = bestShot(battle, firer, targets, turns > 0.5);
  if (!shot || turns > 1) return `${sentence(turnsAway(Math.max(turns, 1.1)))} to get a shot at ${foe}`;
  return `From ${at ? battle.square(at) : "here"}: about ${oddsOf(shot)}`;
}

function moveWords(field: Field, who: Party, goal: Goal): [string, () => string] {
  const { battle, side, view } = field;
  const { coverPenalty, modifiers } = battle.rules;
  switch (goal.kind) {
    case "place": {
      const index = battle.objectives.findIndex(({ text }) => text === goal.place.text);
      const objective = battle.objectives[index];
      const held = view.holders[index] === side ? "yours" : view.holders[index] === null ? "unclaimed" : "the enemy's";
      const note = objective
        ? `; ${objective.points} points, ${held}`
        : battle.ground.inWoods(goal.place.at)
          ? "; cover in woods"
          : "";
      const via = goal.via.length > 0 ? ` by ${listed(goal.via.map(({ text }) => text))}` : "";
      const journey = () => {
        const effort = journeyOf(field, who, goal);
        const several = effort > 1 && effort < Infinity && squadsOf(battle, field.onTable(who)).length > 1;
        return sentence(turnsAway(effort)) + (several ? " for the slowest" : "");
      };
      return [`To ${nameOf(field, goal.place)}${via}`, () => journey() + note];
    }
    case "heading":
      return [sentence(goal.compass), () => (goal.length === undefined ? "One whole move" : `${goal.length} mm`)];
    case "attack":
    case "flank":
      return [
        `${sentence(goal.kind)} ${goal.party.text}`,
        () => fightDetail(field, who, goal.party, goal.kind === "flank"),
      ];
    case "escort":
      return [`Escort ${goal.party.text}`, () => "Keep between them and the enemy"];
    case "halt":
      if (field.onTable(who).every(({ concealed }) => concealed))
        return ["Halt", () => "Stay concealed, and hold all fire"];
      return [
        "Halt",
        () => `Fire from here${battle.rules.overwatch ? ", or go on overwatch if there is no target" : ""}`,
      ];
    case "dig in":
      return ["Dig in", () => `A turn without firing${modifiers ? `, then ${coverPenalty}% harder to hit` : ""}`];
    case "ambush":
      return field.onTable(who).some(({ concealed }) => concealed)
        ? ["Lie in ambush", () => `Stay concealed until an enemy's move gives a ${battle.rules.ambushChance}% shot`]
        : ["Lie in wait", () => "Nothing is concealed, so it waits on overwatch"];
    case "fall back":
      return ["Fall back", () => `Towards the ${battle.forces[side].edge} edge`];
  }
}

function wordsFor(field: Field, order: Order): [string, () => string] {
  const { battle, table, side } = field;
  switch (order.slot) {
    case "move": {
      const [label, detail] = moveWords(field, order.who, order.goal);
      return [order.onArrival ? `${label}, then ${order.onArrival}` : label, detail];
    }
    case "fire": {
      const { at, who } = order;
      if (at === "will") return ["Fire at will", () => "Each takes the shot most likely to do most harm"];
      if (at === "hold") return ["Hold fire", () => "Take no shot in your own turn"];
      const targets = field.onTable(at);
      const verdict = () => (canHarm(battle, field.inPlay(who), targets) ? "" : "It cannot penetrate: ");
      return [`Fire at ${at.text}`, () => verdict() + strengthOf(battle, targets)];
    }
    case "face":
      return [sentence(makeOrder(order)), () => "Turning is not moving"];
    case "transport":
      return [sentence(order.verb), () => "Takes half the move of the infantry and the APC"];
    case "deploy": {
      const { at, text } = order.place;
      const woods = battle.ground.inWoods(at);
      const hidden = woods || !isSeen(battle, at, table.foesOf(side));
      const near = minBy(battle.places, (place) => distance(place.at, at));
      const notes = [
        woods ? "In woods" : "In the open",
        near && near.text !== text && `near ${near.text}`,
        hidden ? "out of sight" : "in the enemy's sight",
      ];
      return [`At ${nameOf(field, order.place)}`, () => notes.filter(Boolean).join(", ")];
    }
    case "artillery": {
      if (!order.place) return ["No fire mission", () => "Keep it for a better target"];
      const under = underBarrage(battle, order.place.at, table.position.elements);
      const foes = under.filter((each) => each.side !== side);
      const chief = maxBy(foes, (each) => harmOf(battle, shellOn(battle, each)));
      const friends = under.length > foes.length ? `, and ${under.length - foes.length} of yours` : "";
      return [
        `Shell ${chief ? `${battle.unit(chief.id).text} at ` : ""}${battle.square(order.place.at)}`,
        () => `Lands next turn. ${counted(foes.length, "enemy", "enemies")} there now${friends}`,
      ];
    }
    case "airstrike": {
      const [target] = order.target ? field.onTable(order.target) : [];
      if (!target) return ["No air strike", () => "Keep it for a better target"];
      const attack = bombOn(battle, target);
      const detail = () =>
        `${oddsOf(attack, percent((getsThrough(table, target) * attack.chance) / 100))}, allowing for ground fire`;
      return [`Strike ${introduced(battle, target.id)}`, detail];
    }
  }
}

/** The words are worked out only if they are read, which the computer never does. */
export function choiceOf(field: Field, order: Order, chosen: boolean): Choice {
  return {
    order: makeOrder(order),
    get label() {
      return clipped(wordsFor(field, order)[0], MOST_CHARACTERS);
    },
    get detail() {
      return clipped(wordsFor(field, order)[1](), MOST_CHARACTERS);
    },
    chosen,
  };
}
