import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { codeOf, failure, StoreError } from "./errors.ts";
import type { Row } from "./table.ts";

// A backup is gzipped JSON, a value to a line: a heading, each row as the database holds it, and the number of rows.
// Gzip's checksum catches damage.
const FORMAT = 1;
const OPENING = '{"skaldBackup":';
const heading = z.object({ skaldBackup: z.int(), made: z.iso.datetime() });
const entry = z.union([z.tuple([z.string().min(1), z.string()]), z.object({ rows: z.int() })]);

export const UNFINISHED = ".unfinished";

/** The file appears only when it is whole and on the disk. */
export async function writeBackupFile(file: string, pages: AsyncIterable<Row[]>, signal?: AbortSignal): Promise<void> {
  if (existsSync(file)) throw new StoreError(`${file} already exists. Give the backup a new file name.`);
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ skaldBackup: FORMAT, made: new Date().toISOString() })}\n`;
    let rows = 0;
    for await (const page of pages) {
      rows += page.length;
      yield page.map(({ key, text }) => `${JSON.stringify([key, text])}\n`).join("");
    }
    yield `${JSON.stringify({ rows })}\n`;
  }

  const draft = `${file}.${randomUUID().slice(0, 8)}${UNFINISHED}`;
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  const out = createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true });
  const closed = new Promise<void>((resolve) => out.on("close", resolve));
  try {
    await pipeline(lines, createGzip({ level: 3, chunkSize: 1 << 18 }), out, { signal });
    await rename(draft, file);
  } finally {
    await closed;
    await rm(draft, { force: true });
  }
}

/** Hands over the rows in batches, and returns when the backup was made. Only a return says that the file was whole. */
export async function readBackupFile(file: string, take: (rows: Row[]) => void | Promise<void>): Promise<Date> {
  let made: Date | undefined;
  let rows = 0;
  let whole = false;
  for await (const lines of linesOf(file)) {
    const batch: Row[] = [];
    for (const line of lines) {
      if (!made) {
        made = parseHeading(file, line);
        continue;
      }
      const parsed = parseLine(file, line, entry);
      if (Array.isArray(parsed)) batch.push({ key: parsed[0], text: parsed[1] });
      whole = !Array.isArray(parsed) && parsed.rows === rows + batch.length;
    }
    rows += batch.length;
    await take(batch);
  }
  if (!made) throw foreign(file);
  if (!whole) throw damaged(file);
  return made;
}

function parseHeading(file: string, line: string): Date {
  if (parseLine(file, line, heading.pick({ skaldBackup: true })).skaldBackup > FORMAT) {
    throw new StoreError(`${file} was made by a newer Skald. Upgrade Skald to restore it.`);
  }
  return new Date(parseLine(file, line, heading).made);
}

function parseLine<T>(file: string, line: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    throw damaged(file);
  }
}

// Not readline: in newer Nodes it also breaks lines at U+2028, which JSON leaves inside its strings.
async function* linesOf(file: string): AsyncGenerator<string[]> {
  const text = createGunzip({ chunkSize: 1 << 20 }).setEncoding("utf8");
  // Its errors reach the loop below through `text`.
  pipeline(createReadStream(file), text).catch(() => {});
  let rest: string | undefined;
  try {
    for await (const chunk of text) {
      if (rest === undefined && !OPENING.startsWith(chunk.slice(0, OPENING.length))) throw foreign(file);
      const lines = `${rest ?? ""}${chunk}`.split("\n");
      rest = lines.pop();
      yield lines;
    }
  } catch (error) {
    if (!codeOf(error).startsWith("Z_")) throw failure(`read ${file}`, error);
    throw error instanceof Error && error.message === "incorrect header check" ? foreign(file) : damaged(file);
  }
}

function foreign(file: string): StoreError {
  return new StoreError(`${file} is not a backup made by \`skald backup\`.`);
}

function damaged(file: string): StoreError {
  return new StoreError(`${file} is cut short or damaged. Copy it again, or use another backup.`);
}
