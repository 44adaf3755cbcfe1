import type { SlashCommandStringOption } from "@discordjs/builders";
import { type Game, sideOf } from "../matches/game.ts";
import { witnessed } from "../matches/history.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { viewOf } from "../matches/views.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { type Call, type Controls, picked, type SuggestCall, type Suggestion } from "./call.ts";
import { button, buttons, card, customId, gallery, type Message, menu, page, text } from "./message.ts";
import { scoreLine } from "./phrases.ts";
import { scenePicture } from "./pictures.ts";
import { matching } from "./suggestions.ts";
import { passageLines, plain } from "./text.ts";
import { gameAt, gameIfClear } from "./which-game.ts";

/** Players look with their own side's eyes, and everyone else with the public's. The answer must go to them alone. */
export function lookAt({ player }: Call, game: Game) {
  const referee = refereeFor(game.scenario);
  return { referee, view: viewOf(referee, game.state, sideOf(game, player.id) ?? "public") };
}

export function subjectOption(name: string, description: string, required = true) {
  return (option: SlashCommandStringOption) =>
    option.setName(name).setDescription(description).setRequired(required).setAutocomplete(true).setMaxLength(100);
}

export async function suggestSubjects(call: SuggestCall, _: string, typed: string): Promise<Suggestion[]> {
  const game = await gameIfClear(call, "any");
  if (!game) return [];
  const { referee, view } = lookAt(call, game);
  const all = referee
    .subjects(view)
    .map(({ name, detail }) => ({ name: detail ? `${name} · ${detail}` : name, value: name }));
  return matching(all, typed);
}

export async function boardCard(call: Call, game: Game, focus?: string): Promise<Message> {
  const { referee, view } = lookAt(call, game);
  const seen = (await call.skald.games.turns(game, game.ply - 1)).map(({ events }) =>
    referee.witness(events, view.eye),
  );
  const scene = focus ? referee.focus(view, seen, focus) : referee.overview(view, seen);
  const status = referee.status(view);
  const state = game.result ? "The game is over" : `${status.stage} · ${referee.sides[status.toAct]} to play`;
  const subjects = referee.subjects(view).filter(({ name }) => name.length <= 100);
  return card([
    text(`### ${plain(state)}\n${scoreLine(game, status)}`),
    gallery(await scenePicture("board", scene)),
    menu(
      customId("focus", game.id),
      "Look closer at…",
      subjects.map(({ name, detail }) => ({ label: name, value: name, detail })),
    ),
    buttons(
      !!focus && button("Whole board", customId("focus", game.id, "all")),
      button("In words", customId("words", game.id, 0)),
    ),
  ]);
}

export function boardInWords(call: Call, game: Game, number = 0): Message {
  const { referee, view } = lookAt(call, game);
  const status = referee.status(view);
  const lines = [scoreLine(game, status), ...passageLines(referee.describe(view))];
  return card([
    ...page(`### ${plain(status.stage)}`, lines, number, customId("words", game.id)),
    buttons(button("As a picture", customId("focus", game.id, "all"))),
  ]);
}

/** The turn of a ply that a custom id names. */
export async function turnAt({ skald }: Call, game: Game, ply: number) {
  const [turn] = Number.isInteger(ply) && ply <= game.ply ? await skald.games.turns(game, ply, ply) : [];
  if (!turn)
    throw new Refusal(
      game.ply === 0 ? "No turn has been played yet. /board shows the table." : "This game has no such turn.",
    );
  return turn;
}

export const lookingControls: Controls = {
  board: async (tap, id) => ({ private: await boardCard(tap, await gameAt(tap, id)) }),
  focus: async (tap, id) => ({ replace: await boardCard(tap, await gameAt(tap, id), picked(tap)) }),
  words: async (tap, id, number) => ({ replace: boardInWords(tap, await gameAt(tap, id), Number(number)) }),

  async dice(tap, id, ply, number) {
    const game = await gameAt(tap, id);
    const { view, seen } = witnessed(game, await turnAt(tap, game, Number(ply)), "public");
    const { title, full } = refereeFor(game.scenario).narrate(view, seen);
    const message = card(
      page(`### ${plain(title)}`, passageLines(full), Number(number), customId("dice", game.id, Number(ply))),
    );
    return number ? { replace: message } : { private: message };
  },
};
