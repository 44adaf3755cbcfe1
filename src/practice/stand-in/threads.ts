import { ChannelType } from "discord-api-types/v10";
import { z } from "zod";
import { text } from "./component-schema.ts";
import { parseBody, RateLimited, refuse } from "./errors.ts";
import type { Channel, Thread } from "./model.ts";
import { botNeeds, may } from "./permissions.ts";
import { wireChannel } from "./wire.ts";
import { MINUTE, type World } from "./world.ts";

const MOST_ACTIVE_THREADS = 1000;
const MOST_MEMBERS = 1000;
const RENAME_WINDOW = 10 * MINUTE;

const duration = z.literal([60, 1440, 4320, 10080]);
const newThread = z.object({
  name: text(1, 100),
  auto_archive_duration: duration.nullish(),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).nullish(),
});
const threadEdit = z
  .object({ name: text(1, 100), auto_archive_duration: duration, archived: z.boolean(), locked: z.boolean() })
  .partial();

export function changeThread(world: World, thread: Thread, changes: Partial<Thread>): void {
  if (changes.archived === false || changes.archiveMinutes) thread.activeAt = world.now();
  Object.assign(thread, changes);
  world.announce(thread.guildId, "THREAD_UPDATE", wireChannel(world, thread));
}

/** Threads archive when next looked at, since a test's clock jumps without telling anyone. */
export function isArchived(world: World, channel: Channel): boolean {
  if (channel.kind !== "thread") return false;
  const idle = world.now() - channel.activeAt >= channel.archiveMinutes * MINUTE;
  if (idle && !channel.archived) changeThread(world, channel, { archived: true });
  return channel.archived;
}

export function activeThreads(world: World, guildId: string): Thread[] {
  return world.threadsOf(guildId).filter((thread) => !isArchived(world, thread));
}

export function isLockedTo(world: World, channel: Channel, userId: string): boolean {
  return channel.kind === "thread" && channel.locked && !may(world, channel, userId, "ManageThreads");
}

export function startThread(world: World, parent: Channel, body: unknown, messageId?: string): Thread {
  const { name, auto_archive_duration, type } = parseBody(newThread, body);
  if (parent.kind !== "text") refuse("wrongChannelType");
  const isPrivate = !messageId && type !== ChannelType.PublicThread;
  botNeeds(world, parent, isPrivate ? "CreatePrivateThreads" : "CreatePublicThreads");
  if (messageId && world.channels.has(messageId)) refuse("threadExists");
  if (activeThreads(world, parent.guildId).length >= MOST_ACTIVE_THREADS) refuse("tooManyThreads");
  const thread: Thread = {
    kind: "thread",
    id: messageId ?? world.newId(),
    guildId: parent.guildId,
    parentId: parent.id,
    name,
    private: isPrivate,
    members: [world.bot.id],
    archived: false,
    locked: false,
    archiveMinutes: auto_archive_duration ?? 4320,
    activeAt: world.now(),
    renamedAt: [],
  };
  world.channels.set(thread.id, thread);
  world.announce(thread.guildId, "THREAD_CREATE", { ...wireChannel(world, thread), newly_created: true });
  return thread;
}

export function editThread(world: World, thread: Thread, body: unknown): void {
  const { name = thread.name, auto_archive_duration, archived, locked = thread.locked } = parseBody(threadEdit, body);
  if (isLockedTo(world, thread, world.bot.id)) refuse("threadLocked");
  if (isArchived(world, thread) && archived !== false) refuse("threadArchived");
  if (locked !== thread.locked) botNeeds(world, thread, "ManageThreads");
  if (name !== thread.name) {
    const recent = thread.renamedAt.filter((time) => world.now() - time < RENAME_WINDOW);
    if (recent.length >= 2) throw new RateLimited(Math.min(...recent) + RENAME_WINDOW - world.now());
    thread.renamedAt = [...recent, world.now()];
  }
  changeThread(world, thread, {
    name,
    locked,
    ...(archived !== undefined && { archived }),
    ...(auto_archive_duration && { archiveMinutes: auto_archive_duration }),
  });
}

export function addToThread(world: World, thread: Thread, userId: string): void {
  if (thread.members.includes(userId)) return;
  if (thread.members.length >= MOST_MEMBERS) refuse("threadFull");
  thread.members.push(userId);
  world.emit("change", { kind: "places" });
}

/** Sending wakes a thread, and brings in the sender and whoever is mentioned. */
export function noteActivity(world: World, thread: Thread, userIds: string[]): void {
  if (isArchived(world, thread)) changeThread(world, thread, { archived: false });
  thread.activeAt = world.now();
  for (const id of userIds) addToThread(world, thread, id);
}
