import { expect, test } from "vitest";
import { startClub, textOf } from "../support/bot.ts";

async function withManager() {
  const club = await startClub();
  const boss = club.chat.player("Boss", { permissions: ["ManageGuild"] });
  const admin = async (words, options?) => textOf(await boss.command(club.chat.channel, `admin ${words}`, options));
  return { ...club, boss, admin };
}

test("/admin is refused to a member who has been shown it", async () => {
  const { chat, ann } = await startClub();
  chat.world.commands.find(({ name }) => name === "admin").default_member_permissions = null;
  expect(textOf(await ann.command(chat.channel, "admin status"))).toBe("⚠️ /admin is for those with Manage Server.");
});

test("games go to the chosen channel, which must let Skald play", async () => {
  const { chat, ann, admin, idle, restart } = await withManager();
  const channel = chat.community.addChannel(chat.guild, "games");
  chat.community.overwrite(channel, chat.bot, { deny: ["AttachFiles", "CreatePublicThreads"] });
  expect(await admin("permissions", { channel })).toContain(
    `❌ Skald needs Attach Files and Create Public Threads in <#${channel.id}>`,
  );
  expect(await admin("channel", { channel })).toMatch(/^⚠️ Give Skald Attach Files and/);
  chat.community.overwrite(channel, chat.bot);
  await admin("channel", { channel });
  await restart();
  const play = () => ann.command(chat.channel, "game new", { scenario: "viking-raid-quick", opponent: chat.bot });
  await play().then(idle);
  expect(chat.threads().map(({ parentId }) => parentId)).toEqual([channel.id]);
  expect(await admin("status")).toMatch(/Games going on:\*\* 1.*✅ Skald has what a game needs/s);

  chat.community.deleteChannel(channel);
  expect(await admin("status")).toContain("The games channel has been deleted");
  await play().then(idle);
  expect(chat.threads().map(({ parentId }) => parentId)).toEqual([chat.channel.id]);
});

test("the organiser role can make rulings until it is taken back", async () => {
  const { chat, bob, boss, admin, newGame } = await withManager();
  const game = await newGame();
  const role = chat.community.addRole(chat.guild, "Umpires");
  const umpire = chat.player("Ulf", { roles: [role] });
  const rule = async () =>
    textOf(await umpire.command(game.thread, "game substitute", { player: chat.player("Cat"), replacing: bob }));
  expect(await admin("organisers", { role: chat.guild.roles[0] })).toMatch(/^⚠️/);
  expect(await admin("organisers", { role })).not.toContain("@mention");
  role.mentionable = false;
  expect(await admin("organisers", { role })).toContain("allow anyone to @mention it");
  expect(textOf(await boss.command(game.thread, "admin status"))).toContain(`needs in <#${chat.channel.id}>`);
  expect(await rule()).toContain("is invited");
  await admin("organisers");
  expect(await rule()).toMatch(/^⚠️ Only an organiser/);
});
