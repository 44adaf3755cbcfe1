import type { MessageComponent, ModalBody } from "./component-schema.ts";
import type { Embed } from "./message-schema.ts";

export interface User {
  id: string;
  name: string;
  bot: boolean;
  locale: string;
  dmsOpen: boolean;
}

export interface Role {
  /** Unless this is false, anyone may notify it. */
  mentionable?: boolean;
  id: string;
  name: string;
  /** A bitfield, in decimal. */
  permissions: string;
}

export interface Member {
  roles: string[];
  nick?: string | undefined;
}

export interface Guild {
  id: string;
  name: string;
  /** The first is @everyone, whose id is the guild's. */
  roles: Role[];
  members: Record<string, Member>;
}

export interface TextChannel {
  kind: "text";
  id: string;
  guildId: string;
  name: string;
  /** By the id of a member or role. */
  overwrites: Record<string, { allow: string; deny: string }>;
}

export interface Thread {
  kind: "thread";
  id: string;
  guildId: string;
  name: string;
  parentId: string;
  private: boolean;
  members: string[];
  archived: boolean;
  locked: boolean;
  archiveMinutes: number;
  activeAt: number;
  renamedAt: number[];
}

interface DirectChannel {
  kind: "dm";
  id: string;
  guildId?: undefined;
  name: string;
  userId: string;
}

export type Channel = TextChannel | Thread | DirectChannel;

export interface Upload {
  name: string;
  data: Buffer;
}

export interface Attachment {
  id: string;
  filename: string;
  description?: string | undefined;
  content_type: string;
  size: number;
  width?: number | undefined;
  height?: number | undefined;
  url: string;
}

/** Never changed in place: an edit makes a new object, so that one held by a test is what a device once showed. */
export interface Message {
  id: string;
  channelId: string;
  authorId: string;
  content: string;
  embeds: Embed[];
  components: MessageComponent[];
  attachments: Attachment[];
  flags: number;
  createdAt: number;
  editedAt?: number;
  pinned?: boolean;
  nonce?: string | number | undefined;
  /** The only user who sees it, if it is ephemeral. */
  onlyFor?: string | undefined;
  /** The users really mentioned when it was sent. With the silent flag they get a badge but no notification. */
  pinged: string[];
  /** The interaction that it answers. */
  answers?: { id: string; type: number; userId: string; command?: string | undefined } | undefined;
}

/** A modal as one user has it open. */
export interface Modal extends ModalBody {
  userId: string;
  channelId: string;
  /** The message whose component opened it. */
  messageId: string | undefined;
}

/** Where attachments' bytes are kept, by attachment id. */
export interface FileStore {
  get(id: string): Buffer | undefined;
  set(id: string, data: Buffer): void;
  delete(id: string): void;
}

export interface Snapshot {
  bot: User;
  users: User[];
  guilds: Guild[];
  channels: Channel[];
  messages: Message[];
}
