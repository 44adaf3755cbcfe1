import type { Surroundings, Update } from "../shared/protocol.ts";
import { clearComposer, resetComposer } from "./composer.ts";
import { byId } from "./dom.ts";
import { drawFrame, drawIntro } from "./frame.ts";
import { go, here, linkTo, placeWith, settle, stopFollowing } from "./session.ts";
import { removeMessage, showHistory, showMessage, showThreadLink } from "./timeline.ts";

const PAGE_LENGTH = 50;

let feed: EventSource | undefined;
let knownPlaces: string[] = [];

/** Nothing of one player's stays on the page for the next: not what they typed, nor what was read out to them. */
function changeHands(): void {
  clearComposer();
  for (const id of ["messages", "announcer", "toasts"]) byId(id).replaceChildren();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

function showSurroundings(surroundings: Surroundings): void {
  if (knownPlaces.length > 0 && surroundings.playerId !== here.playerId) changeHands();
  settle(surroundings);
  const place = placeWith(here.channelId);
  if (place) drawFrame(place);
  else go(here.places[0]?.id ?? "");
  for (const { id } of here.places) if (!knownPlaces.includes(id)) showThreadLink(id);
  knownPlaces = here.places.map(({ id }) => id);
}

/** Listens to the channel in the address as the player in the address. After a break, the server sends it all again. */
function connect(length: number, keepPlace: boolean): void {
  const [player = "", channel = "", messageId = ""] = location.hash.slice(1).split("/");
  let shownBefore = keepPlace;
  feed?.close();
  feed = new EventSource(`/feed?${new URLSearchParams({ player, channel, length: String(length) })}`);
  feed.onerror = () => {
    byId("offline").hidden = false;
  };
  feed.onmessage = ({ data }) => {
    const update: Update = JSON.parse(data);
    byId("offline").hidden = true;
    if (update.kind === "surroundings") showSurroundings(update.surroundings);
    else if (update.kind === "message") showMessage(update.message);
    else if (update.kind === "deleted") removeMessage(update.id);
    else {
      const { messages, more } = update;
      // A link to an old message needs the history as far back as that message.
      if (more && /^\d+$/.test(messageId) && BigInt(messageId) < BigInt(messages[0]?.id ?? 0) && length < 5000) {
        return connect(length * 4, false);
      }
      if (player !== here.playerId || channel !== here.channelId)
        history.replaceState(null, "", linkTo(here.channelId));
      drawIntro(more && (() => connect(length + PAGE_LENGTH, true)));
      showHistory(messages, { keepPlace: shownBefore, messageId });
      shownBefore = true;
    }
  };
}

function arrive(): void {
  stopFollowing();
  resetComposer();
  connect(PAGE_LENGTH, false);
}

addEventListener("hashchange", arrive);
arrive();
