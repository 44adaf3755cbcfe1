import { partition } from "es-toolkit";
import { z } from "zod";
import { type Command, commandSchema, SLASH_COMMAND } from "./command-schema.ts";
import { isUnique } from "./component-schema.ts";
import { parseBody, RateLimited, refuse } from "./errors.ts";
import type { Channel } from "./model.ts";
import { bitsOf, permissionsIn } from "./permissions.ts";
import { MINUTE, type World } from "./world.ts";

const DAY = 24 * 60 * MINUTE;
const keyOf = ({ type, name }: Pick<Command, "type" | "name">) => `${type} ${name}`;

/** The bot's commands, global (no guild id) and per guild. */
export class Registry {
  readonly #world: World;
  #creations: { guildId: string | undefined; at: number }[] = [];

  constructor(world: World) {
    this.#world = world;
  }

  list(guildId: string | undefined): Command[] {
    return this.#world.commands.filter(({ guild_id }) => guild_id === guildId);
  }

  replace(guildId: string | undefined, body: unknown): Command[] {
    const world = this.#world;
    const wanted = parseBody(z.array(commandSchema), body);
    if (!isUnique(wanted.map(keyOf))) refuse("invalidBody", "command names must be unique");
    for (const [type, most] of [100, 15, 15].entries()) {
      if (wanted.filter((it) => it.type === type + 1).length > most) refuse("tooManyCommands");
    }
    const [old, others] = partition(world.commands, ({ guild_id }) => guild_id === guildId);
    const ids = new Map(old.map((it) => [keyOf(it), it.id]));
    const created = wanted.filter((it) => !ids.has(keyOf(it))).map(() => ({ guildId, at: world.now() }));
    const today = [...this.#creations.filter(({ at }) => world.now() - at < DAY), ...created];
    const [oldest, ...later] = today.filter((it) => it.guildId === guildId);
    if (oldest && later.length >= 200) throw new RateLimited(oldest.at + DAY - world.now(), false, "tooManyCreations");
    this.#creations = today;
    const commands = wanted.map((it) => ({
      ...it,
      id: ids.get(keyOf(it)) ?? world.newId(),
      application_id: world.bot.id,
      version: world.newId(),
      guild_id: guildId,
    }));
    world.commands = [...others, ...commands];
    world.emit("change", { kind: "places" });
    return commands;
  }

  upsert(guildId: string | undefined, body: unknown): Command | undefined {
    const command = parseBody(commandSchema, body);
    const rest = this.list(guildId).filter((it) => keyOf(it) !== keyOf(command));
    // Listed last but known by its name, a command that already exists keeps its id.
    return this.replace(guildId, [...rest, command]).at(-1);
  }

  remove(guildId: string | undefined, id: string): void {
    const all = this.list(guildId);
    if (!all.some((it) => it.id === id)) refuse("unknownCommand");
    this.replace(
      guildId,
      all.filter((it) => it.id !== id),
    );
  }
}

/** The slash commands that Discord's app offers this user in this channel. */
export function commandsOffered(world: World, channel: Channel, userId: string): Command[] {
  const held = permissionsIn(world, channel, userId);
  return world.commands.filter(({ type, guild_id, contexts, default_member_permissions }) => {
    if (type !== SLASH_COMMAND || (guild_id && guild_id !== channel.guildId)) return false;
    if (!guild_id && contexts && !contexts.includes(channel.kind === "dm" ? 1 : 0)) return false;
    if (channel.kind === "dm") return true;
    const asked =
      default_member_permissions === "0" ? bitsOf(["Administrator"]) : BigInt(default_member_permissions ?? 0);
    const needed = asked | bitsOf(["UseApplicationCommands"]);
    return (held & needed) === needed;
  });
}
