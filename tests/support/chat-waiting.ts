import type { StandIn } from "../../src/practice/stand-in/stand-in.ts";

const PATIENCE_MS = 30_000;

/** Fails in the end instead of hanging, and names the refused requests, which are the usual cause. */
export async function inTime<T>(discord: StandIn, promise: Promise<T>, what: string): Promise<T> {
  let timer;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`Gave up waiting for ${what}.`)), PATIENCE_MS);
  });
  try {
    return await Promise.race([promise, late]);
  } catch (cause) {
    const refused = discord.rest.refused.slice(-3).map(({ route, error }) => `\nRefused ${route}: ${error}`);
    throw new Error(`${(cause as Error).message}${refused.join("")}`, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** The first truthy result of `look`, which is asked now and after everything that happens at the stand-in. */
export async function until<T>(discord: StandIn, look: () => T, what = String(look)): Promise<NonNullable<T>> {
  let check = () => {};
  const found = new Promise<NonNullable<T>>((resolve, reject) => {
    check = () => {
      try {
        const result = look();
        if (result) resolve(result);
      } catch (error) {
        reject(error);
      }
    };
  });
  discord.world.on("change", check);
  check();
  try {
    return await inTime(discord, found, what);
  } finally {
    discord.world.off("change", check);
  }
}
