import { expect, test } from "vitest";
import { refereeFor, shippedScenarios } from "../../src/matches/scenarios.ts";
import { RULESETS } from "../../src/rulesets/registry.ts";

// The page is made from what `/rules` shows, so that the two cannot differ. `npx vitest run -u` rewrites it.
test.each(RULESETS)("the page on $id is the rulebook that the referee gives", async (ruleset) => {
  const scenarios = shippedScenarios().filter((scenario) => scenario.ruleset === ruleset.id);
  const scenario = scenarios.find(({ id }) => id === ruleset.id) ?? scenarios[0];
  const page = [
    `# ${ruleset.name}: the rules`,
    `${ruleset.credit} This is the game in our own words. Rules marked **House** fill gaps in the printed game, and a scenario can change their numbers. These are the numbers of \`${scenario.id}\`; \`/rules\` shows those of your own game.`,
    [
      "| Scenario | | Usual turns |",
      "|---|---|---|",
      ...scenarios.map(({ id, summary, usualTurns }) => `| \`${id}\` | ${summary} | ${usualTurns} |`),
    ].join("\n"),
    ...refereeFor(scenario)
      .rulebook()
      .flatMap(({ title, rules }) => [
        `## ${title}`,
        rules.map(({ text, house }) => `- ${house ? "**House.** " : ""}${text}`).join("\n"),
      ]),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(`../../docs/${ruleset.id}.md`);
});
