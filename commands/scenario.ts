import { SlashCommandBuilder, type SlashCommandStringOption } from "@discordjs/builders";
import type { Command, CommandCall } from "../src/discord/call.ts";
import { sub } from "../src/discord/definitions.ts";
import { remove } from "../src/discord/scenarios/deleting.ts";
import { startMap, startVariant } from "../src/discord/scenarios/drafting.ts";
import { entriesOf, fileOf, findEntry } from "../src/discord/scenarios/entries.ts";
import { suggestAmong, suggestScenarios } from "../src/discord/scenarios/finding.ts";
import { entryCard, fileCard, listCard } from "../src/discord/scenarios/showing.ts";
import { upload } from "../src/discord/scenarios/uploading.ts";
import { bySubcommand } from "../src/discord/subcommands.ts";
import { bold } from "../src/discord/text.ts";
import { RULESETS } from "../src/rulesets/registry.ts";
import { readWord } from "../src/tabletop/forms.ts";
import { sentence } from "../src/tabletop/words.ts";
import { MAP_SIZES } from "../src/tabletop/workshop.ts";

const which = (description: string) => (option: SlashCommandStringOption) =>
  option.setName("scenario").setDescription(description).setRequired(true).setAutocomplete(true).setMaxLength(200);

const definition = new SlashCommandBuilder()
  .setName("scenario")
  .setDescription("See scenarios, and make your own")
  .addSubcommand(sub("list", "Every scenario and campaign on this server"))
  .addSubcommand(sub("show", "A briefing, map and forces").addStringOption(which("Which one")))
  .addSubcommand(
    sub("variant", "Rename sides and Leaders, and change forces and house numbers")
      .addStringOption(which("What to start from"))
      .addStringOption((o) => o.setName("name").setDescription("What to call yours").setMaxLength(50)),
  )
  .addSubcommand(
    sub("generate", "A fresh map, ready to play")
      .addStringOption((o) =>
        o
          .setName("ruleset")
          .setDescription("For which game")
          .setRequired(true)
          .addChoices(RULESETS.map(({ id, name }) => ({ name, value: id }))),
      )
      .addStringOption((o) =>
        o
          .setName("size")
          .setDescription("Medium by default")
          .addChoices(MAP_SIZES.map((value) => ({ name: sentence(value), value }))),
      )
      .addStringOption((o) =>
        o.setName("seed").setDescription("Any word or number. The same seed gives the same map").setMaxLength(40),
      ),
  )
  .addSubcommand(sub("download", "A file to edit").addStringOption(which("A scenario or a campaign")))
  .addSubcommand(
    sub("upload", "For organisers: add a scenario or campaign file to this server").addAttachmentOption((o) =>
      o.setName("file").setDescription("A .yaml file of up to 1 MB").setRequired(true),
    ),
  )
  .addSubcommand(sub("delete", "For organisers: remove one of this server's own").addStringOption(which("Which one")));

const named = ({ interaction }: CommandCall) => interaction.options.getString("scenario", true);

const run = bySubcommand({
  list: async (call) => ({ private: await listCard(call) }),
  show: async (call) => ({ private: await entryCard(await findEntry(call, named(call))) }),
  async variant(call) {
    const original = await call.skald.scenarios.find(call.server, named(call));
    return { private: await startVariant(call, original, call.interaction.options.getString("name")) };
  },
  async generate(call) {
    const { options } = call.interaction;
    const size = readWord(options.getString("size") ?? "medium", MAP_SIZES, "The size");
    return { private: await startMap(call, options.getString("ruleset", true), options.getString("seed"), size) };
  },
  async download(call) {
    const entry = await findEntry(call, named(call));
    return { private: fileCard([bold(entry.name)], fileOf(entry)) };
  },
  upload,
  delete: (call) => remove(call, named(call)),
});

export const scenario: Command = {
  definition,
  run,
  async suggest(call, _option, typed) {
    const subcommand = call.interaction.options.getSubcommand();
    if (subcommand === "variant") return suggestScenarios(call, typed);
    const entries = await entriesOf(call);
    return suggestAmong(
      entries.filter(({ own }) => own || subcommand !== "delete"),
      typed,
    );
  },
};
