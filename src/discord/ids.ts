import type { Call } from "./call.ts";

/** A short id for what a call makes. Discord's ids are unique and rise with time, and so do these. */
export function idOf({ interaction }: Call): string {
  return BigInt(interaction.id).toString(36);
}
