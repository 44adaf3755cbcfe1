import { resolve } from "node:path";
import { restoreBackup } from "../store/backup.ts";
import { placeOf } from "../store/database.ts";
import { counted } from "../tabletop/words.ts";
import { loadEnvironment } from "./environment.ts";
import { refusing } from "./refusing.ts";

export async function restore(file: string, { replace }: { replace?: boolean }): Promise<void> {
  const { databaseUrl, encryptionKey } = loadEnvironment();
  const { records, made } = await refusing(restoreBackup(databaseUrl, resolve(file), { encryptionKey, replace }));
  console.log(`Restored ${counted(records, "record")} to ${placeOf(databaseUrl)}, as of ${made.toUTCString()}.`);
}
