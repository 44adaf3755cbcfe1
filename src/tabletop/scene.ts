import type { Box, Point, Polygon } from "./geometry.ts";
import type { Grid } from "./grid.ts";

/** What to draw, in table coordinates. Rulesets write scenes; `render` paints them without knowing the game. */
export interface Scene {
  map: MapArt;
  title: string;
  /** "Turn 7 · Romans to play" */
  subtitle?: string;
  scores?: { caption: string; chips: Chip[] };
  /** The least that a close-up must show. Absent in an overview of the whole table. */
  crop?: Box;
  /** The outlines of buildings that have burnt down. */
  ruins?: Polygon[];
  rings: Ring[];
  arrows: Arrow[];
  tokens: Token[];
  labels: Label[];
  /** What is off the table, one group a side. */
  footer?: Tray[];
  /** A scale bar: one usual move. */
  ruler?: { length: number; text: string };
  alt: string;
}

/** A CSS hex colour. */
export type Colour = string;

/** The name of a file in `assets/icons`, without `.svg`. */
export type Icon = string;

/** The part of a scene that never changes during a game. */
export interface MapArt {
  /** Equal for equal maps, so that the painted ground can be shared between games. */
  key: string;
  /** `painted` is a model landscape; `tactical` is a dark command display. */
  style: "painted" | "tactical";
  /** Overrides the style's colour for open ground. */
  ground?: Colour;
  grid: Grid;
  /** Painted in order. */
  areas: Area[];
  lines: Line[];
  places: { name: string; at: Point }[];
}

export interface Area {
  kind: "woods" | "marsh" | "water" | "sand" | "field" | "pasture" | "yard" | "hill" | "building";
  outline: Polygon;
}

export interface Line {
  /** A wall has a tower at each of its points. */
  kind: "road" | "wall";
  points: Point[];
  width: number;
}

export type TokenShape = "circle" | "square" | "diamond" | "hexagon";

export interface Token {
  at: Point;
  /** Half the width of the base. */
  radius: number;
  /** `none` draws the icon alone in `fill`, beneath the other tokens: a fire, a wreck, the place of a loss. */
  shape: TokenShape | "none";
  fill: Colour;
  /** Of the text and the icon; white by default. */
  ink?: Colour;
  /** The outline; white by default. */
  rim?: Colour;
  text?: string;
  icon?: Icon;
  /**
   * A top-down model from `assets/models`, drawn in place of the base, with `currentColor` as `fill`.
   * It points east before it is turned to `facing`. `text` stays upright beside it, on a tag of the token's shape.
   */
  model?: string;
  /** Degrees clockwise from east. On a plain base, it is drawn as a pointer. */
  facing?: number;
  /** Small discs on the rim, clockwise from the top right. */
  badges?: Badge[];
  /** See-through: a place that a figure is leaving, or one that the enemy cannot see. */
  faded?: boolean;
}

export interface Badge {
  icon?: Icon;
  text?: string;
  fill: Colour;
  ink: Colour;
}

export interface Ring {
  at: Point;
  radius: number;
  colour: Colour;
  dashed?: boolean;
  filled?: boolean;
  /** Written on the circumference. */
  text?: string;
}

export interface Arrow {
  points: Point[];
  colour: Colour;
  /**
   * `move` is solid, `later` a faint dotted route for turns to come, `shot` dashed, `blocked` ends in a cross.
   * A `border` is dotted and has no head.
   */
  kind: "move" | "later" | "shot" | "blocked" | "border";
}

/** Words near a point. The renderer finds room for them, clear of tokens and of each other, earliest first. */
export interface Label {
  at: Point;
  text: string;
  /** Dark by default. */
  fill?: Colour;
}

export interface Chip {
  text: string;
  fill: Colour;
  shape?: TokenShape;
}

export interface Tray {
  title: string;
  chips: Chip[];
  note: string;
}

/** A hand of cards, face up. */
export interface Hand {
  cards: Card[];
  alt: string;
}

export interface Card {
  title: string;
  /** A large figure in place of the icon. */
  value?: string;
  icon?: Icon;
  note: string;
  fill: Colour;
  /** Raised and outlined: the draft plays it. */
  played: boolean;
}

/** Lines over a shared row of steps: scores by turn, or ratings by game. */
export interface Chart {
  title: string;
  /** What a step is: "Turn". */
  caption: string;
  /** The number of the first step; 1 by default. */
  first?: number;
  series: Series[];
  alt: string;
}

export interface Series {
  name: string;
  colour: Colour;
  /** Marks its points; a circle by default. */
  shape?: TokenShape;
  /** One for each step. */
  values: number[];
}
