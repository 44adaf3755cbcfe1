import { groupBy } from "es-toolkit";
import type { Prompt } from "../../tabletop/menu.ts";
import { counted } from "../../tabletop/words.ts";
import { MOST_OPTIONS, type Option } from "../message.ts";

const MOST_SHOWN = 5;
/** Leaves room for the ways back and on. */
const PAGE = MOST_OPTIONS - 3;

/** Where a player is in the menus. It travels in the panel's own custom ids, so nothing is stored. */
export interface Place {
  /** The formation drilled down to, as its position among its fellows at each level. */
  path: number[];
  page: number;
  /** The prompts on the panel that was tapped, in order. */
  shown: string[];
  /** The one just answered or asked for, which stays in sight. */
  pinned?: string | undefined;
}

export const TOP: Place = { path: [], page: 0, shown: [] };

function makeAddress({ path, page }: Pick<Place, "path" | "page">): string {
  return [page, ...path].join(".");
}

export function parseAddress(address = ""): Pick<Place, "path" | "page"> {
  const [page = 0, ...path] = address.split(".").map((part) => Math.max(0, Number.parseInt(part, 10) || 0));
  return { path, page };
}

/** The formations one level down, in the menu's order. */
function formationsOf(prompts: readonly Prompt[], depth: number): [string, Prompt[]][] {
  const grouped = prompts.filter(({ group }) => group?.[depth] !== undefined);
  // The prefix keeps names that are numbers in their place.
  return Object.entries(groupBy(grouped, ({ group }) => ` ${group?.[depth]}`)).map(([name, each]) => [
    name.slice(1),
    each,
  ]);
}

/** Those that need orders come first. After that no menu moves: a settled one only gives its place to one in need. */
function inSight(pool: readonly Prompt[], { shown, pinned }: Place): Prompt[] {
  const kept = shown.flatMap((id) => pool.filter((prompt) => prompt.id === id));
  if (pool.length <= MOST_SHOWN && kept.length < pool.length) return [...pool];
  const others = pool.filter((prompt) => !kept.includes(prompt));
  const waiting = [
    ...others.filter(({ id }) => id === pinned),
    ...others.filter(({ id, needed }) => needed && id !== pinned),
  ];
  const free = waiting.splice(0, Math.max(0, MOST_SHOWN - kept.length));
  const slots = [
    ...kept.map((prompt) => (prompt.needed || prompt.id === pinned ? prompt : (waiting.shift() ?? prompt))),
    ...free,
  ];
  return [...slots, ...others.filter((prompt) => !slots.includes(prompt))].slice(0, MOST_SHOWN);
}

export interface Layout {
  shown: Prompt[];
  address: string;
  /** The menu that leads to the rest, whose values are an address and perhaps a prompt's id. */
  drill: { placeholder: string; options: Option[] };
}

export function layOut(prompts: readonly Prompt[], place: Place): Layout {
  let pool = prompts;
  const path: number[] = [];
  const names: string[] = [];
  for (const index of place.path) {
    const formation = formationsOf(pool, path.length)[index];
    if (!formation) break;
    path.push(index);
    names.push(formation[0]);
    pool = formation[1];
  }
  const shown = inSight(pool, place);
  const hidden = (among: readonly Prompt[]) => among.filter((prompt) => !shown.includes(prompt));
  const need = (among: readonly Prompt[]) => {
    const count = among.filter(({ needed }) => needed).length;
    return count > 0 ? `${count} ${count === 1 ? "needs" : "need"} orders` : undefined;
  };
  const here = makeAddress({ path, page: 0 });
  const entries = [
    ...formationsOf(pool, path.length).map(([name, members], index) => ({
      members,
      label: `${name} ▸`,
      value: makeAddress({ path: [...path, index], page: 0 }),
      detail: need(members) ?? counted(members.length, "order"),
    })),
    ...pool
      .filter(({ group }) => group?.[path.length] === undefined)
      .map((prompt) => ({
        members: [prompt],
        label: prompt.title,
        value: `${here} ${prompt.id}`,
        detail: prompt.needed ? "Needs orders" : undefined,
      })),
  ]
    .filter(({ members }) => hidden(members).length > 0)
    .sort((a, b) => Number(!need(a.members)) - Number(!need(b.members)));
  const page = place.page * PAGE < entries.length ? place.page : 0;
  const turnTo = (label: string, to: number) => ({ label, value: makeAddress({ path, page: to }) });
  const up = {
    label: `◂ ${names.at(-2) ?? "The whole force"}`,
    value: makeAddress({ path: path.slice(0, -1), page: 0 }),
  };
  const options = [
    ...(page > 0 ? [turnTo("◂ Earlier in this list", page - 1)] : []),
    ...entries.slice(page * PAGE, (page + 1) * PAGE),
    ...((page + 1) * PAGE < entries.length ? [turnTo("More ▸", page + 1)] : []),
    ...(path.length > 0 ? [up] : []),
  ];
  const elsewhere = need(hidden(prompts));
  const placeholder = `${names.length > 0 ? `${names.join(" › ")}: other` : "Other"} orders${elsewhere ? ` (${elsewhere})` : ""}…`;
  return { shown, address: makeAddress({ path, page }), drill: { placeholder, options } };
}
