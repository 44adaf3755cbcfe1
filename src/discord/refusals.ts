import { StoreError } from "../store/errors.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { fitted } from "./fitting.ts";
import type { Message } from "./message.ts";
import { scenePicture } from "./pictures.ts";
import { plain } from "./text.ts";

export function warning(reason: string): Message {
  return { content: `⚠️ ${fitted(reason.split("\n").map(plain), 1900)}` };
}

/** What a user is told of anything thrown. A fault's own message stays in the log. */
export async function refusalOf(error: unknown): Promise<Message> {
  if (error instanceof StoreError) return warning(error.forPlayer);
  if (!(error instanceof Refusal)) {
    return warning(
      "Skald hit a fault of its own. /hand shows where your game stands, and the host's log has the details.",
    );
  }
  return { ...warning(error.message), files: error.scene ? [await scenePicture("obstacle", error.scene)] : [] };
}
