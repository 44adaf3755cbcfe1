import assert from "node:assert/strict";
import { pick } from "../../src/tabletop/dice.ts";

export function shuffled(items, random) {
  const left = [...items];
  return items.map(() => left.splice(random(left.length), 1)[0]);
}

/**
 * Checks a menu against the contract, and that its choices are accepted: all of them, or a `sample` of each prompt's.
 * Returns how many were tried.
 */
export function checkMenu(referee, view, draft, sample) {
  const prompts = referee.menu(view, draft);
  assert.equal(new Set(prompts.map(({ id }) => id)).size, prompts.length, "two prompts have one id");
  let tried = 0;
  for (const prompt of prompts) {
    const choices = prompt.choices();
    assert.ok(prompt.id.length <= 40 && prompt.title.length <= 100, prompt.title);
    assert.ok(choices.length >= 1 && choices.length <= 24, `${prompt.title} has ${choices.length} choices`);
    assert.equal(new Set(choices.map(({ order }) => order)).size, choices.length, `${prompt.title} repeats an order`);
    assert.ok(choices.filter(({ chosen }) => chosen).length <= 1, `${prompt.title} has two chosen`);
    for (const { order, label, detail } of sample ? [pick(choices, sample)] : choices) {
      for (const text of [order, label, detail ?? "-"]) {
        assert.ok(text.length > 0 && text.length <= 100 && !/undefined|NaN|Infinity/.test(text), text);
      }
      try {
        referee.plan(view, referee.amend(view, draft, order).draft);
      } catch (error) {
        throw new Error(`“${order}” was offered after “${draft.join("; ")}”, and refused: ${error.message}`, {
          cause: error,
        });
      }
      tried++;
    }
  }
  return tried;
}
