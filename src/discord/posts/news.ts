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

/** In a crowd, what the later posts will need takes no memory yet, and a panel waits behind few pictures. */
const slots = new Semaphore(4);

async function compose(
  skald: Skald,
  game: Game,
  news: Exclude<News, { kind: "reminder" }>,
): Promise<Message | undefined> {
  await skald.traffic.giveWay();
  if (news.kind === "summary") return summaryPost(skald, game);
  if (news.kind !== "turn") return noticeOf(skald, game, news);
  return slots.runExclusive(async () => {
    const [turn] = await skald.games.turns(game, news.ply, news.ply);
    return turn ? turnPost(skald, game, news.ply, turn) : openingPost(skald, game);
  });
}

async function deliver(skald: Skald, game: Game, news: News, send: Send): Promise<void> {
  if (news.kind === "reminder") return remind(skald, game, news, send);
  const message = await compose(skald, game, news);
  if (message) await inThread(skald, game, send, (thread) => send(thread, message));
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
