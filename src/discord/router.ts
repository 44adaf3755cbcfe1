import { setTimeout as delay, setImmediate } from "node:timers/promises";
import { Semaphore } from "async-mutex";
import type { Interaction } from "discord.js";
import { LRUCache } from "lru-cache";
import { Refusal } from "../tabletop/refusal.ts";
import { type Answerable, type Call, type Command, playerOf, type Reply, type SuggestCall } from "./call.ts";
import { CONTROLS } from "./controls.ts";
import { warnOfParkedPosts } from "./parked.ts";
import { refusalOf, warning } from "./refusals.ts";
import { Responder } from "./responder.ts";
import type { Skald } from "./skald.ts";
import { Suggestions } from "./suggestions.ts";
import { suggestGames } from "./which-game.ts";

/** Of Discord's 3 seconds, the rest is left for the network and for pictures to upload. */
const PATIENCE = 1200;
const AT_ONCE = 4;
/** With more than this in hand, a newcomer would wait too long, and is deferred at once. */
const BUSY = 8;
/** Waiting for an answer at once. Past these, a flood is refused without any work. */
const MOST_FROM_ONE = 25;
const MOST_IN_ALL = 1000;

/** Takes each interaction to its handler, and sees that it is acknowledged in time. */
export class Router {
  readonly #skald: Skald;
  readonly #commands: Map<string, Command>;
  readonly #controls = new Map(Object.entries(CONTROLS));
  readonly #slots = new Semaphore(AT_ONCE);
  readonly #seen = new LRUCache<string, true>({ max: 5000 });
  readonly #suggestions = new Suggestions();
  readonly #waiting = new Map<string, number>();
  readonly #deferrals = new Set<Promise<void>>();
  #inHand = 0;

  constructor(skald: Skald, commands: readonly Command[]) {
    this.#skald = skald;
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
  }

  async route(interaction: Interaction): Promise<void> {
    // A resumed connection can bring the same one again.
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const { guildId, channelId, user, member } = interaction;
    const call = {
      skald: this.#skald,
      server: guildId ?? "",
      channel: channelId ?? "",
      player: playerOf(user, member),
    };
    const asked = "commandName" in interaction ? `/${interaction.commandName}` : "a tap";
    this.#skald.log.debug({ server: guildId, asked }, "An interaction came.");
    if (interaction.isAutocomplete()) return this.#suggest({ ...call, interaction });
    if (interaction.isChatInputCommand() || interaction.isMessageComponent() || interaction.isModalSubmit()) {
      return this.#answer({ ...call, interaction });
    }
  }

  #handlerOf(call: Call<Answerable>): { run: () => Promise<Reply> | Reply; atOnce?: boolean | undefined } {
    const { interaction } = call;
    const refuse = (reason: string) => ({ run: () => ({ private: warning(reason) }), atOnce: true });
    if (!call.server) return refuse("Skald plays on servers, not in direct messages.");
    if (this.#isFlooding(call)) return refuse(`You already have ${MOST_FROM_ONE} things waiting for an answer.`);
    if (this.#inHand >= MOST_IN_ALL) return refuse("Skald has too much to do just now. Try again in a minute.");
    if (interaction.isChatInputCommand()) {
      const command = this.#commands.get(interaction.commandName);
      this.#suggestions.restore({ ...call, interaction });
      return command
        ? { run: () => command.run({ ...call, interaction }) }
        : refuse("Skald no longer has that command.");
    }
    const [name = "", ...args] = interaction.customId.split(":");
    const control = this.#controls.get(name);
    if (!control) return refuse("That button no longer works. /hand opens your game.");
    return { run: () => control({ ...call, interaction }, ...args), atOnce: control.opensForm };
  }

  async #answer(call: Call<Answerable>): Promise<void> {
    const responder = new Responder(call.interaction, this.#skald.clock);
    const { run, atOnce } = this.#handlerOf(call);
    const work = async () => {
      try {
        return await run();
      } catch (error) {
        return { private: await this.#refuse(error) };
      }
    };
    const reply: Reply = await (atOnce ? work() : this.#counting(call, () => this.#inTurn(responder, work)));
    const message = await responder.send(reply);
    const followUp = async (...args: Parameters<Responder["followUp"]>) => void (await responder.followUp(...args));
    await reply.after?.({ message, followUp }).catch(async (error) => followUp(await this.#refuse(error)));
    if (!atOnce && !("modal" in reply)) await warnOfParkedPosts(call, followUp);
  }

  #isFlooding({ player }: Call): boolean {
    return (this.#waiting.get(player.id) ?? 0) >= MOST_FROM_ONE;
  }

  async #counting<T>({ player }: Call, work: () => Promise<T>): Promise<T> {
    const add = (step: number) => {
      const count = (this.#waiting.get(player.id) ?? 0) + step;
      if (count > 0) this.#waiting.set(player.id, count);
      else this.#waiting.delete(player.id);
    };
    add(1);
    return work().finally(() => add(-1));
  }

  async #inTurn(responder: Responder, work: () => Promise<Reply>): Promise<Reply> {
    const timer = setTimeout(() => responder.defer(), PATIENCE);
    try {
      if (++this.#inHand > BUSY) await this.#deferInCrowd(responder);
      return await this.#slots.runExclusive(async () => {
        // Lets the acknowledgements of others go out before this one's drawing begins.
        await setImmediate();
        if (this.#deferrals.size > 0) await Promise.race([Promise.all(this.#deferrals), delay(PATIENCE)]);
        return work();
      });
    } finally {
      this.#inHand--;
      clearTimeout(timer);
    }
  }

  #deferInCrowd(responder: Responder): Promise<void> {
    const deferral = responder.defer();
    this.#deferrals.add(deferral);
    return deferral.finally(() => this.#deferrals.delete(deferral));
  }

  #refuse(error: unknown) {
    if (!(error instanceof Refusal)) this.#skald.activity.report("interaction", error);
    return refusalOf(error);
  }

  async #suggest(call: SuggestCall): Promise<void> {
    const { interaction } = call;
    const { name, value } = interaction.options.getFocused(true);
    this.#suggestions.restore(call);
    const command = this.#commands.get(interaction.commandName);
    const find = async () => (name === "game" ? suggestGames(call, value) : command?.suggest?.(call, name, value));
    const finding = this.#isFlooding(call) ? Promise.resolve([]) : this.#counting(call, find);
    const found = await finding.catch((error) => {
      if (!(error instanceof Refusal)) this.#skald.activity.report("autocomplete", error);
    });
    await interaction.respond(this.#suggestions.offer(call, name, found ?? []));
  }
}
