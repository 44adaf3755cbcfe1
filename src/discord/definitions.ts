import {
  type SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
  type SlashCommandUserOption,
} from "@discordjs/builders";
import { LEVELS } from "../matches/computer.ts";
import { PACES } from "../matches/pace.ts";

export const sub = (name: string, description: string) =>
  new SlashCommandSubcommandBuilder().setName(name).setDescription(description);

export const paces = Object.entries(PACES).map(([value, { name, terms }]) => ({ name: `${name}: ${terms}`, value }));

const levels = Object.entries(LEVELS).map(([value, name]) => ({ name, value }));

export const opponentOption = (o: SlashCommandUserOption) =>
  o.setName("opponent").setDescription("Name Skald to play the computer, or leave out for anyone");

export const paceOption = (o: SlashCommandStringOption) =>
  o.setName("pace").setDescription("Daily by default, or no clock against the computer").addChoices(paces);

export const levelOption = (o: SlashCommandStringOption) =>
  o.setName("level").setDescription("Play the computer at this level; Recruit by default").addChoices(levels);
