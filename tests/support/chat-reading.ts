import { componentsIn, Flag, hasFlag, isSelect, Part, textDisplays } from "../../src/practice/shared/components.ts";
import type { Component } from "../../src/practice/stand-in/component-schema.ts";
import { embedTexts } from "../../src/practice/stand-in/message-schema.ts";
import type { Message } from "../../src/practice/stand-in/model.ts";

export { fieldsOf } from "../../src/practice/shared/components.ts";

/** Everything that a message says, in its content, embeds and text displays. */
export function textOf(message: Message): string {
  const texts = [message.content, ...message.embeds.flatMap(embedTexts), ...textDisplays(message.components)];
  return texts.filter(Boolean).join("\n");
}

export function buttonsOf(message: { components: Component[] }) {
  return componentsIn(message.components).filter((it) => it.type === Part.button);
}

export function labelsOf(message: Message) {
  return buttonsOf(message).map(({ label }) => label);
}

export function menusOf(message: { components: Component[] }) {
  return componentsIn(message.components).filter(isSelect);
}

export const isEphemeral = (message: Message) => hasFlag(message, Flag.ephemeral);
export const isSilent = (message: Message) => hasFlag(message, Flag.silent);
