import { LRUCache } from "lru-cache";
import type { Referee, State, View } from "../tabletop/ruleset.ts";
import type { Eye } from "../tabletop/sides.ts";

const views = new LRUCache<State, Partial<Record<Eye, View>>>({ max: 24 });

/** A referee remembers what it has measured for a view, so the taps of a turn share one. */
export function viewOf(referee: Referee, state: State, eye: Eye): View {
  const known = views.get(state) ?? {};
  views.set(state, known);
  known[eye] ??= referee.view(state, eye);
  return known[eye];
}
