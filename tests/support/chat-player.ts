import type { Entries } from "../../src/practice/stand-in/app.ts";
import type { Interaction } from "../../src/practice/stand-in/interactions.ts";
import type { Message, Modal, User } from "../../src/practice/stand-in/model.ts";
import type { StandIn } from "../../src/practice/stand-in/stand-in.ts";
import type { Value } from "../../src/practice/stand-in/values.ts";
import { buttonsOf, labelsOf, menusOf, textOf } from "./chat-reading.ts";
import { inTime, until } from "./chat-waiting.ts";

/** A line that is about to be edited into its card. */
const HERALD =
  /^(<@\d+> ?)+, (your move with|your game (has begun|is over)|you (have a bye|are the champion)|.* is over\.$)/;

type Ref = { id: string };
type Name = string | RegExp;

const fits = (name: Name, ...texts: (string | undefined)[]) =>
  texts.some((text) => text !== undefined && (typeof name === "string" ? text === name : name.test(text)));

/** One user at Discord's app. Each action resolves with the message or modal that the bot really answered with. */
export function playerAt(discord: StandIn, user: User) {
  const app = discord.appOf(user.id);
  const latest = (message: Message) => app.message(message.channelId, message.id);

  async function answerTo(interaction: Interaction) {
    player.last = interaction;
    player.interactions++;
    const { message, modal, choices } = await inTime(discord, interaction.answered, "the bot's answer");
    return (message ?? modal ?? choices) as Message & Modal;
  }

  const player = {
    id: user.id,
    name: user.name,
    /** Set `dmsOpen` or `locale` here. */
    user,
    /** The same actions without the waiting: each gives its interaction at once. */
    app,
    last: undefined as Interaction | undefined,
    /** How many commands, taps and forms this player has sent. */
    interactions: 0,
    latest,
    messages: (channel: Ref) => app.messages(channel.id),
    dms: () => app.messages(discord.community.directChannel(user).id),
    say: (channel: Ref, text: string) => app.say(channel.id, text),
    dismiss: (message: Message) => app.dismiss(message),

    command: async (channel: Ref, name: string, options?: Entries) => answerTo(app.command(channel.id, name, options)),

    /** The suggestions for the option `focused`, whose text so far is among the options. */
    async autocomplete(channel: Ref, name: string, focused: string, options?: Entries) {
      const { answered } = app.command(channel.id, name, options, focused);
      return (await inTime(discord, answered, "suggestions")).choices ?? [];
    },

    /** Presses a button of the message as it stands now, or with `stale` as it stood when this copy was taken. */
    async click(message: Message, label: Name, { stale = false } = {}) {
      const shown = stale ? message : latest(message);
      const button = buttonsOf(shown).find((it) => fits(label, it.label, it.custom_id));
      if (!button?.custom_id) throw new Error(`No button ${label} among [${labelsOf(shown)}] on: ${textOf(shown)}`);
      return answerTo(app.use(shown, button.custom_id));
    },

    /** Chooses by value, label or pattern from the menu with that index, placeholder or custom id. */
    async choose(
      message: Message,
      menu: Name | number,
      choice: Value | RegExp | (Value | RegExp)[],
      { stale = false } = {},
    ) {
      const shown = stale ? message : latest(message);
      const menus = menusOf(shown);
      const select =
        typeof menu === "number" ? menus[menu] : menus.find((it) => fits(menu, it.placeholder, it.custom_id));
      if (!select) throw new Error(`No menu ${menu} among [${menus.map((it) => it.placeholder)}] on: ${textOf(shown)}`);
      const options = "options" in select ? select.options : [];
      const values = [choice]
        .flat()
        .map((it) => (it instanceof RegExp ? (options.find(({ label }) => it.test(label))?.value ?? String(it)) : it));
      return answerTo(app.use(shown, select.custom_id, values));
    },

    submit: async (modal: Modal, fields?: Entries) => answerTo(app.submit(modal, fields)),

    /** Sends a component interaction with any custom id and values, which Discord's app would never do. */
    async forge(message: Message, customId: string, values?: string[]) {
      const data = { custom_id: customId, component_type: values ? 3 : 2, values };
      const channel = discord.world.channel(message.channelId);
      return answerTo(discord.interactions.begin({ type: 3, userId: user.id, channel, message, data }));
    },

    /** Delivers this player's last interaction again, with the same id and token. */
    repeat() {
      if (!player.last) throw new Error(`${user.name} has done nothing to repeat.`);
      discord.interactions.deliver(player.last);
    },

    /** The newest message in a channel that fits, waiting for one if need be. */
    sees(channel: Ref, wanted: Name | ((message: Message) => unknown), { after = { id: "0" } }: { after?: Ref } = {}) {
      const test = (message: Message) => {
        if (HERALD.test(message.content)) return false;
        if (typeof wanted === "function") return wanted(message);
        return typeof wanted === "string" ? textOf(message).includes(wanted) : wanted.test(textOf(message));
      };
      const find = () => app.messages(channel.id).findLast((it) => BigInt(it.id) > BigInt(after.id) && test(it));
      return until(discord, find, `${user.name} to see ${wanted}`);
    },
  };
  return player;
}
