import { createHash } from "node:crypto";
import type { Call } from "./call.ts";

/** A short id for what a call makes. Discord's ids are unique and rise with time, and so do these. */
export function idOf({ interaction }: Call): string {
  return BigInt(interaction.id).toString(36);
}

/** The id of the one rematch that a game or a campaign can have, whoever asks for it. */
export function rematchIdOf(id: string): string {
  return createHash("sha256").update(`rematch ${id}`).digest("hex").slice(0, 14);
}
