import assert from "node:assert/strict";
import { distance, distanceToSegment, legsOf, lengthOf } from "../../src/tabletop/geometry.ts";

const GONE = ["destroyed", "retired", "delivered"];
/** Road speeds as printed, and the truck's. Nothing is faster off the road. */
const TOP_SPEEDS = {
  "fortress tank": 120,
  "heavy GEV tank": 200,
  "medium GEV tank": 250,
  "light GEV tank": 300,
  "medium GEV APC": 275,
  "light GEV APC": 325,
  "power armoured infantry": 120,
  "regular infantry": 100,
  "supply truck": 200,
};

/** What must hold after every turn, worked out from the rulebook's numbers rather than the referee's. */
export function checkTurn(referee, { before, state, events, side }) {
  const { elements } = state;
  const was = (id) => before.elements[id - 1];
  const of = (...kinds) => events.filter(({ kind }) => kinds.includes(kind));

  assert.deepEqual(
    elements.map(({ id, side }) => [id, side]),
    before.elements.map(({ side }, index) => [index + 1, side]),
    "an element was lost or duplicated",
  );
  for (const { id, place, at, carrier, immobilised, concealed, side: owner } of elements) {
    assert.ok(Number.isInteger(at.x) && Number.isInteger(at.y), `${id} is between millimetres`);
    if (GONE.includes(was(id).place)) assert.equal(place, was(id).place, `${id} came back`);
    if (was(id).immobilised) assert.ok(immobilised, `${id} was repaired`);
    if (was(id).place === "table" && place === "table" && (was(id).immobilised || owner !== side)) {
      assert.deepEqual([at, elements[id - 1].facing], [was(id).at, was(id).facing], `${id} moved or turned`);
    }
    if (concealed && before.turn > 0) assert.ok(was(id).concealed, `${id} hid again`);
    if (place === "aboard") {
      const apc = elements[carrier - 1];
      assert.deepEqual([apc.place, apc.at, apc.concealed], ["table", at, concealed], `${id} is parted from its APC`);
      assert.ok(elements.filter((other) => other.carrier === carrier).length <= 2, `${carrier} is overloaded`);
    }
  }

  const standing = elements.filter(({ place }) => place === "table");
  for (const [index, { id, at, side: owner, concealed }] of standing.entries()) {
    const { width, height } = referee.grid;
    assert.ok(Math.min(at.x, at.y, width - at.x, height - at.y) >= 15, `${id} overhangs the table`);
    for (const other of standing.slice(index + 1)) {
      const gap = distance(at, other.at);
      if (gap < 30) assert.fail(`${id} overlaps ${other.id}`);
      if (gap <= 115 && owner !== other.side && (concealed || other.concealed))
        assert.fail(`${id} and ${other.id} are too near to hide`);
    }
  }

  const details = new Map(referee.subjects(referee.view(before, side)).map(({ name, detail }) => [name, detail]));
  const shelled = of("shelled").map(({ attack }) => attack.target);
  const enemies = before.elements.filter(
    (each) => each.side !== side && each.place === "table" && !shelled.includes(each.id),
  );
  const handled = of("mounted", "dismounted").map(({ carrier }) => carrier);
  for (const { id, path } of of("moved")) {
    const type = /: (.*) at /.exec(details.get(String(id)) ?? "")?.[1].replace("grav", "GEV");
    const limit = (TOP_SPEEDS[type] ?? 325) / (handled.includes(id) ? 2 : 1);
    assert.ok(lengthOf(path) <= limit + 1, `${id} moved ${lengthOf(path)} mm of ${limit}`);
    assert.equal(was(id).side, side);
    for (const [from, to] of legsOf(path)) {
      const rammed = enemies.find(({ at }) => distanceToSegment(at, from, to) < 29);
      assert.ok(!rammed, `${id} drove through ${rammed?.id}`);
    }
  }
  assert.equal(new Set(of("moved").map(({ id }) => id)).size, of("moved").length, "an element moved twice");

  const shots = of("fired", "overwatch");
  assert.equal(new Set(shots.map(({ shot }) => shot.firer)).size, shots.length, "an element fired twice");
  for (const { kind, shot } of shots) {
    assert.equal(shot.range, Math.ceil(distance(shot.from, shot.to) - 15));
    assert.equal(
      shot.band,
      [50, 150, 300, 450, 600, 750].find((band) => band >= shot.range),
    );
    assert.notEqual(was(shot.firer).side, was(shot.target).side);
    assert.ok(!was(shot.firer).spent, `${shot.firer} had used its shot`);
    assert.ok(!elements[shot.firer - 1].concealed && !elements[shot.target - 1].concealed);
    if (kind === "overwatch") assert.ok(was(shot.firer).onOverwatch && was(shot.firer).side !== side);
  }
  for (const counts of [state.missions, state.sorties]) assert.ok(Math.min(...counts) >= 0);
}
