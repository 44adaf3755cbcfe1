import type { Point } from "../../tabletop/geometry.ts";
import { BLACK, mix, translucent } from "../colours.ts";
import { fill, polar, stroke, TURN, traceCircle, traceLines, tracePolygon } from "../pen.ts";
import { ORIGIN, sprite, stamp } from "../sprites.ts";
import { fillDappled, hatching, inside, type Land, nearLine, type Patch, type Spot, scatter } from "./land.ts";
import { hash, noise } from "./noise.ts";
import { edgesOf, paced, ragged, shrunk } from "./outlines.ts";

const SHADE = "#17300f";

function tufts({ pen, pace }: Land, spots: Spot[], height: number, colour: string): void {
  for (const spot of spots) {
    const variant = Math.floor(spot.luck * 997) % 4;
    const side = (height * 2 + 2) * pace;
    const image = sprite(["tuft", height, colour, variant], side, side, (own) => {
      const blades = [-1.5, -0.5, 0.5, 1.5].map((lean, blade) => {
        const root = { x: lean * pace * 0.5, y: 0 };
        return [root, polar(root, -TURN / 4 + lean * 0.3, height * pace * (0.55 + hash(blade, variant, 0) * 0.45))];
      });
      traceLines(own, ...blades);
      own.lineCap = "round";
      stroke(own, colour, pace * 0.42);
    });
    stamp(pen, image, spot);
  }
}

export function paintGrass(land: Land): void {
  const { pen, view, pace } = land;
  pen.beginPath();
  pen.rect(view.left, view.top, view.right - view.left, view.bottom - view.top);
  fillDappled(land, 0.34, 2.6);
  fillDappled(land, 0.12);
  const spots = scatter(land, 11);
  const lush = ({ x, y, luck }: Spot) => luck < noise(x / pace / 70, y / pace / 70, 5) * 0.6 + 0.22;
  tufts(land, spots.filter(lush), 3, translucent(SHADE, 0.24));
  for (const spot of spots.filter(({ luck }) => luck > 0.975)) {
    for (const petal of [0, 1, 2]) {
      traceCircle(pen, polar(spot, petal * 2.2 + spot.luck * 900, pace * (1 + petal)), pace * 0.55);
      fill(pen, translucent("#fffbd8", 0.7));
    }
  }
}

export function paintWoodFloor({ pen, pace }: Land, { outline }: Patch): void {
  tracePolygon(pen, outline);
  stroke(pen, translucent("#4c7238", 0.25), pace * 5);
  fill(pen, "#5a7f41");
}

const LEAVES = ["#4f8a43", "#5d9647", "#457e45", "#6c9d48", "#548f50", "#86a447"];

function treeSprite(pace: number, variant: number) {
  const radius = pace * (6.4 + hash(variant, 0, 7) * 2.8);
  const leaf = LEAVES[variant % LEAVES.length] ?? SHADE;
  return sprite(["tree", variant], radius * 3.2, radius * 3.2, (pen) => {
    const crown = (middle: Point, size: number, colour: string, salt: number) => {
      traceCircle(pen, middle, size * 0.7);
      for (let lobe = 0; lobe < 8; lobe++) {
        const { x, y } = polar(middle, ((lobe + hash(lobe, variant, salt) * 0.7) * TURN) / 8, size * 0.66);
        pen.moveTo(x, y);
        pen.arc(x, y, size * (0.27 + hash(lobe, variant, salt + 1) * 0.14), 0, TURN);
      }
      fill(pen, colour);
    };
    const sunward = (share: number) => polar(ORIGIN, TURN * 0.625, radius * share);
    crown(sunward(-0.42), radius, translucent(SHADE, 0.34), 0);
    crown(ORIGIN, radius, mix(leaf, SHADE, 0.42), 0);
    crown(sunward(0.12), radius * 0.84, leaf, 2);
    crown(sunward(0.27), radius * 0.55, mix(leaf, "#e3ef8f", 0.2), 4);
    crown(sunward(0.42), radius * 0.26, mix(leaf, "#e3ef8f", 0.4), 6);
  });
}

export function paintTrees(land: Land, wood: Patch): void {
  const { pen, pace, patches } = land;
  const clearings = patches.filter(
    ({ kind, salt }) => kind === "building" || (kind !== "woods" && kind !== "hill" && salt > wood.salt),
  );
  for (const spot of scatter(land, 11, wood, 0.7)) {
    if (nearLine(land, spot, pace * 4) || clearings.some(({ region }) => region.distanceTo(spot) < pace * 5)) continue;
    stamp(pen, treeSprite(pace, Math.floor(spot.luck * 12)), spot);
  }
}

export function paintMarsh(land: Land, marsh: Patch): void {
  const { pen, pace } = land;
  tracePolygon(pen, marsh.outline);
  stroke(pen, translucent("#6c8558", 0.35), pace * 4);
  fill(pen, "#7d9668");
  fillDappled(land, 0.4);
  inside(land, marsh.outline, () => {
    const pools = scatter(land, 13, marsh).filter(({ luck }) => luck < 0.62);
    for (const [colour, margin] of [
      ["#5c7654", 1],
      ["#8fbab4", 0],
    ] as const) {
      pen.beginPath();
      for (const { x, y, luck } of pools) {
        pen.moveTo(x, y);
        pen.ellipse(
          x,
          y - margin * pace * 0.3,
          pace * (5 + luck * 9 + margin),
          pace * (2.2 + luck * 3.4 + margin),
          0,
          0,
          TURN,
        );
      }
      fill(pen, colour);
    }
  });
  const reeds = scatter(land, 7.5, marsh).filter(({ luck }) => luck > 0.4);
  tufts(land, reeds, 6.5, "#3f5a2c");
  for (const { x, y } of reeds.filter(({ luck }) => luck > 0.72)) {
    traceLines(
      pen,
      [5, 6.6].map((up) => ({ x: x + pace * up * 0.16, y: y - pace * up })),
    );
    stroke(pen, "#6a4423", pace);
  }
}

export function paintHill(land: Land, { outline, region, salt }: Patch): void {
  const { pen, pace } = land;
  for (const [level, share] of [1, 0.72, 0.42].entries()) {
    const terrace = ragged(shrunk(outline, region.middle, share), pace, level * 1.5, salt + level);
    for (const drop of [5, 3.4, 1.8]) {
      tracePolygon(
        pen,
        terrace.map(({ x, y }) => ({ x: x + pace * drop * 0.7, y: y + pace * drop })),
      );
      fill(pen, translucent("#3b4416", 0.11));
    }
    tracePolygon(pen, terrace);
    stroke(pen, translucent("#5d5f26", 0.35), pace);
    fill(pen, mix("#b2bb72", "#dbd598", level / 2.4));
    fillDappled(land, 0.2);
  }
}

const CROPS = ["#dcc067", "#c9b35e", "#d8c77c"];

export function paintField(land: Land, { outline, salt }: Patch): void {
  const { pen, pace, view } = land;
  tracePolygon(pen, outline);
  stroke(pen, "#8e7a45", pace * 2.4);
  fill(pen, CROPS[salt % CROPS.length] ?? BLACK);
  fillDappled(land, 0.25);
  inside(land, outline, () => {
    traceLines(pen, ...hatching(view, pace * 4.5, salt % 2 ? 0.12 : -0.08));
    stroke(pen, translucent("#7a5d22", 0.36), pace * 1.4);
  });
}

export function paintPasture(land: Land, pasture: Patch): void {
  const { pen, pace } = land;
  const { outline } = pasture;
  tracePolygon(pen, outline);
  fill(pen, translucent("#c6e283", 0.5));
  tracePolygon(
    pen,
    outline.map(({ x, y }) => ({ x: x + pace, y: y + pace * 1.3 })),
  );
  stroke(pen, translucent(SHADE, 0.22), pace * 1.4);
  tracePolygon(pen, outline);
  stroke(pen, "#8a6337", pace * 1.2);
  for (const post of paced(edgesOf(outline), pace * 9)) {
    traceCircle(pen, post, pace * 1.25);
    fill(pen, "#b48a52");
    stroke(pen, "#55391b", pace * 0.6);
  }
}
