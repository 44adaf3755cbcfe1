import { button, customId } from "../message.ts";

export function standingsButton(league: string, style?: "Primary") {
  return button("Standings", customId("standings", league), style);
}
