import { attempt, countBy } from "es-toolkit";
import { spoken } from "./scenario.ts";
import type { Fault, Path } from "./workshop.ts";

/** A name, and orders that use it in each position that it can take. */
export interface NameTrial<T> {
  path: Path;
  name: string;
  orders: (T & { text: string })[];
}

/**
 * Menus write orders and the referee reads them again, so every name must come through that whole.
 * A name that is used twice is left for the schema to report.
 */
export function* misreadNames<T>(
  trials: readonly NameTrial<T>[],
  reread: (order: T & { text: string }) => string[],
): Generator<Fault> {
  const uses = countBy(trials, ({ name }) => `name ${spoken(name)}`);
  for (const { path, name, orders } of trials.filter((each) => uses[`name ${spoken(each.name)}`] === 1)) {
    const failed = orders.find((order) => {
      const [only, other] = attempt(() => reread(order))[1] ?? [];
      return other !== undefined || !only?.includes(name);
    });
    if (failed)
      yield {
        path,
        message: `The name ${name} would be misread in an order such as “${failed.text}”. Choose another.`,
      };
  }
}
