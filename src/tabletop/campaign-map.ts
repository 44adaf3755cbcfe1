import type { Point } from "./geometry.ts";
import type { Chip, Colour, MapArt, TokenShape } from "./scene.ts";

export interface Livery {
  fill: Colour;
  shape: TokenShape;
}

/** Where a battle can be fought. */
export interface Site {
  name: string;
  at: Point;
  /** Whoever last won there. On a `tactical` map, the ground nearest to it is theirs too. */
  holder: Livery | undefined;
  /** `now` is being fought over; `next` may be. */
  action: "now" | "next" | undefined;
  /** The stages that were fought there, in their winners' colours. */
  results: Chip[];
}

/** A campaign at a glance. */
export interface CampaignMap {
  map: MapArt;
  title: string;
  subtitle: string;
  scores: Chip[];
  sites: Site[];
  /** From each battle to the next. */
  trail: Point[];
  alt: string;
}
