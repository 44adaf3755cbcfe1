import { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { LEVELS } from "../matches/computer.ts";
import { PACES } from "../matches/pace.ts";

export const sub = (name: string, description: string) =>
  new SlashCommandSubcommandBuilder().setName(name).setDescription(description);

export const paces = Object.entries(PACES).map(([value, { name, terms }]) => ({ name: `${name}: ${terms}`, value }));

export const levels = Object.entries(LEVELS).map(([value, name]) => ({ name, value }));
