import { writeFileSync } from "node:fs";
import { extname } from "node:path";
import { Refusal } from "../tabletop/refusal.ts";

type Format = "png" | "jpeg";
const FORMATS: Record<string, Format> = { ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg" };

/** Checks a picture's file name before any work is done. `option` is the one that gave it. */
export function pictureFile(option: string, file: string) {
  const format = FORMATS[extname(file).toLowerCase()];
  if (!format) throw new Refusal(`${option} must end in .png or .jpg, which “${file}” does not.`);
  return {
    format,
    write({ data }: { data: Buffer }): void {
      try {
        writeFileSync(file, data);
      } catch (error) {
        throw new Refusal(`Cannot write ${file}: ${(error as Error).message}`);
      }
    },
  };
}
