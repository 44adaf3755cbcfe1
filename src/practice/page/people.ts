import { h, icon } from "./dom.ts";
import { here, personWith } from "./session.ts";

export function avatar(id: string): HTMLElement {
  const seat = here.people.filter(({ bot }) => !bot).findIndex((person) => person.id === id) + 1;
  return h("span.avatar", { "data-seat": seat, "aria-hidden": true }, personWith(id)?.bot ? icon("bot") : String(seat));
}

export function badge(mentions: number): HTMLElement | false {
  return mentions > 0 && h("span.badge", { role: "img", "aria-label": `${mentions} unread` }, String(mentions));
}
