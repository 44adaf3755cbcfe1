// Everything around the messages: the top bar, the drawer of channels, the player switch and the welcome.
import type { Place, Welcome } from "../shared/protocol.ts";
import { labelComposer, runLine } from "./composer.ts";
import { byId, fill, h, icon, wide } from "./dom.ts";
import { avatar, badge } from "./people.ts";
import { itemParts, pick } from "./picker.ts";
import { go, here, linkTo, personWith, placeWith } from "./session.ts";
import { richText } from "./text.ts";

const drawer = byId("drawer");
const opener = byId("open-drawer");
const playerButton = byId("player");

function setDrawer(open: boolean): void {
  const hadFocus = drawer.matches(":focus-within");
  document.body.classList.toggle("drawer-open", open);
  opener.ariaExpanded = String(open);
  byId("main").inert = open;
  if (open) drawer.querySelector<HTMLElement>("[aria-current]")?.focus();
  else if (hadFocus && !wide.matches) opener.focus();
}

opener.onclick = () => setDrawer(true);
byId("scrim").onclick = () => setDrawer(false);
drawer.onclick = ({ target }) => target instanceof Element && target.closest("a, button") && setDrawer(false);
drawer.onkeydown = ({ key }) => key === "Escape" && setDrawer(false);
wide.onchange = () => setDrawer(false);

playerButton.onclick = () => {
  const items = here.people
    .filter(({ bot }) => !bot)
    .map(({ id, name, about, mentions }) => {
      return { value: id, label: name, description: about, before: () => avatar(id), after: badge(mentions) };
    });
  const picking = { title: "Play as", items, chosen: [here.playerId], min: 1, max: 1 };
  pick(playerButton, picking, ([playerId]) => go(here.channelId, playerId));
};

const placeIcon = (place: Place) => icon(place.private ? "lock" : place.kind);

function placeLink(place: Place): HTMLElement {
  const { id, name, kind, unread, mentions, archived } = place;
  return h(
    "a.place",
    { href: linkTo(id), "aria-current": id === here.channelId && "page", "data-kind": kind, "data-archived": archived },
    placeIcon(place),
    h("span.label", {}, name),
    badge(mentions) || (unread && h("span.dot", { role: "img", "aria-label": "unread" })),
  );
}

function suggestion({ label, detail, line }: Welcome["suggestions"][number]): HTMLElement {
  const parts = itemParts({ value: line, label, description: detail });
  const button = h("button.suggestion", { type: "button", title: line }, ...parts, icon("right"));
  button.onclick = async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    await runLine(line);
    button.ariaBusy = null;
  };
  return button;
}

function drawDrawer(): void {
  const ofKind = (wanted: Place["kind"]) => here.places.filter(({ kind }) => kind === wanted);
  const newestThreads = ofKind("thread").reverse();
  const channels = ofKind("text").flatMap((it) => [it, ...newestThreads.filter(({ parentId }) => parentId === it.id)]);
  const direct = ofKind("dm");
  const focused = drawer.querySelector("a:focus")?.getAttribute("href");
  fill(
    byId("places"),
    h("h2", {}, "Channels"),
    ...channels.map(placeLink),
    direct.length > 0 && h("h2", {}, "Direct messages"),
    ...direct.map(placeLink),
  );
  if (focused) drawer.querySelector<HTMLElement>(`a[href="${focused}"]`)?.focus();
}

export function drawFrame(place: Place): void {
  const elsewhere = here.places.reduce((sum, { mentions }) => sum + mentions, 0);
  const othersWait = here.people.some(({ id, mentions }) => id !== here.playerId && mentions > 0);
  const name = personWith(here.playerId)?.name;
  document.title = `${elsewhere > 0 ? `(${elsewhere}) ` : ""}${place.name} · Practice table`;
  fill(byId("title"), placeIcon(place), h("span.label", {}, place.name));
  fill(opener, icon("menu"), badge(elsewhere) || (here.places.some(({ unread }) => unread) && h("span.dot")));
  fill(playerButton, avatar(here.playerId), h("span.label", {}, name), icon("down"), othersWait && h("span.dot"));
  playerButton.ariaLabel = `Playing as ${name}. Switch player${othersWait ? ": another has been mentioned" : ""}`;
  labelComposer(place.kind === "text" ? `#${place.name}` : place.name);
  drawDrawer();
}

/** What stands above a channel's first message: in the first channel, the welcome. */
export function drawIntro(showEarlier: (() => void) | false): void {
  const { welcome, channelId, places } = here;
  const place = placeWith(channelId);
  const parent = placeWith(place?.parentId ?? "");
  const first = places[0]?.id === channelId;
  const intro = byId("intro");
  if (showEarlier) fill(intro, h("button.button", { type: "button", onclick: showEarlier }, "Show earlier messages"));
  else if (first) {
    const suggestions = h("div.suggested", {}, ...welcome.suggestions.map(suggestion));
    fill(intro, h("span.crest", {}, icon("bot")), h("h2", {}, welcome.title), richText(welcome.text), suggestions);
  } else fill(intro, h("h2", {}, place?.name), parent && richText(`-# A thread in <#${parent.id}>`));
  // The welcome scrolls away, so its first suggestion is kept at hand.
  fill(byId("again"), ...welcome.suggestions.slice(0, 1).map(suggestion));
}
