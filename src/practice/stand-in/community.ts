import { refuse } from "./errors.ts";
import type { Channel, Guild, Member, Role, TextChannel, User } from "./model.ts";
import { bitsOf, CHATTING, type Permission } from "./permissions.ts";
import { wireChannel, wireGuildCreate, wireRole } from "./wire.ts";
import type { World } from "./world.ts";

type Ref = { id: string };

/** What people, and not the bot, do to servers: make them, join and leave them, and set permissions. */
export class Community {
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  addUser(name: string, { locale = "en-US", bot = false } = {}): User {
    const user = { id: this.#world.newId(), name, locale, bot, dmsOpen: true };
    this.#world.users.set(user.id, user);
    return user;
  }

  /** A guild with the bot in it, holding only the permissions of the smallest invitation unless given more. */
  addGuild(name: string, options: { shard?: [number, number]; botPermissions?: Permission[] } = {}): Guild {
    const id = this.#world.newId(options.shard);
    const everyone = { id, name: "@everyone", permissions: String(bitsOf([...CHATTING, "UseApplicationCommands"])) };
    const guild = { id, name, roles: [everyone], members: {} };
    this.#world.guilds.set(id, guild);
    const role = this.addRole(guild, this.#world.bot.name, options.botPermissions ?? CHATTING);
    this.join(guild, this.#world.bot, { roles: [role.id] });
    return guild;
  }

  addRole(guild: Guild, name: string, permissions: Permission[] = []): Role {
    const role = { id: this.#world.newId(), name, permissions: String(bitsOf(permissions)) };
    guild.roles.push(role);
    this.#world.announce(guild.id, "GUILD_ROLE_CREATE", { guild_id: guild.id, role: wireRole(role) });
    return role;
  }

  addChannel(guild: Guild, name: string): TextChannel {
    const channel: TextChannel = { kind: "text", id: this.#world.newId(), guildId: guild.id, name, overwrites: {} };
    this.#world.channels.set(channel.id, channel);
    this.#world.announce(guild.id, "CHANNEL_CREATE", wireChannel(this.#world, channel));
    return channel;
  }

  /** Adds a member, or replaces their roles and nickname. */
  join(guild: Guild, user: Ref, member: Partial<Member> = {}): void {
    guild.members[user.id] = { roles: [], ...member };
    if (user.id === this.#world.bot.id)
      this.#world.announce(guild.id, "GUILD_CREATE", wireGuildCreate(this.#world, guild));
  }

  /** A member leaves, of which a bot without privileged intents hears nothing, or the bot itself is removed. */
  leave(guild: Guild, user: Ref): void {
    if (user.id === this.#world.bot.id) this.#world.announce(guild.id, "GUILD_DELETE", { id: guild.id });
    delete guild.members[user.id];
    for (const thread of this.#world.threadsOf(guild.id))
      thread.members = thread.members.filter((id) => id !== user.id);
  }

  /** Replaces a channel's overwrite for one member or role. */
  overwrite(channel: TextChannel, target: Ref, { allow = [], deny = [] }: Record<string, Permission[]> = {}): void {
    channel.overwrites[target.id] = { allow: String(bitsOf(allow)), deny: String(bitsOf(deny)) };
    this.#world.announce(channel.guildId, "CHANNEL_UPDATE", wireChannel(this.#world, channel));
  }

  directChannel(user: Ref): Channel {
    const world = this.#world;
    if (world.user(user.id).bot) refuse("dmRefused");
    const open = [...world.channels.values()].find((it) => it.kind === "dm" && it.userId === user.id);
    if (open) return open;
    const channel: Channel = { kind: "dm", id: world.newId(), name: world.bot.name, userId: user.id };
    world.channels.set(channel.id, channel);
    world.emit("change", { kind: "places" });
    return channel;
  }

  /** Deletes a thread, or a channel with its threads. */
  deleteChannel({ id }: Ref): void {
    const world = this.#world;
    const channel = world.channel(id);
    if (channel.kind === "dm") refuse("wrongChannelType");
    const data = wireChannel(world, channel);
    for (const gone of [channel, ...world.threadsOf(channel.guildId).filter(({ parentId }) => parentId === id)]) {
      world.channels.delete(gone.id);
      world.histories.delete(gone.id);
    }
    world.announce(channel.guildId, channel.kind === "thread" ? "THREAD_DELETE" : "CHANNEL_DELETE", data);
  }
}
