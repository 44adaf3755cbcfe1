import { readBackupFile, writeBackupFile } from "./backup-file.ts";
import { NO_CIPHER } from "./cipher.ts";
import { CLAIMS, withoutBots } from "./claim.ts";
import { type Connection, openDatabase, placeOf, transact } from "./database.ts";
import { beginEncryption, cipherFor, ENCRYPTION, type Encryption, writeSealed } from "./encryption.ts";
import { failure, StoreError } from "./errors.ts";
import { isOwnKey } from "./own-record.ts";
import type { Row, Table } from "./table.ts";

/** Games are large, and the daily backup counts towards the bot's memory. */
const ROWS_AT_ONCE = 40;

interface Contents {
  records: number;
  encryption: Encryption | undefined;
}

interface RestoreOptions {
  readonly encryptionKey?: string | undefined;
  readonly replace?: boolean | undefined;
}

/** Copies one moment of the database, without holding up a running bot. Encrypted records stay so, and need no key. */
export async function backUp(url: string, file: string, signal?: AbortSignal): Promise<Contents> {
  const contents: Contents = { records: 0, encryption: undefined };
  async function* pages(connection: Connection): AsyncGenerator<Row[]> {
    await connection.begin("snapshot");
    for await (const rows of connection.table.pages("", ROWS_AT_ONCE)) {
      tally(contents, rows);
      yield rows.filter(({ key }) => key !== CLAIMS.key);
    }
  }
  try {
    await withConnection(url, "existing", (connection) => writeBackupFile(file, pages(connection), signal));
  } catch (error) {
    throw failure(`back up ${placeOf(url)} to ${file}`, error);
  }
  return contents;
}

/** All or nothing. The whole file, and the key, are checked before the database is so much as opened. */
export async function restoreBackup(url: string, file: string, options: RestoreOptions = {}) {
  const { encryptionKey, replace } = options;
  const contents: Contents = { records: 0, encryption: undefined };
  const made = await readBackupFile(file, (rows) => tally(contents, rows));
  cipherFor(contents.encryption, encryptionKey, "The backup");
  const newSecret = contents.encryption ? undefined : encryptionKey;

  async function fill(table: Table): Promise<void> {
    for await (const rows of table.pages("")) await table.write(rows.map(({ key }) => [key, undefined]));
    const cipher = newSecret === undefined ? NO_CIPHER : await beginEncryption(table, newSecret);
    await readBackupFile(file, (rows) => writeSealed(table, cipher, rows));
  }

  try {
    await withConnection(url, "create", (connection) =>
      withoutBots(connection, "Skald is running on this database. Stop it, then restore.", async () => {
        if (!replace && (await holdsRecords(connection.table))) {
          throw new StoreError(
            `The database at ${placeOf(url)} already holds records. To overwrite them all, add --replace. To keep a copy, run \`skald backup\` first.`,
          );
        }
        await transact(connection, fill);
      }),
    );
  } catch (error) {
    throw failure(`restore to ${placeOf(url)}`, error);
  }
  return { records: contents.records, made };
}

function tally(contents: Contents, rows: readonly Row[]): void {
  for (const { key, text } of rows) {
    if (key === ENCRYPTION.key) contents.encryption = ENCRYPTION.parse(text);
    if (!isOwnKey(key)) contents.records++;
  }
}

async function holdsRecords(table: Table): Promise<boolean> {
  for await (const rows of table.pages("")) if (rows.some(({ key }) => !isOwnKey(key))) return true;
  return false;
}

async function withConnection(
  url: string,
  mode: "create" | "existing",
  work: (connection: Connection) => Promise<void>,
): Promise<void> {
  const database = await openDatabase(url, mode);
  let connection: Connection | undefined;
  try {
    connection = await database.connect();
    await work(connection);
  } finally {
    await connection?.close();
    await database.close();
  }
}
