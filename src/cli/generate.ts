import { scenarioText } from "../matches/scenario-files.ts";
import { generateScenario } from "../matches/scenario-generator.ts";
import { rulesetNamed } from "../rulesets/registry.ts";
import { readWord } from "../tabletop/forms.ts";
import { MAP_SIZES } from "../tabletop/workshop.ts";

export function generate(game: string, { seed, size }: { seed: string; size: string }): void {
  process.stdout.write(scenarioText(generateScenario(rulesetNamed(game), seed, readWord(size, MAP_SIZES, "--size"))));
}
