import type { Scene } from "../tabletop/scene.ts";
import { paintChrome } from "./chrome.ts";
import { layTiles, prepareTiles } from "./ground/tiles.ts";
import { paintLabels, paintNames, placeLettering } from "./labels.ts";
import { type Layout, layOut } from "./layout.ts";
import { paintArrow, paintRing } from "./overlays.ts";
import type { Pen } from "./pen.ts";
import { type Format, makePicture, type Picture } from "./picture.ts";
import { paintRuin } from "./ruins.ts";
import { paintMarks, paintTokens, placeTokens } from "./tokens.ts";

export type { Picture };

/** Equal scenes give equal bytes. */
export async function renderScene(scene: Scene, options: { format?: Format } = {}): Promise<Picture> {
  const layout = layOut(scene);
  await prepareTiles(scene.map, layout);
  return makePicture(layout, scene.alt, (pen) => paintScene(pen, scene, layout), options.format);
}

/** Nothing is clipped to the window, which is slow: the chrome goes on last and covers what strays. */
export function paintScene(pen: Pen, scene: Scene, layout: Layout, layGround = layTiles): void {
  const tokens = placeTokens(scene.tokens, layout);
  const lettering = placeLettering(scene, tokens, layout);
  layGround(pen, scene.map, layout);
  pen.lineJoin = "round";
  for (const ruin of scene.ruins ?? []) paintRuin(pen, ruin, layout);
  for (const ring of scene.rings) paintRing(pen, ring, layout);
  paintMarks(pen, tokens, layout);
  for (const arrow of scene.arrows) paintArrow(pen, arrow, tokens, layout);
  paintNames(pen, lettering, layout);
  paintTokens(pen, tokens);
  paintLabels(pen, lettering);
  paintChrome(pen, scene, layout);
}
