import { Refusal } from "../tabletop/refusal.ts";
import type { Command } from "./call.ts";

export function bySubcommand(handlers: Record<string, Command["run"]>): Command["run"] {
  return (call) => {
    const run = handlers[call.interaction.options.getSubcommand()];
    if (!run) throw new Refusal("Skald no longer has that command.");
    return run(call);
  };
}
