import { kebabCase } from "es-toolkit";
import { type League, titleOf } from "../../leagues/league.ts";
import { gamesCsv, standingsCsv } from "../../leagues/spreadsheets.ts";
import { fold } from "../../tabletop/words.ts";
import { download, type Message, note } from "../message.ts";
import { bold } from "../text.ts";

export function exportCard(league: League): Message {
  // Discord renames a file with any other character, and the card would no longer find it.
  const stem = kebabCase(fold(titleOf(league)).replace(/[^a-z0-9]+/g, " ")) || "league";
  return note(
    [`${bold(titleOf(league))}, for a spreadsheet.`],
    download({ name: `${stem}-standings.csv`, data: standingsCsv(league) }),
    download({ name: `${stem}-games.csv`, data: gamesCsv(league) }),
  );
}
