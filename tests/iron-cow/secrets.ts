/** The same table, but for what one side alone knows: where its concealed elements are, and all its plans. */
export function changeSecrets(state, side, random) {
  const changed = structuredClone(state);
  const own = changed.secrets[side];
  const elements = changed.elements.filter((element) => element.side === side);
  const hidden = elements.filter(({ concealed, place }) => concealed && place === "table");
  const shift = { x: 1 + random(5), y: 1 + random(5) };
  const places = hidden.map(({ at }) => ({ x: at.x + shift.x, y: at.y - shift.y })).reverse();
  for (const [index, element] of hidden.entries()) {
    Object.assign(element, { at: places[index], facing: random(360), dugIn: !element.dugIn });
    element.onOverwatch = !element.onOverwatch;
  }
  own.plotted = own.plotted ? null : { x: 100 + random(500), y: 100 + random(500) };
  own.due = own.due.map(({ unit, turn }) => ({ unit, turn: turn + 1 + random(2) }));
  own.standingOrders = [`${elements[0].id} to B${1 + random(5)}`];
  own.whim += 1 + random(1000);
  return changed;
}
