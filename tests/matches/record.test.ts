import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeRecord, parseRecord, recordText, replayRecord } from "../../src/matches/record.ts";
import { canonical, commitmentTo } from "../../src/matches/ruling.ts";
import { refereeFor, shippedScenarios } from "../../src/matches/scenarios.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { selfPlay } from "../../src/opponent/self-play.ts";
import { freshFolder } from "../support/database.ts";

const [scenario] = shippedScenarios();
const played = [...selfPlay(refereeFor(scenario), [PLAYERS.recruit, PLAYERS.recruit], "saga")];
const text = recordText(
  makeRecord(
    { id: "self-play", seed: "saga", scenario, nonce: "0", players: [["Ann"], ["Bob"]] },
    played.map(({ draft, nonce }) => ({ by: "player", orders: draft, nonce })),
  ),
);

function leavesOf(value, path = []) {
  if (typeof value !== "object" || value === null) return [path];
  return Object.keys(value).flatMap((key) => leavesOf(value[key], [...path, key]));
}

test("a record replays to the positions that were played, however its keys are ordered", () => {
  const states = played.map(({ state }) => state);
  expect(replayRecord(parseRecord(text)).slice(1)).toEqual(states);
  expect(replayRecord(parseRecord(canonical(JSON.parse(text)))).slice(1)).toEqual(states);
});

test("altering any one value is caught", () => {
  const all = leavesOf(JSON.parse(text));
  const deep = (path) => path.includes("events") || path[0] === "scenario";
  const early = (path) => path[0] !== "turns" || path[1] < 3;
  for (const path of all.filter((each, index) => (deep(each) || !early(each) ? index % 97 === 0 : true))) {
    const record = JSON.parse(text);
    const holder = path.slice(0, -1).reduce((part, key) => part[key], record);
    const value = holder[path.at(-1)];
    holder[path.at(-1)] = typeof value === "number" ? value + 1 : typeof value === "string" ? `${value} ` : !value;
    const check = () => replayRecord(parseRecord(JSON.stringify(record)));
    expect(check, path.join(".")).toThrow(expect.objectContaining({ name: "Refusal" }));
  }
});

test.each([
  ["a dropped last turn", (record) => record.turns.pop(), /result is not that|seal/],
  ["an added turn", (record) => record.turns.push(record.turns.at(-1)), /already over/],
  [
    "another seed with its own promise",
    (record) => Object.assign(record, { seed: "x", commitment: commitmentTo("x") }),
    /altered/,
  ],
  ["a changed score", (record) => record.turns[2].score[0]++, /turns\[2\].*score should be/],
  ["an added event", (record) => record.turns[2].events.push({ kind: "x" }), /turns\[2\].*events and dice/],
])("%s is caught", (_, alter, reason) => {
  const record = parseRecord(text);
  alter(record);
  expect(() => replayRecord(record)).toThrow(reason);
});

test("skald verify takes a file as Windows saves it, and fails on an altered or missing one", () => {
  const file = join(freshFolder(), "record.json");
  const verify = () =>
    spawnSync(process.execPath, ["--import", "tsx", "src/cli/main.ts", "verify", file], { encoding: "utf8" });
  expect(verify()).toMatchObject({ status: 1, stderr: expect.stringContaining("no such file") });
  writeFileSync(file, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  expect(verify()).toMatchObject({ status: 0, stdout: expect.stringContaining(commitmentTo("saga")) });
  writeFileSync(file, text.replace("Ann", "Eve"));
  expect(verify()).toMatchObject({ status: 1, stderr: expect.stringContaining("altered") });
});
