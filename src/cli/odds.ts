import { Command, Option } from "commander";
import { RULESETS } from "../rulesets/registry.ts";
import type { OddsRow } from "../tabletop/ruleset.ts";

/** Each game says which options its table takes. */
export function odds(args: string[]): void {
  const command = new Command("skald odds").showHelpAfterError();
  for (const ruleset of RULESETS) {
    const game = command.command(ruleset.id).description(ruleset.name);
    for (const { name, value, description, required } of ruleset.odds.options) {
      game.addOption(new Option(`--${name} <${value}>`, description).makeOptionMandatory(required));
    }
    game.option("--json", "print JSON").action(({ json, ...options }) => {
      const rows = ruleset.odds.rows(options);
      console.log(json ? JSON.stringify(rows, null, 2) : columns([rows].flat()));
    });
  }
  command.parse(args, { from: "user" });
}

function columns(rows: readonly OddsRow[]): string {
  const heads = Object.keys(rows[0] ?? {});
  const lines = [heads, ...rows.map((row) => heads.map((head) => String(row[head])))];
  const widths = heads.map((_, column) => Math.max(...lines.map((cells) => cells[column]?.length ?? 0)));
  return lines
    .map((cells) =>
      cells
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
