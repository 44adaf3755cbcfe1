import { StoreError } from "../store/errors.ts";
import { Refusal } from "../tabletop/refusal.ts";

/** The store is a leaf and knows no Refusal, so its errors become one here, to be printed without a stack. */
export function refusing<T>(work: Promise<T>): Promise<T> {
  return work.catch((error) => {
    throw error instanceof StoreError ? new Refusal(error.message) : error;
  });
}
