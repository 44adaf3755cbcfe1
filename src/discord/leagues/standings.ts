import { chunk, clamp, range } from "es-toolkit";
import { entrantAt, type League, titleOf } from "../../leagues/league.ts";
import { exchangeBelow, type Row, standingsOf } from "../../leagues/standings.ts";
import { draw } from "../../render/studio.ts";
import { counted } from "../../tabletop/words.ts";
import type { Controls } from "../call.ts";
import { button, buttons, card, customId, gallery, type Message, type Part, text } from "../message.ts";
import { upload } from "../pictures.ts";
import { plain, small } from "../text.ts";
import { bracket, bracketSections, crossTable, PAGE_ROWS, playersInSection } from "./diagrams.ts";
import { signUpCard } from "./sign-up-card.ts";
import { leagueAt } from "./which-league.ts";
import { divisionName, FORMATS, roundName, who } from "./words.ts";

interface Page {
  division: number;
  /** Counted within the division. */
  section: number;
  all: Row[];
  rows: Row[];
}

export function standingsPages(league: League, round: number): Page[] {
  return league.rounds.flatMap((_, division) => {
    const all = standingsOf(league, division, round);
    const inSection = (section: number) => {
      const players = playersInSection(league, round, section);
      return all.filter(({ entrant }) => players.includes(entrant));
    };
    const knockout = league.terms.format === "knockout";
    const sections = knockout ? range(bracketSections(league, round).count).map(inSection) : chunk(all, PAGE_ROWS);
    return sections.map((rows, section) => ({ division, section, all, rows }));
  });
}

function rowLines(league: League, { division, rows }: Page): string[] {
  const { format } = league.terms;
  const [{ up }, { down }] = [exchangeBelow(league, division - 1), exchangeBelow(league, division)];
  return rows.map(({ entrant, rank, points, won, drawn, lost, byes, showings }) => {
    const player = who(league, entrant);
    const gone = entrantAt(league, entrant).withdrawn ? " · withdrawn" : "";
    if (format === "knockout") {
      const exit = showings.find(({ result }) => result === "lost")?.round;
      const fate = league.stage === "finished" ? "winner" : "still in";
      return `${player} · ${exit ? `out (${roundName(league, exit, false).toLowerCase()})` : fate}${gone}`;
    }
    const move = up.includes(entrant) ? " 🔼" : down.includes(entrant) ? " 🔽" : "";
    const total = format === "ladder" ? "" : ` · **${counted(points, "pt")}**`;
    return `**${rank}** ${player}${total} · ${won}–${drawn}–${lost}${byes > 0 && format === "swiss" ? ` + ${counted(byes, "bye")}` : ""}${move}${gone}`;
  });
}

/** A page of the table as text and as a picture. `when` says of what moment. */
export async function standingsParts(league: League, round: number, number: number, when: string): Promise<Part[]> {
  const pages = standingsPages(league, round);
  const at = clamp(number || 0, 0, pages.length - 1);
  const page = pages[at];
  if (!page) return [];
  const { format } = league.terms;
  const subtitle = [divisionName(league, page.division), when].filter(Boolean).join(" · ");
  const picture =
    format === "knockout"
      ? draw("bracket", await bracket(league, round, page.section, subtitle))
      : draw("crossTable", await crossTable(league, page.all, page.rows, round, subtitle));
  const arrows = league.rounds.length > 1 ? " 🔼 goes up a division, and 🔽 down." : "";
  const key = `Won–drawn–lost.${arrows}${format === "ladder" ? "" : ` Ties go by ${FORMATS[format].ties}.`}`;
  const lines = [`### ${plain(titleOf(league))}: ${subtitle}`, ...rowLines(league, page)];
  const turn = (page: number) => customId("standings", league.id, page);
  const otherDivision = (other: Page | undefined) =>
    other && other.division !== page.division ? divisionName(league, other.division) : undefined;
  return [
    text([...lines, ...(format === "knockout" ? [] : [small(key)])].join("\n")),
    gallery(upload("standings", await picture)),
    buttons(
      at > 0 && button(`◀ ${otherDivision(pages[at - 1]) ?? "Previous page"}`, turn(at - 1)),
      at < pages.length - 1 &&
        button(`${otherDivision(pages[at + 1]) ?? `Page ${at + 2} of ${pages.length}`} ▶`, turn(at + 1)),
      button("Fixtures", customId("fixtures", league.id)),
      league.stage === "finished" && button("Next season", customId("league-again", league.id)),
    ),
  ];
}

/** With no page asked for, it is the one that the player is on. */
export async function standingsCard(league: League, player: string, now: number, number?: number): Promise<Message> {
  if (league.round === 0) return signUpCard(league, now);
  const isPlayer = ({ entrant }: Row) => entrantAt(league, entrant).id === player;
  const page = number ?? standingsPages(league, league.round).findIndex(({ rows }) => rows.some(isPlayer));
  const over = league.stage === "finished" ? "Final standings" : "Cancelled";
  const when = league.stage === "running" ? roundName(league, league.round) : over;
  return card(await standingsParts(league, league.round, page, when));
}

export const standingsControls: Controls = {
  async standings(tap, id, page) {
    const number = page === undefined ? undefined : Math.trunc(Number(page));
    return { replace: await standingsCard(await leagueAt(tap, id), tap.player.id, tap.skald.clock.now(), number) };
  },
};
