import { resolve } from "node:path";
import { backUp } from "../store/backup.ts";
import { placeOf } from "../store/database.ts";
import { counted } from "../tabletop/words.ts";
import { loadEnvironment } from "./environment.ts";
import { refusing } from "./refusing.ts";

export async function backup(file: string): Promise<void> {
  const { databaseUrl } = loadEnvironment();
  const { records, encryption } = await refusing(backUp(databaseUrl, resolve(file)));
  console.log(`Saved ${counted(records, "record")} from ${placeOf(databaseUrl)} to ${resolve(file)}.`);
  console.log(
    encryption
      ? "It is encrypted. Restoring it needs this ENCRYPTION_KEY, so keep a copy of the key somewhere else."
      : "It is not encrypted, and holds every player's secrets. Keep it private.",
  );
}
