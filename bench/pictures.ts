import { createCanvas } from "canvas";
import { median } from "es-toolkit";
import { findScenario, refereeFor } from "../dist/src/matches/scenarios.js";
import { PLAYERS } from "../dist/src/opponent/players.js";
import { selfPlay } from "../dist/src/opponent/self-play.js";
import { groundPainter } from "../dist/src/render/ground/ground.js";
import { layOut } from "../dist/src/render/layout.js";
import { paintScene } from "../dist/src/render/scene.js";
import { forgetSprites, resize } from "../dist/src/render/sprites.js";

/** Every picture of one self-played game, turn by turn. */
export function picturesOf(scenario, seed: string) {
  const referee = refereeFor(scenario);
  return Array.from(selfPlay(referee, [PLAYERS.recruit, PLAYERS.recruit], seed), (turn) => {
    const view = referee.view(turn.state, "public");
    const seen = referee.witness(turn.events, "public");
    return {
      overview: referee.overview(view, [seen]),
      closeUps: referee.closeUps(view, seen).slice(0, 2),
      preview: referee.preview(referee.view(turn.before, turn.side), turn.plan),
    };
  });
}

/** The same painting code with nothing kept: a new canvas, the ground in one pass, and canvas's default PNG. */
export function plainRedraw(scene) {
  forgetSprites();
  const layout = layOut(scene);
  const canvas = createCanvas(layout.width, layout.height);
  paintScene(canvas.getContext("2d"), scene, layout, (pen, map, { window, corner, scale }) => {
    pen.save();
    pen.translate(corner.x, corner.y);
    groundPainter(map, scale)(pen, {
      left: 0,
      top: 0,
      right: window.right - corner.x,
      bottom: window.bottom - corner.y,
    });
    pen.restore();
  });
  canvas.toBuffer();
  resize(canvas, 0, 0);
}

/** The milliseconds that the speed targets are shares of: a plain redraw of the Viking Raid's overview in mid-game. */
export function baseline(): number {
  const times = picturesOf(findScenario("viking-raid"), "baseline")
    .slice(8, 13)
    .map(({ overview }) => {
      const start = performance.now();
      plainRedraw(overview);
      return performance.now() - start;
    });
  return median(times);
}
