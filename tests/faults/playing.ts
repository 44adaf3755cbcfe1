// Playing by what Discord shows, for a bot whose insides are out of reach.
import { takeTurn } from "../support/bot-taps.ts";
import { labelsOf, textOf } from "../support/chat.ts";

/** The line that announces a post has its buttons too, but a card has no `content`. */
export const latestPost = (chat, thread) =>
  chat.posts(thread).findLast((post) => !post.content && labelsOf(post).includes("Board"));

export const calledBy = (post, players) => players.find(({ id }) => textOf(post).includes(`<@${id}>, your turn`));

/** Gives the game's thread, once its first post is there. */
export async function startGame(chat, channel, [first, second], terms = {}) {
  const options = { scenario: "viking-raid-quick", opponent: second, ...terms };
  const challenge = await first.command(channel, "game new", options).then(chat.publicAnswer);
  if (second !== chat.bot) await second.click(challenge, "Accept");
  const thread = await chat.threadOf(challenge);
  await chat.until(() => latestPost(chat, thread));
  return thread;
}

/** Plays some of the people's turns, or to the end. Gives the post that follows the last. */
export async function playTurns(chat, thread, players, turns = Infinity) {
  const next = (last?) =>
    chat.until(() => {
      const post = latestPost(chat, thread);
      return post !== last && (calledBy(post, players) || labelsOf(post).includes("Replay")) && post;
    });
  let post = await next();
  for (let played = 0; played < turns && calledBy(post, players); played++) {
    await takeTurn(calledBy(post, players), post);
    post = await next(post);
  }
  return post;
}
