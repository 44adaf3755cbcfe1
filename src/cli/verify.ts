import { readFile } from "node:fs/promises";
import { parseRecord, replayRecord } from "../matches/record.ts";
import { shortHash } from "../matches/ruling.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { failure } from "../store/errors.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { counted } from "../tabletop/words.ts";

export async function verify(file: string): Promise<void> {
  const bytes = await readFile(file).catch((error) => {
    throw new Refusal(failure(`read ${file}`, error).message);
  });
  const record = parseRecord(new TextDecoder().decode(bytes));
  replayRecord(record);
  const { scenario, turns, result, commitment, seal } = record;
  const { sides } = refereeFor(scenario);
  console.log(
    `Verified: every die and ruling in ${counted(turns.length, "turn")} follows from the seed and the orders.`,
  );
  console.log(`${scenario.name}: ${sides[0]} ${result.score[0]}, ${sides[1]} ${result.score[1]}. ${result.reason}`);
  console.log("\nThis is the game in your thread if these match it:");
  console.log(`  first post, SHA-256  ${commitment}`);
  console.log(`  last turn, record    ${shortHash(turns.at(-1)?.hash ?? "none")}`);
  console.log(`  summary, seal        ${shortHash(seal)}`);
}
