import type { CampaignMap, Site } from "../tabletop/campaign-map.ts";
import type { MapArt } from "../tabletop/scene.ts";
import { SIDES } from "../tabletop/sides.ts";
import { pointAt, regionOf } from "../tabletop/terrain.ts";
import { counted, listed } from "../tabletop/words.ts";
import type { Course } from "./campaign.ts";
import { titleOf, verdictOn } from "./chronicle.ts";
import { type Battle, MAP_SIZE } from "./file.ts";
import { pointsOf, winnerOf } from "./standing.ts";
import { type Theatre, theatreOf } from "./theatre.ts";

/** Pixels to a unit of the map. */
const SCALE = 10;
const DRAWN = "#77736b";

function artOf({ file, rules }: Theatre): MapArt {
  return {
    key: JSON.stringify([rules.style, file.map]),
    style: rules.style,
    grid: { width: MAP_SIZE.width * SCALE, height: MAP_SIZE.height * SCALE, square: 5 * SCALE },
    areas: file.map.map(({ kind, ...footprint }) => ({
      kind,
      outline: regionOf(footprint, kind === "field" ? "oblong" : "oval", SCALE).outline,
    })),
    lines: [],
    places: [],
  };
}

function siteOf(campaign: Course, { scenario: { id, name }, at, heldBy }: Battle): Site {
  const theatre = theatreOf(campaign);
  const { rules } = theatre;
  const results = campaign.stages.flatMap((stage, index) =>
    stage.phase === "fought" && stage.battle === id ? { winner: winnerOf(stage), text: String(index + 1) } : [],
  );
  const holder = results.findLast(({ winner }) => winner !== null)?.winner ?? theatre.sideCalled(heldBy);
  const latest = campaign.ending ? undefined : campaign.stages.at(-1);
  const mayBeNext = latest?.phase === "camp" && latest.options.includes(id);
  return {
    name,
    at: pointAt(at, SCALE),
    holder: holder === undefined ? undefined : rules.liveries[holder],
    action: latest?.phase === "battle" && latest.battle === id ? "now" : mayBeNext ? "next" : undefined,
    results: results.map(({ winner, text }) => ({
      text,
      ...(winner === null ? { fill: DRAWN, shape: "hexagon" } : rules.liveries[winner]),
    })),
  };
}

export function mapOf(campaign: Course): CampaignMap {
  const theatre = theatreOf(campaign);
  const { file, stages, ending } = campaign;
  const points = pointsOf(campaign);
  const latest = stages.at(-1);
  const scores = SIDES.map((side) => ({
    text: `${theatre.sides[side]} ${points[side]}`,
    ...theatre.rules.liveries[side],
  }));
  const sites = file.battles.map((battle) => siteOf(campaign, battle));
  const ahead = sites.filter(({ action }) => action === "next").map(({ name }) => name);
  const told = stages.map((stage) => `${titleOf(campaign, stage)}. ${verdictOn(campaign, stage)}`);
  const going =
    latest && `${latest.phase === "camp" ? "Before battle" : "Battle"} ${stages.length} of ${file.stakes.length}`;
  return {
    map: artOf(theatre),
    title: file.name,
    subtitle: ending?.reason ?? going ?? `Up to ${counted(file.stakes.length, "battle")}`,
    scores,
    sites,
    trail: stages.flatMap(({ battle, phase, tables }) =>
      battle !== null && phase !== "skipped" && tables.length > 0 ? pointAt(theatre.battle(battle).at, SCALE) : [],
    ),
    alt: [
      `The map of ${file.name}: ${listed(scores.map(({ text }) => text))}.`,
      ...told,
      ...(ahead.length > 0 ? [`Next: ${listed(ahead, "or")}.`] : []),
    ].join(" "),
  };
}
