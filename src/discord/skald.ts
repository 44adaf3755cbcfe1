import type { REST } from "discord.js";
import type { Logger } from "pino";
import { Campaigns } from "../campaigns/campaigns.ts";
import { CampaignShelf, shippedCampaigns } from "../campaigns/library.ts";
import { Leagues } from "../leagues/leagues.ts";
import { Activity } from "../matches/activity.ts";
import { Alarms } from "../matches/alarms.ts";
import { Challenges } from "../matches/challenges.ts";
import { Games } from "../matches/games.ts";
import { Outbox } from "../matches/outbox.ts";
import { preferencesOf } from "../matches/preferences.ts";
import { ScenarioShelf } from "../matches/scenario-shelf.ts";
import { shippedScenarios } from "../matches/scenarios.ts";
import { Servers } from "../matches/servers.ts";
import { type Clock, MINUTE } from "../matches/time.ts";
import { tend } from "../matches/upkeep.ts";
import { Uptime } from "../matches/uptime.ts";
import type { Shards } from "../store/claim.ts";
import type { Store } from "../store/store.ts";
import { Courier } from "./courier.ts";
import { runErrand } from "./errands.ts";
import { forgetThoseWhoAsked } from "./forgetting.ts";
import { Traffic } from "./traffic.ts";

export interface Foundations {
  rest: REST;
  store: Store;
  clock: Clock;
  log: Logger;
  shards: Shards;
  /** How often Skald notes that it is up. After a crash, players are credited from the last note. */
  pulse: number;
}

/** Everything that a handler can reach. */
export class Skald {
  readonly rest: REST;
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Logger;
  readonly activity: Activity;
  readonly alarms: Alarms;
  readonly uptime: Uptime;
  readonly outbox: Outbox;
  readonly courier: Courier;
  readonly games: Games;
  readonly challenges: Challenges;
  readonly leagues: Leagues;
  readonly scenarios: ScenarioShelf;
  readonly servers: Servers;
  readonly shards: Shards;
  readonly campaigns: Campaigns;
  readonly campaignFiles: CampaignShelf;
  readonly traffic = new Traffic();

  constructor({ rest, store, clock, log, shards, pulse }: Foundations) {
    this.rest = rest;
    this.store = store;
    this.clock = clock;
    this.log = log;
    this.shards = shards;
    this.servers = new Servers(store);
    this.activity = new Activity(log);
    this.alarms = new Alarms(clock, this.activity);
    this.uptime = new Uptime(store, clock, shards.ids, pulse);
    this.outbox = new Outbox(store);
    this.courier = new Courier({ ...this, run: (errand, send) => runErrand(this, errand, send) });
    this.games = new Games(store, this.outbox, {
      now: () => clock.now(),
      outages: () => this.uptime.outages(),
      preferences: (player) => preferencesOf(store, player),
    });
    this.challenges = new Challenges(store, this.games, this.alarms);
    this.leagues = new Leagues(store, this.outbox, this.alarms, this.games.world);
    this.scenarios = new ScenarioShelf(store);
    this.campaigns = new Campaigns(store, this.outbox, this.alarms, this.games.world);
    this.campaignFiles = new CampaignShelf(store);
    this.outbox.onOwed = (queue) => void this.courier.flush(queue);
    this.games.live.onWakeTime = ({ server, id }, time) => {
      const due = time === "doubtful" ? clock.now() + MINUTE / 6 : time;
      this.alarms.set(`game ${server}/${id}`, due, () => tend(this.games, { server, id }));
    };
  }

  /** Whether Discord gives this server to one of this process's shards. */
  readonly isOurs = (server: string): boolean =>
    this.shards.ids.includes(Number((BigInt(server) >> 22n) % BigInt(this.shards.count)));

  /** Reads what is going on. Nothing is sent and no alarm rings until the returned function is called. */
  async load(): Promise<() => Promise<void>> {
    this.alarms.hold();
    // Reading these holds up the process, which must not happen while the first player waits.
    shippedScenarios();
    shippedCampaigns();
    await this.uptime.load();
    await this.servers.load();
    const deliver = await this.courier.load(this.isOurs);
    await this.games.live.load(this.isOurs);
    await this.challenges.load(this.isOurs);
    await this.campaigns.load(this.isOurs);
    await this.leagues.load(this.isOurs);
    return async () => {
      await this.setReachable(true);
      this.#beat();
      deliver();
      this.#forget();
    };
  }

  /** While players cannot reach Skald, their clocks stand still and nothing falls due. */
  async setReachable(reachable: boolean): Promise<void> {
    if (reachable) this.alarms.release();
    else this.alarms.hold();
    await this.activity.run("uptime", () => this.uptime.beat(reachable));
  }

  #beat(): void {
    this.alarms.set("pulse", this.clock.now() + this.uptime.pulse, async () => {
      this.#beat();
      await this.activity.run("uptime", () => this.uptime.beat());
      this.#forget();
    });
  }

  #forget(): void {
    void this.activity.run("forget a player", () => forgetThoseWhoAsked(this));
  }

  /** Finishes what is in hand. What is still owed stays in the outbox for the next start. */
  async stop(): Promise<void> {
    this.activity.stopping = true;
    this.alarms.stop();
    await this.activity.idle();
    if (this.uptime.reachable) await this.setReachable(false);
  }
}
