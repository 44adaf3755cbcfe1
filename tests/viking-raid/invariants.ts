import assert from "node:assert/strict";
import { distance, distanceToSegment, legsOf, lengthOf } from "../../src/tabletop/geometry.ts";

const tally = (cards) => cards.toSorted((a, b) => a - b).join();

/** What must hold after every turn, worked out from the rulebook's numbers rather than the referee's. */
export function checkTurn(referee, { before, state, events, side }) {
  const { figures, booty, secrets, massDeck, leaderDecks } = state;
  const { ground, house } = referee.view(state, "public").table;

  const mass = [...massDeck.pile, ...massDeck.discards, ...secrets[0].mass, ...secrets[1].mass];
  assert.equal(tally(mass), "1,1,1,2,2,2,2,2,2,2,3,3,3,3,3,3,3,4,4,4");
  for (const each of [0, 1]) {
    const leaders = figures.filter((figure) => figure.side === each && figure.role === "leader");
    const inGame = leaders.filter(({ place }) => !["dead", "prisoner", "gone"].includes(place));
    const { pile, discards } = leaderDecks[each];
    assert.equal(
      tally([...pile, ...discards, ...secrets[each].leaders]),
      tally(inGame.flatMap(({ id }) => [id, id, id])),
    );
    assert.equal(secrets[each].leaders.length, inGame.length > 0 ? 3 : 0);
  }

  assert.deepEqual(
    figures.map(({ name }) => name),
    before.figures.map(({ name }) => name),
  );
  for (const { id, place, name } of before.figures) {
    if (place === "dead" || place === "gone") assert.equal(figures[id].place, place, `${name} came back`);
  }
  const goods = (items) => items.map(({ kind }) => kind).filter((kind) => kind !== "prisoner");
  assert.deepEqual(goods(booty), goods(before.booty));
  const held = booty.flatMap(({ figure }) => figure ?? []);
  const prisoners = figures.filter(({ place }) => place === "prisoner").map(({ id }) => id);
  assert.equal(tally(held), tally(prisoners.filter((id) => !state.ship?.sailed || held.includes(id))));
  for (const item of booty) {
    assert.equal(item.place === "escorted", item.escort !== undefined);
    if (item.escort === undefined) continue;
    assert.ok(["ashore", "deck"].includes(figures[item.escort].place), "an escort is off the table");
    assert.ok(booty.filter(({ escort }) => escort === item.escort).length <= 3, "an escort has more than three");
  }

  const ashore = figures.filter(({ place }) => place === "ashore");
  for (const [index, figure] of ashore.entries()) {
    assert.ok(Number.isInteger(figure.at.x) && Number.isInteger(figure.at.y));
    assert.ok(ground.open(figure.side, figure.at), `${figure.name} stands where no base can`);
    for (const other of ashore.slice(index + 1)) {
      assert.ok(distance(figure.at, other.at) >= 20, `${figure.name} overlaps ${other.name}`);
    }
  }
  assert.ok(figures.filter((figure) => figure.side === 1 && figure.place === "deck").length <= house.deckRoom);

  const moves = events.filter(({ kind }) => kind === "move");
  const rallied = events.flatMap((event) => (event.kind === "rally" ? event.figures : []));
  const enemies = before.figures.filter((figure) => figure.side !== side && figure.place === "ashore");
  for (const { figure, path } of moves) {
    const { name, mounted, at, place } = before.figures[figure];
    assert.equal(before.figures[figure].side, side);
    assert.ok(lengthOf(path) <= (mounted ? 120 : 80), `${name} moved ${lengthOf(path)}`);
    if (place === "ashore") assert.deepEqual(path[0], at);
    for (const [from, to] of legsOf(path)) {
      // A path cut short ends on a whole point, which can lie a hair off its line.
      for (const enemy of enemies)
        assert.ok(distanceToSegment(enemy.at, from, to) > 19, `${name} passed through ${enemy.name}`);
      for (const { region } of ground.buildings)
        assert.deepEqual(region.spans(from, to), [], `${name} passed through a building`);
    }
  }
  for (const { id, at, name } of ashore) {
    if (before.turn === 0 || rallied.includes(id)) continue;
    assert.deepEqual(
      at,
      moves.find(({ figure }) => figure === id)?.path.at(-1) ?? before.figures[id].at,
      `${name} jumped`,
    );
  }
  const [{ mass: played, leaders }] = events;
  if (leaders.length === 0)
    assert.ok(moves.length <= played.reduce((sum, card) => sum + card, 0), "more moved than the cards allow");
}
