import { sumBy } from "es-toolkit";
import { z } from "zod";
import { isBranch, Option } from "../shared/commands.ts";
import { isUnique, text } from "./component-schema.ts";

const slashName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((name) => name === name.toLowerCase(), "must be lowercase");

export const choicesSchema = z
  .array(z.object({ name: text(1, 100), value: z.union([text(0, 100), z.number()]) }))
  .max(25);
export type Choice = z.output<typeof choicesSchema>[number];

const plainOption = z.object({
  type: z.int().min(Option.subcommand).max(Option.attachment),
  name: slashName,
  description: text(1, 100),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: choicesSchema.optional(),
  channel_types: z.array(z.int()).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
});
export type CommandOption = z.output<typeof plainOption> & { options?: CommandOption[] | undefined };

function nestsRightly({ type, options = [] }: CommandOption): boolean {
  if (type === Option.group) return options.every((child) => child.type === Option.subcommand);
  return type === Option.subcommand ? !options.some(isBranch) : options.length === 0;
}

const optionsSchema: z.ZodType<CommandOption[]> = z
  .array(
    plainOption
      .extend({ options: z.lazy(() => optionsSchema).optional() })
      .refine((it) => !(it.autocomplete && it.choices?.length), "autocomplete excludes choices")
      .refine(nestsRightly, "is nested wrongly"),
  )
  .max(25)
  .refine((all) => isUnique(all.map(({ name }) => name)), "names must be unique")
  .refine((all) => all.every(isBranch) || !all.some(isBranch), "subcommands exclude other options")
  .refine((all) => all.every((it, at) => !it.required || at === 0 || all[at - 1]?.required), "required come first");

function size(it: Pick<CommandOption, "name" | "choices" | "options"> & { description?: string | undefined }): number {
  const choices = sumBy(it.choices ?? [], ({ name, value }) => name.length + String(value).length);
  return it.name.length + (it.description ?? "").length + choices + sumBy(it.options ?? [], size);
}

export const SLASH_COMMAND = 1;

export const commandSchema = z
  .object({
    type: z.literal([SLASH_COMMAND, 2, 3]).default(SLASH_COMMAND),
    name: text(1, 32),
    description: text(0, 100).default(""),
    options: optionsSchema.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
  })
  .refine((it) => it.type !== SLASH_COMMAND || slashName.safeParse(it.name).success, "the name is invalid")
  .refine((it) => (it.type === SLASH_COMMAND) === (it.description !== ""), "slash commands alone have a description")
  .refine((it) => size(it) <= 8000, "the command exceeds 8000 characters");

export type Command = z.output<typeof commandSchema> & {
  id: string;
  application_id: string;
  version: string;
  guild_id?: string | undefined;
};
