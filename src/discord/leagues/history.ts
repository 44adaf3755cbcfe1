import type { Call, Controls } from "../call.ts";
import { card, type Message, note, page } from "../message.ts";
import { bold, small, timestamp } from "../text.ts";
import { person } from "./words.ts";

export async function historyCard({ skald, server }: Call, number = 0): Promise<Message> {
  const lines = (await skald.leagues.on(server)).map(({ title, stage, champion, endedAt }) => {
    const fate = champion ? `🏆 ${person(champion)}` : stage.replace("-", " ");
    return `${bold(title)} · ${fate}${endedAt === null ? "" : ` · ${timestamp(endedAt, "D")}`}`;
  });
  if (lines.length === 0)
    return note(["This server has had no league yet. An organiser opens one with /league create."]);
  const hint = small("Name any of these in /league standings, fixtures or export.");
  return card(page("### Leagues on this server", [...lines, hint], number, "league-history"));
}

export const historyControls: Controls = {
  "league-history": async (tap, number) => ({ replace: await historyCard(tap, Number(number)) }),
};
