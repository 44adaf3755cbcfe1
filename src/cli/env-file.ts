import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PACKAGE_ROOT } from "../assets.ts";
import { codeOf, failure } from "../store/errors.ts";
import { Refusal } from "../tabletop/refusal.ts";

/** The text of `.env` in the current folder. */
export function readEnvFile(): string | undefined {
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(".env"));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw new Refusal(failure(`read ${resolve(".env")}`, error).message);
  }
  // Windows PowerShell saves UTF-16, in which every setting would be silently missed.
  if (text.includes("\0")) throw new Refusal(`${resolve(".env")} is not plain text. Save it again as UTF-8.`);
  return text;
}

/** Sets these lines of `.env` and keeps the rest. Returns where it is. */
export function updateEnvFile(settings: Readonly<Record<string, string>>): string {
  let text = readEnvFile() ?? readFileSync(join(PACKAGE_ROOT, ".env.example"), "utf8");
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  for (const [name, value] of Object.entries(settings)) {
    const line = new RegExp(`^([ \\t]*(?:export[ \\t]+)?${name})[ \\t]*[=:].*`, "gm");
    if (line.test(text)) text = text.replace(line, (_, start) => `${start}=${value}`);
    else text += `${text === "" || text.endsWith("\n") ? "" : newline}${name}=${value}${newline}`;
  }

  // The file may hold the only copy of the key, so it is never left half written.
  const file = existsSync(".env") ? realpathSync(".env") : resolve(".env");
  const draft = `${file}.${process.pid}`;
  try {
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new Refusal(failure(`write ${file}`, error).message);
  }
  return file;
}
