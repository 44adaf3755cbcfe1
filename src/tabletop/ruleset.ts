import type { z } from "zod";
import type { CampaignRules } from "./campaign-rules.ts";
import type { Dice, Random } from "./dice.ts";
import type { Grid } from "./grid.ts";
import type { Prompt } from "./menu.ts";
import type { Scenario } from "./scenario.ts";
import type { Hand, Scene } from "./scene.ts";
import type { BySide, Eye, Side } from "./sides.ts";
import type { Workshop } from "./workshop.ts";

/** Everything about a game, secrets included, as plain JSON. It has no `eye`, so it cannot pass for a view. */
export interface State {
  turn: number;
}

/** What one side, or the public, may know of a state. */
export interface View {
  eye: Eye;
}

/** Something that happened in a turn, as plain JSON. It may hold secrets until it has been witnessed. */
export interface GameEvent {
  kind: string;
}

export interface Seen<E extends GameEvent = GameEvent> {
  eye: Eye;
  events: E[];
}

/** A turn's orders so far, one line of order text each. */
export type Draft = readonly string[];

/** What a draft would attempt. */
export interface Plan {
  side: Side;
}

export interface Outcome {
  /** Null in a draw. */
  winner: Side | null;
  /** A short name for this kind of ending, to count by: "ship captured". */
  ending: string;
  /** A sentence for the players. */
  reason: string;
}

export interface Status {
  /** 0 while sides deploy. */
  turn: number;
  /** "Turn 7", "Deployment", "Last stand, turn 2 of 3". */
  stage: string;
  /** Meaningless once there is an outcome. A side may act twice running. */
  toAct: Side;
  /** The score if the game ended now. */
  score: BySide<number>;
  /** "if the ship sailed now" */
  scoreNote: string;
  /** The big decisions are over, so a player may leave the rest to the computer. */
  epilogue: boolean;
  outcome?: Outcome;
}

/** A heading and its lines. Like every text from a ruleset it is plain, with no markup. */
export interface Passage {
  heading: string;
  lines: string[];
}

export interface Preview {
  /** What the orders would do, with risks, odds and costs. */
  lines: string[];
  scene: Scene;
  /** The hand, with the cards that would be played. */
  hand?: Hand;
  /** Why the player should be asked once more: the turn is empty, or does something that cannot be taken back. */
  confirm?: string;
}

export interface Report {
  /** "Turn 7: Vikings" */
  title: string;
  /** The whole account, with every die. */
  full: Passage[];
  /** Summed up by unit, for a turn too big for one message. */
  brief: Passage[];
  /** What should stop a turn from playing itself, if anything: "the ship has arrived". */
  alarm?: string;
  /** Each roll, as the chance from 0 to 1 that it would favour its side and whether it did. */
  luck: { side: Side; chance: number; came: boolean }[];
}

export interface Answer {
  lines: string[];
  scene?: Scene;
}

export interface Topic {
  title: string;
  /** `house` marks a rule that fills a gap in the printed game. */
  rules: { text: string; house: boolean }[];
}

/**
 * The rules, bound to one scenario. Every method is pure and leaves its arguments as they were.
 * Those that take a user's words throw a `Refusal`.
 *
 * Drafting works on a side's own view whether or not it is that side's turn, so that orders can be given in advance.
 */
export interface Referee<
  S extends State = State,
  V extends View = View,
  P extends Plan = Plan,
  E extends GameEvent = GameEvent,
> {
  /** "Vikings", "Romans" */
  sides: BySide<string>;
  grid: Grid;

  setUp(dice: Dice): S;
  view(state: S, eye: Eye): V;
  witness(events: readonly E[], eye: Eye): Seen<E>;
  status(view: V): Status;

  /** The draft that a turn opens with: a deployment, or goals that carry on. `plan` always accepts it. */
  opening(view: V): Draft;
  /** Adds typed or chosen orders, saying what they replaced. Only `plan` says whether the result is legal. */
  amend(view: V, draft: Draft, orders: string): { draft: Draft; notes: string[] };
  /** The empty draft is always legal. */
  plan(view: V, draft: Draft): P;
  resolve(state: S, plan: P, dice: Dice): { state: S; events: E[] };

  /** The decisions open to a legal draft, in the order to make them. */
  menu(view: V, draft: Draft): Prompt[];
  /** Whole orders that begin like `typed`, best first. */
  complete(view: V, draft: Draft, typed: string): string[];
  /** What only this side knows, such as its hand. */
  secrets(view: V): string[];
  preview(view: V, plan: P): Preview;

  /** The whole table, with what `seen` shows of the turns that led to it. */
  overview(view: V, seen: readonly Seen<E>[]): Scene;
  /** Where the action was, most important first. */
  closeUps(view: V, seen: Seen<E>): Scene[];
  /** A close-up of a name, number or square. */
  focus(view: V, seen: readonly Seen<E>[], subject: string): Scene;
  /** `view` is the position after the turn. */
  narrate(view: V, seen: Seen<E>): Report;
  /** The position in words. */
  describe(view: V): Passage[];

  /** What `focus`, `measure` and `odds` can be asked about, for autocomplete. */
  subjects(view: V): { name: string; detail: string }[];
  measure(view: V, from: string, to: string): Answer;
  odds(view: V, attacker: string, defender: string): Answer;
  /** The rulebook, with this scenario's names and numbers. The first topic explains a first turn. */
  rulebook(): Topic[];

  /** A state that fits the view, with guesses for what the view leaves out. */
  imagine(view: V, random: Random): S;
  /** What counts in a position: above zero where it favours side 0, and below where it favours side 1. */
  traits(view: V): Record<string, number>;
  /** The log-odds of side 0 winning for each unit of a trait, never negative. `npm run fit` fits them to self-play. */
  weights: Record<string, number>;
  /** Figures worth averaging over many finished games. A name may begin `firstSide` or `secondSide`. */
  measures(state: S): Record<string, number>;
}

/** A table of chances that needs no game: `skald odds`. */
export interface OddsTable {
  options: { name: string; value: string; description: string; required: boolean }[];
  rows(options: Record<string, string | undefined>): OddsRow | OddsRow[];
}

export type OddsRow = Record<string, string | number>;

export interface Ruleset<C extends Scenario = Scenario> {
  id: string;
  name: string;
  /** Who wrote the printed game, and where. */
  credit: string;
  /** Rises when the same orders and dice would be ruled differently. */
  version: number;
  /** Accepts its own output, so that a game can carry its scenario with every default filled in. */
  scenario: z.ZodType<C>;
  state: z.ZodType<State>;
  odds: OddsTable;
  workshop: Workshop<C>;
  campaign: CampaignRules<C>;
  referee(scenario: C): Referee;
}
