import { attempt } from "es-toolkit";
import { z } from "zod";
import { rulesetNamed } from "../rulesets/registry.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { State } from "../tabletop/ruleset.ts";
import { scenarioHeader } from "../tabletop/scenario.ts";
import { type BySide, bySideSchema } from "../tabletop/sides.ts";
import {
  canonical,
  chained,
  commitmentTo,
  type Origin,
  publicStatus,
  type Result,
  resultSchema,
  ruleSetUp,
  ruleTurn,
  type Turn,
  turnSchema,
} from "./ruling.ts";
import { refereeFor } from "./scenarios.ts";

const FORMAT = 1;
const MOST_CHARACTERS = 50_000_000;

const recordSchema = z.strictObject({
  skald: z.literal(FORMAT),
  id: z.string(),
  players: bySideSchema(z.array(z.string())),
  result: resultSchema.strict(),
  seed: z.string(),
  commitment: z.string(),
  /** The hash of everything else. */
  seal: z.string(),
  rules: z.int(),
  scenario: scenarioHeader.loose(),
  nonce: z.string(),
  turns: z.array(turnSchema.strict()),
});

/** A finished game, with every secret laid open. */
export type GameRecord = z.infer<typeof recordSchema>;

interface Header extends Origin {
  /** The nonce of the set-up. */
  nonce: string;
  /** Their names. */
  players: BySide<string[]>;
}

function sealOf({ seed, turns, players, result, rules, id }: Omit<GameRecord, "seal">): string {
  return chained(seed, turns.at(-1)?.hash ?? "", { id, players, result, rules });
}

export function sealRecord(header: Header & { rules: number }, turns: Turn[], result: Result): GameRecord {
  const { id, players, seed, rules, scenario, nonce } = header;
  const commitment = commitmentTo(seed);
  const record = {
    skald: FORMAT,
    id,
    players,
    result,
    seed,
    commitment,
    seal: "",
    rules,
    scenario,
    nonce,
    turns,
  } as const;
  return { ...record, seal: sealOf(record) };
}

/** Rules a whole game from its orders, and records it. */
export function makeRecord(header: Header, moves: Iterable<Pick<Turn, "by" | "orders" | "nonce">>): GameRecord {
  const referee = refereeFor(header.scenario);
  let position = { ...header, ply: 0, ...ruleSetUp(referee, header, header.nonce) };
  const turns: Turn[] = [];
  for (const move of moves) {
    const { turn, state } = ruleTurn(referee, position, move);
    position = { ...position, ply: turns.push(turn), state, hash: turn.hash };
  }
  const { outcome, score } = publicStatus(referee, position.state);
  if (!outcome) throw new RangeError("Only a finished game has a record.");
  return sealRecord({ ...header, rules: rulesetNamed(header.scenario.ruleset).version }, turns, { ...outcome, score });
}

/** JSON with a line for each turn, so that it can be read and compared. */
export function recordText({ turns, ...rest }: GameRecord): string {
  const fields = Object.entries(rest).map(([name, value]) => `"${name}": ${JSON.stringify(value)},\n`);
  return `{\n${fields.join("")}"turns": [\n${turns.map((turn) => JSON.stringify(turn)).join(",\n")}\n]\n}\n`;
}

export function parseRecord(text: string): GameRecord {
  if (text.length > MOST_CHARACTERS) throw new Refusal("A record can be at most 50 MB.");
  const [, data] = attempt(() => JSON.parse(text));
  const format = z.object({ skald: z.int() }).safeParse(data).data?.skald;
  if (format === undefined) throw new Refusal("This is not a game's record, or it has been cut short.");
  if (format > FORMAT) throw new Refusal("This record was made by a newer Skald. Upgrade Skald to read it.");
  const { data: record, error } = recordSchema.safeParse(data);
  if (record) return record;
  throw new Refusal(`This record is damaged at ${error.issues[0]?.path.join(".") || "its top level"}.`);
}

/** Plays a record again, and refuses at the first thing that differs. Gives the set-up, then the state after each turn. */
export function replayRecord(record: GameRecord): State[] {
  const altered = (what: string) => new Refusal(`This record has been altered: ${what}.`);
  const { name, version, scenario } = rulesetNamed(record.scenario.ruleset);
  if (record.rules !== version) {
    throw new Refusal(
      `This game was played under version ${record.rules} of the rules of ${name}, and this Skald has version ${version}. Use the Skald that refereed it.`,
    );
  }
  if (commitmentTo(record.seed) !== record.commitment) throw altered("the seed is not the one that was promised");
  if (!scenario.safeParse(record.scenario).success) throw altered("its scenario cannot be played");
  const referee = refereeFor(record.scenario);
  let position = { ...record, ply: 0, ...ruleSetUp(referee, record, record.nonce) };
  const states = [position.state];
  for (const told of record.turns) {
    const { stage, toAct, outcome } = publicStatus(referee, position.state);
    const where = `in turns[${position.ply}] (${stage}, ${referee.sides[toAct]})`;
    if (outcome) throw altered(`${where} the game was already over`);
    const [refusal, ruling] = attempt(() => ruleTurn(referee, position, told));
    if (!ruling) throw refusal instanceof Refusal ? altered(`${where} the orders are not legal`) : refusal;
    const differs = (field: keyof Turn) => canonical(told[field]) !== canonical(ruling.turn[field]);
    if (differs("side")) throw altered(`${where} the wrong side plays`);
    if (differs("events")) throw altered(`${where} the events and dice do not follow from the orders and the seed`);
    if (differs("score")) throw altered(`${where} the score should be ${ruling.turn.score.join(" to ")}`);
    if (differs("hash")) throw altered(`${where} the running hash does not match`);
    position = { ...position, ply: position.ply + 1, state: ruling.state, hash: told.hash };
    states.push(ruling.state);
  }
  const { outcome, score } = publicStatus(referee, position.state);
  // Without an outcome on the table the game was resigned, forfeited or agreed, which only the seal can vouch for.
  if (canonical({ ...record.result, ...outcome, score }) !== canonical(record.result)) {
    throw altered("the result is not that of the last position");
  }
  if (sealOf(record) !== record.seal) throw altered("the players, the result or the last turns do not match its seal");
  return states;
}
