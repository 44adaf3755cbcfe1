import { compact, uniq } from "es-toolkit";
import { z } from "zod";
import { playerSchema } from "../matches/game.ts";
import { paceSchema } from "../matches/pace.ts";
import { bySideSchema, SIDES, type Side, sideSchema } from "../tabletop/sides.ts";
import type { CampaignFile } from "./file.ts";

/** Its game's rules know what a roster holds. */
const armySchema = z.object({ roster: z.unknown(), purse: z.int() });
export type Army = z.infer<typeof armySchema>;

/** One of a side's armies in one stage. Until the stage is fought, all but `army` and `done` is that side's secret. */
const commandSchema = z.object({
  /** Before any spending. */
  army: armySchema,
  /** The ids of the offers bought, in order. Null stands for the suggested ones. */
  basket: z.array(z.string()).nullable(),
  /** The battle that it would choose. */
  target: z.string(),
  whim: z.int(),
  /** Rises with every change, so that a button can tell whether its player has seen this basket. */
  revision: z.int(),
  done: z.boolean(),
});
export type Command = z.infer<typeof commandSchema>;

const reportSchema = z.object({
  winner: sideSchema.nullable(),
  score: bySideSchema(z.number()),
  story: z.array(z.string()),
  after: bySideSchema(
    z.object({ roster: z.unknown(), income: z.int(), lines: z.array(z.string()), outlook: z.array(z.string()) }),
  ),
});

/** One game. Whatever is by side is by the campaign's sides, which a battle may seat the other way round. */
const tableSchema = z.object({
  game: z.string(),
  /** Indexes into the stage's commands. */
  commands: bySideSchema(z.int()),
  players: bySideSchema(z.array(playerSchema)),
  report: reportSchema.nullable(),
});
export type Table = z.infer<typeof tableSchema>;

const rulingSchema = z.object({ kind: z.enum(["briefing", "ruling"]), text: z.string() });
export type Ruling = z.infer<typeof rulingSchema>;

/** The sides spend in camp, and then fight one battle, at as many tables as each side has commands. */
const stageSchema = z.object({
  phase: z.enum(["camp", "battle", "fought", "skipped"]),
  since: z.number(),
  /** The battles that it could be, and who says which. */
  options: z.array(z.string()),
  chooser: z.union([sideSchema, z.literal("master")]),
  battle: z.string().nullable(),
  commands: bySideSchema(z.array(commandSchema)),
  masterDone: z.boolean(),
  reminded: z.boolean(),
  rulings: z.array(rulingSchema),
  tables: z.array(tableSchema),
});
export type Stage = z.infer<typeof stageSchema>;

export const campaignSchema = z.object({
  server: z.string(),
  id: z.string().regex(/^\w{1,16}$/),
  channel: z.string(),
  pace: paceSchema,
  /** What Discord called the command that proposed it. */
  nonce: z.string(),
  proposedAt: z.number(),
  host: z.string().nullable(),
  master: playerSchema.nullable(),
  /** Players on each side. It starts by itself once there are so many. */
  size: z.int(),
  /** How many battles each stage has. By default, one for each player of the larger team. */
  tables: z.int().nullable(),
  teams: bySideSchema(z.array(playerSchema)),
  /** The side that the computer takes, and at what level. */
  computer: sideSchema.nullable(),
  level: z.string().nullable(),
  /** A place is kept for the opponent who was named. */
  invited: z.object({ side: sideSchema, player: z.string() }).nullable(),
  stages: z.array(stageSchema),
  ending: z.object({ winner: sideSchema.nullable(), reason: z.string() }).nullable(),
  /** How many errands it has owed, which numbers the next. */
  errands: z.int(),
});

/** Its own copy of the file never changes, and is stored apart. */
export type Campaign = z.infer<typeof campaignSchema> & { file: CampaignFile };
/** As much as its map and its public record need. */
export type Course = Pick<Campaign, "file" | "stages" | "ending">;
export type CampaignKey = Pick<Campaign, "server" | "id">;

export function teamOf({ teams }: Campaign, player: string): Side | undefined {
  return SIDES.find((side) => teams[side].some(({ id }) => id === player));
}

/** Everyone whom it names. */
export function peopleIn({ teams, master, host, invited, stages }: Campaign): string[] {
  const seated = [...teams, ...stages.flatMap(({ tables }) => tables.flatMap(({ players }) => players))].flat();
  return uniq(compact([...seated.map(({ id }) => id), master?.id, host, invited?.player]));
}

/** Players share a command if there are more of them than commands, and take several if there are fewer. */
export function commandersOf({ teams, stages }: Campaign, side: Side, command: number) {
  const team = teams[side];
  const seats = Math.min(team.length, stages[0]?.commands[side].length ?? 1);
  return team.filter((_, place) => place % seats === command % seats);
}

/** The stage whose camp is open. */
export function campOf({ stages, ending }: Campaign): Stage | undefined {
  const stage = stages.at(-1);
  return !ending && stage?.phase === "camp" ? stage : undefined;
}

export function commandAt(stage: Stage, side: Side, index: number): Command {
  const command = stage.commands[side][index];
  if (!command) throw new RangeError(`Side ${side} has no command ${index}.`);
  return command;
}
