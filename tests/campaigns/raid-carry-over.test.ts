import { expect, test } from "vitest";
import { quartermasterOf } from "./battlefield.ts";

const season = quartermasterOf("raiding-season");
const harsh = quartermasterOf("raiding-season", { leastMen: 0 });

const figure = (state, name) => state.figures.find((each) => each.name === String(name));
const put = (state, place, ...names) => {
  for (const name of names) figure(state, name).place = place;
};
const menOf = ({ bands }) => bands.map(({ men }) => men);

/** The ship has sailed, leaving these ashore. */
function sail(state, ...left) {
  Object.assign(state, { ending: "last stand", ship: { x: 100, heading: null, arrivedOn: 3, sailed: true } });
  return [
    { kind: "sailed", why: "order", abandoned: left.map((name) => figure(state, name).id), prisoners: [], swam: [] },
  ];
}

function duel(state, viking, roman, rolls, fate) {
  const fighters = [viking, roman].map((name, side) => ({
    figure: figure(state, name).id,
    multiplier: 5,
    roll: rolls[side],
  }));
  return { kind: "duel", fighters, harm: { fate } };
}

test("a Leader takes his wounds, up to three, into the next raid, unless they are healed", () => {
  const { rosters } = season.fight((state) => {
    figure(state, "Eric").wounds = 2;
    figure(state, "Titus").wounds = 5;
    return sail(state);
  });
  const next = season.muster(rosters, "salt-fens");
  expect([next.raiders.leaders[0].wounds, next.defenders.leaders[1].wounds]).toEqual([2, 3]);
  expect(season.muster([season.buy(rosters[0], "heal Eric"), rosters[1]]).raiders.leaders[0].wounds).toBe(1);
});

test("a dead Leader is succeeded by an heir, and no name comes back", () => {
  const kill = (name) => (state) => {
    put(state, "dead", name);
    return [{ kind: "turn", turn: 4 }, duel(state, name, "Gaius", [1, 9], "killed"), ...sail(state)];
  };
  const first = season.fight(kill("Eric"));
  expect(first.story).toContain("Eric was cut down by Gaius on turn 4.");
  expect(first.rosters[0].bands[0]).toMatchObject({ name: "Rolf", wounds: 0, renown: 0 });
  const second = season.fight(kill("Rolf"), { rosters: first.rosters });
  expect(season.muster(second.rosters).raiders.leaders.map(({ name }) => name)).toEqual(["Sven", "Bjorn", "Odin"]);

  const heirless = quartermasterOf("raiding-season", { heirs: [[], []] });
  const { rosters } = heirless.fight(kill("Eric"));
  expect(heirless.fight(kill("Ericson"), { rosters }).rosters[0].bands[0].name).toBe("Ericson2");
});

test("renown comes of victory and of duels, and draws volunteers", () => {
  const { rosters } = season.fight((state) => [
    duel(state, "Bjorn", 16, [9, 4], "routed"),
    duel(state, "Bjorn", 17, [9, 4], "routed"),
    ...sail(state),
  ]);
  expect(rosters.map(({ bands }) => bands.map(({ renown }) => renown))).toEqual([
    [1, 2, 1],
    [0, 0, 0],
  ]);
  expect(menOf(rosters[0])).toEqual([5, 6, 5]);
});

test("the abandoned and the dead are gone, but the routed come back", () => {
  const { rosters, sides } = harsh.fight((state) => {
    put(state, "gone", 1, 2, 6);
    put(state, "dead", 5, 16);
    put(state, "rally", 17);
    return sail(state, 1, 2, "Odin");
  });
  expect(rosters.map(menOf)).toEqual([
    [2, 5, 5],
    [4, 5, 5],
  ]);
  expect(rosters[0].bands[0].archers).toBe(0);
  expect(sides[0].lines).toContain("Odin was left ashore, and Rolf takes his place.");
});

test("prisoners stay lost only if their captors keep them", () => {
  const { rosters } = harsh.fight((state) => {
    put(state, "prisoner", 1, 16, 21);
    const at = { x: 0, y: 0 };
    state.booty.push({ kind: "prisoner", figure: figure(state, 16).id, place: "aboard", at });
    state.booty.push({ kind: "prisoner", figure: figure(state, 21).id, place: "escorted", escort: 7, at });
    return sail(state);
  });
  expect(rosters.map(menOf)).toEqual([
    [4, 5, 5],
    [4, 5, 5],
  ]);
});

test("raiders who resign abandon everyone ashore", () => {
  const { rosters } = harsh.fight((state) => put(state, "ashore", 1, 2, 3), { winner: 1 });
  expect(menOf(rosters[0])).toEqual([2, 5, 5]);
});

test("a ruined band is made up to four for nothing", () => {
  const { rosters, sides } = season.fight((state) => sail(state, 1, 2, 3, 4, 5));
  expect(menOf(rosters[0])).toEqual([4, 5, 5]);
  expect(sides[0].outlook).toContain("Free replacements: 4.");
});

test("only plunder aboard is silver, and it hires men up to a band of eight", () => {
  const { sides, story, rosters } = season.fight((state) => {
    for (const item of state.booty.slice(0, 2)) item.place = "aboard";
    return sail(state);
  });
  expect(sides.map(({ income }) => income)).toEqual([7, 12]);
  expect(story).toContain("The Vikings carried off the Princess and 1 slave.");
  const full = [1, 2, 3].reduce((roster) => season.buy(roster, "man Eric"), rosters[0]);
  expect(season.muster([full, rosters[1]]).raiders.leaders[0].men).toBe(8);
  expect(season.buy(full, "man Eric")).toBeUndefined();
});

test("a fort helps the Romans on its own coast only, and its militia stay behind", () => {
  expect(season.buy(season.fresh[0], "fort wool-haven")).toBeUndefined();
  const rosters = [season.fresh[0], season.buy(season.fresh[1], "fort wool-haven")];
  const defence = ({ defenders, house }) => [defenders.leaders[0].archers, house.fireTurns];
  expect(defence(season.muster(rosters, "wool-haven"))).toEqual([3, 3]);
  expect(defence(season.muster(rosters, "salt-fens"))).toEqual([1, 2]);
  const after = season.fight(sail, { rosters, battle: "wool-haven" });
  expect(after.rosters[1].bands.map(({ men, archers }) => [men, archers])).toEqual(Array(3).fill([5, 1]));
});

test("horses are for one raid", () => {
  const rosters = [season.buy(season.fresh[0], "horses Bjorn"), season.fresh[1]];
  const riders = (of) => season.muster(of).raiders.leaders.map(({ mounted }) => mounted);
  expect(riders(rosters)).toEqual([false, true, false]);
  expect(riders(season.fight(sail, { rosters }).rosters)).toEqual([false, false, false]);
});
