import { carryOn } from "../opponent/players.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Draft, Referee, Seen, View } from "../tabletop/ruleset.ts";
import type { Desk } from "./game.ts";

/** So that two absent players cannot play out a game between them. */
export const MOST_UNATTENDED = 5;

function objection(referee: Referee, view: View, draft: Draft): string | undefined {
  try {
    referee.plan(view, draft);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** Keeps as much of a draft as the position still allows. */
function stillLegal(referee: Referee, view: View, draft: Draft): { draft: Draft; notes: string[] } {
  if (!objection(referee, view, draft)) return { draft, notes: [] };
  const kept: string[] = [];
  const notes: string[] = [];
  for (const line of draft) {
    const reason = objection(referee, view, [...kept, line]);
    if (reason) notes.push(`Dropped “${line}”: ${reason}`);
    else kept.push(line);
  }
  return { draft: kept, notes };
}

/** A waiting side's desk after the position has changed under it. */
export function afterEnemyTurn(referee: Referee, view: View, desk: Desk): Desk {
  if (!desk.draft) return { ...desk, undo: [] };
  const { draft, notes } = stillLegal(referee, view, desk.draft);
  return { ...desk, draft, undo: [null], notes: [...desk.notes, ...notes] };
}

/**
 * A side's desk as its turn comes. If `auto` is still on, its draft is the one to play; otherwise a note says why not.
 * `since` is what the side saw of each turn that no person on it has looked at.
 */
export function onTurn(referee: Referee, view: View, desk: Desk, since: readonly { view: View; seen: Seen }[]): Desk {
  if (desk.auto === "off" || desk.auto === "computer") return desk;
  const halt = (why: string): Desk => ({
    ...desk,
    auto: "off",
    notes: [`Your turn did not play itself: ${why.replace(/\.$/, "")}.`, ...desk.notes],
  });
  const alarm = since.map((turn) => referee.narrate(turn.view, turn.seen).alarm).find(Boolean);
  if (alarm) return halt(alarm);
  if (desk.notes.length > 0) return halt("an order no longer fits");
  if (desk.unattended >= MOST_UNATTENDED) return halt(`${MOST_UNATTENDED} turns in a row have done so`);
  const drafted = desk.draft ?? referee.opening(view);
  const draft = desk.auto === "goals" ? carryOn(referee, view, drafted) : drafted;
  const { confirm } = referee.preview(view, referee.plan(view, draft));
  return confirm ? halt("it needs your confirmation") : { ...desk, draft };
}
