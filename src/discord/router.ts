import type { Interaction, REST } from "discord.js";
import { asyncNoop, once } from "es-toolkit";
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

/**
 * An answer that is ready in time goes whole, which saves the player a trip to Discord. A slower one is deferred.
 * Of Discord's 3 seconds, the rest is left for the network and for pictures to upload.
 */
const PATIENCE = 1200;
/** While others are playing too, there is no telling how long their pictures will hold up this one's. */
const PATIENCE_IN_COMPANY = 20;
/** How long after their last interaction someone still counts as company. */
const COMPANY_LASTS = 1000;
/** With more than this in hand, a newcomer would wait too long, and is deferred at once. */
const BUSY = 8;
/** Waiting for an answer at once. Past these, a flood is refused without any work. */
const MOST_FROM_ONE = 25;
const MOST_IN_ALL = 1000;

interface Handler {
  run(): Promise<Reply> | Reply;
  /** It is never deferred or kept waiting. */
  atOnce?: boolean | undefined;
}

/** Takes each interaction to its handler, and sees that it is acknowledged in time. */
export class Router {
  readonly #skald: Skald;
  readonly #rest: REST;
  readonly #commands: Map<string, Command>;
  readonly #controls = new Map(Object.entries(CONTROLS));
  readonly #seen = new LRUCache<string, true>({ max: 5000 });
  readonly #suggestions = new Suggestions();
  readonly #waiting = new Map<string, number>();
  /** When the last two people were heard from. */
  readonly #latest = new LRUCache<string, number>({ max: 2 });
  #inHand = 0;

  /** Answers go by `rest`. */
  constructor(skald: Skald, rest: REST, commands: readonly Command[]) {
    this.#skald = skald;
    this.#rest = rest;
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
    this.#latest.set(user.id, this.#skald.clock.now());
    const asked = "commandName" in interaction ? `/${interaction.commandName}` : "a tap";
    this.#skald.log.debug({ server: guildId, asked }, "An interaction came.");
    if (interaction.isAutocomplete()) return this.#suggest({ ...call, interaction, expectDelay: asyncNoop });
    if (interaction.isChatInputCommand() || interaction.isMessageComponent() || interaction.isModalSubmit()) {
      return this.#answer({ ...call, interaction });
    }
  }

  #handlerOf(call: Call<Answerable>): Handler {
    const { interaction } = call;
    const refuse = (reason: string) => ({ run: () => ({ private: warning(reason) }), atOnce: true });
    if (!call.server) return refuse("Skald plays on servers, not in direct messages.");
    if (this.#isFlooding(call)) return refuse(`You already have ${MOST_FROM_ONE} things waiting for an answer.`);
    if (this.#inHand >= MOST_IN_ALL) return refuse("Skald has too much to do just now. Try again in a minute.");
    if (interaction.isChatInputCommand()) {
      const command = this.#commands.get(interaction.commandName);
      this.#suggestions.restore({ ...call, interaction });
      if (!command) return refuse("Skald no longer has that command.");
      return { run: () => command.run({ ...call, interaction }) };
    }
    const [name = "", ...args] = interaction.customId.split(":");
    const control = this.#controls.get(name);
    if (!control) return refuse("That button no longer works. /hand opens your game.");
    return { run: () => control({ ...call, interaction }, ...args), atOnce: control.opensForm };
  }

  async #answer(asked: Omit<Call<Answerable>, "expectDelay">): Promise<void> {
    const { clock, traffic } = this.#skald;
    const release = traffic.hold();
    const responder = new Responder(asked.interaction, this.#rest, clock, release);
    const hurried = this.#hasCompany() && !this.#announces(asked.interaction);
    const expectDelay = once(async () => {
      // An answer that goes whole must not give way to its own acknowledgement.
      if (!hurried) return release();
      void responder.defer();
      await traffic.giveWay();
    });
    const call = { ...asked, expectDelay };
    const { run, atOnce } = this.#handlerOf(call);
    const work = async () => {
      try {
        return await run();
      } catch (error) {
        return { private: await this.#refuse(error) };
      }
    };
    const inTime = () => this.#inTime(responder, hurried ? PATIENCE_IN_COMPANY : PATIENCE, work);
    const reply: Reply = await (atOnce ? work() : this.#counting(call, inTime));
    const message = await responder.send(reply);
    const followUp = async (...args: Parameters<Responder["followUp"]>) => void (await responder.followUp(...args));
    await reply.after?.({ message, followUp }).catch(async (error) => followUp(await this.#refuse(error)));
    if (!atOnce && !("modal" in reply)) await warnOfParkedPosts(call, followUp);
  }

  #hasCompany(): boolean {
    const since = this.#skald.clock.now() - COMPANY_LASTS;
    return [...this.#latest.values()].filter((time) => time > since).length > 1;
  }

  #announces(interaction: Answerable): boolean {
    if (!interaction.isChatInputCommand()) return false;
    const { commandName, options } = interaction;
    return !!this.#commands.get(commandName)?.announces?.includes(options.getSubcommand(false) ?? "");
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

  async #inTime(responder: Responder, patience: number, work: () => Promise<Reply>): Promise<Reply> {
    const { clock, traffic } = this.#skald;
    const callOff = clock.at(clock.now() + patience, () => responder.defer());
    try {
      if (++this.#inHand > BUSY) {
        await responder.defer();
        await traffic.giveWay();
      }
      return await work();
    } finally {
      this.#inHand--;
      callOff();
    }
  }

  #refuse(error: unknown) {
    if (!(error instanceof Refusal)) this.#skald.activity.report("interaction", error);
    return refusalOf(error);
  }

  async #suggest(call: SuggestCall): Promise<void> {
    const { interaction } = call;
    const release = this.#skald.traffic.hold();
    const { name, value } = interaction.options.getFocused(true);
    this.#suggestions.restore(call);
    const command = this.#commands.get(interaction.commandName);
    const find = async () => (name === "game" ? suggestGames(call, value) : command?.suggest?.(call, name, value));
    const finding = this.#isFlooding(call) ? Promise.resolve([]) : this.#counting(call, find);
    const found = await finding.catch((error) => {
      if (!(error instanceof Refusal)) this.#skald.activity.report("autocomplete", error);
    });
    release();
    await interaction.respond(this.#suggestions.offer(call, name, found ?? []));
  }
}
