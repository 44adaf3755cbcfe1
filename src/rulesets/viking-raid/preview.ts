import { meanBy, partition, sum } from "es-toolkit";
import { without } from "../../tabletop/decks.ts";
import { boxAround, lengthOf, point } from "../../tabletop/geometry.ts";
import { makeSquare } from "../../tabletop/grid.ts";
import type { Preview } from "../../tabletop/ruleset.ts";
import type { Arrow, Card, Hand, Label, Scene } from "../../tabletop/scene.ts";
import { enemyOf } from "../../tabletop/sides.ts";
import { counted, listed, percent, sentence } from "../../tabletop/words.ts";
import { stepsInWords } from "./band-menu.ts";
import { bootyAboard, escortedBy, pointsFor } from "./booty.ts";
import { shipInWords } from "./describe.ts";
import { called, figureOf, figuresOf, forceOf, idsOf, onTable } from "./figures.ts";
import { commandedBy, straysOf } from "./leaders.ts";
import { inches, makeInches, ROMANS, VIKINGS } from "./measures.ts";
import { duelOdds, multiplier, pairDuels } from "./melee.ts";
import { obstaclesIn, STOP_CHANCE } from "./moving.ts";
import type { RaidPlan } from "./plan.ts";
import { rallyCost } from "./rally.ts";
import { bootyLines, partyName } from "./report.ts";
import { closeUp, MARGIN, overview } from "./scenes.ts";
import { score } from "./score.ts";
import { beached, canSail, manoeuvre } from "./ship.ts";
import { lineOfShot, shotChances } from "./shooting.ts";
import type { Field, Figure } from "./state.ts";
import { COLOURS, helmetOf, INK } from "./tokens.ts";
import { activated, aimOf, fireTriesOf, rehearse } from "./turn.ts";
import type { OwnView } from "./view.ts";

export function secrets(view: OwnView): string[] {
  const { leaders, mass } = view.own;
  const names = figuresOf(view, leaders).map((leader) =>
    leader.place === "rally" ? `${leader.name} (routed)` : leader.name,
  );
  const values = mass.length > 1 ? ` (${mass.join(" + ")})` : "";
  const points = `${counted(mass.length, "card")}, enough for ${counted(sum(mass), "figure")}${values}`;
  return [`Leader cards: ${names.join(", ") || "none"}`, `Mass Movement: ${mass.length > 0 ? points : "no cards"}`];
}

function handOf(view: OwnView, { activation }: RaidPlan): Hand {
  const cardsOf = (hand: number[], played: number[], card: (value: number) => Omit<Card, "played">) =>
    hand.map((value, index) => ({
      ...card(value),
      played:
        without(
          played,
          hand.slice(0, index + 1).filter((each) => each === value),
        ) !== undefined,
    }));
  const leaders = cardsOf(view.own.leaders, activation.leaders, (id) => {
    const leader = figureOf(view, id);
    const men = onTable(leader) ? commandedBy(view, leader).length : view.table.bands.get(id)?.length;
    const note = leader.place === "rally" ? "routed" : counted(men ?? 0, "man", "men");
    return { title: leader.name, icon: helmetOf(view, leader), note, fill: COLOURS[view.eye] };
  });
  const mass = cardsOf(view.own.mass, activation.mass, (value) => ({
    title: "Mass Movement",
    value: String(value),
    note: value === 1 ? "figure" : "figures",
    fill: "#6b5a36",
  }));
  return { cards: [...leaders, ...mass], alt: `Your hand. ${secrets(view).join(". ")}.` };
}

export function preview(view: OwnView, plan: RaidPlan): Preview {
  const { field, march, events } = rehearse(view, plan);
  const hand = handOf(view, plan);
  if (view.turn === 0 && view.eye === VIKINGS) {
    const lines = ["Commit to land as pictured, or first move a band with its menu."];
    return { lines, hand, scene: { ...overview({ ...view, ...field }, []), title: "Your deployment" } };
  }

  const shots = activated(field, plan).flatMap((archer) => {
    const { target, barred } = archer.role === "archer" ? aimOf(field, plan, march, archer) : {};
    return target && !barred ? [{ archer, target, ...shotChances(field, target) }] : [];
  });
  const duels = pairDuels(field).map((duel) => {
    const [mine, theirs] = [view.eye, enemyOf(view.eye)].map(
      (side) => multiplier(field, duel, side, march.clambered).value,
    );
    return {
      own: duel.fighters[view.eye],
      foe: duel.fighters[enemyOf(view.eye)],
      win: duelOdds(mine ?? 1, theirs ?? 1).win / 100,
    };
  });
  const rallied = plan.rallies.flatMap(({ figures }) => figuresOf(view, figures));
  const { line: shipLine, confirm: sailing } = shipOutlook(field, plan);
  const lines = [
    ...cardsLine(view, plan),
    ...moveLines(view, field, plan),
    ...bootyLines(field, events),
    ...shots.map(
      ({ archer, target, hits, cover }) =>
        `Archer ${archer.name} shoots at ${called(field, target)}${cover ? " in cover" : ""}: ${hits}% to hit.`,
    ),
    ...(duels.length > 6
      ? [`${duels.length} duels, each about ${percent(meanBy(duels, ({ win }) => win))} to win.`]
      : duels.length > 0
        ? [
            `Chance to win ${duels.length > 1 ? "each" : "the"} duel: ${duels.map(({ own, foe, win }) => `${own.name} v ${foe.name} (${percent(win)})`).join(", ")}.`,
          ]
        : []),
    ...fireTriesOf(field, plan).map(
      ({ figure, building }) =>
        `${called(field, figure)} tries to ${view.eye === VIKINGS ? "burn" : "save"} the ${building.name}: ${view.table.house.fireChance}%.`,
    ),
    ...plan.rallies.map(
      ({ leader, figures, plusRouted }) =>
        `${figureOf(view, leader).name} rallies ${[called(view, ...figuresOf(view, figures)), plusRouted && "any routed this turn"].filter(Boolean).join(", and ")}.`,
    ),
    ...(rallied.length > 0 ? [`Rallying costs ${rallyCost(view, rallied)} VP.`] : []),
    ...shipLine,
  ];

  const arrows: Arrow[] = [
    ...plan.moves.flatMap(({ figure, leader, later }): Arrow[] =>
      later.length > 0 && (leader ?? figure) === figure
        ? [{ points: later, colour: COLOURS[view.eye], kind: "later" }]
        : [],
    ),
    ...shots.map(
      ({ archer, target }): Arrow => ({ points: lineOfShot(field, archer, target), colour: INK, kind: "shot" }),
    ),
  ];
  const notes: Label[] = duels.flatMap(({ own, win }) =>
    own.place === "deck" || duels.length > 8 ? [] : { at: own.at, text: percent(win) },
  );
  const concerned = [
    ...activated(field, plan).flatMap(({ id, at, place }) => [
      figureOf(view, id).at,
      place === "deck" ? point(at.x, at.y + MARGIN) : at,
    ]),
    ...shots.map(({ target }) => target.at),
  ];
  const base: Scene =
    concerned.length > 0
      ? closeUp(field, events, "If you commit", boxAround(concerned, MARGIN + inches(1)), notes)
      : overview(view, []);
  const idle =
    plan.moves.length + shots.length + plan.rallies.length + events.length + fireTriesOf(field, plan).length === 0;
  const rowing = plan.course && field.ship && manoeuvre(field, field.ship, plan.course);
  const empty = idle && !rowing && duels.length === 0 ? "Nobody moves or shoots this turn. Commit anyway?" : undefined;
  const confirm =
    sailing ?? (plan.draft.length === 0 ? "You have given no orders, so this is a pass. Commit anyway?" : empty);
  return { lines, hand, scene: { ...base, arrows: [...base.arrows, ...arrows] }, ...(confirm && { confirm }) };
}

/** Says which cards Skald chose, where the orders do not. */
function cardsLine(view: OwnView, { draft, activation: { leaders, mass, figures } }: RaidPlan): string[] {
  const names = figuresOf(view, leaders).map(({ name }) => name);
  if (names.length > 0) return draft.includes(`cards ${names.join(" ")}`) ? [] : [`You play ${listed(names)}.`];
  const lost = sum(mass) - figures.size;
  return mass.length > 0
    ? [`You play Mass Movement ${mass.join(" + ")}${lost > 0 ? `, which could move ${lost} more` : ""}.`]
    : [];
}

function moveLines(view: OwnView, field: Field, plan: RaidPlan): string[] {
  const lines = plan.parties.map(({ leader, members, steps, carriedOn }) => {
    const moves = plan.moves.filter(({ figure }) => members.some(({ id }) => id === figure));
    const who = partyName(view, leader?.id ?? null, idsOf(members));
    const s = members.length === 1 ? "s" : "";
    const goal = carriedOn
      ? `, carrying on ${steps[0]?.verb === "to" ? "" : "to "}${stepsInWords(view, steps.slice(0, 1))}`
      : "";
    const lead =
      moves.find(({ figure, boards }) => figure === leader?.id && !boards) ??
      moves.find(({ boards }) => !boards) ??
      moves[0];
    const end = lead?.path.at(-1);
    if (!lead || !end) return `${who} stay${s} put.`;
    const boarders = moves.flatMap(({ boards, figure }) => (boards ? figure : []));
    const boarding = boarders.length;
    if (boarding === moves.length)
      return `${partyName(view, leader?.id ?? null, boarders)} board${boarding === 1 ? "s" : ""} the ship.`;
    const aboard = boarding > 0 ? `; ${boarding} board${boarding === 1 ? "s" : ""} the ship` : "";
    return `${who} move${s} ${makeInches(lengthOf(lead.path))} to ${makeSquare(view.table.grid, end)}${goal}${aboard}.`;
  });
  const risks = new Map<string, Figure[]>();
  for (const move of plan.moves) {
    for (const { name } of obstaclesIn(view, move))
      risks.set(name, [...(risks.get(name) ?? []), figureOf(view, move.figure)]);
  }
  const strayed = idsOf(straysOf(view, view.eye));
  const left = straysOf(field, view.eye).filter(
    ({ id }) => !strayed.includes(id) && figureOf(field, id).place === "ashore",
  );
  return [
    ...lines,
    ...[...risks].map(
      ([obstacle, tested]) =>
        `The ${obstacle} may stop ${called(view, ...tested)}: ${STOP_CHANCE}%${tested.length > 1 ? " each" : ""}.`,
    ),
    ...(left.length > 0 ? [`${called(view, ...left)} will be outside every Leader's zone.`] : []),
  ];
}

/** "Sven and Viking 1", or of a crowd, "Bjorn, Odin and 10 men". */
function headCount(field: Field, figures: readonly Figure[]): string {
  const [leaders, men] = partition(figures, ({ role }) => role === "leader");
  if (men.length <= 1) return called(field, ...figures);
  return listed([...leaders.map(({ name }) => name), counted(men.length, "man", "men")]);
}

/** What the ship will do, and the warning if it is about to go. */
function shipOutlook(field: Field, { side, course }: RaidPlan): { line: string[]; confirm?: string } {
  const ship = beached(field);
  const { house, forces, grid, ground } = field.table;
  if (side !== VIKINGS || field.ship?.sailed) return { line: [] };
  if (!ship) return { line: [shipInWords(field)] };
  const boarders = forceOf(field, ROMANS, "deck").length > 0;
  const tide = house.tideTurn - field.turn;
  if (tide <= 0 || course?.verb === "sail") {
    const ashore = forceOf(field, VIKINGS, "ashore");
    const held = pointsFor(
      field,
      ashore.flatMap((figure) => escortedBy(field, figure)),
    );
    const left =
      ashore.length > 0 ? `${headCount(field, ashore)}${held > 0 ? `, and ${held} VP of booty` : ""}` : "nobody";
    const [vikings, romans] = score(field);
    const going = tide <= 0 ? "the tide takes the ship out" : "the ship sails";
    const hindered =
      boarders && tide > 0 && !canSail(field)
        ? ` It needs twice as many aboard as the ${forces[ROMANS].name} after the melee.`
        : "";
    const line = `${sentence(going)} with ${pointsFor(field, bootyAboard(field))} VP, leaving behind ${left}.${hindered}`;
    const stand =
      ashore.length > 0
        ? `, and the ${forces[ROMANS].name} get ${house.lastStandValue} VP more for each man they catch`
        : "";
    return {
      line: [line],
      confirm: `${line} That makes it ${forces[VIKINGS].name} ${vikings}, ${forces[ROMANS].name} ${romans}${stand}.`,
    };
  }
  const move = course && manoeuvre(field, ship, course);
  const rowing = !move
    ? []
    : boarders
      ? [`The ship cannot move unless the ${forces[ROMANS].name} are driven off it.`]
      : move === "reverse"
        ? ["The ship spends the turn turning about."]
        : [`The ship rows to ${makeSquare(grid, point(move.to, ground.waterline))}.`];
  return {
    line: [
      ...rowing,
      ...(tide <= 3 ? [`The tide takes the ship out in ${counted(tide, "turn")}, on turn ${house.tideTurn}.`] : []),
    ],
  };
}
