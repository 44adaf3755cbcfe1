import { Refusal } from "../../tabletop/refusal.ts";
import type { CommandCall, Reply } from "../call.ts";
import { note } from "../message.ts";
import { bold, small } from "../text.ts";
import { fileOf, findEntry, requireOrganiser } from "./entries.ts";

/** The answer carries the file, so a mistake is one upload from being undone. */
export async function remove(call: CommandCall, words: string): Promise<Reply> {
  await requireOrganiser(call, "delete scenarios");
  const entry = await findEntry(call, words);
  if (!entry.own) throw new Refusal(`${entry.name} comes with Skald. Only this server's own can be deleted.`);
  await (entry.kind === "scenario" ? call.skald.scenarios : call.skald.campaignFiles).remove(call.server, entry.id);
  const lines = [
    `Deleted ${bold(entry.name)}. Games under way keep their own copy.`,
    small("To bring it back, /scenario upload this file."),
  ];
  return { private: note(lines, fileOf(entry)) };
}
