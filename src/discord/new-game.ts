import { randomInt } from "node:crypto";
import type { Player } from "../matches/game.ts";
import { paceSchema } from "../matches/pace.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { SIDES, type Side } from "../tabletop/sides.ts";
import { clipped, fold } from "../tabletop/words.ts";
import { type CommandCall, playerOf, type Reply, type SuggestCall, type Suggestion } from "./call.ts";
import { challenge } from "./challenges.ts";
import { homeChannel } from "./home-channel.ts";
import { idOf } from "./ids.ts";
import { matching } from "./suggestions.ts";

export function findSide(scenario: Scenario, words: string): Side {
  const { sides } = refereeFor(scenario);
  const typed = fold(words).replace(/^the /, "");
  if (typed === "random") return randomInt(2) === 0 ? 0 : 1;
  const names = (side: Side) => [fold(sides[side]), side === 0 ? "first" : "second"];
  const exact = SIDES.find((side) => names(side).includes(typed));
  const [only, other] = SIDES.filter((side) => fold(sides[side]).startsWith(typed));
  const side = exact ?? (other === undefined ? only : undefined);
  if (side !== undefined) return side;
  throw new Refusal(
    `${scenario.name} has no side called “${clipped(words, 40)}”. Choose ${sides.join(", ")} or random.`,
  );
}

export async function suggestSides({ skald, server, interaction }: SuggestCall, typed: string): Promise<Suggestion[]> {
  const { sides } = refereeFor(await skald.scenarios.find(server, interaction.options.getString("scenario") ?? ""));
  return matching(
    [...sides, "Random"].map((name) => ({ name, value: name })),
    typed,
  );
}

/** The person that a user option names, if it is given. */
export function personNamed({ interaction }: CommandCall, option: string): Player | undefined {
  const user = interaction.options.getUser(option);
  if (user?.bot) throw new Refusal(`${user.displayName} is a bot. Name a person.`);
  return user ? playerOf(user, interaction.options.getMember(option)) : undefined;
}

/** What the `opponent`, `level` and `pace` options come to. `computer` is its level, if it plays. */
export function oppositionOf(call: CommandCall) {
  const { options, client } = call.interaction;
  const level = options.getString("level");
  const againstComputer = (options.getUser("opponent")?.id ?? (level && client.user.id)) === client.user.id;
  if (level && !againstComputer)
    throw new Refusal("A level is for the computer. Leave out either the level or the opponent.");
  return {
    computer: againstComputer ? (level ?? "recruit") : null,
    opponent: againstComputer ? undefined : personNamed(call, "opponent"),
    pace: paceSchema.parse(options.getString("pace") ?? (againstComputer ? "no-clock" : "daily")),
  };
}

export async function proposeGame(call: CommandCall): Promise<Reply> {
  const { options } = call.interaction;
  const scenario = await call.skald.scenarios.find(call.server, options.getString("scenario", true));
  const { computer, opponent, pace } = oppositionOf(call);
  return challenge(call, {
    id: idOf(call),
    channel: homeChannel(call),
    scenario,
    pace,
    side: findSide(scenario, options.getString("side") ?? "first"),
    challengers: [call.player],
    opponents: opponent ? [opponent] : [],
    rated: !computer && (options.getBoolean("rated") ?? true),
    computer,
  });
}
