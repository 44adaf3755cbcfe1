import type {
  APIModalInteractionResponseCallbackData,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
  User,
} from "discord.js";
import type { Player } from "../matches/game.ts";
import { clipped } from "../tabletop/words.ts";
import type { Message } from "./message.ts";
import type { Skald } from "./skald.ts";

type Tapped = MessageComponentInteraction | ModalSubmitInteraction;
export type Answerable = ChatInputCommandInteraction | Tapped;

/** Something that someone asked of Skald on a server. */
export interface Call<I = Answerable | AutocompleteInteraction> {
  skald: Skald;
  interaction: I;
  server: string;
  channel: string;
  player: Player;
  /** Awaited before slow work, so that a busy router can defer first. The reply then cannot be a form. */
  expectDelay(): Promise<void>;
}

export type CommandCall = Call<ChatInputCommandInteraction>;
export type SuggestCall = Call<AutocompleteInteraction>;
export type Tap = Call<Tapped>;

export interface Sent {
  /** The id of a `public` reply's message. */
  message: string | undefined;
  /** Sends a further private message. */
  followUp(message: Message): Promise<void>;
}

/** What a handler answers. The router finds the way to send it, whether or not it has had to defer. */
export type Reply = (
  | { private: Message }
  | { public: Message }
  /** Takes the place of the private message that was clicked. Anywhere else it is a new private message. */
  | { replace: Message }
  /** Edits the clicked message, which everyone may see. */
  | { update: Message }
  | { modal: APIModalInteractionResponseCallbackData }
) & { after?: (sent: Sent) => Promise<void> };

export interface Suggestion {
  name: string;
  value: string;
}

export interface Command {
  definition: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  run(call: CommandCall): Promise<Reply>;
  /** The subcommands that answer in public. They are deferred only as a last resort, which leaves a placeholder. */
  announces?: readonly string[];
  /** For the option being typed. `game` options are served by the router. */
  suggest?(call: SuggestCall, option: string, typed: string): Promise<Suggestion[]> | Suggestion[];
}

/** Handles the buttons, menus and forms whose custom id starts with its name. The arguments are not to be trusted. */
export interface Control {
  (tap: Tap, ...args: string[]): Promise<Reply>;
  /** A form must be the first answer, so such a handler is never deferred or kept waiting. */
  opensForm?: boolean;
}

export type Controls = Record<string, Control>;

export function playerOf(user: User, member: object | null): Player {
  const names = member as { nickname?: string | null; nick?: string | null } | null;
  return { id: user.id, name: clipped(names?.nickname ?? names?.nick ?? user.displayName, 32) };
}

/** The option picked in a menu. */
export function picked({ interaction }: Tap): string {
  return (interaction.isStringSelectMenu() && interaction.values[0]) || "";
}
