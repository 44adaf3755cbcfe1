import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "es-toolkit";
import type { FileStore, Message, Snapshot } from "../stand-in/model.ts";
import type { World } from "../stand-in/world.ts";

/** The table's folder cannot be read or written. The message is for whoever started it. */
export class TableError extends Error {}

/** The table's server, channels, public messages and files, kept in a folder. Private messages last only a visit. */
export class Saved {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    const [error] = attempt<void, Error>(() => {
      for (const part of ["files", "channels"]) mkdirSync(join(folder, part), { recursive: true, mode: 0o700 });
    });
    if (error) throw new TableError(`Could not make the folder ${folder}: ${error.message}`);
  }

  readonly files: FileStore = {
    get: (id) => (/^\d+$/.test(id) && attempt(() => readFileSync(this.#path("files", id)))[1]) || undefined,
    set: (id, data) => this.#write(this.#path("files", id), data),
    delete: (id) => rmSync(this.#path("files", id), { force: true }),
  };

  load(): Snapshot | undefined {
    const server = this.#read<Omit<Snapshot, "messages">>(this.#path("server.json"));
    const messages = server?.channels.flatMap(({ id }) => this.#read<Message[]>(this.#channelFile(id)) ?? []);
    return server && { ...server, messages: messages ?? [] };
  }

  /** Saves each change before the bot hears that it was made, since the bot never repeats a post that arrived. */
  follow(world: World): void {
    world.on("change", (change) => {
      if (change.kind === "traffic" || ("message" in change && change.message.onlyFor)) return;
      if ("message" in change) {
        const { channelId } = change.message;
        const posts = world.history(channelId).filter(({ onlyFor }) => !onlyFor);
        this.#write(this.#channelFile(channelId), JSON.stringify(posts));
      }
      const [users, guilds, channels] = [world.users, world.guilds, world.channels].map((all) => [...all.values()]);
      this.#write(this.#path("server.json"), JSON.stringify({ bot: world.bot, users, guilds, channels }));
    });
  }

  /** Deletes the files that no message shows any more. */
  sweep(world: World): void {
    const messages = [...world.channels.keys()].flatMap((id) => world.history(id));
    const shown = new Set(messages.flatMap(({ attachments }) => attachments.map(({ id }) => id)));
    for (const id of readdirSync(this.#path("files"))) if (!shown.has(id)) this.files.delete(id);
  }

  #path(...parts: string[]): string {
    return join(this.#folder, ...parts);
  }

  #channelFile(id: string): string {
    return this.#path("channels", `${id}.json`);
  }

  #read<T>(file: string): T | undefined {
    if (!existsSync(file)) return undefined;
    const [error, value] = attempt<T, Error>(() => JSON.parse(readFileSync(file, "utf8")));
    if (error)
      throw new TableError(`Could not read ${file}: ${error.message}\nTo start afresh, delete ${this.#folder}.`);
    return value;
  }

  #write(file: string, data: string | Buffer): void {
    const [error] = attempt<void, Error>(() => {
      writeFileSync(`${file}.new`, data);
      renameSync(`${file}.new`, file);
    });
    if (error) console.error(`Could not save ${file}: ${error.message}`);
  }
}
