/** The message is for the host and `forPlayer` for a player. Neither holds a record's contents, a key or a password. */
export class StoreError extends Error {
  readonly forPlayer: string;

  constructor(message: string, forPlayer = "Skald cannot read its records just now. Try again in a minute.") {
    super(message);
    this.name = new.target.name;
    this.forPlayer = forPlayer;
  }
}

export class CorruptRecord extends StoreError {
  constructor(key: string, fault: string) {
    super(
      `The record ${key} is damaged (${fault}). It has been left as it is.`,
      "Skald's record of this is damaged. Ask whoever hosts Skald to look at its log.",
    );
  }
}

export class NewerRecord extends StoreError {
  constructor(key: string, version: number, known: number) {
    super(
      `The record ${key} has format ${version}, and this Skald knows up to ${known}. Upgrade Skald to read it.`,
      "This was saved by a newer Skald. Ask whoever hosts Skald to upgrade it.",
    );
  }
}

/** The fault is in one record, and trying again will not mend it. */
export function isUnreadable(error: unknown): error is CorruptRecord | NewerRecord {
  return error instanceof CorruptRecord || error instanceof NewerRecord;
}

/** A commit lands whole or not at all, but when the database falls silent at the last step nobody can say which. */
export class WriteFailed extends StoreError {
  readonly mayHaveLanded: boolean;

  constructor(reason: string, mayHaveLanded: boolean) {
    super(
      `${reason} ${mayHaveLanded ? "The change may or may not have been saved." : "Nothing was changed."}`,
      mayHaveLanded
        ? "Skald's storage failed while saving, so that may or may not have gone through. Look again in a minute before you repeat it."
        : "Skald could not save that, so nothing has changed. Try again in a minute, and tell whoever hosts Skald if it goes on.",
    );
    this.mayHaveLanded = mayHaveLanded;
  }
}

/** Another process has been given this one's shard, so what this one remembers is stale and it must stop. */
export class ShardLost extends StoreError {
  constructor() {
    super("While the database was out of reach, another Skald took over or restored it. This one must be restarted.");
  }
}

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

// The codes of the system, of SQLite and of PostgreSQL.
const FAULTS: [RegExp, string][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL|53100)/, "the disk is full"],
  [/^(SQLITE_BUSY|SQLITE_LOCKED|55P03)/, "another program has locked it"],
  [/^(EROFS|SQLITE_READONLY|25006)/, "it is read-only"],
  [/^(EACCES|EPERM|SQLITE_CANTOPEN|42501)/, "Skald lacks the permission"],
  [/^(EIO|EFBIG|SQLITE_IOERR)/, "the disk is full or failing"],
  [/^SQLITE_(NOTADB|CORRUPT)/, "it is damaged or is no database. Rename it, then run `skald restore` with a backup"],
  [/^ENOENT/, "there is no such file or folder"],
  [/^EISDIR/, "it is a folder, not a file"],
  [/^(ENOTDIR|EEXIST)/, "a file stands where its folder should be"],
  [/^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|57P0)/, "the server is not answering"],
  [/^(ENOTFOUND|EAI_AGAIN)/, "no server has that name"],
  [/^28/, "the server refused the user name or password"],
  [/^3D000/, "the server has no database of that name"],
];

/** Words a driver's error. The error itself is not kept as a cause: PostgreSQL's `detail` can quote a row. */
export function failure(attempt: string, error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const known = FAULTS.find(([codes]) => codes.test(codeOf(error)))?.[1];
  return new StoreError(`Could not ${attempt}: ${known ?? (error instanceof Error ? error.message : error)}.`);
}
