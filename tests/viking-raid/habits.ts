import { meanBy, sumBy } from "es-toolkit";

/** What the players of one game did, for bench/balance.bench.ts to average. */
export function habits(turns) {
  const happened = (kind, among = turns) => among.flatMap(({ events }) => events.filter((each) => each.kind === kind));
  const cardsPlayed = happened("turn").filter(({ leaders, mass }) => leaders.length + mass.length > 0);
  const early = turns.filter(({ before }) => before.turn <= 3);
  return {
    duels: happened("duel").length,
    duelByTurnThree: Number(happened("duel", early).length > 0),
    fightByTurnThree: Number(happened("duel", early).length + happened("shot", early).length > 0),
    massMovementShare: meanBy(cardsPlayed, ({ mass }) => Number(mass.length > 0)),
    rallied: sumBy(happened("rally"), ({ figures }) => figures.length),
    abandoned: sumBy(happened("sailed"), ({ abandoned }) => abandoned.length),
    fightOnDeck: Number(happened("duel").some(({ onDeck }) => onDeck)),
  };
}
