import { LabelBuilder, ModalBuilder, StringSelectMenuBuilder, TextInputBuilder } from "@discordjs/builders";
import { TextInputStyle } from "discord.js";
import { sortBy } from "es-toolkit";
import { entrantAt, type Fixture, findFixture, type League, rulingKindSchema, standing } from "../../leagues/league.ts";
import { type Ruling, requireImpartial, rule } from "../../leagues/rulings.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { clipped } from "../../tabletop/words.ts";
import type { Call, CommandCall, Controls, Reply, SuggestCall, Suggestion, Tap } from "../call.ts";
import { customId, note } from "../message.ts";
import { matching } from "../suggestions.ts";
import { leagueAt, leagueMeant, requireOrganiser } from "./which-league.ts";

export const LONGEST_REASON = 400;
const USUAL_EXTENSION = 7;

/** Those in dispute first, and then the latest. */
function fixturesByName(league: League): Suggestion[] {
  const named = standing(league).flatMap(({ round, fixtures }) =>
    fixtures.map((fixture) => {
      const players = fixture.players.map((entrant) => entrantAt(league, entrant).name).join(" v ");
      const state = fixture.dispute ? "in dispute" : (fixture.verdict?.how ?? "unfinished");
      return {
        name: `${players}, round ${round} (${state})`,
        value: fixture.id,
        rank: fixture.dispute ? -Infinity : -round,
      };
    }),
  );
  return sortBy(named, ["rank"]);
}

export async function suggestFixtures(call: SuggestCall, typed: string): Promise<Suggestion[]> {
  return matching(fixturesByName(await leagueMeant(call)), typed);
}

async function requireReferee(call: Call, league: League, fixture: Fixture): Promise<void> {
  await requireOrganiser(call, "rule on a game");
  const game = await call.skald.games.find({ server: call.server, id: fixture.id });
  requireImpartial(
    league,
    fixture,
    call.player.id,
    game?.seats.flatMap(({ looked }) => Object.keys(looked)),
  );
}

async function makeRuling(call: Call, league: League, id: string, ruling: Omit<Ruling, "by">): Promise<Reply> {
  await requireReferee(call, league, findFixture(league, id).fixture);
  await call.skald.leagues.change(league, (edit) => rule(edit, id, { ...ruling, by: call.player.id }));
  return { private: note([`Your ruling is made, and posted with its reason in <#${league.channel}>.`]) };
}

async function fixtureMeant({ skald, server, channel, interaction }: CommandCall, league: League): Promise<string> {
  const named = interaction.options.getString("fixture")?.trim();
  const here = named ? undefined : await skald.games.inThread(server, channel);
  if (here) return here.id;
  const all = fixturesByName(league);
  const [only, other] = named
    ? matching(all, named)
    : all.filter(({ value }) => findFixture(league, value).fixture.dispute);
  const id = all.find(({ value }) => value === named)?.value ?? (other ? undefined : only?.value);
  if (!id) throw new Refusal("Which game? Give this command in its thread, or pick it from the list in fixture:.");
  return id;
}

export async function ruleByCommand(call: CommandCall): Promise<Reply> {
  const { options } = call.interaction;
  await requireOrganiser(call, "rule on a game");
  const league = await leagueMeant(call);
  const kind = rulingKindSchema.parse(options.getString("ruling", true));
  return makeRuling(call, league, await fixtureMeant(call, league), {
    kind,
    reason: options.getString("reason", true),
    winner: options.getUser("winner")?.id,
    days: options.getInteger("days") ?? USUAL_EXTENSION,
  });
}

async function openRulingForm(tap: Tap, key?: string, id = ""): Promise<Reply> {
  const league = await leagueAt(tap, key);
  const { fixture } = findFixture(league, id);
  await requireReferee(tap, league, fixture);
  const players = fixture.players.map((entrant) => entrantAt(league, entrant));
  const choices = [
    fixture.dispute && { label: fixture.verdict ? "Let the result stand" : "Play on", value: "dismiss" },
    ...players.map(
      ({ id, name }, side) =>
        fixture.verdict?.winner !== side && { label: `Award it to ${name}`, value: `award ${id}` },
    ),
    { label: "Replay it", value: "replay" },
    { label: "Void it", value: "void" },
    !fixture.verdict && { label: `Play on, with ${USUAL_EXTENSION} more days`, value: "extend" },
  ].filter((choice) => !!choice);
  const menu = new StringSelectMenuBuilder().setCustomId("ruling").addOptions(choices);
  const reason = new TextInputBuilder()
    .setCustomId("reason")
    .setStyle(TextInputStyle.Paragraph)
    .setMaxLength(LONGEST_REASON);
  const form = new ModalBuilder()
    .setCustomId(customId("ruled", league.id, id))
    .setTitle(clipped(players.map(({ name }) => name).join(" v "), 45))
    .addLabelComponents(
      new LabelBuilder().setLabel("Ruling").setStringSelectMenuComponent(menu),
      new LabelBuilder().setLabel("Reason").setDescription("Everyone will see it.").setTextInputComponent(reason),
    );
  return { modal: form.toJSON() };
}

export const rulingControls: Controls = {
  rule: Object.assign(openRulingForm, { opensForm: true }),

  async ruled(tap, key, id = "") {
    const { interaction } = tap;
    if (!interaction.isModalSubmit()) throw new Refusal("Press Rule to open the form.");
    const [choice, winner] = interaction.fields.getStringSelectValues("ruling").join().split(" ");
    const reason = interaction.fields.getTextInputValue("reason");
    const ruling = { kind: rulingKindSchema.parse(choice), reason, winner, days: USUAL_EXTENSION };
    return makeRuling(tap, await leagueAt(tap, key), id, ruling);
  },
};
