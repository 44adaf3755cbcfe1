import { z } from "zod";
import { Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import { type Span, spanSchema } from "./running-time.ts";
import { type Clock, DAY, MINUTE } from "./time.ts";

/** By shard. */
const PULSES = new Collection({
  name: "pulses",
  version: 1,
  schema: z.object({ last: z.number(), outages: z.array(spanSchema) }),
});

/** Longer than any turn can last. Discord's routine reconnections would pile up, and are kept only for a day. */
const REMEMBERED = 180 * DAY;

/** When players could not reach Skald. Clocks read this, so that a restart has no game to rewrite. */
export class Uptime {
  readonly pulse: number;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #shards: readonly number[];
  #outages: Span[] = [];
  #last: number;
  #reachable = false;

  constructor(store: Store, clock: Clock, shards: readonly number[], pulse: number) {
    this.pulse = pulse;
    this.#store = store;
    this.#clock = clock;
    this.#shards = shards;
    this.#last = clock.now();
  }

  async load(): Promise<void> {
    const pulses = await this.#store.list(PULSES);
    // A shard that is new has taken its servers from the old ones, which all stopped together.
    const earlier = pulses.find(({ key }) => key[0] === this.#shards[0]) ?? pulses[0];
    this.#outages = earlier?.value.outages ?? [];
    this.#last = earlier?.value.last ?? this.#last;
  }

  /** Includes the one going on: a lost connection, a database that cannot be written, or a host that was asleep. */
  outages(): Span[] {
    const now = this.#clock.now();
    const down = !this.#reachable || now - this.#last > 3 * this.pulse;
    return down && now > this.#last ? [...this.#outages, { from: this.#last, to: now }] : this.#outages;
  }

  get reachable(): boolean {
    return this.#reachable;
  }

  /** Called on every pulse, and when the connection to Discord comes or goes. */
  async beat(reachable = this.#reachable): Promise<void> {
    const now = this.#clock.now();
    this.#outages = this.outages().filter(({ from, to }) => to > now - (to - from < MINUTE ? DAY : REMEMBERED));
    this.#last = now;
    this.#reachable = reachable;
    const [before, latest] = this.#outages.slice(-2);
    if (before && latest && before.to >= latest.from) this.#outages.splice(-2, 2, { from: before.from, to: latest.to });
    try {
      await this.#store.commit(this.#shards.map((shard) => PULSES.put([shard], { last: now, outages: this.#outages })));
    } catch (error) {
      // Nobody can commit a turn either.
      this.#outages = [...this.#outages, { from: now, to: now + this.pulse }];
      throw error;
    }
  }
}
