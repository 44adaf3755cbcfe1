import { resultOf } from "../dist/src/opponent/prospects.js";
import { answer, best } from "../dist/src/opponent/recruit.js";
import { selfPlay } from "../dist/src/opponent/self-play.js";
import { fitStakes } from "./fit-stakes.ts";
import { fitting } from "./fitting.ts";
import { fitWeights } from "./regression.ts";

// `npm run fit -- RULESET GAMES` fits the weights with which `veteran` values a position, and writes them into the ruleset.
const { ruleset, count: games, nextReferee, write } = fitting("fit", 1000);

/** A recruit who strays from the best choice one time in `rarity`, so that the fit sees what other choices lead to. */
const explorer = (rarity) => (referee, view, random) =>
  answer(referee, view, referee.opening(view), (prompt) => {
    const choices = prompt.choices();
    return random(rarity) > 0 ? best({ choices: () => choices }) : choices[random(Math.min(6, choices.length))].order;
  });

const played = Array.from({ length: games }, (_, game) => {
  const referee = nextReferee();
  const players = [explorer([4, 10, 30][game % 3]), explorer([4, 10, 30][Math.floor(game / 3) % 3])];
  const views = [...selfPlay(referee, players, `fit ${game}`)].map(({ state, side }) => referee.view(state, side));
  return { referee, views };
});

if (ruleset === "viking-raid") {
  write(fitStakes(played), "stake-weights.ts", "STAKE_WEIGHTS: Record<string, Record<string, number>>");
}
const episodes = played.map(({ referee, views }) => {
  const { outcome, score } = referee.status(views.at(-1));
  return { positions: views.slice(0, -1).map((view) => referee.traits(view)), result: resultOf(outcome, score) };
});
write(fitWeights(episodes, 0.7));
console.log(`Fitted the weights to ${games} games.`);
