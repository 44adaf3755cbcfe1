import type { Choice, Prompt } from "../../tabletop/menu.ts";
import type { Draft } from "../../tabletop/ruleset.ts";
import { suggestOrders } from "../../tabletop/suggestions.ts";
import { clipped, counted } from "../../tabletop/words.ts";
import { adviceFor } from "./advice.ts";
import type { Party, Unit } from "./battle.ts";
import { ownFault } from "./checks.ts";
import { choiceOf, MOST_CHARACTERS } from "./choices.ts";
import { placeAt, postsOf, startingUnits } from "./deployment.ts";
import { planOf, readDraft } from "./draft.ts";
import type { Field } from "./field.ts";
import { canFire } from "./fire.ts";
import { movesFor, shotsFor, sweepsFor } from "./options.ts";
import { assignDuties, type Duties, goTo, makeOrder, type Order } from "./orders.ts";
import type { CowPlan } from "./plan.ts";
import type { Squad } from "./squads.ts";
import { isLaden, lacksOrders, mobileSquads, unitAdvice } from "./staff.ts";
import { missionChances, strikeChances, supportAdvice } from "./staff-support.ts";
import { strengthOf } from "./wording.ts";

const MOST_CHOICES = 24;
/** With more units than this lacking orders, one prompt settles them all, so that a turn stays a few taps. */
const FEW = 2;

type Offer = Order | false | undefined;

/** The decisions open to one draft. */
class Menu {
  readonly #field: Field;
  readonly #draft: Draft;
  readonly #orders: Order[];
  readonly #duties: Duties;
  #plan: CowPlan | undefined;

  constructor(field: Field, draft: Draft) {
    this.#field = field;
    this.#draft = draft;
    this.#orders = readDraft(field, draft);
    this.#duties = assignDuties(this.#orders);
  }

  prompts(): Prompt[] {
    const field = this.#field;
    const { battle, side } = field;
    if (field.deploying) return startingUnits(battle, side).map((unit) => this.#deployment(unit));
    const idle = new Set(lacksOrders(field, this.#orders).map(({ unit }) => unit));
    const mobile = new Map(mobileSquads(field).map((squad) => [squad.unit, squad]));
    const formations = battle.formations
      .filter(({ side: whose, ids }) => whose === side && ids.some((id) => mobile.has(battle.unit(id))))
      .map((formation) => ({
        id: `formation ${formation.text}`,
        title: `All of ${formation.text}`,
        group: formation.path,
        needed: false,
        elsewhere: `${formation.text} to`,
        choices: (wanted?: number) => this.#wide(formation, 0, wanted),
      }));
    const units = field.squads
      .filter(
        (squad) =>
          mobile.has(squad.unit) || isLaden(field, squad) || squad.members.some((each) => canFire(battle, each)),
      )
      .sort((a, b) => Number(idle.has(b.unit)) - Number(idle.has(a.unit)))
      .map((squad) => this.#unit(squad, mobile.get(squad.unit), idle));
    const force = mobile.size > 0 ? [this.#force(idle.size, mobile.size)] : [];
    // Only the first few prompts are in plain view, so in a large force fire support comes before the formations.
    if (formations.length === 0) return [...force, ...units, ...this.#support()];
    return [...force, ...this.#support(), ...formations.sort((a, b) => a.group.length - b.group.length), ...units];
  }

  /** The order that is in force comes second, if it is not first. */
  #offer(orders: Iterable<Offer>, current: Order | undefined, wanted = MOST_CHOICES): Choice[] {
    const field = this.#field;
    const said = current && makeOrder(current);
    const offered = new Map<string, Choice>();
    const offer = (order: Offer) => {
      const text = order && makeOrder(order);
      if (order && text && !offered.has(text) && text.length <= MOST_CHARACTERS && !ownFault(field, order))
        offered.set(text, choiceOf(field, order, text === said));
    };
    let second = current;
    for (const order of orders) {
      offer(order);
      offer(second);
      second = undefined;
      if (offered.size >= wanted) break;
    }
    return [...offered.values()].slice(0, wanted);
  }

  #force(idle: number, all: number): Prompt {
    const { battle, side } = this.#field;
    return {
      id: "force",
      title: idle > 0 ? `Whole force, ${counted(idle, "unit")} without orders` : "Whole force",
      needed: idle > FEW,
      choices: (wanted) => this.#wide(battle.armies[side], idle < all ? idle : 0, wanted),
    };
  }

  #wide(who: Party, idle: number, wanted = MOST_CHOICES): Choice[] {
    const field = this.#field;
    const advised = (subject: Party | "rest", label: string): Choice => {
      const orders = adviceFor(field, subject, this.#orders).filter(
        (order) => "who" in order || "place" in order || "target" in order,
      );
      return {
        order: `${subject === "rest" ? subject : subject.text} as advised`,
        label,
        get detail() {
          return clipped(orders.map(makeOrder).join("; "), MOST_CHARACTERS);
        },
        chosen: subject !== "rest" && orders.every((order) => this.#says(order)),
      };
    };
    const staff = [
      ...(idle > 0 ? [advised("rest", `Staff's orders for the ${counted(idle, "unit")} without any`)] : []),
      advised(
        who,
        idle > 0
          ? "Staff's orders for every unit"
          : `Follow the staff's plan${who.text === "all" ? "" : ` for ${who.text}`}`,
      ),
    ];
    if (staff.length >= wanted) return staff;
    const current = staff.some(({ chosen }) => chosen)
      ? undefined
      : this.#orders.findLast((order) => order.slot === "move" && order.who.text === who.text && this.#says(order));
    return [...staff, ...this.#offer(sweepsFor(field, who), current)];
  }

  /** Whether the draft binds every element of an order to just that. */
  #says(order: Order): boolean {
    const text = makeOrder(order);
    if (!("who" in order)) return this.#draft.includes(text);
    const binding = new Set(this.#field.inPlay(order.who).map(({ id }) => this.#duties.get(id)?.[order.slot]));
    return [...binding].every((each) => each && makeOrder(each) === text);
  }

  #unit(squad: Squad, mobile: Squad | undefined, idle: ReadonlySet<Unit>): Prompt {
    const field = this.#field;
    const { unit } = squad;
    const state = idle.has(unit)
      ? ", no orders"
      : mobile
        ? ""
        : field.table.isBroken(squad.chief.id)
          ? ", broken"
          : ", immobilised";
    return {
      id: `unit ${unit.text}`,
      title: clipped(
        `${unit.text}: ${strengthOf(field.battle, field.inPlay(unit))} at ${field.battle.square(squad.at)}${state}`,
        MOST_CHARACTERS,
      ),
      ...(unit.entry.partOf.length > 0 && { group: unit.entry.partOf }),
      needed: idle.has(unit) && idle.size <= FEW,
      ...(mobile && { elsewhere: `${unit.text} to` }),
      choices: (wanted) => this.#offer(this.#optionsOf(squad, mobile), this.#orderOf(squad, mobile), wanted),
    };
  }

  /** Shots come late, as they need the whole turn to be rehearsed. */
  *#optionsOf(squad: Squad, mobile: Squad | undefined): Generator<Offer> {
    const { unit: who } = squad;
    yield unitAdvice(this.#field).get(who);
    if (mobile) yield* movesFor(this.#field, mobile);
    yield* this.#shotsOf(squad, mobile);
    yield { slot: "transport", who, verb: "dismount" };
    yield mobile && { slot: "move", who, goal: { kind: "halt" } };
  }

  #shotsOf(squad: Squad, mobile: Squad | undefined): Offer[] {
    this.#plan ??= planOf(this.#field, this.#draft);
    return shotsFor(this.#field, squad, this.#plan, !mobile);
  }

  /** What the draft tells a unit by name, or else what one that cannot move does unbidden. */
  #orderOf(squad: Squad, mobile: Squad | undefined): Order | undefined {
    const { unit, members } = squad;
    const { move: moving, transport, fire } = this.#duties.get((mobile ?? squad).chief.id) ?? {};
    const advised = unitAdvice(this.#field).get(unit);
    const own = [advised?.slot === "transport" && transport, mobile && moving, transport, fire].find(
      (order) => order && order.who.text === unit.text,
    );
    if (own || mobile || fire || members.some(({ concealed }) => concealed)) return own || undefined;
    return this.#shotsOf(squad, mobile)[0] || undefined;
  }

  #deployment(unit: Unit): Prompt {
    const field = this.#field;
    const { battle, side } = field;
    const zone = battle.zones[side];
    const places = [
      ...postsOf(unit).map((at) => placeAt(battle, at)),
      ...battle.places.filter(({ at, isRoad }) => !isRoad && zone?.contains(at)),
    ];
    return {
      id: `unit ${unit.text}`,
      title: clipped(`Deploy ${unit.text}: ${strengthOf(battle, field.inPlay(unit))}`, MOST_CHARACTERS),
      ...(unit.entry.partOf.length > 0 && { group: unit.entry.partOf }),
      needed: false,
      elsewhere: `deploy ${unit.text} at`,
      choices: () => {
        const current = this.#duties.get(unit.ids[0] ?? 0)?.deploy;
        const orders = places.map((place): Order => ({ slot: "deploy", who: unit, place }));
        return this.#offer(
          [unitAdvice(field).get(unit), ...orders],
          current?.who.text === unit.text ? current : undefined,
        );
      },
    };
  }

  #support(): Prompt[] {
    const field = this.#field;
    const { view, side, battle } = field;
    const prompt = (slot: "artillery" | "airstrike", title: string, chances: typeof missionChances): Prompt => ({
      id: slot,
      title,
      needed: false,
      ...(slot === "artillery" && { elsewhere: slot }),
      choices: () => {
        const orders = [
          supportAdvice(field)[slot],
          ...chances(field)
            .slice(0, MOST_CHOICES - 3)
            .map(({ order }) => order),
          { slot },
        ];
        return this.#offer(orders, this.#orders.findLast((order) => order.slot === slot) ?? { slot });
      },
    });
    const missions = field.turn < battle.scenario.turnLimit ? field.missionsLeft : 0;
    return [
      ...(missions > 0
        ? [prompt("artillery", `Artillery (${counted(missions, "mission")} left)`, missionChances)]
        : []),
      ...(view.sorties[side] > 0
        ? [prompt("airstrike", `Aircraft (${counted(view.sorties[side], "sortie")} left)`, strikeChances)]
        : []),
    ];
  }
}

export function menu(field: Field, draft: Draft): Prompt[] {
  return new Menu(field, draft).prompts();
}

export function complete(field: Field, draft: Draft, typed: string): string[] {
  function* orders(): Generator<string> {
    const lists = menu(field, draft).map((prompt) => prompt.choices().map(({ order }) => order));
    // Each prompt's best comes before any prompt's second best.
    for (let rank = 0; rank < MOST_CHOICES; rank++) for (const list of lists) yield* list.slice(rank, rank + 1);
    for (const { unit } of mobileSquads(field))
      for (const place of field.battle.places) yield makeOrder(goTo(unit, place));
  }
  return suggestOrders(typed, orders());
}
