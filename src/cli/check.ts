import { checkFile } from "../campaigns/authored-file.ts";
import { rulesetNamed } from "../rulesets/registry.ts";
import { counted } from "../tabletop/words.ts";
import { readAuthored } from "./scenario-argument.ts";

export async function check(file: string, { json }: { json?: boolean }): Promise<void> {
  const { kind, value } = await checkFile(readAuthored(file));
  if (json) {
    console.log(JSON.stringify(value, null, 2));
    return;
  }
  const ruleset = rulesetNamed(value.ruleset);
  console.log(`${value.name} (${value.id}) is a sound ${kind} for ${ruleset.name}.`);
  if (kind === "campaign") console.log(`It has ${counted(value.battles.length, "battle")}.`);
  else for (const { heading, lines } of ruleset.workshop.outline(value)) console.log([heading, ...lines].join("\n  "));
}
