import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { REST, type Shard, ShardingManager } from "discord.js";
import { chunk } from "es-toolkit";
import type { Logger } from "pino";
import { z } from "zod";
import type { Shards } from "../store/claim.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { loginLimit, refuseLogin } from "./logins.ts";

/** Discord takes one batch of logins every five seconds. It is also the pause before a dead shard is started again. */
const LOGIN_GAP = 5500;

const reportSchema = z.object({ troubles: z.array(z.string()), greeting: z.array(z.string()) });

interface Options {
  token: string;
  apiUrl: string | undefined;
  shards: Shards;
  log: Logger;
}

/** A shard in a process of its own, which is started again if it dies. */
class Watched {
  readonly #shard: Shard;
  #report: z.infer<typeof reportSchema> | undefined;
  #stopping = false;

  constructor(shard: Shard) {
    this.#shard = shard;
    shard.on("message", (message) => {
      this.#report = reportSchema.safeParse(message).data ?? this.#report;
    });
  }

  troubles(): string[] {
    return (this.#report?.troubles ?? ["not running"]).map((trouble) => `shard ${this.#shard.id}: ${trouble}`);
  }

  /** Gives its greeting. A shard that fails its first start has printed why, and would only fail again. */
  async start(log: Logger): Promise<string[]> {
    const shard = this.#shard;
    await shard.spawn(-1);
    const greeting = await new Promise<string[]>((resolve, reject) => {
      shard.on("message", () => this.#report && resolve(this.#report.greeting));
      shard.once("death", () => reject(new Refusal(`Shard ${shard.id} could not start.`)));
    });
    shard.on("death", async () => {
      this.#report = undefined;
      if (!this.#stopping) log.error({ shard: shard.id }, "A shard's process ended, and will be started again.");
      await setTimeout(LOGIN_GAP);
      if (!this.#stopping) await shard.spawn(-1);
    });
    return greeting;
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    // `shard.kill` would not wait for it to finish what it has in hand.
    if (this.#shard.process?.kill()) await once(this.#shard, "death");
  }
}

/** Runs this same command once for each of this host's shards. */
export async function startShards({ token, apiUrl, shards, log }: Options) {
  const rest = new REST(apiUrl ? { api: apiUrl } : {}).setToken(token);
  const { max_concurrency } = await loginLimit(rest).catch(refuseLogin);
  const manager = new ShardingManager(process.argv[1] ?? "", {
    token,
    totalShards: shards.count,
    respawn: false,
    shardArgs: ["bot"],
    execArgv: process.execArgv,
  });
  const watched = shards.ids.map((id) => new Watched(manager.createShard(id)));
  const stop = async () => void (await Promise.all(watched.map((each) => each.stop())));
  let greeting: string[] = [];
  try {
    for (const [index, batch] of chunk(watched, max_concurrency).entries()) {
      if (index > 0) await setTimeout(LOGIN_GAP);
      [greeting = []] = await Promise.all(batch.map((each) => each.start(log)));
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return { greeting, troubles: () => watched.flatMap((each) => each.troubles()), stop };
}
