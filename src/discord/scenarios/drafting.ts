import { randomInt } from "node:crypto";
import { LabelBuilder, ModalBuilder, TextInputBuilder } from "@discordjs/builders";
import { TextInputStyle } from "discord.js";
import { LRUCache } from "lru-cache";
import { draftAt, keepDraft, type ScenarioDraft, startDraft } from "../../matches/scenario-drafts.ts";
import { generateScenario, idFor } from "../../matches/scenario-generator.ts";
import { fillIn, formsFor } from "../../matches/scenario-variants.ts";
import { rulesetNamed } from "../../rulesets/registry.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Scenario } from "../../tabletop/scenario.ts";
import { clipped, listed } from "../../tabletop/words.ts";
import type { MapSize } from "../../tabletop/workshop.ts";
import { type Answerable, type Call, type Controls, picked, type Reply, type Tap } from "../call.ts";
import { idOf } from "../ids.ts";
import { button, buttons, card, customId, type Message, menu, text } from "../message.ts";
import { isOrganiser } from "../organisers.ts";
import { warning } from "../refusals.ts";
import { plain, small } from "../text.ts";
import { entriesOf, requireOrganiser } from "./entries.ts";
import { challengeButton, downloadButton, playButtons, type Source, scenarioParts } from "./showing.ts";
import { afterChecking } from "./waiting.ts";

/** Refused answers, so that nobody has to type them again. */
const refused = new LRUCache<string, string[]>({ max: 200 });

const freshSeed = () => String(randomInt(1000, 10_000));

async function panelOf(call: Call, { id, scenario, size }: ScenarioDraft, news: string): Promise<Message> {
  const source: Source = ["draft", id];
  const options = formsFor(scenario).map(({ title, settings }, index) => ({
    label: title,
    value: String(index),
    detail: settings.map(({ label }) => label.split(",")[0]).join(", "),
  }));
  return card([
    ...(await scenarioParts(scenario)),
    text(news),
    menu(customId("scenario-form", id), "Change something…", options),
    playButtons(source, scenario),
    buttons(
      challengeButton(source),
      size && button("Another map", customId("scenario-again", id)),
      (await isOrganiser(call)) && button("Save", customId("scenario-save", id), "Success"),
      downloadButton(source),
    ),
  ]);
}

const NEW_DRAFT = small("This is your own draft. Change it, or play it as it is.");

async function open(call: Call<Answerable>, scenario: Scenario, size: MapSize | null): Promise<Message> {
  const draft = { id: idOf(call), scenario, size, savedAs: null };
  await startDraft(call.skald.store, call.server, draft);
  return panelOf(call, draft, NEW_DRAFT);
}

export async function startVariant(
  call: Call<Answerable>,
  original: Scenario,
  title?: string | null,
): Promise<Message> {
  const name =
    title?.replace(/\s+/g, " ").trim() || `${clipped(original.name.replace(/ \(variant\)$/, ""), 40)} (variant)`;
  return open(call, { ...original, id: idFor(name), name, forNewcomers: false }, null);
}

export function startMap(call: Call<Answerable>, game: string, seed: string | null, size: MapSize): Promise<Message> {
  return open(call, generateScenario(rulesetNamed(game), seed ?? freshSeed(), size), size);
}

async function formAt({ skald, server }: Tap, id: string, index: string) {
  const draft = await draftAt(skald.store, server, id);
  const form = formsFor(draft.scenario)[Number(index)];
  if (!form) throw new Refusal("That form is no longer there. Choose again from the menu.");
  return { draft, form };
}

async function openForm(tap: Tap, id = "", index = picked(tap), attempt = ""): Promise<Reply> {
  const { form } = await formAt(tap, id, index);
  const typed = refused.get(`${id} ${attempt}`);
  const labels = form.settings.map(({ label, hint, value, long }, place) => {
    const input = new TextInputBuilder()
      .setCustomId(String(place))
      .setStyle(long ? TextInputStyle.Paragraph : TextInputStyle.Short)
      .setRequired(false)
      .setValue(typed?.[place] || value);
    const box = new LabelBuilder().setLabel(label).setTextInputComponent(input);
    return hint ? box.setDescription(clipped(hint, 100)) : box;
  });
  const modal = new ModalBuilder()
    .setCustomId(customId("scenario-answers", id, index))
    .setTitle(clipped(form.title, 45));
  return { modal: modal.addLabelComponents(labels).toJSON() };
}

async function takeAnswers(tap: Tap, id = "", index = ""): Promise<Reply> {
  const { skald, server, interaction } = tap;
  if (!interaction.isModalSubmit()) throw new Refusal("Choose what to change from the menu.");
  return afterChecking(tap, async () => {
    const { draft, form } = await formAt(tap, id, index);
    const answers = form.settings.map((_, place) => interaction.fields.getTextInputValue(String(place)) ?? "");
    try {
      const filled = await fillIn(draft.scenario, form, answers);
      const renamed = filled.name !== draft.scenario.name && !draft.savedAs;
      const next = { ...draft, scenario: renamed ? { ...filled, id: idFor(filled.name) } : filled, size: null };
      await keepDraft(skald.store, server, next);
      const after = formsFor(filled)[Number(index)]?.settings ?? [];
      const changes = after.flatMap(({ label, value, long }, place) =>
        value === form.settings[place]?.value ? [] : [long ? (label.split(",")[0] ?? label) : `${label} to ${value}`],
      );
      const news = changes.length > 0 ? `✏️ Changed ${plain(listed(changes))}.` : "Nothing changed.";
      return {
        replace: await panelOf(
          tap,
          next,
          draft.savedAs && changes.length > 0 ? `${news} Save again to keep that.` : news,
        ),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.set(`${id} ${interaction.id}`, answers);
      const again = buttons(button("Edit what I typed", customId("scenario-form", id, index, interaction.id)));
      return { private: { ...warning(error.message), components: again && [again.component] } };
    }
  });
}

export const draftingControls: Controls = {
  "scenario-form": Object.assign(openForm, { opensForm: true }),
  "scenario-answers": takeAnswers,

  async "scenario-again"(tap, id = "") {
    const { scenario, size } = await draftAt(tap.skald.store, tap.server, id);
    if (!size) throw new Refusal("You have changed this map, so it stays. /scenario generate makes another.");
    const draft = {
      id,
      scenario: generateScenario(rulesetNamed(scenario.ruleset), freshSeed(), size),
      size,
      savedAs: null,
    };
    await keepDraft(tap.skald.store, tap.server, draft);
    return { replace: await panelOf(tap, draft, NEW_DRAFT) };
  },

  /** A first save never replaces anything. */
  async "scenario-save"(tap, id = "") {
    const { skald, server } = tap;
    await requireOrganiser(tap, "save scenarios");
    const draft = await draftAt(skald.store, server, id);
    const taken = new Set((await entriesOf(tap)).map((entry) => entry.id));
    let savedAs = draft.savedAs ?? draft.scenario.id;
    for (let count = 2; !draft.savedAs && taken.has(savedAs); count++) savedAs = `${draft.scenario.id}-${count}`;
    const saved = { ...draft, scenario: { ...draft.scenario, id: savedAs }, savedAs };
    await skald.scenarios.save(server, saved.scenario);
    await keepDraft(skald.store, server, saved);
    return {
      replace: await panelOf(tap, saved, `✅ Saved for this server as \`${savedAs}\`. /game new now offers it.`),
    };
  },
};
