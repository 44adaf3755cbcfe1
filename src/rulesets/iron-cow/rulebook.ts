import type { Topic } from "../../tabletop/ruleset.ts";
import { SIDES } from "../../tabletop/sides.ts";
import { counted, listed, sentence } from "../../tabletop/words.ts";
import type { Battle } from "./battle.ts";
import { BASE, type ElementType, PRINTED_TYPES } from "./chart.ts";

type Rule = Topic["rules"][number];

const printed = (text: string): Rule => ({ text, house: false });
const ours = (text: string): Rule => ({ text, house: true });

function chartRow({ name, speed, bands, armour }: ElementType): string {
  const fire = bands.map(({ range, hit, penetration }) => `${range} mm ${hit}/${penetration}`).join(", ");
  return `${sentence(name)}: speed ${speed.road}/${speed.country}/${speed.woods}; armour ${armour.front}/${armour.side}/${armour.rear}; ${fire || "no weapon"}.`;
}

function winning({ scenario, forces, objectives, depots, rules, grid }: Battle): Rule[] {
  const tieBreak = forces.find(({ winsTies }) => winsTies);
  return [
    printed("Forces need not balance. An attacker should be about three times as strong as a defender."),
    ours(
      `The table is ${grid.width} by ${grid.height} mm, and the battle lasts ${counted(scenario.turnLimit, "turn")}. The higher score wins, and ${tieBreak ? `${tieBreak.name} win a tie` : "a tie is a draw"}.`,
    ),
    ours(
      `An objective belongs to the last side that was alone within ${rules.objectiveRadius} mm of it at the end of a turn. Concealed elements do not count. ${objectives.length > 0 ? `At the end, its holder scores: ${listed(objectives.map(({ text, points }) => `${text} ${points}`))}.` : "This battle has none."}`,
    ),
    ...SIDES.map((side) => {
      const { name, killPercent, headStart } = forces[side];
      const depot = depots[side];
      const scores = [
        `${killPercent === 100 ? "the" : `${killPercent}% of the`} points of each enemy element destroyed`,
        depot && `${depot.points} for each truck that gets within ${rules.objectiveRadius} mm of ${depot.text}`,
        headStart > 0 && `a head start of ${headStart}`,
      ];
      return ours(`${name} score ${listed(scores.filter((words) => typeof words === "string"))}.`);
    }),
    ours(
      "A side left alone on the field takes every objective and delivers its trucks. A battle over a convoy ends when no truck is still on its way.",
    ),
  ];
}

function pictureKey(battle: Battle): string[] {
  const [first, second] = battle.forces;
  return [
    `${first.name} are blue, and ${second.name} orange. Purple is concealed, and only its own side sees it.`,
    "Badges: a shield is dug in, an eye on overwatch, a red track immobilised, a running man broken, and a soldier means passengers.",
    "A solid arrow is a move, a dotted one the rest of its route, and a dashed one a shot. A burst marks a kill. An objective's ring has its holder's colour.",
    "In a large battle, each unit is one marker with its initial: A is Alpha. The number beside it counts its elements, and a dark marker is on foot. /board focus: shows any unit's models, with their numbers.",
  ];
}

function orders(battle: Battle): Rule[] {
  const [own = "", second = own] = battle.unitsOf(0).map(({ text }) => text);
  const foe = battle.unitsOf(1)[0];
  const [enemy, number] = [foe?.text, foe?.ids[0]];
  const place = battle.places[0]?.text ?? "C3";
  return [
    ours(
      "Name units, formations or numbered elements, or say “all”. A destination is a square such as F4, a place, or a point in millimetres such as 350,420. Separate orders with new lines or semicolons.",
    ),
    ours(
      `Moving: ${own} to F4 via E6 face north · ${own} to ${place} slowly · ${own} north 200 · ${own} follow road to ${place} · 1 2 to C3 then dig in · ${own} fall back · ${own} halt`,
    ),
    ours(
      `Fighting: ${own} attack ${enemy} · ${own} flank ${enemy} · ${own} fire ${enemy} · 1 fire ${number} · ${own} hold fire · ${own} fire at will · ${second} escort ${own}`,
    ),
    ours(
      `Other orders: deploy ${own} at B2 · ${own} ambush · ${own} dig in · ${second} mount · ${second} dismount · artillery F4 · airstrike ${number} · no artillery`,
    ),
    ours(
      `“Attack” moves to the best place to fire from, and “flank” to one facing side or rear armour. “Slowly” keeps to half a move. “${own} as advised” or “all as advised” fills in the staff's orders, which you can then change.`,
    ),
    ours(
      "An order stands until it is done or replaced, and standing orders are private. A later order replaces only its own kind: a move, a shot, a facing, or mounting.",
    ),
  ];
}

/** The rules in our own words, with a scenario's names and house numbers. */
export function rulebook(battle: Battle): Topic[] {
  const { rules, scenario, forces } = battle;
  const types = Object.entries(scenario.types);
  const unless = (on: boolean, list: Rule[]) => (on ? list : [ours("This battle is played without it.")]);
  const allowance = (key: "missions" | "sorties") =>
    listed(forces.map((force) => `${force.name} have ${force[key] || "none"}`));
  return [
    {
      title: "Your first turn",
      rules: [
        printed(
          "Close the range to hit more often and harder, and get at side or rear armour: a tank's front stops most shots.",
        ),
        ours(
          "Pick “Follow the staff's plan” to give every unit a sensible order, then change any that you like. Skald finds the routes and shows the odds.",
        ),
        ours(
          "Press Commit to roll the dice. Elements pick their own targets unless you name one, and orders carry on until they are done.",
        ),
      ],
    },
    { title: "Reading the pictures", rules: pictureKey(battle).map(printed) },
    { title: "Winning", rules: winning(battle) },
    {
      title: "The chart",
      rules: [
        printed(
          "Speeds are millimetres a turn on a road, across country and in woods. Armour is front, side and rear. Each range band gives the percentage to hit and the penetration.",
        ),
        ...types.map(([id, type]) => ({
          text: chartRow(type),
          house: chartRow(type) !== chartRow(PRINTED_TYPES[id] ?? { ...type, name: "" }),
        })),
      ],
    },
    {
      title: "Elements",
      rules: [
        printed("Grav vehicles may replace GEVs, and fly over woods."),
        ours("They do so at cross-country speed, and get no cover there."),
        ours(
          `Elements are numbered, and grouped in named units, companies and battalions. Bases are ${BASE} mm across. A distance runs from the centre of the firer to the nearest edge of the target, rounded up.`,
        ),
        ours(`Points: ${types.map(([, { name, points }]) => `${name} ${points}`).join(", ")}.`),
      ],
    },
    {
      title: "A turn",
      rules: [
        ours(
          `Sides alternate, ${forces[0].name} first. You give all your orders at once, and the other side is never asked anything.`,
        ),
        ours(
          "In order: fire missions land, reserves enter, elements move, the enemy fires on overwatch, aircraft strike, elements fire, and both sides test morale.",
        ),
        ours("The turn on which a reserve enters is rolled in secret, and only its commander knows it."),
      ],
    },
    {
      title: "Moving",
      rules: [
        ours(
          "A move over several kinds of ground spends a share of the turn on each, and routes take the quickest way. Hills and fields are cross-country, and buildings are impassable.",
        ),
        ours("Elements pass through friends, never through enemies, and no two bases end overlapping."),
        ours(
          "An element ends facing the nearest enemy unless told otherwise. Turning on the spot is not moving, and an immobilised element cannot turn.",
        ),
      ],
    },
    {
      title: "Fire",
      rules: [
        printed(
          "Use the first band that is at least the range: 265 mm and 300 mm are both in the 300 band. A d100 at or under the percentage hits.",
        ),
        printed(
          "Compare the penetration with the armour facing the firer. Greater destroys. Equal immobilises: the target fires but does not move, and a second such hit destroys it. Less does nothing.",
        ),
        ours(
          "Front and rear are 90° arcs, and a firer on the line meets the thicker armour. Every element fires all round, once a turn, moved or not.",
        ),
        ours(
          `Hills and buildings block sight, and so does more than ${rules.sightIntoWoods} mm of woods. A hill does not block the sight of one who stands on it, or hide it.`,
        ),
        ...(rules.modifiers
          ? [
              ours(
                `It is −${rules.coverPenalty} to hit a target in woods or dug in, and −${rules.hastePenalty} for a firer that moved over half its move or fires on overwatch. The chance never falls below ${rules.leastChance}%.`,
              ),
            ]
          : []),
        ours(
          "Elements fire in number order. One with no fire order, or whose target is gone, takes the shot most likely to do most harm, and never one that cannot.",
        ),
      ],
    },
    {
      title: "Overwatch",
      rules: unless(rules.overwatch, [
        ours(
          "An element that neither moved nor fired in its own last turn is on overwatch, and is drawn with an eye. “Hold fire” keeps it so.",
        ),
        ours(
          "After the enemy moves, it fires at its best target among those that moved. That uses up its next turn's shot.",
        ),
      ]),
    },
    {
      title: "Concealment",
      rules: unless(rules.concealment, [
        ours(
          "A scenario may let a side deploy concealed, in woods or out of the enemy's sight. Only its commander sees a concealed element.",
        ),
        ours(
          `It is revealed when it fires, moves in sight of an enemy or is destroyed by shells, or when an enemy comes within ${rules.spottingRange} mm, which halts that enemy's move.`,
        ),
        ours(
          `It holds fire unless ordered to fire or attack. Set to “ambush”, it is on overwatch from concealment, and waits for a shot of at least ${rules.ambushChance}%.`,
        ),
      ]),
    },
    {
      title: "Transport and digging in",
      rules: [
        ours(
          `Seats for infantry elements: ${types
            .filter(([, { seats }]) => seats > 0)
            .map(([, { name, seats }]) => `${name} ${seats}`)
            .join(", ")}. Mounting or dismounting takes half the move of both.`,
        ),
        ours(
          `Passengers do not fire, and may always dismount. Each survives its APC's destruction on a d100 of ${rules.passengerSurvival} or less.`,
        ),
        ours(
          "An element that spends a turn neither moving nor firing may dig in, until it moves. Defenders may start dug in.",
        ),
      ],
    },
    {
      title: "Morale",
      rules: unless(rules.morale !== "off", [
        printed(
          "A unit down to a third of its original strength retires or digs in, either automatically or if it fails a dice roll.",
        ),
        ours(
          rules.morale === "dice"
            ? `It carries on with a d100 of ${rules.moraleHolds} or less, and tests again in each turn in which it has another loss.`
            : "In this battle it breaks automatically.",
        ),
        ours(
          "The scenario marks each unit to retire to its own edge and leave, or to dig in. Immobilised elements count as survivors, and dig in. A broken unit takes no more move orders.",
        ),
      ]),
    },
    {
      title: "Artillery",
      rules: unless(rules.artillery, [
        ours(
          `Fire missions are counted: ${allowance("missions")}. One a turn may be plotted in secret, on a point that a friendly element can see before or after its move.`,
        ),
        ours(
          `It lands at the start of that side's next turn, and only then does the public count fall. Every element within ${rules.blastRadius} mm, friend or foe, takes a ${rules.artilleryHit}%/${rules.artilleryPenetration} shot against its rear armour.`,
        ),
      ]),
    },
    {
      title: "Aircraft",
      rules: unless(rules.aircraft, [
        ours(
          `Sorties are counted: ${allowance("sorties")}. One a turn may strike an enemy that a friendly element can see before or after its move, ${rules.airHit}%/${rules.airPenetration} against rear armour.`,
        ),
        ours(
          `First, each enemy unit with an armed, unconcealed element within ${rules.flakRange} mm of the target has a ${rules.flakChance}% chance of driving it off.`,
        ),
      ]),
    },
    { title: "Orders", rules: orders(battle) },
  ];
}
