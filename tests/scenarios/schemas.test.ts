import { expect, test } from "vitest";
import { z } from "zod";
import { campaignSchemaFor } from "../../src/campaigns/file.ts";
import { RULESETS } from "../../src/rulesets/registry.ts";

// `npx vitest run tests/scenarios/schemas.test.ts -u` writes the published files again.
const schemas = RULESETS.flatMap((ruleset) => [
  { file: `${ruleset.id}.json`, title: `A Skald scenario for ${ruleset.name}`, schema: ruleset.scenario },
  {
    file: `${ruleset.id}-campaign.json`,
    title: `A Skald campaign for ${ruleset.name}`,
    schema: campaignSchemaFor(ruleset),
  },
]);

function undescribed(node, path = "") {
  if (typeof node !== "object" || node === null) return [];
  const own = Object.entries(node.properties ?? {}).flatMap(([key, value]) =>
    value.description ? [] : [`${path}/${key}`],
  );
  return [...own, ...Object.entries(node).flatMap(([key, value]) => undescribed(value, `${path}/${key}`))];
}

test.each(schemas)("assets/schemas/$file is current, and explains every key", async ({ file, title, schema }) => {
  const published = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  await expect(`${JSON.stringify({ title, ...published }, null, 2)}\n`).toMatchFileSnapshot(
    `../../assets/schemas/${file}`,
  );
  expect(undescribed(published)).toEqual([]);
});
