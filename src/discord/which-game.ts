import type { SlashCommandStringOption } from "@discordjs/builders";
import { LRUCache } from "lru-cache";
import { careerOf } from "../matches/careers.ts";
import type { Game } from "../matches/game.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { clipped, fold } from "../tabletop/words.ts";
import {
  type Call,
  type CommandCall,
  type Controls,
  picked,
  type Reply,
  type SuggestCall,
  type Suggestion,
} from "./call.ts";
import { customId, menu, note } from "./message.ts";
import { matching } from "./suggestions.ts";

/** Whose games a command can mean: the player's live ones, anyone's, those and the player's finished ones, or just the last. */
type Reach = "own" | "any" | "finished too" | "finished";

export function gameOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return option
    .setName("game")
    .setDescription("Which game, if you are not in its thread")
    .setAutocomplete(true)
    .setMaxLength(100);
}

/** Best first, in tiers. A command with no game named means the first tier that holds any. */
async function candidates({ skald, server, player }: Call, reach: Reach): Promise<{ id: string; title: string }[][]> {
  const { live } = skald.games;
  const career = reach.startsWith("finished") ? await careerOf(skald.store, server, player.id) : [];
  return [
    reach === "finished" ? [] : live.of(player.id, server),
    career.map(({ game, title, result }) => ({ id: game, title: `${clipped(title, 90)} (${result})` })),
    reach === "own" || reach === "finished"
      ? []
      : live.on(server).filter(({ players }) => !players.includes(player.id)),
  ];
}

function reachOf({ interaction }: SuggestCall): Reach {
  if (interaction.commandName === "replay") return "finished too";
  return interaction.options.getSubcommand(false) === "rematch" ? "finished" : "any";
}

export async function suggestGames(call: SuggestCall, typed: string): Promise<Suggestion[]> {
  const tiers = await candidates(call, reachOf(call));
  return matching(
    tiers.flat().map(({ id, title }) => ({ name: title, value: id })),
    typed,
  );
}

/** The game that a command means, or those that it might. */
async function meant(call: CommandCall | SuggestCall, reach: Reach): Promise<Game | { id: string; title: string }[]> {
  const { skald, server, channel, interaction } = call;
  const named = interaction.options.getString("game")?.trim();
  const certain = await (named ? skald.games.find({ server, id: named }) : skald.games.inThread(server, channel));
  if (certain) return certain;
  const fits = ({ title }: { title: string }) => fold(title).includes(fold(named ?? ""));
  const tiers = (await candidates(call, reach)).map((tier) => tier.filter(fits));
  const found = tiers.find((tier) => tier.length > 0) ?? [];
  return found[0] && found.length === 1 ? skald.games.get({ server, id: found[0].id }) : found;
}

export async function gameIfClear(call: CommandCall | SuggestCall, reach: Reach): Promise<Game | undefined> {
  const found = await meant(call, reach);
  return Array.isArray(found) ? undefined : found;
}

/** Commands that are waiting to be told which game. Losing one costs only typing it again. */
const waiting = new LRUCache<string, (game: Game) => Promise<Reply>>({ max: 500, ttl: 15 * 60_000 });

/** Runs a command on the game that it means, after asking which if there are several. */
export async function withGame(call: CommandCall, reach: Reach, run: (game: Game) => Promise<Reply>): Promise<Reply> {
  const found = await meant(call, reach);
  if (!Array.isArray(found)) return run(found);
  if (found.length === 0) {
    if (call.interaction.options.getString("game"))
      throw new Refusal("No game here is called that. Pick one from the list.");
    throw new Refusal(
      `You have no ${reach === "finished" ? "finished game" : "game going"} on this server. /game new starts one.`,
    );
  }
  waiting.set(`${call.player.id} ${call.interaction.id}`, run);
  const options = found.map(({ id, title }) => ({ label: title, value: id }));
  return { private: note(["Which game?"], menu(customId("which", call.interaction.id), "Choose a game", options)) };
}

export const whichGameControls: Controls = {
  async which(tap, command) {
    const name = `${tap.player.id} ${command}`;
    const run = waiting.get(name);
    if (!run) throw new Refusal("That question has been answered or has expired. Give the command again.");
    waiting.delete(name);
    const reply = await run(await gameAt(tap, picked(tap)));
    return "private" in reply ? { replace: reply.private, after: reply.after } : reply;
  },
};

/** The game that a custom id names. Ids are looked up within the server, so another server's means nothing. */
export function gameAt({ skald, server }: Call, id = ""): Promise<Game> {
  return skald.games.get({ server, id });
}
