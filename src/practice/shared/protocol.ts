// What the practice table's server and its page say to each other.
import type { Choice } from "../stand-in/command-schema.ts";
import type { Channel, Message, Modal } from "../stand-in/model.ts";
import type { Runnable } from "./commands.ts";

export type { Action, Entry } from "../table/actions.ts";

interface Named {
  id: string;
  name: string;
}

export interface Person extends Named {
  bot: boolean;
  /** The names of their roles. */
  about: string;
  /** Mentions that they have not read. */
  mentions: number;
}

export interface Place extends Named {
  kind: Channel["kind"];
  /** Discord's channel type. */
  type: number;
  parentId?: string;
  private?: boolean;
  archived?: boolean;
  joined?: boolean;
  unread: boolean;
  mentions: number;
}

export interface Welcome {
  title: string;
  /** In Discord's markdown. */
  text: string;
  /** Each is a whole command, as it would be typed. The first is the one to begin with. */
  suggestions: { label: string; detail: string; line: string }[];
}

/** Everything around the messages, for one player in one channel. */
export interface Surroundings {
  playerId: string;
  channelId: string;
  people: Person[];
  roles: Named[];
  places: Place[];
  commands: Runnable[];
  welcome: Welcome;
}

export type Update =
  | { kind: "surroundings"; surroundings: Surroundings }
  | { kind: "history"; messages: Message[]; more: boolean }
  | { kind: "message"; message: Message }
  | { kind: "deleted"; id: string };

export interface Outcome {
  error?: string;
  messageId?: string | undefined;
  modal?: Modal | undefined;
  choices?: Choice[] | undefined;
}
