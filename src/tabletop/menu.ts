/** One decision of a turn. */
export interface Prompt {
  /** The same for the same decision throughout a turn. At most 40 characters. */
  id: string;
  /** "Eric and 5 men". At most 100 characters. */
  title: string;
  /** Where it is found in a large force, widest formation first. */
  group?: string[];
  /** The draft does not settle it yet, and it deserves the player's attention. */
  needed: boolean;
  /**
   * Best first, at most 24, and never none. Worked out on demand, as most prompts are not looked at, and a ruleset may
   * stop once it has as many as are `wanted`.
   */
  choices(wanted?: number): Choice[];
  /** The start of an order that a grid square completes, such as "Eric to". */
  elsewhere?: string;
}

/** Each text is at most 100 characters, and no two choices of a prompt have the same order. */
export interface Choice {
  /** A line of order text, which the draft that the menu was made for accepts. */
  order: string;
  label: string;
  detail?: string;
  /** The draft already says this. At most one choice of a prompt. */
  chosen?: boolean;
}
