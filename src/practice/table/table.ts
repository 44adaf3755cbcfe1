import { listen, shut } from "../http.ts";
import type { Welcome } from "../shared/protocol.ts";
import type { Guild } from "../stand-in/model.ts";
import { CHATTING, type Permission } from "../stand-in/permissions.ts";
import { type StandIn, startStandIn } from "../stand-in/stand-in.ts";
import { Actions } from "./actions.ts";
import { Feeds } from "./feeds.ts";
import { Saved } from "./saved.ts";
import { tableServer } from "./server.ts";

function foundClub({ community }: StandIn): Guild {
  const botPermissions: Permission[] = [...CHATTING, "ManageThreads", "CreatePrivateThreads"];
  const guild = community.addGuild("Practice table", { botPermissions });
  for (const name of ["general", "club-news"]) community.addChannel(guild, name);
  const roles = [community.addRole(guild, "Manage Server", ["ManageGuild"]), community.addRole(guild, "Organisers")];
  for (const seat of [0, 1, 2, 3]) {
    const role = roles[seat];
    community.join(guild, community.addUser(`Player ${seat + 1}`), { roles: role ? [role.id] : [] });
  }
  return guild;
}

/**
 * Starts the stand-in on what the folder holds. Nothing in the folder changes until a bot logs in or the page is served,
 * so a second table whose bot is turned away does the first no harm.
 */
export async function setTable(folder: string, welcome: Welcome) {
  const saved = new Saved(folder);
  const discord = await startStandIn({ files: saved.files, restore: saved.load() });
  const [guild = foundClub(discord)] = discord.world.guilds.values();
  saved.follow(discord.world);
  const server = tableServer(new Feeds(discord, guild, welcome), new Actions(discord), saved.files);
  return {
    discord,
    /** Serves the page on loopback, and gives its address. */
    serve(port: number): Promise<string> {
      saved.sweep(discord.world);
      return listen(server, port);
    },
    async close(): Promise<void> {
      await Promise.all([shut(server), discord.close()]);
    },
  };
}
