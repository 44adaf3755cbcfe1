import { Semaphore } from "async-mutex";
import { handOver, suspendClock } from "../../matches/clocks.ts";
import type { Game } from "../../matches/game.ts";
import { gameNewsSchema, type News } from "../../matches/news.ts";
import type { Errand } from "../../matches/outbox.ts";
import type { Send } from "../courier.ts";
import type { Message } from "../message.ts";
import { obstacleOf } from "../obstacles.ts";
import type { Skald } from "../skald.ts";
import { inThread } from "../threads.ts";
import { noticeOf } from "./notices.ts";
import { remind } from "./reminders.ts";
import { summaryPost } from "./summary.ts";
import { openingPost, turnPost } from "./turn.ts";

/**
 * In a crowd, pictures are drawn faster than Discord takes them, and would pile up in memory. This many turns on
 * their way are enough to keep to its pace.
 */
const slots = new Semaphore(16);

async function postOf(skald: Skald, game: Game, ply: number): Promise<Message> {
  await skald.traffic.giveWay();
  const [turn] = await skald.games.turns(game, ply, ply);
  return turn ? turnPost(skald, game, ply, turn) : openingPost(skald, game);
}

async function deliver(skald: Skald, game: Game, news: News, send: Send): Promise<void> {
  if (news.kind === "reminder") return remind(skald, game, news, send);
  if (news.kind === "turn") {
    const post = (thread: string) => slots.runExclusive(async () => send(thread, await postOf(skald, game, news.ply)));
    await inThread(skald, game, send, post);
  } else {
    await skald.traffic.giveWay();
    const message = await (news.kind === "summary" ? summaryPost(skald, game) : noticeOf(skald, game, news));
    if (message) await inThread(skald, game, send, (thread) => send(thread, message));
  }
  if (news.kind === "turn" || news.kind === "recall")
    await skald.games.change(game, (edit) => handOver(edit, news.ply));
}

export async function deliverNews(skald: Skald, { server, data }: Errand, send: Send): Promise<void> {
  const { game: id, news } = gameNewsSchema.parse(data);
  const game = await skald.games.get({ server, id });
  try {
    await deliver(skald, game, news, send);
  } catch (error) {
    // Nobody may run out of time in a game where they cannot be reminded.
    if (obstacleOf(error)) await skald.games.change(game, suspendClock);
    throw error;
  }
}
