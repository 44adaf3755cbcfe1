import { sumBy } from "es-toolkit";
import type { Passage } from "../../../tabletop/ruleset.ts";
import { counted, listed } from "../../../tabletop/words.ts";
import type { RaidScenario } from "../scenario.ts";

type Leader = RaidScenario["raiders"]["leaders"][number];
type Place = RaidScenario["places"][number];

export const FORCES = ["raiders", "defenders"] as const;

export function bandOf({ men, archers, mounted, wounds }: Leader): string {
  const parts = [
    counted(men, "man", "men"),
    archers !== undefined && counted(archers, "archer"),
    mounted && "mounted",
    wounds > 0 && counted(wounds, "wound"),
  ];
  return parts.filter(Boolean).join(", ");
}

export function bootyOf({ princess, slaves, cattle }: Place): string {
  const parts = [
    princess && "the Princess",
    slaves > 0 && counted(slaves, "slave"),
    cattle > 0 && counted(cattle, "cow", "cattle"),
  ];
  return parts.filter(Boolean).join(", ") || "nothing";
}

export function outline(scenario: RaidScenario): Passage[] {
  return [
    ...FORCES.map((force) => {
      const { name, leaders } = scenario[force];
      const men = counted(
        sumBy(leaders, (leader) => leader.men),
        "man",
        "men",
      );
      const named = leaders.map((leader) =>
        bandOf(leader) === "5 men" ? leader.name : `${leader.name} (${bandOf(leader)})`,
      );
      return { heading: name, lines: [`${men}, led by ${listed(named)}.`] };
    }),
    { heading: "Booty", lines: scenario.places.map((place) => `${place.name}: ${bootyOf(place)}`) },
  ];
}
