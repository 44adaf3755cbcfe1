import { compact, range } from "es-toolkit";
import { z } from "zod";
import { componentsIn, Part } from "../shared/components.ts";

export const text = (min: number, max: number) => z.string().min(min).max(max);
const count = (min: number, max: number) => z.int().min(min).max(max).optional();
const numericId = count(0, 2 ** 31 - 1);
const flag = z.boolean().optional();
export const isUnique = (values: unknown[]) => new Set(values).size === values.length;

const part = <Type extends number, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), id: numericId, ...shape });

const customId = text(1, 100);
const emoji = z
  .object({ id: z.string().nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || z.emoji().safeParse(name).success, "Invalid emoji");
export const media = z.object({ url: text(1, 2048).regex(/^(https?|attachment):\/\//) });

const LINK_STYLE = 5;
const button = part(Part.button, {
  style: z.int().min(1).max(LINK_STYLE),
  label: text(1, 80).optional(),
  emoji: emoji.optional(),
  custom_id: customId.optional(),
  url: text(1, 512)
    .regex(/^(https?|discord):\/\//)
    .optional(),
  disabled: flag,
})
  .refine((it) => it.label || it.emoji, "needs a label or an emoji")
  .refine(
    (it) => (it.style === LINK_STYLE ? it.url && !it.custom_id : it.custom_id && !it.url),
    "needs a custom_id, or a url if it is a link",
  );

const options = (min: number, max: number) =>
  z
    .array(
      z.object({
        label: text(1, 100),
        value: text(1, 100),
        description: text(0, 100).nullish(),
        emoji: emoji.nullish(),
        default: flag,
      }),
    )
    .min(min)
    .max(max)
    .refine((all) => isUnique(all.map(({ value }) => value)), "values must be unique");

const selectShape = {
  custom_id: customId,
  placeholder: text(0, 150).optional(),
  min_values: count(0, 25),
  max_values: count(1, 25),
  disabled: flag,
  required: flag,
};
const stringSelect = part(Part.stringSelect, { ...selectShape, options: options(1, 25) })
  .refine((it) => (it.min_values ?? 1) <= (it.max_values ?? 1), "min_values exceeds max_values")
  .refine((it) => (it.max_values ?? 1) <= it.options.length, "max_values exceeds the options")
  .refine((it) => it.options.filter((option) => option.default).length <= (it.max_values ?? 1), "too many defaults");
const entitySelect = z.object({
  type: z.literal([Part.userSelect, Part.roleSelect, Part.mentionableSelect, Part.channelSelect]),
  id: numericId,
  ...selectShape,
  channel_types: z.array(z.int()).optional(),
  default_values: z.array(z.object({ id: z.string(), type: z.string() })).optional(),
});

const row = part(Part.row, {
  components: z
    .array(z.discriminatedUnion("type", [button, stringSelect, entitySelect]))
    .min(1)
    .max(5)
    .refine((all) => all.length === 1 || all.every(({ type }) => type === Part.button), "a select fills its row"),
});
const textDisplay = part(Part.text, { content: text(1, 4000) });
const picture = { media, description: text(0, 1024).nullish(), spoiler: flag };
const section = part(Part.section, {
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion("type", [button, part(Part.thumbnail, picture)]),
});
const blocks = [
  row,
  section,
  textDisplay,
  part(Part.gallery, { items: z.array(z.object(picture)).min(1).max(10) }),
  part(Part.file, { file: z.object({ url: z.string().startsWith("attachment://") }), spoiler: flag }),
  part(Part.separator, { divider: flag, spacing: count(1, 2) }),
] as const;
const container = part(Part.container, {
  components: z.array(z.discriminatedUnion("type", blocks)).min(1),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler: flag,
});
export const messageComponent = z.discriminatedUnion("type", [...blocks, container]);

const textInput = part(Part.textInput, {
  custom_id: customId,
  style: z.literal([1, 2]),
  label: text(1, 45).optional(),
  min_length: count(0, 4000),
  max_length: count(1, 4000),
  required: flag,
  value: text(0, 4000).optional(),
  placeholder: text(0, 100).optional(),
}).refine((it) => (it.value ?? "").length <= (it.max_length ?? 4000), "value exceeds max_length");
const several = { custom_id: customId, min_values: count(0, 10), max_values: count(1, 10), required: flag };
const input = z.discriminatedUnion("type", [
  textInput,
  stringSelect,
  entitySelect,
  part(Part.upload, several),
  part(Part.radioGroup, { custom_id: customId, options: options(2, 10), required: flag }),
  part(Part.checkboxGroup, { ...several, options: options(1, 10) }),
  part(Part.checkbox, { custom_id: customId, default: flag }),
]);
const label = part(Part.label, { label: text(1, 45), description: text(0, 100).optional(), component: input })
  .refine(({ component }) => !("disabled" in component && component.disabled), "nothing in a modal can be disabled")
  .refine(({ component }) => !("label" in component), "an input inside a label has no label of its own")
  .refine(
    ({ component }) => !("min_values" in component && component.min_values === 0 && component.required !== false),
    "a required input needs min_values of at least 1",
  );
const inputRow = part(Part.row, {
  components: z.array(textInput.refine((it) => it.label, "needs a label")).length(1),
});
const modalComponent = z.discriminatedUnion("type", [label, textDisplay, inputRow]);

export function hasUniqueIds(components: Component[]): boolean {
  return isUnique(compact(componentsIn(components).flatMap((it) => [it.id, "custom_id" in it && it.custom_id])));
}

/** Gives each component that came without a numeric id the lowest one free. */
export function numberComponents(components: Component[]): void {
  const all = componentsIn(components);
  const free = range(1, all.length + 1).filter((id) => !all.some((it) => it.id === id));
  for (const component of all) component.id ||= free.shift();
}

export const modalSchema = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(modalComponent)
    .min(1)
    .max(5)
    .refine((all): boolean => hasUniqueIds(all), "an id or custom_id is duplicated"),
});

export type Button = z.output<typeof button>;
export type Select = z.output<typeof stringSelect | typeof entitySelect>;
export type Input = z.output<typeof input>;
export type MessageComponent = z.output<typeof messageComponent>;
export type Component =
  MessageComponent | z.output<typeof modalComponent> | z.output<typeof section>["accessory"] | Input;
export type ModalBody = z.output<typeof modalSchema>;
