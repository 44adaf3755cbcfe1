import { refereeFor } from "../../src/matches/scenarios.ts";
import { leaderCards, MASS_MOVEMENT_CARDS } from "../../src/rulesets/viking-raid/cards.ts";
import { commandedBy } from "../../src/rulesets/viking-raid/leaders.ts";
import { makeDeck, without } from "../../src/tabletop/decks.ts";
import { Refusal } from "../../src/tabletop/refusal.ts";

const force = (name, one, helmet, leaders) => ({ name, one, helmet, leaders: leaders.map((each) => ({ name: each })) });

/** The printed forces on a bare table of its own, so that tuning the shipped maps moves no test. */
export const SCENARIO = {
  id: "test",
  ruleset: "viking-raid",
  name: "Test",
  summary: "A table for tests",
  briefing: "A table for tests",
  usualTurns: 10,
  table: { size: [100, 60], waterline: 52 },
  garrison: { at: [50, 9], size: [28, 16] },
  places: [
    { name: "Villa", at: [22, 26], princess: true, slaves: 2 },
    { name: "Mill", at: [80, 36], cattle: 2, buildings: [{ at: [80, 30], size: [4, 4] }] },
    { name: "Old Village", at: [60, 40], slaves: 1 },
  ],
  terrain: [
    {
      kind: "woods",
      corners: [
        [0, 0],
        [20, 0],
        [20, 10],
        [0, 10],
      ],
    },
    { kind: "marsh", at: [92, 20], size: [4, 4] },
  ],
  raiders: force("Vikings", "Viking", "viking", ["Eric", "Bjorn", "Odin", "Rolf", "Sven"]),
  defenders: force("Romans", "Roman", "roman", ["Marcus", "Titus", "Gaius", "Lucius", "Quintus"]),
};

/** Rolls these numbers in turn, then the highest face: a miss, a tie, no stumble and no ship. */
export function loaded(...rolls) {
  return { roll: (sides) => rolls.shift() ?? sides, secret: () => 1, unused: rolls };
}

const tenths = ([x, y]) => ({ x: Math.round(x * 10), y: Math.round(y * 10) });

/** A situation on the table, in inches. Figures not put on it are dead, but for a Leader a side in the far corners. */
class Situation {
  events = [];
  #hands = [undefined, undefined];

  constructor(changes) {
    this.referee = refereeFor({ ...SCENARIO, ...changes });
    this.state = this.referee.setUp(loaded());
    Object.assign(this.state, { turn: 1, booty: [] });
    for (const figure of this.state.figures) if (figure.role !== "crew") figure.place = "dead";
    this.leader("Sven", { at: [99, 51] }).leader("Quintus", { at: [99, 1] });
  }

  figure(name) {
    return this.state.figures.find((figure) => figure.name === String(name));
  }

  leader(name, { at, wounds = 0, ...rest }) {
    this.figure(name).wounds = wounds;
    return this.man(name, at, rest);
  }

  /** `at` is inches, "deck" or "rally". */
  man(name, at, { booty = [], mounted = false } = {}) {
    const figure = this.figure(name);
    const ship = { x: this.state.ship?.x ?? 0, y: 520 };
    Object.assign(
      figure,
      { mounted },
      typeof at === "string" ? { place: at, at: ship } : { place: "ashore", at: tenths(at) },
    );
    for (const kind of booty) this.state.booty.push({ kind, place: "escorted", at: figure.at, escort: figure.id });
    return this;
  }

  booty(at, ...kinds) {
    const where = at === "aboard" ? { place: at, at: tenths([0, 52]) } : { place: "loose", at: tenths(at) };
    for (const kind of kinds) this.state.booty.push({ kind, ...where });
    return this;
  }

  prisoner(name, escort) {
    const captive = Object.assign(this.figure(name), { place: "prisoner" });
    const { id, at } = this.figure(escort);
    this.state.booty.push({ kind: "prisoner", figure: captive.id, place: "escorted", at, escort: id });
    return this;
  }

  ship(x, { heading = null, crew = 6 } = {}) {
    this.state.ship = { x: x * 10, heading, arrivedOn: 0, sailed: false };
    for (const [index, crewman] of this.state.figures.filter(({ role }) => role === "crew").entries()) {
      Object.assign(crewman, { place: index < crew ? "deck" : "dead", at: tenths([x, 52]) });
    }
    return this;
  }

  turn(turn) {
    this.state.turn = turn;
    return this;
  }

  romans() {
    this.state.toAct = 1;
    return this;
  }

  /** The Leader cards of the side to act. By default it holds one for each of its first three Leaders. */
  hand(...names) {
    this.#hands[this.state.toAct] = names.map((name) => this.figure(name).id).sort((a, b) => a - b);
    return this;
  }

  mass(...cards) {
    this.state.secrets[this.state.toAct].mass = cards;
    this.state.massDeck = makeDeck(
      without(
        MASS_MOVEMENT_CARDS,
        this.state.secrets.flatMap(({ mass }) => mass),
      ),
    );
    return this;
  }

  view(eye = this.state.toAct) {
    for (const side of [0, 1]) {
      const cards = leaderCards(this.state, side);
      const spread = [...new Set(cards), ...cards].slice(0, 3).sort((a, b) => a - b);
      const leaders = this.#hands[side] ?? (this.events.length > 0 ? undefined : spread);
      if (!leaders) continue;
      this.state.secrets[side].leaders = leaders;
      this.state.leaderDecks[side] = makeDeck(without(cards, leaders));
    }
    return this.referee.view(this.state, eye);
  }

  draft(orders, view = this.view()) {
    return orders ? this.referee.amend(view, [], orders).draft : [];
  }

  preview(orders) {
    const view = this.view();
    return this.referee.preview(view, this.referee.plan(view, this.draft(orders, view)));
  }

  menu(orders) {
    const view = this.view();
    return this.referee.menu(view, this.draft(orders, view));
  }

  play(orders, ...rolls) {
    const view = this.view();
    const dice = loaded(...rolls);
    Object.assign(this, this.referee.resolve(this.state, this.referee.plan(view, this.draft(orders, view)), dice));
    this.#hands = [undefined, undefined];
    if (dice.unused.length > 0) throw new Error(`The turn did not roll ${dice.unused}.`);
    return this;
  }

  refusal(orders) {
    try {
      this.preview(orders);
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
    throw new Error(`“${orders}” was accepted.`);
  }

  at(name) {
    const { x, y } = this.figure(name).at;
    return [x / 10, y / 10];
  }

  place(name) {
    return this.figure(name).place;
  }

  escorts(name) {
    return this.state.booty.filter(({ escort }) => escort === this.figure(name).id).map(({ kind }) => kind);
  }

  commandedBy(name) {
    return commandedBy(this.view(), this.figure(name)).map((man) => Number(man.name));
  }

  happened(kind) {
    return this.events.filter((event) => event.kind === kind);
  }

  get status() {
    return this.referee.status(this.view("public"));
  }

  get report() {
    const { full } = this.referee.narrate(this.view("public"), this.referee.witness(this.events, "public"));
    return full.flatMap(({ lines }) => lines).join(" ");
  }
}

export function raid(changes = {}) {
  return new Situation(changes);
}

/** Eric at a point with men 1 to 5 around him, 5 being the archer. */
export function ericsBand([x, y], table = raid()) {
  table.leader("Eric", { at: [x, y] });
  const ring = [
    [0, -2.8],
    [2.4, -1.4],
    [-2.4, -1.4],
    [2.4, 1.4],
    [-2.4, 1.4],
  ];
  for (const [index, [east, south]] of ring.entries()) table.man(index + 1, [x + east, y + south]);
  return table;
}
