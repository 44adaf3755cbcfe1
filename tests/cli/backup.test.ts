import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { game, games, KEY, open } from "../store/fixtures.ts";
import { DATABASES, freshDatabase, freshFolder } from "../support/database.ts";
import { host } from "./hosting.ts";

test("a host backs up a running bot, moves to another database, and is refused in plain words on the way", async () => {
  const folder = freshFolder();
  const skald = (words, env) => host(folder, words.split(" "), env).ended;
  const store = await open(`sqlite://${join(folder, "my games.sqlite")}`, { encryptionKey: KEY });
  await store.commit([games.put(["g"], game(3))]);
  writeFileSync(
    join(folder, ".env"),
    `\uFEFFDATABASE_URL = "sqlite://my games.sqlite"\r\nENCRYPTION_KEY='${KEY}' \r\nDISCORD_TOKEN=\r\n`,
  );

  // An empty setting in the environment does not hide the one in .env.
  expect(await skald("backup saved/league.gz", { DATABASE_URL: "" })).toEqual({
    code: 0,
    output: expect.stringMatching(/^Saved 1 record from .*\nIt is encrypted/),
  });
  expect(await skald("restore saved/league.gz --replace")).toEqual({
    code: 1,
    output: "Skald is running on this database. Stop it, then restore.\n",
  });
  expect(await skald("restore saved/typo.gz")).toEqual({
    code: 1,
    output: expect.stringMatching(/^Could not read .*typo.gz: there is no such file or folder.\n$/),
  });

  const DATABASE_URL = await freshDatabase(DATABASES.at(-1));
  expect(await skald("restore saved/league.gz", { DATABASE_URL })).toEqual({
    code: 0,
    output: expect.stringContaining("Restored 1 record"),
  });
  expect(await (await open(DATABASE_URL, { encryptionKey: KEY })).get(games, ["g"])).toEqual(game(3));
});

test("a .env saved as UTF-16 is refused, not ignored", async () => {
  const folder = freshFolder();
  writeFileSync(join(folder, ".env"), "\uFEFFDATABASE_URL=sqlite://games.sqlite", "utf16le");
  expect(await host(folder, ["backup", "file"]).ended).toEqual({ code: 1, output: expect.stringContaining("UTF-8") });
});
