import { InteractionType } from "discord-api-types/v10";
import { Option, runnablesOf } from "../shared/commands.ts";
import { componentsIn, fieldsOf, isSelect, Part } from "../shared/components.ts";
import type { Input } from "./component-schema.ts";
import { impossible } from "./errors.ts";
import type { Interaction, Interactions } from "./interactions.ts";
import type { Messages } from "./messages.ts";
import type { Channel, Message, Modal } from "./model.ts";
import { canRead, canSee, may } from "./permissions.ts";
import { commandsOffered } from "./registry.ts";
import { isArchived, isLockedTo } from "./threads.ts";
import { type Value, Values } from "./values.ts";
import type { World } from "./world.ts";

export type Entries = Record<string, Value | Value[] | undefined>;

/** Discord's app as one user has it. What the real app could not send throws `ActionFailed`. */
export class App {
  readonly #world: World;
  readonly #messages: Messages;
  readonly #interactions: Interactions;
  readonly #userId: string;

  constructor(parts: { world: World; messages: Messages; interactions: Interactions }, userId: string) {
    this.#world = parts.world;
    this.#messages = parts.messages;
    this.#interactions = parts.interactions;
    this.#userId = userId;
  }

  channels(): Channel[] {
    return [...this.#world.channels.values()].filter((channel) => canSee(this.#world, channel, this.#userId));
  }

  messages(channelId: string): Message[] {
    const channel = this.#world.channels.get(channelId);
    if (!channel || !canSee(this.#world, channel, this.#userId)) return [];
    return this.#world.history(channelId).filter(({ onlyFor = this.#userId }) => onlyFor === this.#userId);
  }

  /** A message as it stands now. */
  message(channelId: string, id: string): Message {
    const message = this.#world.findMessage(channelId, id) ?? impossible("That message is gone.");
    return canRead(this.#world, message, this.#userId) ? message : impossible("That message is not yours to see.");
  }

  say(channelId: string, content: string): Message {
    const channel = this.#open(channelId);
    const permission = channel.kind === "thread" ? "SendMessagesInThreads" : "SendMessages";
    if (!may(this.#world, channel, this.#userId, permission)) impossible("You cannot send messages here.");
    if (!content.trim() || content.length > 2000) impossible("A message holds 1 to 2000 characters.");
    return this.#messages.create(channel, { content }, new Map(), { authorId: this.#userId });
  }

  dismiss(message: Message): void {
    if (message.onlyFor !== this.#userId) impossible("Only your own private messages can be dismissed.");
    this.#messages.delete(message);
  }

  /** Runs a command such as "game new", or with `focused` asks for that option's suggestions. */
  command(channelId: string, name: string, entries: Entries = {}, focused?: string): Interaction {
    const channel = this.#live(channelId);
    const [top, ...branches] = name.split(" ");
    const command = commandsOffered(this.#world, channel, this.#userId).find((it) => it.name === top);
    const runnable = command && runnablesOf(command).find((it) => it.name === name);
    if (!command || !runnable) impossible(`There is no /${name} for you here.`);
    const unknown = Object.keys(entries).find((key) => !runnable.options.some((it) => it.name === key));
    if (unknown) impossible(`/${name} has no option "${unknown}".`);
    if (focused && !runnable.options.some((it) => it.name === focused && it.autocomplete)) {
      impossible(`/${name} has no suggestions for "${focused}".`);
    }
    const values = new Values(this.#world, channel, this.#userId);
    const given = runnable.options.flatMap((option): object[] => {
      const value = entries[option.name];
      const head = { name: option.name, type: option.type };
      if (option.name === focused) return [{ ...head, value: String(value ?? ""), focused: true }];
      if (Array.isArray(value)) impossible(`${option.name} takes one value.`);
      if (value !== undefined) return [{ ...head, value: values.option(option, value) }];
      return option.required && !focused ? impossible(`/${name} needs its option "${option.name}".`) : [];
    });
    const options = branches.reduceRight(
      (inner, branch, depth) => [
        { name: branch, type: depth === branches.length - 1 ? Option.subcommand : Option.group, options: inner },
      ],
      given,
    );
    const { id, type, guild_id } = command;
    return this.#interactions.begin({
      type: focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand,
      userId: this.#userId,
      channel,
      command: name,
      data: { id, type, guild_id, name: top, options, ...(!focused && { resolved: values.resolved }) },
    });
  }

  /** Presses a button, or chooses from a select, on the message as given: an old copy is a device that lags behind. */
  use(message: Message, customId: string, chosen: Value[] = []): Interaction {
    const channel = this.#live(message.channelId);
    const current = this.message(channel.id, message.id);
    const component = componentsIn(message.components).find((it) => "custom_id" in it && it.custom_id === customId);
    if (!component || !(component.type === Part.button || isSelect(component))) impossible("That control is gone.");
    if (component.disabled) impossible("That control is disabled.");
    const values = new Values(this.#world, channel, this.#userId);
    const choice = isSelect(component) && values.input(component.placeholder ?? "The menu", component, chosen);
    return this.#interactions.begin({
      type: InteractionType.MessageComponent,
      userId: this.#userId,
      channel,
      message: current,
      data: {
        id: component.id,
        custom_id: customId,
        component_type: component.type,
        ...choice,
        resolved: values.resolved,
      },
    });
  }

  /** Submits a modal, with entries named by their field's `custom_id` or label. */
  submit(modal: Modal, entries: Entries = {}): Interaction {
    if (modal.userId !== this.#userId) impossible("That form is not yours.");
    const channel = this.#live(modal.channelId);
    const fields = fieldsOf(modal);
    const unknown = Object.keys(entries).find(
      (key) => !fields.some((it) => [it.label, it.input.custom_id].includes(key)),
    );
    if (unknown) impossible(`The form has no "${unknown}", only: ${fields.map(({ label }) => label).join(" | ")}`);
    const values = new Values(this.#world, channel, this.#userId);
    const filled = (input: Input, label = "") => {
      const { type, id, custom_id } = input;
      return { type, id, custom_id, ...values.input(label, input, entries[custom_id] ?? entries[label]) };
    };
    const components = modal.components.map((it) => ({
      type: it.type,
      id: it.id,
      ...(it.type === Part.label && { component: filled(it.component, it.label) }),
      ...(it.type === Part.row && { components: it.components.map((input) => filled(input, input.label)) }),
    }));
    return this.#interactions.begin({
      type: InteractionType.ModalSubmit,
      userId: this.#userId,
      channel,
      message: this.#world.findMessage(channel.id, modal.messageId ?? ""),
      data: { custom_id: modal.custom_id, components, resolved: values.resolved },
    });
  }

  #open(channelId: string): Channel {
    const channel = this.#world.channels.get(channelId) ?? impossible("That channel is gone.");
    if (!canSee(this.#world, channel, this.#userId)) impossible("You cannot see that channel.");
    if (isLockedTo(this.#world, channel, this.#userId)) impossible("That thread is locked.");
    return channel;
  }

  /** A channel from which an interaction would reach the bot. */
  #live(channelId: string): Channel {
    const world = this.#world;
    const channel = this.#open(channelId);
    if (isArchived(world, channel)) impossible("That thread is archived. Sending a message in it opens it again.");
    if (channel.guildId && !world.guild(channel.guildId).members[world.bot.id])
      impossible("The bot has left this server.");
    return channel;
  }
}
