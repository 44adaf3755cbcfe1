/** How a pairing went for someone, which colours it. */
export type Fortune = "won" | "drawn" | "lost" | "pending" | "none";

interface Diagram {
  title: string;
  subtitle: string;
  alt: string;
}

/** Players down the side, and opponents or rounds along the top. */
export interface CrossTable extends Diagram {
  columns: string[];
  /** Heads the last column: "Pts". */
  totals: string;
  /** Explains the cells. */
  key: string;
  rows: {
    rank: number;
    name: string;
    /** They have withdrawn. */
    faded: boolean;
    /** One for each column. Null where there can be no pairing. */
    cells: ({ text: string; fortune: Fortune } | null)[];
    total: string;
  }[];
}

export interface BracketLine {
  name: string;
  score: string;
  fortune: Fortune;
}

/** Each round has half the ties of the one before. A line is null until it is known who fills it. */
export interface Bracket extends Diagram {
  rounds: { name: string; ties: [BracketLine | null, BracketLine | null][] }[];
}
