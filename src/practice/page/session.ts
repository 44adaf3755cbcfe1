import type { Action, Outcome, Person, Place, Surroundings } from "../shared/protocol.ts";

const FOLLOW_WITHIN_MS = 10_000;

/** What the server last said. It is set before anything is drawn. */
export let here: Surroundings;

/** A thread that appears just after the player's own action, and concerns them, is where they want to be. */
let expected: { until: number; known: string[]; starters: (string | undefined)[] } | undefined;

export function settle(surroundings: Surroundings): void {
  here = surroundings;
  followNewThread();
}

function followNewThread(): void {
  if (!expected || Date.now() > expected.until) return;
  const { known, starters } = expected;
  const thread = here.places.find(({ id, joined }) => !known.includes(id) && (joined || starters.includes(id)));
  if (thread) go(thread.id);
}

export function stopFollowing(): void {
  expected = undefined;
}

export const personWith = (id: string): Person | undefined => here.people.find((person) => person.id === id);
export const placeWith = (id: string): Place | undefined => here.places.find((place) => place.id === id);

export function linkTo(channelId: string, { playerId = here.playerId, messageId = "" } = {}): string {
  return `#${[playerId, channelId, messageId].filter(Boolean).join("/")}`;
}

export function go(channelId: string, playerId = here.playerId): void {
  stopFollowing();
  location.hash = linkTo(channelId, { playerId });
}

export async function send(action: Action): Promise<Outcome> {
  const body = JSON.stringify({ playerId: here.playerId, channelId: here.channelId, action });
  try {
    const response = await fetch("/act", { method: "POST", headers: { "content-type": "application/json" }, body });
    return await response.json();
  } catch {
    return { error: "The practice table is not answering. Is it still running?" };
  }
}

/** Sends an action that the bot answers, and goes along to any thread that it starts for this player. */
export async function interact(action: Action): Promise<Outcome> {
  const starters = [action.kind === "use" ? action.messageId : undefined];
  expected = { until: Date.now() + FOLLOW_WITHIN_MS, known: here.places.map(({ id }) => id), starters };
  const outcome = await send(action);
  starters.push(outcome.messageId);
  followNewThread();
  return outcome;
}
