import { LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { rulesetNamed } from "../rulesets/registry.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Scenario } from "../tabletop/scenario.ts";

const MOST_CHARACTERS = 1_000_000;

/** Reads a scenario file's text, or refuses with each fault and its line. */
export function parseScenario(text: string): Scenario {
  if (text.length > MOST_CHARACTERS) throw new Refusal("A scenario file can be at most 1 MB.");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const fault = (offset: number, reason: string) => `Line ${lineCounter.linePos(offset).line}: ${reason}`;
  const [broken] = document.errors;
  if (broken) throw new Refusal(fault(broken.pos[0], broken.message));
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    throw new Refusal(`This file's aliases cannot be followed: ${(error as Error).message}.`);
  }
  const header = z.object({ ruleset: z.string() }).safeParse(data);
  if (!header.success) throw new Refusal("This is not a scenario: it has no `ruleset:` line.");
  const result = rulesetNamed(header.data.ruleset).scenario.safeParse(data);
  if (result.success) return result.data;
  const offsetOf = (path: PropertyKey[]): number =>
    (document.getIn(path, true) as { range?: number[] } | undefined)?.range?.[0] ??
    (path.length > 0 ? offsetOf(path.slice(0, -1)) : 0);
  const faults = result.error.issues.map((issue) => {
    const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    return fault(offsetOf(path), `${path.join(".")}: ${issue.message}`);
  });
  throw new Refusal(faults.slice(0, 20).join("\n"));
}
