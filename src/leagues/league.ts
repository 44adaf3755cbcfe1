import { z } from "zod";
import { playerSchema, scenarioSchema } from "../matches/game.ts";
import { paceSchema } from "../matches/pace.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { bySideSchema, sideSchema } from "../tabletop/sides.ts";

export const formatSchema = z.enum(["round-robin", "swiss", "knockout", "ladder"]);
export type Format = z.infer<typeof formatSchema>;

const entrantSchema = playerSchema.extend({
  /** Their account's name, for a picture that cannot show the name that they go by. */
  username: z.string(),
  division: z.int(),
  withdrawn: z.enum(["left", "removed", "timeouts"]).nullable(),
});
export type Entrant = z.infer<typeof entrantSchema>;

const verdictSchema = z.object({
  winner: sideSchema.nullable(),
  score: bySideSchema(z.number()),
  how: z.enum(["played", "deadline", "resigned", "forfeit", "awarded", "void"]),
});
/** What a game counts as in its league, which a ruling can make different from what happened on the table. */
export type Verdict = z.infer<typeof verdictSchema>;

export const rulingKindSchema = z.enum(["award", "void", "replay", "extend", "dismiss"]);
export type RulingKind = z.infer<typeof rulingKindSchema>;

const fixtureSchema = z.object({
  /** The game has this id too, once it is open. */
  id: z.string(),
  /** Indexes into `entrants`, in playing order. */
  players: bySideSchema(z.int()),
  stage: z.enum(["waiting", "opening", "playing", "warned", "closing", "over"]),
  thread: z.string().nullable(),
  /** The deadline is `allowed` after `since`, leaving out any time that Skald was down. */
  since: z.number().nullable(),
  allowed: z.number(),
  verdict: verdictSchema.nullable(),
  dispute: z.object({ side: sideSchema, since: z.number() }).nullable(),
  /** How many each side has raised. */
  disputes: bySideSchema(z.int()),
  rulings: z.array(z.object({ kind: rulingKindSchema, by: z.string(), reason: z.string() })),
});
/** One game of a pairing. */
export type Fixture = z.infer<typeof fixtureSchema>;

export const pairingSchema = z.object({
  round: z.int(),
  division: z.int(),
  /** Its place in the round, from the top of the bracket. */
  slot: z.int(),
  /** Indexes into `entrants`. With no second, it is a bye. */
  players: z.tuple([z.int(), z.int().nullable()]),
  fixtures: z.array(fixtureSchema),
  /** A ruling sent someone else through to this place in the bracket. */
  struck: z.boolean(),
});
export type Pairing = z.infer<typeof pairingSchema>;

const termsSchema = z.object({
  name: z.string(),
  format: formatSchema,
  /** Played in turn, a round each. */
  scenarios: z.tuple([scenarioSchema], scenarioSchema),
  pace: paceSchema,
  /** In a pairing. */
  games: z.union([z.literal(1), z.literal(2)]),
  /** The most games that one player has going. */
  atOnce: z.int(),
  divisions: z.int(),
  /** How many go up and down between two divisions. */
  promoted: z.int(),
  /** Each of these three is null where the organiser has left it to Skald. */
  mostPlayers: z.int().nullable(),
  rounds: z.int().nullable(),
  roundDays: z.int().nullable(),
});
/** What the organiser chose. The next season can be played on the same. */
export type Terms = z.infer<typeof termsSchema>;

export const stageSchema = z.enum(["signing-up", "running", "finished", "cancelled"]);

export const headSchema = z.object({
  server: z.string(),
  id: z.string(),
  channel: z.string(),
  /** The message on which people sign up. */
  card: z.object({ channel: z.string(), message: z.string() }).nullable(),
  organiser: z.string(),
  /** The id that Discord gave to the command that made it. */
  nonce: z.string(),
  terms: termsSchema,
  season: z.int(),
  /** The id of the season before. */
  previous: z.string().nullable(),
  stage: stageSchema,
  createdAt: z.number(),
  startsAt: z.number().nullable(),
  endedAt: z.number().nullable(),
  /** From the start they are in order of seed, with late joiners last. */
  entrants: z.array(entrantSchema),
  /** How many each division plays. */
  rounds: z.array(z.int()),
  /** The latest to be paired. */
  round: z.int(),
  /** How many errands it has owed, which numbers the next. */
  errands: z.int(),
});

/** One season. */
export type League = z.infer<typeof headSchema> & { pairings: Pairing[] };
export type LeagueKey = Pick<League, "server" | "id">;

export function newLeague(
  founding: Pick<League, "server" | "id" | "channel" | "organiser" | "nonce" | "terms" | "startsAt" | "createdAt">,
): League {
  const blank = { entrants: [], pairings: [], rounds: [], round: 0, errands: 0, endedAt: null, card: null };
  return { ...founding, ...blank, season: 1, previous: null, stage: "signing-up" };
}

export function titleOf({ terms, season }: League): string {
  return season > 1 ? `${terms.name}, season ${season}` : terms.name;
}

export function isOver({ stage }: Pick<League, "stage">): boolean {
  return stage === "finished" || stage === "cancelled";
}

export function entrantAt(league: League, index: number): Entrant {
  const entrant = league.entrants[index];
  if (!entrant) throw new RangeError(`The league ${league.id} has no entrant ${index}.`);
  return entrant;
}

/** Indexes into `entrants`, in order of seed. */
export function membersOf(league: League, division: number): number[] {
  return league.entrants.flatMap((entrant, index) => (entrant.division === division ? [index] : []));
}

export function scenarioOf({ scenarios }: Terms, round: number): Scenario {
  return scenarios[(round - 1) % scenarios.length] ?? scenarios[0];
}

export function standing(league: League): Pairing[] {
  return league.pairings.filter(({ struck }) => !struck);
}

/** Every result walks this list, and `flatMap` takes ten times as long. */
export function fixturesOf(league: League): Fixture[] {
  const all: Fixture[] = [];
  for (const { fixtures } of league.pairings) all.push(...fixtures);
  return all;
}

export function makeFixtureId(league: League, pairing: Pairing): string {
  return [league.id, league.pairings.lastIndexOf(pairing), pairing.fixtures.length].join("-");
}

export function findFixture(league: League, id: string): { pairing: Pairing; fixture: Fixture } {
  const pairing = league.pairings[Number(id.split("-")[1])];
  const fixture = pairing?.fixtures.find((each) => each.id === id);
  if (pairing && fixture) return { pairing, fixture };
  throw new Refusal(`That game is not part of ${titleOf(league)}.`);
}

/** The alias of someone who has asked to be forgotten is no Discord id. */
export function isForgotten(player: string): boolean {
  return !/^\d+$/.test(player);
}
