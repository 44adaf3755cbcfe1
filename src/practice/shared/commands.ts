import type { Command, CommandOption } from "../stand-in/command-schema.ts";

/** Discord's option types. */
export const Option = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  mentionable: 9,
  number: 10,
  attachment: 11,
} as const;

/** What a user can run: a command without subcommands, or one subcommand, such as "game new". */
export interface Runnable {
  name: string;
  description: string;
  options: CommandOption[];
}

export function isBranch({ type }: CommandOption): boolean {
  return type === Option.subcommand || type === Option.group;
}

export function runnablesOf({ name, description = "", options = [] }: Command | CommandOption): Runnable[] {
  if (!options.some(isBranch)) return [{ name, description, options }];
  return options.flatMap(runnablesOf).map((it) => ({ ...it, name: `${name} ${it.name}` }));
}
