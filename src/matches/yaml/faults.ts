import { uniq } from "es-toolkit";
import { Refusal } from "../../tabletop/refusal.ts";

/** Past this many, the rest are nearly always one mistake repeated. */
export const MOST_FAULTS = 200;

export interface LineFault {
  line: number;
  message: string;
}

/** Everything that is wrong with a file, one fault to a line, from its top to its bottom. */
export class FaultyFile extends Refusal {
  /** Without their lines. */
  readonly messages: string[];

  constructor(faults: readonly LineFault[]) {
    const inOrder = faults.slice(0, MOST_FAULTS).sort((a, b) => a.line - b.line);
    const lines = uniq(inOrder.map(({ line, message }) => `Line ${line}: ${message}`));
    const rest = faults.length >= MOST_FAULTS ? ["There may be more. Put these right, then check again."] : [];
    super([...lines, ...rest].join("\n"));
    this.messages = uniq(inOrder.map(({ message }) => message));
  }
}
