import { draw } from "../render/studio.ts";
import type { Hand, Scene } from "../tabletop/scene.ts";
import { clipped } from "../tabletop/words.ts";
import type { Upload } from "./message.ts";

export function upload(name: string, picture: { data: Buffer; extension: string; alt: string }): Upload {
  return { name: `${name}.${picture.extension}`, data: picture.data, alt: clipped(picture.alt, 1024) };
}

export async function scenePicture(name: string, scene: Scene): Promise<Upload> {
  return upload(name, await draw("scene", scene));
}

export async function handPicture(hand: Hand): Promise<Upload> {
  return upload("hand", await draw("hand", hand));
}
