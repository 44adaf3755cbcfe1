import { question } from "../src/discord/questions.ts";

export const measure = question(
  "measure",
  "How far one thing is from another",
  ["from", "A name, number or square"],
  ["to", "Another"],
);
