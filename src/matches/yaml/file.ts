import { isPlainObject, minBy } from "es-toolkit";
import { z } from "zod";
import type { Fault, Path } from "../../tabletop/workshop.ts";
import { FaultyFile, type LineFault, MOST_FAULTS } from "./faults.ts";
import { mendKey, verdictOn } from "./issues.ts";
import { parseSyntax } from "./syntax.ts";
import { Tree } from "./tree.ts";

/** Mending a key can bring to light the faults beneath it, one level at a time. */
const MOST_ROUNDS = 10;
const UNWORDED = "\0";

/** Of a union's branches, the one that comes nearest is the one that was meant. */
function flattened(issues: readonly z.core.$ZodIssue[], above: Path = []): z.core.$ZodIssue[] {
  return issues.flatMap((issue) => {
    const path = [...above, ...issue.path];
    const branches = issue.code === "invalid_union" ? issue.errors : [];
    const ofRightKind = branches.filter((errors) =>
      errors.every((each) => each.path.length > 0 || each.code !== "invalid_type"),
    );
    const nearest = minBy(ofRightKind, ({ length }) => length);
    return nearest ? flattened(nearest, path) : [{ ...issue, path }];
  });
}

/** A YAML file that a person wrote. Making one throws a `Refusal` if its syntax is broken or it is past a limit. */
export class YamlFile {
  readonly #tree: Tree;
  readonly #faults: LineFault[];

  constructor(text: string) {
    this.#tree = new Tree(parseSyntax(text));
    this.#faults = this.#tree.faults;
  }

  /** Unchecked, for telling one kind of file from another. */
  get data(): unknown {
    return this.#tree.data;
  }

  get isSound(): boolean {
    return this.#faults.length === 0;
  }

  /** The value, if neither the schema nor `faultsOf` finds anything wrong. Otherwise it throws every fault. */
  read<T>(schema: z.ZodType<T>, faultsOf: (value: T) => Fault[] = () => []): T {
    const value = this.draft(schema);
    this.reject(faultsOf(value));
    return value;
  }

  /**
   * The value with its slips mended, so that later checks can add their faults to the list. It has the schema's types
   * and ranges, but may fail the refinements of the whole. `reject` must follow.
   */
  draft<T>(schema: z.ZodType<T>): T {
    for (let round = 0; round < MOST_ROUNDS && this.#faults.length < MOST_FAULTS; round++) {
      const keys = new Map<unknown, string[]>();
      const result = schema.safeParse(this.data, {
        error({ code, input, inst }) {
          if (code === "unrecognized_keys" && inst instanceof z.ZodObject) keys.set(input, Object.keys(inst.shape));
          return UNWORDED;
        },
      });
      if (result.success) return result.data;
      if (!this.#mend(flattened(result.error.issues.slice(0, 5000)), keys)) break;
    }
    const unrefined = schema.clone({ ...schema.def, checks: [] }).safeParse(this.data);
    if (unrefined.success) return unrefined.data;
    this.reject([]);
    throw new FaultyFile([{ line: 1, message: "Too many keys and values are spelt otherwise than in the guide." }]);
  }

  /** Throws these faults with all those found so far, if there are any. */
  reject(faults: readonly Fault[]): void {
    for (const { path, message } of faults.slice(0, MOST_FAULTS)) this.#note(path, message);
    if (!this.isSound) throw new FaultyFile(this.#faults);
  }

  #note(path: Path, message: string): void {
    this.#faults.push({ line: this.#tree.origin(path).line, message });
  }

  /** Notes what it mends. Only once nothing can be mended does it note the rest, which may have been mere echoes. */
  #mend(issues: readonly z.core.$ZodIssue[], keys: Map<unknown, string[]>): boolean {
    const tree = this.#tree;
    const lasting: (Fault & { standIn: unknown })[] = [];
    const mends: (() => void)[] = [];
    for (const issue of issues) {
      const { path } = issue;
      const holder = tree.at(path);
      if (issue.code === "unrecognized_keys" && isPlainObject(holder)) {
        for (const key of issue.keys.slice(0, MOST_FAULTS)) {
          mends.unshift(() => {
            const { line } = tree.origin([...path, key]);
            const message = mendKey(tree, holder, key, keys.get(holder) ?? []);
            if (message) this.#faults.push({ line, message });
          });
        }
        continue;
      }
      const { message, mend, standIn } = verdictOn(issue, tree, issue.message === UNWORDED ? undefined : issue.message);
      if (!mend) lasting.push({ path, message: message ?? "", standIn });
      else {
        if (message) this.#note(path, message);
        mends.push(() => tree.set(path, mend.value));
      }
    }
    for (const mend of mends) if (this.#faults.length < MOST_FAULTS) mend();
    if (mends.length > 0) return true;
    for (const { path, message } of lasting) this.#note(path, message);
    if (lasting.some(({ standIn }) => standIn === undefined)) return false;
    for (const { path, standIn } of lasting) tree.set(path, standIn);
    return true;
  }
}
