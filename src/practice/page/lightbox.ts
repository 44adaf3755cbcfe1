import { h, icon, iconButton, openDialog } from "./dom.ts";

export interface Shown {
  src: string;
  alt: string;
  name: string;
}

const MOST_ZOOM = 6;

/** Pictures at full size: tap, scroll or pinch to zoom, drag to move, and arrows for the others. */
export function showLightbox(pictures: Shown[], first: number): void {
  let index = first;
  let zoom = 1;
  let offset = { x: 0, y: 0 };
  let travelled = 0;
  const pointers = new Map<number, { x: number; y: number }>();
  const image = h("img", { draggable: "false" });
  const stage = h("div.stage", {}, image);
  const caption = h("p.caption", { "aria-live": "polite" });
  const download = h("a.icon-button", { "aria-label": "Download", title: "Download" }, icon("download"));

  const move = (x: number, y: number) => {
    const bound = (value: number, size: number, room: number) => {
      const slack = Math.max(0, (size * zoom - room) / 2);
      return Math.max(-slack, Math.min(slack, value));
    };
    offset = { x: bound(x, image.clientWidth, stage.clientWidth), y: bound(y, image.clientHeight, stage.clientHeight) };
    image.style.transform = `translate(${offset.x}px, ${offset.y}px) scale(${zoom})`;
    stage.classList.toggle("zoomed", zoom > 1);
  };
  /** The point under the pointer stays where it is. */
  const zoomTo = (wanted: number, at?: { x: number; y: number }) => {
    const { left, top, width, height } = stage.getBoundingClientRect();
    const [x, y] = at ? [at.x - left - width / 2, at.y - top - height / 2] : [0, 0];
    const ratio = Math.max(1, Math.min(MOST_ZOOM, wanted)) / zoom;
    zoom *= ratio;
    move(x - (x - offset.x) * ratio, y - (y - offset.y) * ratio);
  };
  const turn = (step: number) => {
    index = (index + step + pictures.length) % pictures.length;
    const { src = "", alt = "", name = "" } = pictures[index] ?? {};
    Object.assign(image, { src, alt });
    Object.assign(download, { href: src, download: name });
    caption.textContent = pictures.length > 1 ? `${index + 1} of ${pictures.length}. ${alt}` : alt;
    zoomTo(1);
  };

  stage.onpointerdown = ({ pointerId, x, y }) => {
    travelled = pointers.size > 0 ? Infinity : 0;
    pointers.set(pointerId, { x, y });
    stage.setPointerCapture(pointerId);
  };
  stage.onpointermove = ({ pointerId, x, y }) => {
    const from = pointers.get(pointerId);
    if (!from) return;
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    pointers.set(pointerId, { x, y });
    travelled += Math.hypot(x - from.x, y - from.y);
    if (!other) return move(offset.x + x - from.x, offset.y + y - from.y);
    zoomTo(
      (zoom * Math.hypot(x - other.x, y - other.y)) / (Math.hypot(from.x - other.x, from.y - other.y) || 1),
      other,
    );
  };
  stage.onpointerup = stage.onpointercancel = ({ pointerId }) => pointers.delete(pointerId);
  stage.onclick = (event) => {
    if (travelled > 8) return;
    const { left, right, top, bottom } = image.getBoundingClientRect();
    if (event.x < left || event.x > right || event.y < top || event.y > bottom) dialog.close();
    else zoomTo(zoom > 1 ? 1 : 2.5, event);
  };
  stage.onwheel = (event) => {
    event.preventDefault();
    zoomTo(zoom * Math.exp(-event.deltaY / 400), event);
  };

  const several = pictures.length > 1;
  const close = iconButton("close", "Close", () => dialog.close());
  const tools = h(
    "header",
    {},
    several && iconButton("left", "Previous picture", () => turn(-1)),
    several && iconButton("right", "Next picture", () => turn(1)),
    iconButton("minus", "Zoom out", () => zoomTo(zoom / 1.6)),
    iconButton("plus", "Zoom in", () => zoomTo(zoom * 1.6)),
    download,
    close,
  );
  const dialog = h("dialog.lightbox", { "aria-label": "Picture" }, tools, stage, caption);
  dialog.onkeydown = ({ key }) => {
    const [x, y] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key] ?? [];
    if (x === undefined || y === undefined) return;
    if (zoom > 1) move(offset.x - x * 80, offset.y - y * 80);
    else turn(x);
  };
  openDialog(dialog);
  close.focus();
  turn(0);
}
