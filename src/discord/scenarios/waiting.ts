import { Refusal } from "../../tabletop/refusal.ts";
import type { Call, Reply } from "../call.ts";
import { type Message, note } from "../message.ts";

/** In milliseconds. */
const PATIENCE = 5000;
const MOST_ON_A_SERVER = 3;

export type Answer = { private: Message } | { replace: Message };

/** How many checks each server has waiting. */
const checking = new Map<string, number>();

/**
 * Runs a check that may take seconds. The router answers only a few people at once, so a check that is slow, or
 * behind another, gives up its place and sends its answer afterwards.
 */
export async function afterChecking({ server }: Call, check: () => Promise<Answer>): Promise<Reply> {
  const waiting = checking.get(server) ?? 0;
  if (waiting >= MOST_ON_A_SERVER)
    throw new Refusal("Skald is still checking other scenarios for this server. Try again in a minute.");
  const patience = checking.size === 0 ? PATIENCE : 0;
  checking.set(server, waiting + 1);
  const work = check().finally(() => {
    const left = (checking.get(server) ?? 1) - 1;
    if (left > 0) checking.set(server, left);
    else checking.delete(server);
  });
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, patience, undefined);
  });
  const reply = await Promise.race([work, late]).finally(() => clearTimeout(timer));
  return (
    reply ?? {
      private: note(["Skald is checking it, and will answer here in a moment."]),
      async after({ followUp }) {
        const answer = await work;
        await followUp("private" in answer ? answer.private : answer.replace);
      },
    }
  );
}
