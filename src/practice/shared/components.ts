// The files in this folder run in the browser too, so they import only types from outside it.
import type { Component, Input, ModalBody, Select } from "../stand-in/component-schema.ts";
import type { Message } from "../stand-in/model.ts";

/** Discord's component types. */
export const Part = {
  row: 1,
  button: 2,
  stringSelect: 3,
  textInput: 4,
  userSelect: 5,
  roleSelect: 6,
  mentionableSelect: 7,
  channelSelect: 8,
  section: 9,
  text: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  separator: 14,
  container: 17,
  label: 18,
  upload: 19,
  radioGroup: 21,
  checkboxGroup: 22,
  checkbox: 23,
} as const;

/** Discord's message flags. */
export const Flag = { suppressEmbeds: 4, ephemeral: 64, loading: 128, silent: 4096, componentsV2: 32768 } as const;

export function hasFlag(message: { flags?: number | null | undefined }, flag: number): boolean {
  return ((message.flags ?? 0) & flag) !== 0;
}

/** Every component at any depth, in reading order. */
export function componentsIn(components: Component[]): Component[] {
  return components.flatMap((it) => [
    it,
    ...componentsIn([
      ...("components" in it ? it.components : []),
      ...("accessory" in it ? [it.accessory] : []),
      ...("component" in it ? [it.component] : []),
    ]),
  ]);
}

export function isSelect(component: Component): component is Select {
  const { type } = component;
  return type === Part.stringSelect || (type >= Part.userSelect && type <= Part.channelSelect);
}

export function textDisplays(components: Component[]): string[] {
  return componentsIn(components).flatMap((it) => (it.type === Part.text ? [it.content] : []));
}

export interface Picture {
  media: { url: string };
  description?: string | null | undefined;
}

/** The pictures that a message's embeds and components show. */
export function picturesIn({ embeds, components }: Pick<Message, "embeds" | "components">): Picture[] {
  return [
    ...embeds.flatMap(({ image, thumbnail }) => [image, thumbnail].flatMap((media) => (media ? [{ media }] : []))),
    ...componentsIn(components).flatMap((it): Picture[] => {
      if (it.type === Part.gallery) return it.items;
      return it.type === Part.thumbnail ? [it] : [];
    }),
  ];
}

/** The attachments shown beneath a message: none under Components V2, and none that an embed already shows. */
export function looseAttachments(message: Message): Message["attachments"] {
  if (hasFlag(message, Flag.componentsV2)) return [];
  const shown = picturesIn(message).map(({ media }) => media.url);
  return message.attachments.filter(({ url }) => !shown.includes(url));
}

export interface Field {
  label: string;
  description?: string | undefined;
  input: Input;
}

export function fieldsOf(modal: Pick<ModalBody, "components">): Field[] {
  return modal.components.flatMap((it): Field[] => {
    if (it.type === Part.label) return [{ label: it.label, description: it.description, input: it.component }];
    return it.type === Part.row ? it.components.map((input) => ({ label: input.label ?? "", input })) : [];
  });
}

/** The values that an input shows as chosen before it is touched. */
export function preselected(input: Input): string[] {
  if ("options" in input) return input.options.filter((option) => option.default).map(({ value }) => value);
  return "default_values" in input ? (input.default_values ?? []).map(({ id }) => id) : [];
}
