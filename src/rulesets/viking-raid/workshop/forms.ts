import { keySettings, linesOf, nameSetting, readCounts, ruleForms } from "../../../tabletop/forms.ts";
import { Refusal } from "../../../tabletop/refusal.ts";
import { clipped, counted, fold } from "../../../tabletop/words.ts";
import type { Form, Setting } from "../../../tabletop/workshop.ts";
import { forceSchema, houseSchema, type RaidScenario } from "../scenario.ts";
import { bandOf, bootyOf, FORCES } from "./outline.ts";

/** Reads "Eric: 5 men, mounted" as a name and a count for each key, given the words for that key. */
function readLine<K extends string>(line: string, words: Record<K, string[]>, example: string) {
  const [, name = "", rest = ""] = /^(.*?)(?:\s*[:,]\s*|\s+-\s+|\s+(?=\d+ ?(?:\p{L}|$))|$)(.*)$/u.exec(line) ?? [];
  const counts: Partial<Record<K, number>> = {};
  for (const { count, thing } of readCounts(rest.replace(/(?<=\p{L}) (?=mounted|cavalry)/iu, ", "))) {
    const key = (Object.keys(words) as K[]).find((each) => words[each].includes(thing));
    if (!key || key in counts) {
      throw new Refusal(
        `In “${clipped(line, 60)}”, “${clipped(thing, 30)}” ${key ? "comes twice" : "means nothing"}. Write it like “${example}”.`,
      );
    }
    counts[key] = count;
  }
  return { name, counts };
}

const BAND_WORDS = {
  men: ["men", "man", ""],
  archers: ["archers", "archer"],
  mounted: ["mounted", "mounted men", "cavalry"],
  wounds: ["wounds", "wound"],
};
const BOOTY_WORDS = {
  princess: ["princess"],
  slaves: ["slaves", "slave"],
  cattle: ["cattle", "cow", "cows"],
  nothing: ["nothing", "none"],
};

function leadersSetting(scenario: RaidScenario, force: (typeof FORCES)[number]): Setting<RaidScenario> {
  const example = "Eric: 6 men, 2 archers, mounted, 1 wound";
  return {
    label: "Leaders, one to a line",
    hint: `Such as “${example}”. Archers count among the men.`,
    value: scenario[force].leaders.map((leader) => `${leader.name}: ${bandOf(leader)}`).join("\n"),
    long: true,
    write(copy, typed) {
      const lines = linesOf(typed);
      // With more or fewer Leaders the old posts no longer suit, and they are spread evenly.
      const before = lines.length === copy[force].leaders.length ? copy[force].leaders : [];
      copy[force].leaders = lines.map((line, index) => {
        const { name, counts } = readLine(line, BAND_WORDS, example);
        const { archers, mounted = 0, wounds = 0 } = counts;
        const men = counts.men ?? (mounted > 1 ? mounted : (before[index]?.men ?? 5));
        if (mounted > 1 && mounted !== men)
          throw new Refusal(`${clipped(name, 30)}'s band must be all mounted, or all on foot.`);
        return { name, men, archers, mounted: mounted > 0, wounds, at: before[index]?.at };
      });
    },
  };
}

function bootySetting({ places }: RaidScenario): Setting<RaidScenario> {
  const example = "Villa: the Princess, 2 slaves, 3 cattle";
  return {
    label: "Places, one to a line",
    hint: `Rename them, or change what is there: “${example}”.`,
    value: places.map((place) => `${place.name}: ${bootyOf(place)}`).join("\n"),
    long: true,
    write(copy, typed) {
      const lines = linesOf(typed).map((line) => readLine(line, BOOTY_WORDS, example));
      if (lines.length !== places.length) {
        throw new Refusal(
          `The map has ${counted(places.length, "place")}, so give a line for each. One can hold “nothing”.`,
        );
      }
      const isNew = ({ name }: { name: string }, among: readonly { name: string }[]) =>
        !among.some((each) => fold(each.name) === fold(name));
      const renamed = lines.filter((line) => isNew(line, places));
      for (const place of copy.places) {
        const line = lines.find(({ name }) => fold(name) === fold(place.name)) ?? renamed.shift();
        if (!line) throw new Refusal(`The ${place.name} has no line of its own, and another place has two.`);
        const { princess = 0, slaves = 0, cattle = 0 } = line.counts;
        Object.assign(place, { name: line.name, princess: princess > 0, slaves, cattle });
      }
    },
  };
}

export function forms(scenario: RaidScenario): Form<RaidScenario>[] {
  const { one, helmet } = forceSchema.shape;
  return [
    ...FORCES.map((force) => ({
      title: `${scenario[force].name}: names and bands`,
      settings: [
        nameSetting(scenario, (copy) => copy[force]),
        ...keySettings(scenario, { one }, (copy) => copy[force]).map((setting) => ({
          ...setting,
          label: "One of them",
          hint: "Left as it is, it follows the name.",
        })),
        leadersSetting(scenario, force),
        ...keySettings(scenario, { helmet }, (copy) => copy[force]),
      ],
    })),
    { title: "Places and booty", settings: [bootySetting(scenario)] },
    ...ruleForms(scenario, houseSchema.shape, (copy) => copy.house, {
      "the ship": ["tideTurn", "crew", "shipLength", "boardingReach", "deckRoom"],
      shooting: ["bowRange", "shotHits", "shotKills", "shotHitsInCover", "shotKillsInCover"],
      "melee and rallying": [
        "mostSupporters",
        "killingBlowRatio",
        "prisonerValue",
        "menRalliedPerPoint",
        "leaderRallyCost",
      ],
      fires: ["fireReach", "fireChance", "fireTurns", "fireValue"],
      "reach and the last stand": ["beachDepth", "seizeReach", "sightIntoWoods", "lastStandTurns", "lastStandValue"],
    }),
  ];
}
