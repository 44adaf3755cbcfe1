import { misreadNames } from "../../../tabletop/name-checks.ts";
import type { Fault, Path } from "../../../tabletop/workshop.ts";
import { makeOrder } from "../orders.ts";
import { parseOrders } from "../parse-orders.ts";
import type { Table } from "../table.ts";
import { isOrderWord } from "../vocabulary.ts";

export function nameFaults(table: Table): Iterable<Fault> {
  const { scenario } = table;
  const trial = (path: Path, name: string, ...texts: string[]) => ({
    path,
    name,
    orders: texts.map((text) => ({ text })),
  });
  const place = (path: Path, name: string) =>
    trial(path, name, `strays to ${name}`, `strays seize booty at ${name} then to ship`);
  const leaders = (["raiders", "defenders"] as const).flatMap((force) =>
    scenario[force].leaders.map(({ name }, index) =>
      trial(
        [force, "leaders", index],
        name,
        `${name} to ship`,
        `deploy ${name} at A1`,
        `cards ${name}`,
        `strays attack ${name}`,
        `rally all at ${name}`,
      ),
    ),
  );
  const trials = [
    place(["garrison"], scenario.garrison.name),
    ...scenario.places.map(({ name }, index) => place(["places", index], name)),
    ...leaders,
  ];
  return misreadNames(
    trials.filter(({ name }) => !isOrderWord(name)),
    ({ text }) => parseOrders(table, text).map((order) => makeOrder(table, order)),
  );
}
