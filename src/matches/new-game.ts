import { randomBytes } from "node:crypto";
import { rulesetNamed } from "../rulesets/registry.ts";
import { type BySide, bySide } from "../tabletop/sides.ts";
import { STOPPED_CLOCK } from "./clocks.ts";
import type { Game, Player } from "./game.ts";
import { PACES } from "./pace.ts";
import { publicStatus, ruleSetUp } from "./ruling.ts";
import { refereeFor } from "./scenarios.ts";

export interface Terms
  extends Pick<Game, "server" | "id" | "channel" | "scenario" | "pace">,
    Partial<Pick<Game, "anchor" | "rated" | "contest" | "onTimeout">> {
  /** In playing order. A side with nobody is the computer's. */
  players: BySide<Player[]>;
  computer?: string;
  /** The id that Discord gave to whatever started the game. */
  nonce: string;
}

/** With no `anchor`, the game announces itself in its channel and starts its thread from that. */
export function newGame({ players, computer = "recruit", nonce, ...terms }: Terms, now: number): Game {
  const { server, id, channel, scenario, pace } = terms;
  const referee = refereeFor(scenario);
  const seed = randomBytes(32).toString("hex");
  const { state, hash } = ruleSetUp(referee, { id, seed, scenario }, nonce);
  return {
    server,
    id,
    serial: 1,
    scenario,
    rules: rulesetNamed(scenario.ruleset).version,
    seed,
    firstNonce: nonce,
    nonce,
    hash,
    ply: 0,
    state,
    toAct: publicStatus(referee, state).toAct,
    seats: bySide((side) => ({
      players: players[side],
      computer,
      captain: 0,
      looked: Object.fromEntries(players[side].map((player) => [player.id, 0])),
      teamThread: null,
      bank: PACES[pace].start,
      timeouts: 0,
      desk: { draft: null, undo: [], revision: 0, auto: "off", unattended: 0, notes: [] },
    })),
    contest: terms.contest ?? null,
    rated: !!terms.rated && players.every((team) => team.length === 1),
    onTimeout: terms.onTimeout ?? "computer",
    pace,
    clock: STOPPED_CLOCK,
    paused: null,
    offers: { draw: null, pause: null },
    invitations: [],
    channel,
    anchor: terms.anchor ?? null,
    thread: null,
    errands: 0,
    startedAt: now,
    endedAt: null,
    result: null,
  };
}
