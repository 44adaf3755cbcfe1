import { along, cornersOf, point } from "../../src/tabletop/geometry.ts";
import type { Area, Hand, MapArt, Scene, Token } from "../../src/tabletop/scene.ts";
import { regionOf } from "../../src/tabletop/terrain.ts";

export const BLUE = "#1f5fb0";
export const RED = "#b8301f";

const path = (...numbers: number[]) => numbers.flatMap((x, i) => (i % 2 ? [] : [point(x, numbers[i + 1])]));
const oval = (kind: Area["kind"], x, y, width, height): Area => ({
  kind,
  outline: regionOf({ at: [x, y], size: [width, height] }, "oval", 1).outline,
});
const oblong = (kind: Area["kind"], left, top, right, bottom): Area => ({
  kind,
  outline: cornersOf({ left, top, right, bottom }),
});

export const SHORE: MapArt = {
  key: "shore",
  style: "painted",
  grid: { width: 1000, height: 600, square: 40 },
  areas: [
    oblong("sand", 0, 480, 1000, 530),
    oblong("water", 0, 520, 1000, 600),
    oval("woods", 120, 100, 180, 120),
    oval("woods", 330, 390, 110, 90),
    oval("hill", 840, 110, 220, 140),
    oval("marsh", 880, 400, 150, 90),
    oval("water", 60, 250, 80, 50),
    oblong("field", 590, 390, 700, 450),
    oblong("pasture", 720, 210, 830, 290),
    oblong("yard", 380, 20, 620, 140),
    oblong("building", 150, 200, 210, 240),
    oblong("building", 440, 330, 480, 360),
    oblong("building", 700, 310, 730, 355),
  ],
  lines: [
    { kind: "road", width: 16, points: path(500, 130, 495, 260, 510, 380, 470, 490) },
    { kind: "road", width: 16, points: path(495, 260, 360, 220, 220, 250, 140, 340) },
    { kind: "road", width: 16, points: path(495, 260, 620, 280, 690, 330) },
    { kind: "wall", width: 7, points: path(475, 140, 380, 140, 380, 20, 620, 20, 620, 140, 525, 140) },
  ],
  places: [
    { name: "Villa", at: point(180, 188) },
    { name: "Mill", at: point(460, 318) },
    { name: "Garrison", at: point(500, 40) },
    { name: "Pasture", at: point(775, 250) },
  ],
};

export const BASIN: MapArt = {
  key: "basin",
  style: "tactical",
  grid: { width: 1200, height: 900, square: 100 },
  areas: [
    oval("hill", 300, 220, 320, 200),
    oval("woods", 850, 250, 280, 200),
    oval("woods", 330, 680, 240, 160),
    oval("marsh", 950, 620, 200, 120),
    oblong("water", 0, 840, 1200, 900),
    oblong("field", 700, 660, 820, 780),
    oblong("building", 510, 360, 570, 410),
    oblong("building", 650, 500, 740, 550),
  ],
  lines: [
    { kind: "road", width: 30, points: path(0, 480, 300, 440, 600, 450, 900, 430, 1200, 470) },
    { kind: "road", width: 30, points: path(620, 0, 600, 450, 560, 840) },
  ],
  places: [{ name: "Hill 204", at: point(300, 220) }],
};

export function bare(map: MapArt, rest: Partial<Scene> = {}): Scene {
  return { map, title: "A table", rings: [], arrows: [], tokens: [], labels: [], alt: "A table", ...rest };
}

export function skirmish(): Scene {
  const scene = bare(SHORE, {
    title: "The Raid",
    subtitle: "Turn 7 · Romans to play",
    scores: {
      caption: "if the ship sailed now",
      chips: [
        { text: "Vikings 7", fill: BLUE, shape: "circle" },
        { text: "Romans 24", fill: RED, shape: "square" },
      ],
    },
    footer: [
      {
        title: "Viking Rally Zone",
        chips: [
          { text: "4", fill: BLUE, shape: "circle" },
          { text: "Sven", fill: BLUE },
        ],
        note: "2 Mass Movement cards",
      },
      { title: "Roman Rally Zone", chips: [{ text: "29", fill: RED, shape: "square" }], note: "5 Mass Movement cards" },
    ],
    ruler: { length: 80, text: "8″ move" },
  });
  const leaders = path(
    130,
    410,
    275,
    290,
    480,
    420,
    740,
    400,
    870,
    490,
    310,
    215,
    440,
    80,
    560,
    80,
    500,
    210,
    660,
    200,
  );
  for (const [index, at] of leaders.entries()) {
    const look = index < 5 ? ({ shape: "circle", fill: BLUE } as const) : ({ shape: "square", fill: RED } as const);
    scene.tokens.push({ ...look, at, radius: 10, rim: "#f5c451", icon: index < 5 ? "viking-helmet" : "roman-helmet" });
    scene.rings.push({ at, radius: 50, colour: look.fill, filled: true, dashed: index >= 5 });
    scene.labels.push({
      at,
      text: ["Odin", "Eric · 2 wounds", "Bjorn", "Rolf", "Sven"][index] ?? "Marcus",
      fill: look.fill,
    });
    for (let man = 0; man < 5; man++) {
      const to = along(at, man * 72 + index * 31, 30);
      const badges = man === 4 ? [{ icon: "bow", fill: "#f7eed9", ink: "#1f1b17" }] : [];
      scene.tokens.push({ ...look, at: to, radius: 10, text: String(index * 5 + man + 1), badges });
      if (index === 1) scene.arrows.push({ kind: "move", colour: BLUE, points: [along(to, 110, 75), to] });
    }
  }
  const booty = { radius: 8, shape: "circle", fill: "#f7eed9", ink: "#1f1b17", rim: "#1f1b17" } as const;
  scene.tokens.push(
    { at: point(360, 550), radius: 50, shape: "none", fill: BLUE, model: "longship", facing: 180 },
    { at: point(460, 343), radius: 14, shape: "none", fill: "#f2600c", icon: "fire" },
    { at: point(350, 280), radius: 8, shape: "none", fill: RED, icon: "skull" },
    { ...booty, at: point(222, 262), icon: "crown" },
    { ...booty, at: point(200, 262), icon: "slave" },
    { ...booty, at: point(775, 250), icon: "cow" },
  );
  scene.arrows.push({ kind: "shot", colour: RED, points: path(470, 212, 304, 296) });
  scene.labels.push(
    { at: point(360, 550), text: "Ship · 8 VP aboard", fill: BLUE },
    { at: point(350, 280), text: "8 kills 28 · 45 v 10" },
  );
  return scene;
}

export function tankBattle(): Scene {
  const models = [
    "fortress-tank",
    "heavy-tank",
    "medium-tank",
    "light-tank",
    "medium-apc",
    "light-apc",
    "truck",
    "power-armour",
    "infantry",
  ];
  const tokens = models.flatMap((model, index): Token[] => {
    const [x, y] = [(index % 3) * 70, Math.floor(index / 3) * 70];
    const badges =
      index % 4 ? [] : [{ icon: ["eye", "shield", "broken-track"][index / 4], fill: "#ffd75e", ink: "#050a10" }];
    return [
      {
        at: point(330 + x, 380 + y),
        radius: 22,
        shape: "circle",
        fill: "#35b6f2",
        model,
        facing: 350,
        text: `${index + 1}`,
        badges,
      },
      {
        at: point(660 + x, 300 + y),
        radius: 22,
        shape: "diamond",
        fill: "#ff7a45",
        model,
        facing: 160,
        text: `${index + 21}`,
      },
    ];
  });
  return bare(BASIN, {
    title: "Crossroads",
    subtitle: "Turn 3 of 8",
    tokens,
    rings: [{ at: point(470, 380), radius: 300, colour: "#35b6f2", dashed: true, text: "300 · 50%" }],
    arrows: [
      { kind: "shot", colour: "#ffd75e", points: path(470, 380, 660, 300) },
      { kind: "blocked", colour: "#ff5566", points: path(470, 450, 650, 520) },
      { kind: "later", colour: "#35b6f2", points: path(470, 520, 560, 600, 700, 620) },
    ],
    labels: [{ at: point(660, 300), text: "50% · destroys" }],
    ruler: { length: 200, text: "200 mm" },
  });
}

export const HAND: Hand = {
  alt: "Five cards",
  cards: [
    { title: "Eric", icon: "viking-helmet", note: "5 men in his zone", fill: BLUE, played: true },
    { title: "Bjorn", icon: "viking-helmet", note: "3 men", fill: BLUE, played: true },
    { title: "Rolf", icon: "flag", note: "Routed", fill: BLUE, played: false },
    { title: "Mass Move", value: "3", note: "Any 3 figures, anywhere", fill: "#7a5a22", played: false },
    { title: "Mass Move", value: "2", note: "Any 2 figures", fill: "#7a5a22", played: false },
  ],
};
