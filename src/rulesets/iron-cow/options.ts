import { minBy } from "es-toolkit";
import { distance, middleOf, type Point } from "../../tabletop/geometry.ts";
import { parseSquare } from "../../tabletop/grid.ts";
import type { Party } from "./battle.ts";
import { placeAt } from "./deployment.ts";
import type { Field } from "./field.ts";
import { bestShot, canFire } from "./fire.ts";
import { goTo, type MoveOrder, type Order } from "./orders.ts";
import type { CowPlan } from "./plan.ts";
import type { Squad } from "./squads.ts";
import { convoyRoutes, mobileSquads, takeObjective } from "./staff.ts";
import { isConvoy, likeliest } from "./staff-tasks.ts";

function move(who: Party, goal: MoveOrder["goal"]): MoveOrder {
  return { slot: "move", who, goal };
}

function nearest<T extends { at: Point }>(items: readonly T[], to: Point, count: number): T[] {
  return items.toSorted((a, b) => distance(a.at, to) - distance(b.at, to)).slice(0, count);
}

/** What a formation or the whole force could be told. Each leaves no unit of it without orders. */
export function sweepsFor(field: Field, who: Party): Order[] {
  const { battle } = field;
  const at = middleOf(field.onTable(who).map((each) => each.at));
  return [
    ...nearest(battle.objectives, at, 7).map((objective) => goTo(who, objective)),
    ...field.enemySquads.nearest(at, 4).map(({ unit }) => move(who, { kind: "attack", party: unit })),
    ...(["fall back", "dig in", "halt"] as const).map((kind) => move(who, { kind })),
  ];
}

export function movesFor(field: Field, squad: Squad): (Order | false | undefined)[] {
  const { battle } = field;
  const { unit: who, members, at } = squad;
  const foes = likeliest(battle, field.enemySquads.nearest(at, Infinity), 3);
  const convoy = isConvoy(battle, squad);
  const woods = battle.ground.features
    .filter(({ kind }) => kind === "woods")
    .map(
      ({ name, region }) =>
        battle.places.find(({ text }) => text === name) ??
        placeAt(
          battle,
          [parseSquare(battle.grid, battle.square(region.middle))].find((at) => at && region.contains(at)) ??
            region.middle,
        ),
    );
  const cover = battle.kind(squad.chief.id).flies || convoy ? undefined : minBy(woods, (wood) => distance(wood.at, at));
  const charges = mobileSquads(field).filter((other) => other !== squad && isConvoy(battle, other));
  return [
    ...(convoy ? convoyRoutes(field, squad) : []),
    ...nearest(battle.objectives, at, 4).map((objective) => takeObjective(field, squad, objective)),
    ...foes.map(({ unit }) => move(who, { kind: "attack", party: unit })),
    ...foes
      .slice(0, 2)
      .map(
        ({ unit, chief }) =>
          battle.kind(chief.id).armour.side < battle.kind(chief.id).armour.front &&
          move(who, { kind: "flank", party: unit }),
      ),
    ...(convoy ? [] : nearest(charges, at, 2).map(({ unit }) => move(who, { kind: "escort", party: unit }))),
    // An advance guard springs an ambush before the trucks come up.
    ...(!convoy && charges.length > 0 ? convoyRoutes(field, squad) : []),
    members.some(({ concealed }) => concealed) && move(who, { kind: "ambush" }),
    { slot: "transport", who, verb: "dismount" },
    members.some(({ id }) => battle.kind(id).seats > 0) && { slot: "transport", who, verb: "mount" },
    members.some(({ dugIn }) => !dugIn) && move(who, { kind: "dig in" }),
    cover && goTo(who, cover),
    move(who, { kind: "fall back" }),
  ];
}

/** Targets are those that can be fired at from where the draft leaves the unit. */
export function shotsFor(
  field: Field,
  { unit: who, members, at }: Squad,
  plan: CowPlan,
  first: boolean,
): (Order | false)[] {
  const { battle } = field;
  const firers = plan.rehearsal.position.elements.filter(
    (each) => battle.unit(each.id) === who && canFire(battle, each),
  );
  const targets = field.enemySquads
    .nearest(firers[0]?.at ?? at, 3)
    .filter((foe) => firers.some((firer) => bestShot(battle, firer, foe.members, false, true)));
  const restrained = members.some(({ id, concealed }) => concealed || plan.duties.get(id)?.fire);
  return [
    (first || restrained) && { slot: "fire", who, at: "will" },
    ...targets.map(({ unit }): Order => ({ slot: "fire", who, at: unit })),
    { slot: "fire", who, at: "hold" },
  ];
}
