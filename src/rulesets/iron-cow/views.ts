import { pick, type Random } from "../../tabletop/dice.ts";
import type { Seen } from "../../tabletop/ruleset.ts";
import { bySide, type Eye, type Side } from "../../tabletop/sides.ts";
import type { Battle } from "./battle.ts";
import { postsOf, roomNear } from "./deployment.ts";
import { type CowEvent, type CowState, type CowView, comingTurn, type Element, type Secrets } from "./state.ts";
import { copyOf, rangeTo, Table } from "./table.ts";
import { mustered } from "./turn.ts";

export function viewOf(state: CowState, eye: Eye): CowView {
  const known = state.elements.filter(({ side, concealed }) => side === eye || !concealed);
  return { ...copyOf(state, known), eye, own: eye === "public" ? null : state.secrets[eye] };
}

function asSeenBy(eye: Eye, event: CowEvent): CowEvent {
  if (event.kind !== "moved" || !event.sighted || event.sighted.side === eye) return event;
  return { ...event, path: event.sighted.path };
}

export function witness(events: readonly CowEvent[], eye: Eye): Seen<CowEvent> {
  const known = events.filter(({ only }) => only === undefined || only === eye);
  return { eye, events: known.map((event) => asSeenBy(eye, event)) };
}

/** Each element missing from the view, concealed near one of its unit's posts. */
function guessConcealed(table: Table, random: Random): Element[] {
  const { battle } = table;
  const crowd = table.crowd();
  const guesses: Element[] = [];
  for (const unit of battle.units.filter(({ ids }) => table.among(ids).length < ids.length)) {
    const post = pick(postsOf(unit), random);
    const foes = table.foesOf(unit.side);
    const missing = mustered(battle, unit).filter(({ id }) => table.among([id]).length === 0);
    const onOverwatch = battle.rules.overwatch && random(2) === 0;
    for (const element of missing) {
      const carrier = missing.find(({ id }) => id === element.carrier);
      element.concealed = true;
      if (carrier) element.place = "aboard";
      else {
        const unseen = (at: Element["at"]) => foes.every((foe) => rangeTo(foe.at, { at }) > battle.rules.spottingRange);
        const at = roomNear(battle, post, crowd, unseen) ?? post;
        crowd.add(at);
        Object.assign(element, {
          place: "table",
          at,
          carrier: null,
          dugIn: battle.forces[unit.side].dugIn,
          onOverwatch,
        });
      }
    }
    for (const rider of missing) rider.at = missing.find(({ id }) => id === rider.carrier)?.at ?? rider.at;
    guesses.push(...missing);
  }
  return guesses;
}

function guessSecrets(table: Table, side: Side, random: Random): Secrets {
  const { battle, position } = table;
  const turn = comingTurn(position, side);
  const due = battle.unitsOf(side).flatMap(({ text, ids, entry: { arrives } }) => {
    if (!arrives || !table.among(ids).some(({ place }) => place === "reserve")) return [];
    const first = Math.max(arrives[0], turn);
    return { unit: text, turn: first + random(Math.max(1, arrives[1] - first + 1)) };
  });
  const targets = table.foesOf(side);
  const mayHavePlotted = position.missions[side] > 0 && turn > 1 && targets.length > 0;
  const plotted = mayHavePlotted && random(2) === 0 ? pick(targets, random).at : null;
  return { plotted, due, standingOrders: [], whim: random(1_000_000) + 1 };
}

export function imagine(battle: Battle, view: CowView, random: Random): CowState {
  const table = new Table(battle, view);
  const elements = [...table.position.elements, ...guessConcealed(table, random)].sort((a, b) => a.id - b.id);
  const secrets = bySide((side) => (side === view.eye && view.own) || guessSecrets(table, side, random));
  return { ...table.position, elements, secrets };
}
