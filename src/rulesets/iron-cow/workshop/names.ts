import { uniqBy } from "es-toolkit";
import { misreadNames, type NameTrial } from "../../../tabletop/name-checks.ts";
import { enemyOf, SIDES, type Side } from "../../../tabletop/sides.ts";
import type { Fault, Path } from "../../../tabletop/workshop.ts";
import { Battle } from "../battle.ts";
import { parseOrders } from "../order-reading.ts";
import { makeOrder } from "../orders.ts";
import type { CowScenario } from "../scenario.ts";
import { isOrderWord } from "../vocabulary.ts";

type Trial = NameTrial<{ side: Side }>;

function party(path: Path, name: string, side: Side): Trial {
  const own = [`${name} to A1`, `deploy ${name} at A1`, `all escort ${name}`].map((text) => ({ side, text }));
  const hostile = [`all attack ${name}`, `all fire ${name}`].map((text) => ({ side: enemyOf(side), text }));
  return { path, name, orders: [...own, ...hostile] };
}

function place(path: Path, name: string | undefined): Trial[] {
  const texts = [`all to ${name}`, `deploy all at ${name}`, `all to A1 via ${name}`, `artillery ${name}`];
  return name ? [{ path, name, orders: texts.map((text) => ({ side: 0, text })) }] : [];
}

export function nameFaults(scenario: CowScenario): Iterable<Fault> {
  const { terrain, roads, objectives, sides } = scenario;
  const places = Object.entries({ terrain, roads, objectives }).flatMap(([key, list]) =>
    list.flatMap(({ name }, index) => place([key, index], name)),
  );
  const forces = SIDES.flatMap((side) => {
    const { depot, units } = sides[side];
    const path = ["sides", side, "units"];
    const formations = units.flatMap(({ partOf }, index) =>
      partOf.map((name) => party([...path, index, "partOf"], name, side)),
    );
    return [
      ...place(["sides", side, "depot"], depot?.name),
      ...units.map(({ name }, index) => party([...path, index], name, side)),
      ...uniqBy(formations, ({ name }) => name),
    ];
  });
  const battle = new Battle(scenario);
  return misreadNames(
    [...places, ...forces].filter(({ name }) => !isOrderWord(name)),
    ({ side, text }) =>
      parseOrders(battle, side, text, () => ({ text: "", at: { x: 0, y: 0 } })).map((order) =>
        order.slot === "advice" ? "" : makeOrder(order),
      ),
  );
}
