import { escape as escapePart, unescape as unescapePart } from "node:querystring";
import { attempt } from "es-toolkit";
import { z } from "zod";
import { CorruptRecord, NewerRecord } from "./errors.ts";

/** From the widest part to the narrowest, as in `[server, game, turn]`. Whole numbers sort as numbers. */
export type Key = readonly (string | number)[];

/** A record's new text, or its removal. */
export interface Change {
  readonly key: string;
  readonly text: string | undefined;
}

interface Definition<T> {
  readonly name: string;
  readonly schema: z.ZodType<T>;
  /** The format that `schema` describes, counted from 1. */
  readonly version: number;
  /** By the format that each one reads: `{ 1: (old) => … }` turns format 1 into format 2. */
  readonly migrations?: Readonly<Record<number, (old: unknown) => unknown>>;
}

const LONGEST_KEY = 1000;
const envelope = z.object({ version: z.int().positive(), value: z.unknown() });

/** One kind of record, declared by its owner. */
export class Collection<T> {
  readonly #definition: Definition<T>;

  constructor(definition: Definition<T>) {
    this.#definition = definition;
    for (let version = 1; version < definition.version; version++) {
      if (!definition.migrations?.[version]) throw new Error(`${definition.name} cannot migrate format ${version}.`);
    }
  }

  /** Checks the value as it will be read back, so that a bug cannot replace a good record with an unreadable one. */
  put(key: Key, value: T): Change {
    const { name, schema, version } = this.#definition;
    const stored = this.makeKey(key);
    if (stored.length > LONGEST_KEY) throw new RangeError(`A key of ${name} is over ${LONGEST_KEY} characters.`);
    const text = JSON.stringify({ version, value });
    const { error } = schema.safeParse(JSON.parse(text).value);
    if (error) throw new TypeError(`The record ${stored} would be unreadable (${faultOf(error)}).`);
    return { key: stored, text };
  }

  remove(key: Key): Change {
    return { key: this.makeKey(key), text: undefined };
  }

  /** Every part ends in a slash, so the keys under a prefix are one range of the database's index. */
  makeKey(key: Key): string {
    return [this.#definition.name, ...key].map((part) => `${makePart(part)}/`).join("");
  }

  parse(storedKey: string, text: string): T {
    const { schema, version, migrations } = this.#definition;
    const record = envelope.safeParse(attempt(() => JSON.parse(text))[1]).data;
    if (!record) throw new CorruptRecord(storedKey, "it is not a record");
    if (record.version > version) throw new NewerRecord(storedKey, record.version, version);
    let { value } = record;
    for (let from = record.version; from < version; from++) {
      const [error, migrated] = attempt(() => migrations?.[from]?.(value));
      if (error) throw new CorruptRecord(storedKey, `it does not fit format ${from}`);
      value = migrated;
    }
    const parsed = schema.safeParse(value);
    if (!parsed.success) throw new CorruptRecord(storedKey, faultOf(parsed.error));
    return parsed.data;
  }
}

export function parseKey(storedKey: string): Key {
  const parts = storedKey.split("/").slice(1, -1);
  return parts.map((part) => (part.startsWith("#") ? Number(part.slice(1)) : unescapePart(part)));
}

function makePart(part: string | number): string {
  if (typeof part === "string") return escapePart(part);
  if (!Number.isSafeInteger(part) || part < 0) throw new RangeError(`${part} cannot be part of a key.`);
  return `#${String(part).padStart(16, "0")}`;
}

// Zod's messages and deeper paths can quote the record.
function faultOf({ issues: [issue] }: z.ZodError): string {
  return `${issue?.code} in ${String(issue?.path[0] ?? "the value")}`;
}
