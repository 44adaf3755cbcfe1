import type { Scene } from "./scene.ts";

/** Something a user asked for that cannot be done. The message is for that user: what is wrong, and what would work. */
export class Refusal extends Error {
  /** A drawing of the obstacle, where words alone would not show it. */
  readonly scene: Scene | undefined;

  constructor(reason: string, scene?: Scene) {
    super(reason);
    this.name = "Refusal";
    this.scene = scene;
  }
}
