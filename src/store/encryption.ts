import { randomUUID } from "node:crypto";
import { attempt } from "es-toolkit";
import { z } from "zod";
import { type Cipher, makeCipher, NO_CIPHER } from "./cipher.ts";
import { StoreError } from "./errors.ts";
import { isOwnKey, OwnRecord } from "./own-record.ts";
import type { Row, Table } from "./table.ts";

const encryptionSchema = z.object({ salt: z.string(), check: z.string() });
export type Encryption = z.infer<typeof encryptionSchema>;

/** Present once the records are encrypted. `check` tells a wrong key from damaged records. */
export const ENCRYPTION = new OwnRecord("encryption", encryptionSchema);

/** The cipher for records as they now are. `what` names them in a refusal. */
export function cipherFor(encryption: Encryption | undefined, secret: string | undefined, what: string): Cipher {
  if (!encryption) return NO_CIPHER;
  if (secret === undefined) {
    throw new StoreError(
      `${what} is encrypted, and ENCRYPTION_KEY is not set. Set it to the key that was used before.`,
    );
  }
  const cipher = makeCipher(secret, encryption.salt);
  if (attempt(() => cipher.open(ENCRYPTION.key, encryption.check))[0]) {
    throw new StoreError(`${what} is encrypted with another ENCRYPTION_KEY. Set it to the key that was used before.`);
  }
  return cipher;
}

/** Marks the database as encrypted. The same transaction must seal every record with the cipher returned. */
export async function beginEncryption(table: Table, secret: string): Promise<Cipher> {
  const salt = randomUUID();
  const cipher = makeCipher(secret, salt);
  await ENCRYPTION.write(table, { salt, check: cipher.seal(ENCRYPTION.key, "") });
  return cipher;
}

export function writeSealed(table: Table, cipher: Cipher, rows: readonly Row[]): Promise<void> {
  return table.write(rows.map(({ key, text }) => [key, isOwnKey(key) ? text : cipher.seal(key, text)]));
}

/** Seals every record as it stands, damaged and newer ones too. Call it in a transaction, with no bot running. */
export async function encryptAll(table: Table, secret: string): Promise<Cipher> {
  const cipher = await beginEncryption(table, secret);
  for await (const rows of table.pages("")) await writeSealed(table, cipher, rows);
  return cipher;
}
