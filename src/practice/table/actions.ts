import { mapValues, withTimeout } from "es-toolkit";
import { z } from "zod";
import type { Outcome } from "../shared/protocol.ts";
import { ActionFailed, impossible } from "../stand-in/errors.ts";
import type { Interaction } from "../stand-in/interactions.ts";
import type { Modal } from "../stand-in/model.ts";
import type { StandIn } from "../stand-in/stand-in.ts";
import { changeThread, isArchived } from "../stand-in/threads.ts";

/** After a defer, the page stops its spinner this soon even if the bot has said nothing more. */
const PATIENCE_MS = 15_000;

const file = z.object({ name: z.string().max(255), base64: z.base64() });
const value = z.union([z.string(), z.number(), z.boolean(), file]);
const entry = z.union([value, z.array(value)]);
const entries = z.record(z.string(), entry);
const actionSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("say"), text: z.string() }),
  z.object({ kind: z.literal("command"), name: z.string(), entries, focused: z.string().optional() }),
  z.object({ kind: z.literal("use"), messageId: z.string(), customId: z.string(), values: z.array(z.string()) }),
  z.object({ kind: z.literal("submit"), customId: z.string(), entries }),
  z.object({ kind: z.literal("dismiss"), messageId: z.string() }),
]);
const requestSchema = z.object({ playerId: z.string(), channelId: z.string(), action: actionSchema });

export type Action = z.output<typeof actionSchema>;
export type Entry = z.output<typeof entry>;

function decode(given: z.output<typeof entries>) {
  const one = (it: z.output<typeof value>) =>
    typeof it === "object" ? { name: it.name, data: Buffer.from(it.base64, "base64") } : it;
  return mapValues(given, (it) => (Array.isArray(it) ? it.map(one) : one(it)));
}

/** Carries out what a player does on the page. */
export class Actions {
  readonly #discord: StandIn;
  /** The form that each player has open. */
  readonly #modals = new Map<string, Modal>();

  constructor(discord: StandIn) {
    this.#discord = discord;
  }

  async perform(body: unknown): Promise<Outcome> {
    const request = requestSchema.safeParse(body);
    if (!request.success) return { error: `The table did not understand that: ${z.prettifyError(request.error)}` };
    const { playerId, channelId, action } = request.data;
    try {
      const interaction = this.#begin(playerId, channelId, action);
      if (!interaction) return {};
      const first = await interaction.acknowledged;
      const { message, modal, choices } = await withTimeout(() => interaction.answered, PATIENCE_MS).catch(() => first);
      if (modal) this.#modals.set(playerId, modal);
      return { messageId: message?.id, modal, choices };
    } catch (error) {
      if (error instanceof ActionFailed) return { error: error.message };
      throw error;
    }
  }

  #begin(playerId: string, channelId: string, action: Action): Interaction | undefined {
    const { world } = this.#discord;
    if (world.users.get(playerId)?.bot !== false) impossible("There is no such player.");
    const app = this.#discord.appOf(playerId);
    const channel = app.channels().find(({ id }) => id === channelId) ?? impossible("That channel is gone.");
    // Someone back after a week should not have to learn how archived threads are woken.
    if (channel.kind === "thread" && !channel.locked && isArchived(world, channel)) {
      changeThread(world, channel, { archived: false });
    }
    switch (action.kind) {
      case "command":
        return app.command(channelId, action.name, decode(action.entries), action.focused);
      case "use":
        return app.use(app.message(channelId, action.messageId), action.customId, action.values);
      case "submit": {
        const modal = this.#modals.get(playerId);
        if (modal?.custom_id !== action.customId) impossible("That form has lapsed. Copy your text and open it again.");
        return app.submit(modal, decode(action.entries));
      }
      case "say":
        return void app.say(channelId, action.text);
      case "dismiss":
        return void app.dismiss(app.message(channelId, action.messageId));
    }
  }
}
