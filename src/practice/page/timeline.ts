import type { Message } from "../stand-in/model.ts";
import { announce, byId, h } from "./dom.ts";
import { drawMessage } from "./message.ts";
import { here } from "./session.ts";

const NEAR_END_PX = 40;
const CONTROLS = "[data-key]:not(:disabled)";

const scroller = byId("scroller");
const list = byId("messages");
const jump = byId("jump");
const drawn = new Map<string, { message: Message; article: HTMLElement }>();

/** Whether the view is at the newest message, and so follows what comes. */
let following = true;
let lastTop = 0;
/** The first public message since the player last did anything. The view never scrolls past its top by itself. */
let firstUnseen: HTMLElement | undefined;

function scrollTo(top: number): void {
  scroller.scrollTop = top;
  lastTop = scroller.scrollTop;
}

function follow(): void {
  const end = scroller.scrollHeight - scroller.clientHeight;
  const top = Math.min(end, firstUnseen?.offsetTop ?? end);
  following = end - top < NEAR_END_PX;
  jump.hidden = following;
  scrollTo(following ? end : top);
}

function goToEnd(): void {
  firstUnseen = undefined;
  follow();
}

jump.onclick = goToEnd;
for (const input of ["pointerdown", "keydown", "wheel"]) {
  addEventListener(input, () => {
    firstUnseen = undefined;
  });
}
scroller.onscroll = () => {
  // Growth below the view also leaves it short of the end, so only a move upwards stops the following.
  if (scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX) following = true;
  else if (scroller.scrollTop < lastTop) following = false;
  if (following) jump.hidden = true;
  lastTop = scroller.scrollTop;
};
const resizes = new ResizeObserver(() => following && list.childElementCount > 0 && follow());
for (const element of [scroller, list]) resizes.observe(element);

function add(message: Message): HTMLElement {
  const article = h("article.message", { id: `message-${message.id}`, tabindex: -1 });
  drawn.set(message.id, { message, article });
  drawMessage(article, message);
  return article;
}

/** Draws a message again, leaving the keyboard's focus on the same control or the one now in its place. */
function redraw(article: HTMLElement, message: Message): void {
  const controls = () => [...article.querySelectorAll<HTMLElement>(CONTROLS)];
  const at = controls().findIndex((control) => control.matches(":focus"));
  const key = controls()[at]?.dataset.key;
  drawn.set(message.id, { message, article });
  drawMessage(article, message);
  if (at < 0) return;
  const next = controls().find(({ dataset }) => dataset.key === key) ?? controls()[at] ?? article;
  next.focus({ preventScroll: true });
}

export function showHistory(messages: Message[], { keepPlace = false, messageId = "" }): void {
  const fromEnd = scroller.scrollHeight - scroller.scrollTop;
  drawn.clear();
  firstUnseen = undefined;
  list.replaceChildren(...messages.map(add));
  const wanted = drawn.get(messageId)?.article;
  if (keepPlace && !following) scrollTo(scroller.scrollHeight - fromEnd);
  else if (wanted) {
    following = false;
    wanted.scrollIntoView();
    wanted.focus();
  } else goToEnd();
  if (messages.length === 0) scrollTo(0);
}

export function showMessage(message: Message): void {
  const old = drawn.get(message.id);
  if (old) redraw(old.article, message);
  else if ([...drawn.keys()].some((id) => BigInt(id) > BigInt(message.id))) return;
  else {
    const article = list.appendChild(add(message));
    if (!message.onlyFor && drawn.size > 1) firstUnseen ??= article;
    if ([message.authorId, message.answers?.userId].includes(here.playerId)) following = true;
    jump.hidden = following;
  }
  if (following) follow();
  const texts = drawn.get(message.id)?.article.querySelectorAll(".text > *") ?? [];
  if (!old || message.answers?.userId === here.playerId) announce([...texts].map((it) => it.textContent).join("\n"));
}

export function removeMessage(id: string): void {
  const article = drawn.get(id)?.article;
  if (article?.matches(":focus-within")) scroller.focus({ preventScroll: true });
  article?.remove();
  drawn.delete(id);
}

/** A message links to the thread started from it, which comes after the message itself. */
export function showThreadLink(threadId: string): void {
  const starter = drawn.get(threadId);
  if (starter) redraw(starter.article, starter.message);
}
