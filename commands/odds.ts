import { question } from "../src/discord/questions.ts";

export const odds = question(
  "odds",
  "The chances of an attack",
  ["attacker", "A name or number"],
  ["defender", "Its target"],
);
