import { isPlainObject } from "es-toolkit";
import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { clipped } from "../../tabletop/words.ts";
import type { Path } from "../../tabletop/workshop.ts";
import { FaultyFile, type LineFault } from "./faults.ts";
import { MOST_DEPTH, type Syntax, TOO_DEEP } from "./syntax.ts";

/** With every alias written out. */
const MOST_VALUES = 40_000;
const CHARACTERS_TO_A_VALUE = 50;
const LONGEST_TEXT = 10_000;

export type Holder = Record<PropertyKey, unknown>;

/** Where a value was written, and how. */
interface Origin {
  line: number;
  source?: string | undefined;
}

const isHolder = (value: unknown): value is Holder => typeof value === "object" && value !== null;

/** A file's values as plain data that remembers its lines. Each alias is a copy, so any part can be corrected alone. */
export class Tree {
  readonly data: unknown;
  readonly faults: LineFault[] = [];
  readonly #syntax: Syntax;
  readonly #origins = new WeakMap<object, Map<string, Origin>>();
  readonly #anchors = new Map<string, ParsedNode>();
  readonly #aliased = new Map<ParsedNode, ParsedNode | undefined>();
  #values = 0;
  #copying = 0;

  constructor(syntax: Syntax) {
    this.#syntax = syntax;
    this.data = this.#read(syntax.root, 0);
  }

  at(path: Path): unknown {
    return path.reduce<unknown>((value, key) => (isHolder(value) ? value[key] : undefined), this.data);
  }

  /** For a part that the file leaves out, the line of whatever should hold it. */
  origin(path: Path): Origin {
    if (path.length === 0) return { line: this.#lineOf(this.#syntax.root) };
    const holder = this.at(path.slice(0, -1));
    const own = isHolder(holder) ? this.#origins.get(holder)?.get(String(path.at(-1))) : undefined;
    return own ?? { line: this.origin(path.slice(0, -1)).line };
  }

  /** Undefined removes it. */
  set(path: Path, value: unknown): void {
    const [holder, key = ""] = [this.at(path.slice(0, -1)), path.at(-1)];
    if (!isHolder(holder)) return;
    if (value === undefined) delete holder[key];
    else holder[key] = value;
  }

  rename(holder: Holder, from: string, to: string): void {
    const origins = this.#origins.get(holder);
    const origin = origins?.get(from);
    if (origin) origins?.set(to, origin);
    holder[to] = holder[from];
    delete holder[from];
  }

  #lineOf(node: ParsedNode): number {
    return this.#syntax.lineAt(node.range[0]);
  }

  #fault(node: ParsedNode, message: string): void {
    this.faults.push({ line: this.#lineOf(node), message });
  }

  #stop(node: ParsedNode, message: string): never {
    throw new FaultyFile([{ line: this.#lineOf(node), message }]);
  }

  #read(node: ParsedNode | null, depth: number): unknown {
    if (!node) return null;
    if (depth > MOST_DEPTH)
      this.#stop(
        node,
        this.#aliased.size > 0 ? "These aliases nest too deep, or in a loop. Write them out." : TOO_DEEP,
      );
    this.#values += 1 + (isScalar(node) ? Math.floor(node.source.length / CHARACTERS_TO_A_VALUE) : 0);
    if (this.#values > MOST_VALUES) {
      this.#stop(node, "With its aliases written out, this file holds more than any game can. Use fewer aliases.");
    }
    if (isAlias(node)) {
      if (!this.#aliased.has(node)) this.#aliased.set(node, this.#anchors.get(node.source));
      const target = this.#aliased.get(node);
      if (target) return this.#copy(target, depth);
      this.#stop(node, `Nothing above is marked &${clipped(node.source, 40)}. If this is text, put it in "quotes".`);
    }
    if (node.anchor && this.#copying === 0) this.#anchors.set(node.anchor, node);
    if (isScalar(node)) return this.#scalar(node);
    if (isMap(node)) return this.#map(node, depth);
    const items = isSeq(node) ? (node.items as ParsedNode[]) : [];
    const list = items.map((item) => this.#read(item, depth + 1));
    this.#origins.set(list, new Map(items.map((item, index) => [String(index), this.#originOf(item, item)])));
    return list;
  }

  #copy(node: ParsedNode, depth: number): unknown {
    this.#copying++;
    const value = this.#read(node, depth);
    this.#copying--;
    return value;
  }

  #originOf(key: ParsedNode, value: ParsedNode | null): Origin {
    return { line: this.#lineOf(key), source: isScalar(value) ? value.source : undefined };
  }

  #map(node: YAMLMap.Parsed, depth: number): Holder {
    const holder: Holder = {};
    const origins = new Map<string, Origin>();
    const merged: unknown[] = [];
    for (const { key, value } of node.items) {
      if (!isScalar(key)) this.#stop(key ?? node, "A key must be a plain word. Look for a doubled bracket.");
      const name = clipped(String(this.#scalar(key) ?? ""), 100);
      const earlier = origins.get(name);
      const read = this.#read(value, depth + 1);
      if (name === "<<") merged.push(...[read].flat());
      else if (name === "__proto__") this.#fault(key, "Nothing can be called “__proto__”. Remove it.");
      else if (earlier) this.#fault(key, `“${name}” is already given on line ${earlier.line}. Keep one of the two.`);
      else {
        holder[name] = read;
        origins.set(name, this.#originOf(key, value));
      }
    }
    for (const shared of merged) {
      if (!isPlainObject(shared)) this.#stop(node, "`<<` takes the alias of a set of keys, such as `<<: *band`.");
      for (const [name, origin] of this.#origins.get(shared) ?? []) {
        if (origins.has(name)) continue;
        holder[name] = shared[name];
        origins.set(name, origin);
      }
    }
    this.#origins.set(holder, origins);
    return holder;
  }

  #scalar(node: Scalar.Parsed): unknown {
    const { value, type, range } = node;
    // `name: Raid #2` and `ground: #aabbcc` would silently lose their ends.
    const cut = type === "PLAIN" && /^ *(#[\p{L}\p{N}]+)/u.exec(this.#syntax.text.slice(range[1], range[1] + 40))?.[1];
    if (cut && (value === null ? /^#[\da-f]{6}$/i : typeof value === "string" ? /^#\d/ : /^$/).test(cut)) {
      this.#fault(node, `“${cut}” would be taken for a comment. Put the text in "quotes", or a space after the #.`);
    }
    if (typeof value !== "string") return value;
    if (value.length > LONGEST_TEXT)
      this.#stop(node, "This text runs on for pages. Close its quotation marks, or shorten it.");
    if (value.includes("\ufffd")) this.#fault(node, "A letter here cannot be read. Save the file as UTF-8.");
    // A phone curls the quotation marks that were meant to enclose the text.
    const text = type === "PLAIN" ? value.replace(/^[“„‘]([^“”‘]*)[”“’]$/, "$1") : value;
    return text.normalize("NFC");
  }
}
