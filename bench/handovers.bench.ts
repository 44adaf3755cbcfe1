// How much waiting advance orders save in self-play.
import { range } from "es-toolkit";
import { onTurn } from "../dist/src/matches/advance-orders.js";
import { refereeFor, shippedScenarios } from "../dist/src/matches/scenarios.js";
import { PLAYERS } from "../dist/src/opponent/players.js";
import { selfPlay } from "../dist/src/opponent/self-play.js";

const GAMES = Number(process.env.GAMES ?? 20);

/**
 * Both sides play on with their goals whenever they can. Without advance orders every handover needs a person.
 * A side that acts twice running is already at the table, so its second turn is no handover.
 */
function play(referee, seed: string, count) {
  const desks = [0, 1].map(() => ({ auto: "off", unattended: 0, since: [], leftTheRest: false }));
  let previous;
  const players = desks.map((side) => (_, view, random) => {
    const present = previous === side && side.unattended === 0;
    const fresh = { ...side, draft: null, undo: [], revision: 0, notes: [], ...(present && { auto: "off" }) };
    const desk = onTurn(referee, view, fresh, side.since);
    const asked = desk.auto === "off";
    count.without += Number(previous !== side);
    count.playingOn += Number(asked && !present);
    count.leavingTheRest += Number(asked && !present && !side.leftTheRest);
    side.leftTheRest ||= asked && referee.status(view).epilogue;
    Object.assign(side, { auto: "goals", unattended: asked ? 0 : side.unattended + 1, since: [] });
    previous = side;
    return asked ? PLAYERS.recruit(referee, view, random) : desk.draft;
  });
  for (const { state, events } of selfPlay(referee, players, seed)) {
    for (const [eye, { since }] of desks.entries()) {
      since.push({ view: referee.view(state, eye), seen: referee.witness(events, eye) });
    }
  }
}

const rows = shippedScenarios().map((scenario) => {
  const count = { without: 0, playingOn: 0, leavingTheRest: 0 };
  for (const game of range(GAMES)) play(refereeFor(scenario), `handovers ${game}`, count);
  const mean = (total) => (total / GAMES).toFixed(1);
  const saving = (total) => `${mean(total)} (${Math.round(100 - (100 * total) / count.without)}% fewer)`;
  const row = {
    "no advance orders": mean(count.without),
    "playing on": saving(count.playingOn),
    "and leaving the rest to the computer": saving(count.leavingTheRest),
  };
  return [scenario.id, row];
});
console.log(`Handovers a game that need a person, over ${GAMES} games (aim: a third fewer):`);
console.table(Object.fromEntries(rows));
