import { STAKE_WEIGHTS } from "../dist/src/rulesets/viking-raid/stake-weights.js";
import { Outlook } from "../dist/src/rulesets/viking-raid/stakes.js";
import { fitWeights } from "./regression.ts";

/** Booty that abandoned Vikings hold is lost to both sides, unless the Romans catch them. */
const HELD_AT_THE_SAILING = 0.35;

/** The fate of each man and piece of booty in one raid. Booty's is left open if the ship went before the tide. */
function episodesOf(views) {
  const last = views.at(-1);
  const sailing = views.find(({ ship }) => ship?.sailed);
  const open = new Map();
  const episodes = [];
  const pieces = views[0].booty.length;
  for (const view of views) {
    const present = new Set();
    for (const { id, kind, traits } of view.ending ? [] : new Outlook(view).stakes()) {
      const isMan = kind === "ashore" || kind === "abandoned";
      // Prisoners come and go, so their places in the list say nothing of who they are.
      if (!isMan && id >= pieces) continue;
      const key = `${isMan} ${id}`;
      if (!open.has(key)) open.set(key, { isMan, id, positions: [] });
      const named = Object.entries(traits).map(([name, amount]) => [`${kind}/${name}`, amount]);
      open.get(key).positions.push(Object.fromEntries(named));
      present.add(key);
    }
    for (const [key, { isMan, id, positions }] of open) {
      if (present.has(key)) continue;
      open.delete(key);
      episodes.push({ positions, result: isMan ? manResult(view, id) : bootyResult(view, id) });
    }
  }
  return episodes;

  function manResult(view, id) {
    const abandoned = sailing?.figures[id].place === "ashore";
    return Number(!(abandoned && view.figures[id].place !== "ashore"));
  }

  function bootyResult(view, id) {
    const { place, escort } = view.booty[id];
    if (place === "aboard") return 1;
    if (!sailing || last.turn < last.table.house.tideTurn || sailing.turn < last.table.house.tideTurn) return undefined;
    return view.figures[escort]?.side === 0 ? HELD_AT_THE_SAILING : 0;
  }
}

/** A raid has dozens of stakes but one result, so their odds are learnt from their own fates. Traits use them at once. */
export function fitStakes(games) {
  const weights = fitWeights(
    games.flatMap(({ views }) => episodesOf(views)),
    0.7,
  );
  for (const kind of Object.keys(STAKE_WEIGHTS)) delete STAKE_WEIGHTS[kind];
  for (const [key, weight] of Object.entries(weights).filter(([, each]) => each > 0)) {
    const [kind, name] = key.split("/");
    STAKE_WEIGHTS[kind] = { ...STAKE_WEIGHTS[kind], [name]: weight };
  }
  return STAKE_WEIGHTS;
}
