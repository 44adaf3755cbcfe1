import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parse } from "dotenv";
import { expect, test } from "vitest";
import { DATA_FOLDER, parseEnvironment } from "../../src/cli/environment.ts";
import { Refusal } from "../../src/tabletop/refusal.ts";

test("the example file, untouched, gives the defaults", () => {
  expect(parseEnvironment(parse(readFileSync(".env.example")))).toEqual({
    databaseUrl: `sqlite://${join(DATA_FOLDER, "skald.sqlite")}`,
    logLevel: "info",
    shards: { count: 1, ids: [0] },
  });
});

test.each([
  [{ DISCORD_TOKEN: ' "a.b-c_d"\r' }, { token: "a.b-c_d" }],
  [{ DISCORD_TOKEN: "“Bot a.b”" }, { token: "a.b" }],
  [{ DISCORD_TOKEN: "bot  'a.b'" }, { token: "a.b" }],
  [{ DISCORD_TOKEN: '""' }, { token: undefined }],
  [{ DATABASE_URL: "postgresql://u:p%40@h:5/d" }, { databaseUrl: "postgres://u:p%40@h:5/d" }],
  [{ DATABASE_URL: "postgres://u:p@ss@h/d?user=a@b" }, { databaseUrl: "postgres://u:p@ss@h/d?user=a@b" }],
  [{ DATABASE_URL: "sqlite://my games.db" }, { databaseUrl: `sqlite://${resolve("my games.db")}` }],
  [{ DATABASE_URL: "sqlite:///var/a.db" }, { databaseUrl: `sqlite://${resolve("/var/a.db")}` }],
  [{ DATABASE_URL: "SQLite:~/a.db" }, { databaseUrl: `sqlite://${join(homedir(), "a.db")}` }],
  [{ ENCRYPTION_KEY: "' sixteen or more! '" }, { encryptionKey: "sixteen or more!" }],
  [{ DISCORD_API_URL: "http://127.0.0.1:81/api/v10/" }, { apiUrl: "http://127.0.0.1:81/api" }],
  [{ LOG_LEVEL: "WARNING" }, { logLevel: "warn" }],
  [{ HEALTH_PORT: " 8080 " }, { healthPort: 8080 }],
  [{ SHARD_COUNT: "3" }, { shards: { count: 3, ids: [0, 1, 2] } }],
  [{ SHARD_COUNT: "12", SHARDS: "[10, 2 - 4 3]" }, { shards: { count: 12, ids: [2, 3, 4, 10] } }],
])("%j is understood", (settings, expected) => {
  expect(parseEnvironment(settings)).toMatchObject(expected);
});

test.each([
  [{ DISCORD_TOKEN: "SECRET and more" }, "stray character"],
  [{ DISCORD_TOKEN: "123456789012345678" }, "Application ID"],
  [{ DISCORD_TOKEN: "ab".repeat(32) }, "Public Key"],
  [{ DATABASE_URL: "mysql://u:SECRET@h/d" }, "sqlite://PATH"],
  [{ DATABASE_URL: "sqlite://" }, "sqlite://PATH"],
  [{ DATABASE_URL: "sqlite://:memory:" }, "lose every game"],
  [{ DATABASE_URL: "postgres://u:SECRET#1@h/d" }, "%23"],
  [{ DATABASE_URL: "postgres://u:12/SECRET@h/d" }, "%2F"],
  [{ DATABASE_URL: "postgres://u:12/SECRET==@h/d" }, "%2F"],
  [{ ENCRYPTION_KEY: "SECRET" }, "at least 16"],
  [{ DISCORD_API_URL: "SECRET" }, "DISCORD_API_URL"],
  [{ LOG_LEVEL: "SECRET" }, "LOG_LEVEL"],
  [{ HEALTH_PORT: "70000" }, "HEALTH_PORT"],
  [{ SHARD_COUNT: "0" }, "SHARD_COUNT"],
  [{ SHARDS: "0" }, "needs SHARD_COUNT"],
  [{ SHARD_COUNT: "2", SHARDS: "1-99999999999" }, "from 0 to 1"],
  [{ SHARD_COUNT: "2", SHARDS: "1-0" }, "from 0 to 1"],
  [{ SHARD_COUNT: "2", SHARDS: "," }, "from 0 to 1"],
])("%j is refused without being repeated", (settings, reason) => {
  const attempt = () => parseEnvironment(settings);
  expect(attempt).toThrow(Refusal);
  expect(attempt).toThrow(reason);
  expect(attempt).not.toThrow("SECRET");
});
