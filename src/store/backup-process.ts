// The process that makes a daily backup. It tells its parent how that went, or gives up when its parent hangs up.
import { attemptAsync } from "es-toolkit";
import { followParent } from "../processes.ts";
import { backUp } from "./backup.ts";

export interface Outcome {
  error: Error | null;
}

const [url = "", file = ""] = process.argv.slice(2);
const stopping = new AbortController();
followParent(() => stopping.abort());
const [error] = await attemptAsync<unknown, Error>(() => backUp(url, file, stopping.signal));
process.send?.({ error: error && new Error(error.message) } satisfies Outcome, () => process.exit());
