import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { checkFile } from "../../src/campaigns/authored-file.ts";
import { CHART } from "../../src/rulesets/iron-cow/chart.ts";
import { RULESETS } from "../../src/rulesets/registry.ts";
import { startClub, textOf } from "../support/bot.ts";

const guide = readFileSync("docs/scenarios.md", "utf8");
const blocks = (language) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);
const examples = blocks("yaml").map((text) => ({ text, id: /^id: (.*)/.exec(text)[1] }));

test("the guide has an example for each game", () => {
  expect(examples.map(({ text }) => /^ruleset: (.*)/m.exec(text)[1])).toEqual(RULESETS.map(({ id }) => id));
});

test.each(examples)(
  "the guide's $id uploads, and two people play it to its end",
  { timeout: 120_000 },
  async ({ id, text }) => {
    const club = await startClub();
    const organiser = club.chat.player("Olga", { permissions: ["ManageGuild"] });
    await organiser.command(club.chat.channel, "scenario upload", {
      file: { name: "mine.yaml", data: Buffer.from(text) },
    });
    await club.idle();
    expect(textOf(organiser.messages(club.chat.channel).at(-1))).toContain(`Saved for this server as \`${id}\``);
    const game = await club.newGame({ scenario: id, pace: "no-clock" });
    expect((await game.play()).length).toBeGreaterThan(4);
    expect((await game.stored()).result).not.toBeNull();
  },
);

test("the faults that the guide quotes are the real ones", { timeout: 30_000 }, async () => {
  const spoilt = examples[0].text.replace("slaves:", "slavse:").replace("at: [44, 26], cattle", "at: [44, 45], cattle");
  await expect(checkFile(spoilt)).rejects.toMatchObject({ message: blocks("text")[0].trim() });
});

function valuesOf(node) {
  if (node.const || node.enum)
    return [node.const ?? node.enum]
      .flat()
      .map((word) => `\`${word}\``)
      .join(", ");
  if (node.type === "boolean") return "`true`, `false`";
  if (node.minimum !== undefined) return `${node.minimum} to ${node.maximum}`;
  if (node.type === "string") return node.maxLength ? `up to ${node.maxLength} characters` : "text";
  if (node.type !== "array" || node.items?.[0]?.properties) return "";
  return Array.isArray(node.items) ? "`[a, b]`" : `a list of up to ${node.maxItems}`;
}

/** A table for a part of the file, then one for each part within it. Parts that are alike share a table. */
function tablesOf(node, path, tables = new Map()) {
  const rows = Object.entries(node.properties).map(([key, each]) => {
    const plain = each.default !== undefined && typeof each.default !== "object";
    const usual = node.required?.includes(key) ? "**needed**" : plain ? `\`${each.default}\`` : "";
    return `| \`${key}\` | ${valuesOf(each)} | ${usual} | ${each.description} |`;
  });
  const table = ["| Key | Takes | Usually | Meaning |", "|---|---|---|---|", ...rows].join("\n");
  tables.set(table, [...(tables.get(table) ?? []), path ? `\`${path}\`` : "The file"]);
  for (const [key, each] of Object.entries(node.properties)) {
    const inner = [each, each.items, each.items?.[0], each.additionalProperties].find((part) => part?.properties);
    if (inner) tablesOf(inner, key, tables);
  }
  return tables;
}

// `npx vitest run tests/scenarios/guide.test.ts -t "every key" -u` writes it again.
test("the guide lists every key", async () => {
  const types = Object.entries(CHART).map(([id, { points, seats }]) => `| \`${id}\` | ${points} | ${seats || ""} |`);
  const chart = [
    "#### The types that `elements` can name\n",
    "| Type | Points | Seats |",
    "|---|---|---|",
    ...types,
  ].join("\n");
  const sections = RULESETS.flatMap(({ id, name, scenario }) => [
    `### ${name}`,
    ...[...tablesOf(z.toJSONSchema(scenario, { io: "input", target: "draft-7" }), "")].map(
      ([table, paths]) => `#### ${[...new Set(paths)].join(", ")}\n\n${table}`,
    ),
    ...(id === "iron-cow" ? [chart] : []),
  ]);
  await expect(`${guide.split("-->")[0]}-->\n\n${sections.join("\n\n")}\n`).toMatchFileSnapshot(
    "../../docs/scenarios.md",
  );
});
