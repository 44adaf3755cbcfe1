import { SlashCommandBuilder } from "@discordjs/builders";
import type { Command } from "../src/discord/call.ts";
import { askToForget } from "../src/discord/forgetting.ts";
import { changeSettings, REMINDER_WORDS, suggestZones } from "../src/discord/settings.ts";
import { HOLIDAY_ALLOWANCE } from "../src/matches/preferences.ts";

const reminderChoices = Object.entries(REMINDER_WORDS).map(([value, name]) => ({ name, value }));

export const settings: Command = {
  definition: new SlashCommandBuilder()
    .setName("settings")
    .setDescription("Your time zone, quiet hours, reminders and holidays")
    .addStringOption((o) =>
      o.setName("timezone").setDescription("A city near you").setAutocomplete(true).setMaxLength(100),
    )
    .addStringOption((o) =>
      o.setName("quiet-hours").setDescription("When your clock stops, like 22-8; or off").setMaxLength(40),
    )
    .addStringOption((o) =>
      o.setName("reminders").setDescription("After the mention that hands you a turn").addChoices(reminderChoices),
    )
    .addBooleanOption((o) => o.setName("dms").setDescription("Call and remind me by direct message"))
    .addIntegerOption((o) =>
      o
        .setName("holiday")
        .setDescription(`Stop my clocks for this many days (${HOLIDAY_ALLOWANCE} a year); 0 ends it`)
        .setMinValue(0),
    )
    .addBooleanOption((o) => o.setName("forget-me").setDescription("Erase what Skald keeps about me")),

  async run(call) {
    const { options } = call.interaction;
    if (options.getBoolean("forget-me")) return { private: askToForget() };
    const wishes = Object.fromEntries(options.data.map(({ name, value }) => [name, String(value)]));
    return { private: await changeSettings(call, wishes) };
  },
  suggest: (call, _, typed) => suggestZones(call, typed),
};
