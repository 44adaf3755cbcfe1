import { mapValues, meanBy, range, round, uniqBy } from "es-toolkit";
import { evenDice } from "../dist/src/opponent/even-dice.js";
import { prospects } from "../dist/src/opponent/prospects.js";
import { answer, best, recruit } from "../dist/src/opponent/recruit.js";
import { takeCounsel, textOf } from "../dist/src/opponent/veteran.js";
import { imaginaryDice, makeRandom, pick } from "../dist/src/tabletop/dice.js";
import { fitting } from "./fitting.ts";
import { fitContrasts } from "./regression.ts";

// `npm run refine -- RULESET POSITIONS` fits the weights again, to how different orders from one position turn out.
// It corrects what `fit` mistakes for a cause, such as being dug in, which marks a defender whether or not it helps him.
const { count, nextReferee, write } = fitting("refine", 3000);
const HASTY_WORK = 150;
const TURNS_AHEAD = 6;
const LAMBDA = 0.85;
const random = makeRandom(1);

const statusOf = (referee, state) => referee.status(referee.view(state, "public"));
const chanceIn = (referee, state) => prospects(referee, referee.view(state, statusOf(referee, state).toAct));

/** How side 0's chance changes as recruits play on, with most of each turn's luck taken out. */
function driftFrom(referee, start, seed) {
  let [state, drift] = [start, 0];
  for (const ahead of range(TURNS_AHEAD)) {
    const { outcome, toAct } = statusOf(referee, state);
    if (outcome) break;
    const view = referee.view(state, toAct);
    const plan = referee.plan(view, recruit(referee, view));
    const next = range(3).map((future) => referee.resolve(state, plan, evenDice(seed + 1000 * ahead, future)).state);
    drift += LAMBDA ** ahead * (meanBy(next, (each) => chanceIn(referee, each)) - chanceIn(referee, state));
    [state] = next;
  }
  return drift;
}

/** The recruit's orders, a hasty veteran's, and one of those with any one choice changed. */
function draftsFor(referee, view) {
  const drafts = [recruit(referee, view), takeCounsel(referee, view, random, HASTY_WORK).draft];
  const model = pick(drafts, random);
  const menu = referee.menu(view, model);
  if (menu.length > 0) {
    const { draft } = referee.amend(view, model, pick(pick(menu, random).choices(), random).order);
    const settled = menu.map(({ id }) => id);
    drafts.push(answer(referee, view, draft, best, settled));
  }
  return uniqBy(drafts, textOf);
}

function* contrastsIn(referee) {
  for (let state = referee.setUp(imaginaryDice(random)); !statusOf(referee, state).outcome; ) {
    const { toAct } = statusOf(referee, state);
    const view = referee.view(state, toAct);
    const seed = random(2 ** 30);
    // A game that is all but decided teaches little.
    const open = Math.abs(prospects(referee, view) - 0.5) < 0.42 || random(4) === 0;
    const drafts = open ? draftsFor(referee, view) : [recruit(referee, view)];
    const states = drafts.map((draft) => referee.resolve(state, referee.plan(view, draft), evenDice(seed, 0)).state);
    const unfinished = states.filter((each) => !statusOf(referee, each).outcome);
    if (unfinished.length > 1) {
      yield unfinished.map((each) => ({
        traits: referee.traits(referee.view(each, toAct)),
        result: chanceIn(referee, each) + driftFrom(referee, each, seed + 777),
      }));
    }
    state = pick(states, random);
  }
}

const contrasts = [];
while (contrasts.length < count) contrasts.push(...contrastsIn(nextReferee()));
// One fit is noisy, and alters the play that the next would learn from, so the weights move only half way.
const { weights } = nextReferee();
write(mapValues(fitContrasts(contrasts), (weight, name) => round((weight + (weights[name] ?? 0)) / 2, 2)));
console.log(`Refined the weights on ${contrasts.length} positions.`);
