import { once } from "node:events";
import { Client, GatewayIntentBits } from "discord.js";
import { onTestFinished } from "vitest";
import { startChat } from "../support/chat.ts";

export async function logIn(chat, options = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    ...options,
    rest: { api: chat.apiUrl, ...options.rest },
  });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, "clientReady"), client.login(chat.token)]);
  return client;
}

/** A stand-in with a clock that the test moves, and a real client with one command, /go. */
export async function connected(options = {}) {
  let ahead = 0;
  const chat = await startChat({ now: () => Date.now() + ahead, ...options });
  onTestFinished(() => chat.close());
  const client = await logIn(chat, options.client);
  await client.application.commands.set([{ name: "go", description: "Go" }]);
  const ann = chat.player("Ann");
  return {
    chat,
    client,
    ann,
    channel: client.channels.cache.get(chat.channel.id),
    wait: (ms) => {
      ahead += ms;
    },
    /** Both ends of an action: the interaction that the client got, and the answer that the player awaits. */
    async receive(answer = ann.command(chat.channel, "go")) {
      answer.catch(() => {});
      const [interaction] = await once(client, "interactionCreate");
      return { interaction, answer };
    },
  };
}

export const button = (custom_id, more = {}) => ({ type: 2, style: 1, label: custom_id, custom_id, ...more });
export const row = (...components) => ({ type: 1, components });
export const text = (content) => ({ type: 10, content });
export const menu = (values, more = {}) => ({
  type: 3,
  custom_id: "menu",
  options: values.map((value) => ({ label: `Label ${value}`, value })),
  ...more,
});
export const field = (label, component) => ({ type: 18, label, component });
export const file = (name, description = undefined) => ({ name, description, attachment: Buffer.from(name) });
export const V2 = 32768;
export const EPHEMERAL = 64;
