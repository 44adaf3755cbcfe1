import { randomUUID } from "node:crypto";
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from "discord-api-types/v10";
import { attempt } from "es-toolkit";
import type { WebSocket } from "ws";
import { z } from "zod";
import { activeThreads } from "./threads.ts";
import { wireGuildCreate, wireUser } from "./wire.ts";
import { MINUTE, shardOf, type World } from "./world.ts";

const DAY = 24 * 60 * MINUTE;
const DAILY_IDENTIFIES = 1000;
const GUILDS_PER_SHARD = 2500;
const KEPT_FOR_RESUME = 300;
const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;

const payloadSchema = z.object({ op: z.int(), d: z.unknown() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  id: string;
  shard: [number, number];
  intents: number;
  sequence: number;
  sent: { sequence: number; payload: string }[];
  socket: WebSocket | undefined;
}

export class Gateway {
  /** The one token accepted, here and by REST. Change it to revoke the bot's. */
  token: string;
  /** Logins since the daily count began. Past 1,000, Discord resets the token. */
  identifies = 0;
  resumes = 0;
  /** The number of shards that `GET /gateway/bot` recommends. */
  shards = 1;
  readonly #world: World;
  readonly #sessions = new Set<Session>();
  #countedSince: number;

  constructor(world: World) {
    this.#world = world;
    this.token = this.#newToken();
    this.#countedSince = world.now();
    world.on("dispatch", (guildId, name, data) => {
      for (const session of this.#sessions) {
        const [shard, shards] = session.shard;
        const wanted = name === "INTERACTION_CREATE" || session.intents & Intent.Guilds;
        if (wanted && shard === (guildId ? shardOf(guildId, shards) : 0)) this.#send(session, name, data);
      }
    });
  }

  /** The shards connected now. */
  get connected(): number[] {
    return [...this.#sessions].filter(({ socket }) => socket).map(({ shard }) => shard[0]);
  }

  get url(): string {
    return this.#world.origin.replace("http", "ws");
  }

  describe() {
    const reset_after = this.#renewCount();
    const remaining = Math.max(0, DAILY_IDENTIFIES - this.identifies);
    const session_start_limit = { total: DAILY_IDENTIFIES, remaining, reset_after, max_concurrency: 16 };
    return { url: this.url, shards: this.shards, session_start_limit };
  }

  /** Cuts every connection. Events are kept for a resume, unless the sessions are lost too. */
  drop({ resumable = true } = {}): void {
    for (const session of this.#sessions) {
      session.socket?.terminate();
      session.socket = undefined;
    }
    if (!resumable) this.#sessions.clear();
  }

  accept(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    socket.on("message", (raw) => {
      const [error] = attempt(() => this.#receive(socket, payloadSchema.parse(JSON.parse(String(raw)))));
      if (error) socket.close(Close.DecodeError);
      this.#world.emit("change", { kind: "traffic" });
    });
    socket.on("close", (code) => {
      for (const session of this.#sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (code === 1000 || code === 1001) this.#sessions.delete(session);
      }
      this.#world.emit("change", { kind: "traffic" });
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  #receive(socket: WebSocket, { op, d }: z.output<typeof payloadSchema>): void {
    if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    if (op === Op.Identify) {
      const refusal = this.#identify(socket, identifySchema.parse(d));
      if (refusal) socket.close(refusal);
    }
    if (op === Op.Resume) this.#resume(socket, resumeSchema.parse(d));
  }

  #identify(socket: WebSocket, { token, intents, shard }: z.output<typeof identifySchema>): Close | undefined {
    const world = this.#world;
    this.#renewCount();
    if (token === this.token && ++this.identifies > DAILY_IDENTIFIES) this.token = this.#newToken();
    if (token !== this.token) return Close.AuthenticationFailed;
    if (intents & PRIVILEGED) return Close.DisallowedIntents;
    if (shard[0] >= shard[1]) return Close.InvalidShard;
    const guilds = [...world.guilds.values()].filter(
      ({ id, members }) => members[world.bot.id] && shardOf(id, shard[1]) === shard[0],
    );
    if (guilds.length > GUILDS_PER_SHARD) return Close.ShardingRequired;
    // Threads that have gone idle archive now, before there is a session to tell.
    for (const { id } of guilds) activeThreads(world, id);
    for (const old of this.#sessions) if (!old.socket && old.shard[0] === shard[0]) this.#sessions.delete(old);
    const session = { id: randomUUID(), shard, intents, sequence: 0, sent: [], socket };
    this.#sessions.add(session);
    this.#send(session, "READY", {
      v: 10,
      user: wireUser(world.bot),
      application: { id: world.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
    });
    if (intents & Intent.Guilds) {
      for (const guild of guilds) this.#send(session, "GUILD_CREATE", wireGuildCreate(world, guild));
    }
    return undefined;
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.output<typeof resumeSchema>): void {
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    if (token !== this.token) socket.close(Close.AuthenticationFailed);
    else if (!session || session.sequence - seq > session.sent.length) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    } else {
      this.resumes++;
      session.socket = socket;
      for (const { sequence, payload } of session.sent) if (sequence > seq) socket.send(payload);
      this.#send(session, "RESUMED", {});
    }
  }

  #send(session: Session, name: string, data: unknown): void {
    const sequence = ++session.sequence;
    const payload = JSON.stringify({ op: Op.Dispatch, t: name, s: sequence, d: data });
    if (session.sent.push({ sequence, payload }) > KEPT_FOR_RESUME) session.sent.shift();
    session.socket?.send(payload);
  }

  /** Starts a new day's count if one is due, and gives the time left in it. */
  #renewCount(): number {
    if (this.#world.now() - this.#countedSince >= DAY) {
      this.#countedSince = this.#world.now();
      this.identifies = 0;
    }
    return this.#countedSince + DAY - this.#world.now();
  }

  #newToken(): string {
    return `${Buffer.from(this.#world.bot.id).toString("base64url")}.standin.${randomUUID().replaceAll("-", "")}`;
  }
}
