import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { setTable } from "../../src/practice/table/table.ts";
import { logIn } from "./client.ts";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "skald-practice-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A practice table whose bot is a bare client, for the test to speak through. */
export async function bareTable(folder = scratchFolder()) {
  const table = await setTable(folder, { title: "Welcome", text: "Hello", suggestions: [] });
  onTestFinished(() => table.close());
  const { discord } = table;
  const client = await logIn({ apiUrl: discord.apiUrl, token: discord.gateway.token });
  const [general] = client.channels.cache.values();
  const players = [...discord.world.users.values()].filter(({ bot }) => !bot);
  return { ...table, client, general, players, address: await table.serve(0) };
}

/** Runs `skald practice` with its data in `home`, until it prints an address or ends. */
export async function runPractice(main, { home = scratchFolder(), port = 0, env = {} } = {}) {
  const child = spawn(process.execPath, [...main, "practice", "--port", String(port)], {
    env: { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home, ...env },
  });
  const ended = once(child, "close").then(([code]) => code);
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop("SIGKILL")));
  const run = { home, ended, stop, address: "", output: "", errors: "" };
  child.stderr.on("data", (text) => {
    run.errors += text;
  });
  await new Promise((resolve) => {
    ended.then(resolve);
    child.stdout.on("data", (text) => {
      run.output += text;
      run.address = /http:\/\/127\.0\.0\.1:\d+/.exec(run.output)?.[0] ?? "";
      if (run.address) resolve(undefined);
    });
  });
  return run;
}

/** What a page is sent on opening a channel. */
export async function look(address, query = {}) {
  const { body } = await fetch(`${address}/feed?${new URLSearchParams(query)}`);
  let text = "";
  for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.includes('"kind":"history"') && text.endsWith("\n\n")) break;
  }
  const [{ surroundings }, history] = [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
  return { ...surroundings, ...history };
}

export function post(address, body, headers = {}) {
  return fetch(`${address}/act`, { method: "POST", headers: { "content-type": "application/json", ...headers }, body });
}

export async function act(address, { playerId, channelId }, action) {
  return (await post(address, JSON.stringify({ playerId, channelId, action }))).json();
}
