import type { Timetable } from "../matches/clocks.ts";
import { type Game, isComputer, type Seat } from "../matches/game.ts";
import { PACES, type PaceName } from "../matches/pace.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { DAY, HOUR, MINUTE } from "../matches/time.ts";
import type { Status } from "../tabletop/ruleset.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { SIDES } from "../tabletop/sides.ts";
import { counted, listed } from "../tabletop/words.ts";
import { button, buttons, customId, type Message, note } from "./message.ts";
import { bold, mention, plain, small, timestamp } from "./text.ts";

export function takeTurnButton(game: Game, label = "Take turn") {
  return button(label, customId("hand", game.id), "Primary");
}

/** Asks once more before something that cannot be taken back. `confirm` is the custom id that does it. */
export function confirmation(game: Game, lines: string[], confirm: string): Message {
  return note(lines, buttons(button("Confirm", confirm, "Danger"), button("Back", customId("hand", game.id))));
}

export const computerAt = (level: string) => `the computer (${plain(level)})`;

function seatMentions(seat: Seat): string {
  return isComputer(seat) ? computerAt(seat.computer) : listed(seat.players.map(({ id }) => mention(id)));
}

export function lineUp(game: Game): string[] {
  const { sides } = refereeFor(game.scenario);
  return SIDES.map((side) => `${bold(sides[side])}: ${seatMentions(game.seats[side])}`);
}

export function scoreLine(game: Game, { score, scoreNote }: Pick<Status, "score" | "scoreNote">): string {
  const { sides } = refereeFor(game.scenario);
  const note = scoreNote ? ` ${plain(scoreNote)}` : "";
  return `${bold(`${sides[0]} ${score[0]}, ${sides[1]} ${score[1]}`)}${note}`;
}

/** "3 weeks" */
export function lengthWords(length: number): string {
  const units = [
    [7 * DAY, "week"],
    [DAY, "day"],
    [HOUR, "hour"],
  ] as const;
  const [unit, word] = units.find(([size]) => length >= 2 * size) ?? [MINUTE, "minute"];
  return counted(Math.round(length / unit), word);
}

export function paceLine(scenario: Scenario, pace: PaceName, againstComputer: boolean): string {
  const { name, terms, usual } = PACES[pace];
  const length = scenario.usualTurns * (againstComputer ? PACES.live.usual : 2 * usual);
  const about = `About ${counted(scenario.usualTurns, "turn")} each, in ${lengthWords(length)} or so`;
  return small(`${name}: ${terms}. ${about}.`);
}

/** Empty where there is no clock. */
export function deadlineWords(game: Game, { deadline }: Timetable, { brief = false } = {}): string {
  if (game.paused) return "The clock is paused.";
  if (game.pace === "no-clock") return "";
  return `Due ${timestamp(deadline, "R")}${brief ? "" : ` (${timestamp(deadline, "f")})`}.`;
}

export function threadLink({ thread }: Game): string {
  return thread ? `<#${thread}>` : "the game's thread";
}
