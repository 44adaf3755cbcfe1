import { boxAround } from "../../tabletop/geometry.ts";
import type { Arrow, Label, Scene } from "../../tabletop/scene.ts";
import type { Forecast } from "./forecast.ts";
import { rangeRings } from "./line-of-fire.ts";
import { blastRing, closeUp, onePerUnit, overview } from "./scenes.ts";
import { groupedBy } from "./squads.ts";
import { eventsOf, type Shot } from "./state.ts";
import { COLOURS, cropAround, heartOf, isLarge, WARNING } from "./tokens.ts";
import { spreadOf } from "./wording.ts";

/** "65%", or "3 × 50–80%" */
function chancesOf(volley: readonly Shot[]): string {
  const spread = spreadOf(volley.map(({ chance }) => chance));
  return `${volley.length > 1 ? `${volley.length} × ` : ""}${spread}%`;
}

export function previewScene(forecast: Forecast): Scene {
  const { field, plan, after, shots, replies, ordered } = forecast;
  const { battle, side, secrets } = field;
  const concerned = (id: number) => ordered.length === 0 || ordered.includes(battle.unit(id));
  const moves = eventsOf(plan.rehearsal.events, "moved");
  const latest = plan.orders.at(-1)?.slot;
  const points = [
    ...forecast.squads.flatMap(({ members }) => members.filter(({ id }) => concerned(id)).map(({ at }) => at)),
    ...moves.flatMap(({ id, path }) => (concerned(id) ? path : [])),
    ...shots.flatMap(({ firer, to }) => (concerned(firer) ? to : [])),
    // Fire support is shown when it is the latest thing ordered.
    ...(latest === "artillery" && plan.mission ? [plan.mission] : []),
    ...(latest === "airstrike" ? after.among(plan.strike).map(({ at }) => at) : []),
  ];
  const box = boxAround(points);
  // Until something is ordered, a commander needs the whole table.
  const close =
    !field.deploying &&
    (ordered.length > 0 || latest === "artillery" || latest === "airstrike") &&
    points.length > 0 &&
    box.right - box.left <= 800 &&
    box.bottom - box.top <= 600;
  const overall = isLarge(battle) ? onePerUnit(battle, shots, ({ firer }) => firer) : shots;
  const shown = close ? shots.filter(({ firer }) => concerned(firer)) : overall;
  const notes: Label[] = [...groupedBy(close ? shown : [], ({ target }) => target).values()].flatMap((volley) =>
    volley.slice(0, 1).map(({ to }) => ({
      at: to,
      text: chancesOf(volley),
    })),
  );
  const base = close
    ? closeUp(
        after,
        moves.filter(({ id }) => concerned(id)),
        "Your orders",
        cropAround(points),
        notes,
      )
    : { ...overview(after, moves), subtitle: "Your orders" };
  const zone = field.deploying ? battle.zones[side] : undefined;
  const arrows: Arrow[] = [
    ...onePerUnit(
      battle,
      plan.manoeuvres.marches.filter(({ id, later }) => later.length > 1 && (!close || concerned(id))),
      ({ id }) => id,
    ).map(({ later }): Arrow => ({ points: later, colour: COLOURS[side], kind: "later" })),
    ...shown.map(({ from, to }): Arrow => ({ points: [from, to], colour: WARNING, kind: "shot" })),
    ...(close ? replies.filter(({ target }) => concerned(target)) : []).map(
      ({ firer, from, to }): Arrow => ({ points: [from, to], colour: COLOURS[battle.unit(firer).side], kind: "shot" }),
    ),
    ...(zone
      ? [{ points: [...zone.outline, ...zone.outline.slice(0, 1)], colour: WARNING, kind: "border" as const }]
      : []),
  ];
  const lone = close && ordered.length === 1 ? forecast.squads.find(({ unit }) => unit === ordered[0]) : undefined;
  const rings = [
    ...(secrets.plotted ? [blastRing(battle, secrets.plotted, "lands now")] : []),
    ...(plan.mission ? [blastRing(battle, plan.mission, "lands next turn")] : []),
    ...(lone
      ? rangeRings(
          battle,
          heartOf({
            ...lone,
            members: lone.members.filter(({ id }) => battle.kind(id) === battle.kind(lone.chief.id)),
          }),
        )
      : []),
  ];
  const labels = [
    ...base.labels,
    ...(zone?.outline.slice(0, 1).map((at) => ({ at, text: "Deploy inside the dots" })) ?? []),
  ];
  return { ...base, labels, rings: [...base.rings, ...rings], arrows: [...base.arrows, ...arrows] };
}
