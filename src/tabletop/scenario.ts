import { z } from "zod";
import { fold } from "./words.ts";

const oneLine = z.string().overwrite((text) => text.replace(/\s+/g, " ").trim());

/** A name that orders can use: it starts with a letter, so it is never taken for a figure's number. */
export const nameSchema = oneLine
  .overwrite((text) => text.replace(/[‘’]/g, "'"))
  .max(24)
  .regex(/^\p{L}[\p{L}\p{M}\p{N}' -]*$/u, "A name starts with a letter, and has only letters, digits and spaces.");

/** Equal for names that an order cannot tell apart, such as Red-Hand and Red Hand's. */
export function spoken(name: string): string {
  return fold(name.replace(/'s\b/gi, "").replace(/['-]/g, " "));
}

/** What every scenario file starts with, whichever game it is for. */
export const scenarioHeader = z.strictObject({
  id: oneLine
    .toLowerCase()
    .regex(/^[a-z0-9][a-z0-9-]{0,39}$/, "An id has up to 40 small letters, digits and hyphens, as in my-first-raid.")
    .describe("What commands call it. An upload replaces the server's scenario with the same id."),
  ruleset: z.string().describe("The game that it is for."),
  name: oneLine.min(1).max(50).describe("Its title."),
  summary: oneLine.min(1).max(100).describe("One line, for lists."),
  briefing: z.string().trim().min(1).max(800).describe("What both players are told at the start."),
  usualTurns: z.int().min(1).max(200).default(10).describe("Turns each side usually plays, to say how long it takes."),
  forNewcomers: z.boolean().default(false).describe("Marks a shipped scenario as the one to learn on."),
});

export type Scenario = z.infer<typeof scenarioHeader>;
