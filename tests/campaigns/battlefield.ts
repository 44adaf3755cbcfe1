import { shippedCampaigns } from "../../src/campaigns/library.ts";
import { Theatre } from "../../src/campaigns/theatre.ts";
import { refereeFor } from "../../src/matches/scenarios.ts";
import { imaginaryDice, makeRandom } from "../../src/tabletop/dice.ts";

/** A shipped campaign's quartermaster, with battles whose end a test arranges by hand. */
export function quartermasterOf(id: string, carryOver = {}) {
  const file = shippedCampaigns().find((each) => each.id === id);
  const theatre = new Theatre({ ...file, carryOver: { ...file.carryOver, ...carryOver } });
  const { quartermaster } = theatre;
  const fresh = [quartermaster.raise(0), quartermaster.raise(1)];
  const muster = (rosters, battle = theatre.first.id) => quartermaster.muster(theatre.battle(battle).scenario, rosters);
  return {
    fresh,
    muster,
    buy: (roster, offer) =>
      quartermaster
        .offers(
          roster,
          file.battles.map(({ scenario }) => scenario),
          0,
        )
        .find((each) => each.id === offer)?.roster,
    /** `arrange` changes the state as set up, and may give the events. */
    fight(arrange, { rosters = fresh, winner = 0, battle = theatre.first.id } = {}) {
      const scenario = muster(rosters, battle);
      const state = structuredClone(refereeFor(scenario).setUp(imaginaryDice(makeRandom(1))));
      state.turn = 6;
      const events = arrange(state) ?? [];
      const { story, sides } = quartermaster.aftermath({ scenario, rosters, state, events, winner });
      return { story, sides, rosters: sides.map(({ roster }) => roster) };
    },
  };
}
