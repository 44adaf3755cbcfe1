import { loadEnvironment } from "./environment.ts";

export async function start(): Promise<void> {
  if (loadEnvironment().token) return (await import("./bot.ts")).bot();
  console.log("There is no DISCORD_TOKEN, so this is the practice table, which needs no Discord account.");
  console.log("To put Skald on Discord, `npm run -s skald -- setup` walks you through getting a token.\n");
  return (await import("./practice.ts")).practice({});
}
