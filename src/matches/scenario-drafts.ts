import { z } from "zod";
import { Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { MAP_SIZES } from "../tabletop/workshop.ts";
import { anyScenarioSchema } from "./scenario-shelf.ts";

const MOST_ON_A_SERVER = 40;

const draftSchema = z.object({
  /** Later drafts have greater ids. */
  id: z.string(),
  scenario: anyScenarioSchema,
  /** Of a generated map that has not been changed since. */
  size: z.enum(MAP_SIZES).nullable(),
  /** The id under which it is on the server's shelf. */
  savedAs: z.string().nullable(),
});

/** A variant or a generated map that someone is working on. Only its private panel leads to it. */
export type ScenarioDraft = z.infer<typeof draftSchema>;

/** By server and id. */
const DRAFTS = new Collection({ name: "scenario-drafts", version: 1, schema: draftSchema });

export async function draftAt(store: Store, server: string, id: string): Promise<ScenarioDraft> {
  const draft = await store.get(DRAFTS, [server, id]);
  if (draft) return draft;
  throw new Refusal("That draft has made way for newer ones. /scenario variant starts another.");
}

export function keepDraft(store: Store, server: string, draft: ScenarioDraft): Promise<void> {
  return store.commit([DRAFTS.put([server, draft.id], draft)]);
}

/** The server's oldest drafts make way for it. */
export async function startDraft(store: Store, server: string, draft: ScenarioDraft): Promise<void> {
  const old = (await store.list(DRAFTS, [server])).slice(0, 1 - MOST_ON_A_SERVER);
  await store.commit([...old.map(({ key }) => DRAFTS.remove(key)), DRAFTS.put([server, draft.id], draft)]);
}
