// A visit to every command and control, as users would make it.
import { findScenario } from "../dist/src/matches/scenarios.js";
import { calledBy, latestPost, playTurns, startGame } from "../tests/faults/playing.ts";
import { RAID } from "../tests/scenarios/files.ts";
import { promptsOf } from "../tests/support/bot-taps.ts";
import { buttonsOf, labelsOf, menusOf } from "../tests/support/chat.ts";
import { controlOf, explore, press } from "./tourist.ts";

const offering = (control: string) => (message) => buttonsOf(message).some((it) => controlOf(it) === control);
const confirm = async (player, question) => player.click(await question, "Confirm");

async function pickASquare(player, panel) {
  const isFree = ({ label }) => label.startsWith("Somewhere else");
  const prompt = promptsOf(panel).find(({ options }) => options.some(isFree));
  if (!prompt) return;
  let shown = await player.choose(panel, prompt.custom_id, prompt.options.find(isFree).value);
  for (const control of ["column", "row"]) {
    const { custom_id, options } = menusOf(shown).find((it) => controlOf(it) === control);
    shown = await player.choose(shown, custom_id, options[options.length >> 1].value);
  }
}

/** Everything that can be done in a game without playing a turn. */
async function lookAround(chat, thread, players) {
  const post = latestPost(chat, thread);
  const player = calledBy(post, players);
  const ask = (name, options = {}) => player.command(thread, name, options);
  const suggested = async (name, option) => (await player.autocomplete(thread, name, option)).map((it) => it.value);
  const [subjects, [orders]] = [await suggested("board", "focus"), await suggested("order", "orders")];
  const [one, other] = [subjects[0], subjects[Math.min(4, subjects.length - 1)]];
  const used = new Set(["advance", "suggest"]);
  await explore(player, chat.posts(thread)[0], orders, new Set(["hand", "board"]));
  await explore(player, post, orders, used);
  await pickASquare(player, await ask("hand"));
  await press(player, await ask("order", { orders }), "undo");
  const full = await press(player, await ask("hand"), "suggest");
  // Its button appears only when the orders overflow the panel, so it is asked for by its id.
  await player.forge(full, buttonsOf(post)[0].custom_id.replace("hand", "details"));
  await press(player, full, "clear");
  await Promise.all([suggested("measure", "from"), suggested("odds", "attacker"), suggested("rules", "topic")]);
  await ask("measure", { from: one, to: other });
  await ask("odds", { attacker: one, defender: other });
  for (const name of ["board", "replay", "rules", "help", "game list"])
    await explore(player, await ask(name), orders, used);
  const waiting = players.find((it) => it !== player);
  await press(waiting, await press(waiting, await waiting.command(thread, "hand"), "advance"), "advance");
}

/** `stage` is told when the tour reaches the game's start and its last turns. */
export async function tourGame(chat, players, scenario: string, lateAfter: number, stage: (when: string) => void) {
  stage("early");
  await players[0].autocomplete(chat.channel, "game new", "scenario", { scenario: findScenario(scenario).name });
  const thread = await startGame(chat, chat.channel, players, { scenario, rated: false });
  await playTurns(chat, thread, players, 3);
  await lookAround(chat, thread, players);
  stage("middle");
  await playTurns(chat, thread, players, lateAfter - 5);
  stage("late");
  await playTurns(chat, thread, players, 2);
  await lookAround(chat, thread, players);
  await confirm(players[0], players[0].command(thread, "game resign"));
  await explore(players[0], await players[0].sees(thread, "skald verify"));
  await players[0].command(thread, "stats");
}

async function seatsAndAgreements(chat, [ann, bob, cat, dan]) {
  const thread = await startGame(chat, chat.channel, [ann, bob]);
  const other = await startGame(chat, chat.channel, [ann, chat.bot]);
  await explore(ann, await ann.command(chat.channel, "hand"), "hold", new Set(["advance"]));
  await ann.autocomplete(chat.channel, "hand", "game");
  const answered = async (player, name, options, by, control) => {
    const after = chat.posts(thread).at(-1);
    await player.command(thread, name, options);
    await press(by, await by.sees(thread, offering(control), { after }), control);
  };
  await answered(ann, "game invite", { player: cat }, cat, "join");
  await press(ann, await ann.command(thread, "hand"), "team");
  await answered(cat, "game substitute", { player: dan }, dan, "join");
  await answered(ann, "game pause", {}, bob, "offer");
  await ann.command(thread, "game resume");
  await answered(ann, "game draw", {}, bob, "offer");
  await press(ann, await ann.command(thread, "game rematch").then(chat.publicAnswer), "dismiss");
  await press(bob, await bob.sees(thread, "skald verify"), "rematch");
  await confirm(ann, ann.command(other, "game resign"));
}

async function league(chat, [olga, ...players]) {
  const ask = (player, name, options = {}) => player.command(chat.channel, `league ${name}`, options);
  const terms = { name: "Cup", scenario: "viking-raid-quick", format: "knockout", games: 1 };
  await olga.autocomplete(chat.channel, "league create", "scenario");
  const card = await ask(olga, "create", terms).then(chat.publicAnswer);
  await press(players[2], card, "league-join");
  await ask(players[2], "leave");
  for (const player of players.slice(0, 2)) await ask(player, "join");
  const known = new Set(chat.threads());
  await ask(olga, "start");
  const thread = await chat.until(() => chat.threads().find((it) => !known.has(it) && latestPost(chat, it)));
  const dispute = () => press(players[0], latestPost(chat, thread), "dispute");
  await press(players[0], await dispute(), "undispute");
  await olga.autocomplete(chat.channel, "league rule", "fixture");
  await olga.command(thread, "league rule", { ruling: "extend", reason: "Away" });
  await dispute();
  const rule = await chat.until(() => [chat.channel, thread].flatMap(chat.posts).findLast(offering("rule")));
  await explore(olga, await press(olga, rule, "rule"), "Agreed");
  await confirm(players[1], players[1].command(thread, "game resign"));
  await olga.sees(chat.channel, "🏆");
  await olga.autocomplete(chat.channel, "league standings", "league");
  for (const name of ["standings", "fixtures", "export", "history"]) await explore(olga, await ask(olga, name));
  await explore(olga, await olga.command(chat.channel, "stats", { player: players[0] }));
  const again = await press(olga, await ask(olga, "standings"), "league-again").then(chat.publicAnswer);
  for (const player of players) await press(player, again, "league-join");
  await press(players[2], again, "league-leave");
  await press(olga, again, "league-start");
  await confirm(olga, ask(olga, "cancel"));
  const long = { ...terms, name: "Marathon", format: "round-robin", players: 40 };
  await press(olga, await ask(olga, "create", long).then(chat.publicAnswer), "league-shorten");
}

async function campaign(chat, [olga, ann, bob]) {
  const ask = (player, name, options = {}) => player.command(chat.channel, `campaign ${name}`, options);
  const recruiting = (after) => olga.sees(chat.channel, offering("campaign-enlist"), { after });
  await olga.autocomplete(chat.channel, "campaign new", "campaign");
  const after = chat.posts(chat.channel).at(-1);
  await ask(olga, "new", { campaign: "raiding-season", players: 2, "game-master": true });
  const post = await recruiting(after);
  await press(ann, post, "campaign-enlist");
  await press(ann, post, "campaign-leave");
  await press(ann, post, "campaign-enlist");
  const manned = await ask(bob, "join", { side: "Romans" }).then(chat.publicAnswer);
  const known = new Set(chat.threads());
  await press(olga, manned, "campaign-start");
  const briefing = await olga.sees(chat.channel, offering("campaign-master"));
  await olga.click(await press(olga, briefing, "campaign-master"), "Ready");
  const thread = await chat.until(() => chat.threads().find((it) => !known.has(it) && latestPost(chat, it)));
  await confirm(bob, bob.command(thread, "game resign"));
  await explore(ann, await ann.sees(chat.channel, offering("campaign-camp")), "", new Set(["campaign-master"]));
  await press(ann, await ann.sees(thread, "skald verify"), "campaign-onward");
  for (const name of ["status", "spend", "chronicle"]) await ask(ann, name);
  await explore(olga, await ask(olga, "master"), "News");
  await confirm(olga, ask(olga, "end"));
  await ask(ann, "new", { campaign: "raiding-season", opponent: chat.bot }).then(chat.publicAnswer);
  await confirm(ann, ask(ann, "end"));
  await press(ann, await ann.sees(chat.channel, offering("campaign-again")), "campaign-again");
}

async function scenarios(chat, [olga]) {
  const ask = (name, options = {}) => olga.command(chat.channel, `scenario ${name}`, options);
  const finished = async (answer) =>
    olga.sees(chat.channel, (it) => BigInt(it.id) >= BigInt(answer.id) && labelsOf(it)[0]);
  await olga.autocomplete(chat.channel, "scenario show", "scenario");
  await explore(olga, await ask("list"), "1", new Set(["scenario-save"]));
  await ask("variant", { scenario: "iron-cow-big-push" });
  await ask("download", { scenario: "iron-cow-big-push" });
  await press(olga, await ask("show", { scenario: "iron-cow-big-push" }), "scenario-play");
  const map = await finished(await ask("generate", { ruleset: "viking-raid", seed: "tour" }));
  await finished(await press(olga, await finished(await press(olga, map, "scenario-again")), "scenario-save"));
  await finished(await ask("upload", { file: { name: "mine.yaml", data: Buffer.from(RAID) } }));
  await ask("delete", { scenario: "monks-landing" });
}

async function settings(chat, [olga, ann]) {
  await explore(ann, await ann.command(chat.channel, "settings"));
  await ann.autocomplete(chat.channel, "settings", "timezone", { timezone: "ber" });
  await confirm(ann, press(ann, await ann.command(chat.channel, "settings", { timezone: "Berlin" }), "forget"));
  for (const name of ["status", "permissions", "channel", "organisers"])
    await olga.command(chat.channel, `admin ${name}`);
}

/** Their buttons appear only on long lists, so the first page is asked for by its id. */
async function pages(chat, [olga]) {
  for (const control of ["games", "league-history", "scenario-list"]) {
    await olga.forge(await olga.command(chat.channel, "help"), `${control}:0`);
  }
}

/** Not every raid has one, so it plays until one does. */
async function lastStand(chat, players) {
  const thread = await startGame(chat, chat.channel, players.slice(0, 2));
  for (let post = latestPost(chat, thread); calledBy(post, players); post = await playTurns(chat, thread, players, 1)) {
    const player = calledBy(post, players);
    const panel = await player.command(thread, "hand");
    if (offering("leave")(panel)) return confirm(player, press(player, panel, "leave"));
  }
  return lastStand(chat, players);
}

/** Everything but the playing of turns. Each part gets four new players, of whom the first manages the server. */
export async function tourTheRest(chat, newPlayer) {
  for (const part of [seatsAndAgreements, league, campaign, scenarios, settings, pages, lastStand]) {
    const players = [
      newPlayer("Olga", { permissions: ["ManageGuild"] }),
      ...["Ann", "Bob", "Cat"].map((it) => newPlayer(it)),
    ];
    await part(chat, players);
  }
}
