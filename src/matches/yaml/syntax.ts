import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { uniqBy } from "es-toolkit";
import { Composer, type CST, type ErrorCode, Lexer, LineCounter, type ParsedNode, Parser } from "yaml";
import { Refusal } from "../../tabletop/refusal.ts";
import { FaultyFile, MOST_FAULTS } from "./faults.ts";

const MOST_BYTES = 1_000_000;
export const MOST_DEPTH = 20;
/** Words, marks and spaces. It keeps a file's reading short; a battle of 2,000 elements takes under half of it. */
const MOST_LEXEMES = 80_000;

export const TOO_DEEP = `This is nested over ${MOST_DEPTH} levels deep. Look for a bracket that is never closed.`;

export function requireSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal("This file is over 1 MB, the limit for a scenario or a campaign.");
}

export function textOfFile(bytes: Uint8Array): string {
  requireSize(bytes.length);
  return legacyHookDecode(bytes, "utf-8");
}

const LINE_UP = "Line it up with the others of its kind, and close every bracket and quotation mark above it.";
const COLON = 'Put text that has a colon in "quotes", and line each key up with the others of its kind.';
const QUOTE = 'Put the whole text in "quotes".';
const TAB = "This is indented with a tab, which YAML forbids. Use two spaces for each level, here and below.";
const ADVICE: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: `This does not fit with the lines above. ${LINE_UP}`,
  BLOCK_AS_IMPLICIT_KEY: `This has a second colon, or is indented too far. ${COLON}`,
  BLOCK_IN_FLOW: `A comma or a closing bracket is missing, or text has a colon. ${COLON}`,
  MULTILINE_IMPLICIT_KEY:
    "This is not `key: value`. Put a colon and a space after the key, or indent text that runs on.",
  BAD_SCALAR_START: `Text cannot start with that mark. ${QUOTE}`,
  BAD_DQ_ESCAPE: "A backslash is special within \"double quotes\". Use 'single quotes'.",
  TAG_RESOLVE_FAILED: `Text cannot start with an exclamation mark. ${QUOTE}`,
};

/** What copying from a chat or a web page adds. No line is lost, so that line numbers stay true. */
function cleaned(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/^```\w*$/gm, "");
}

/** The limits are checked word by word, so that a hostile file is refused before it costs anything. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let lexemes = 0;
  let strays = 0;
  const stop = (message: string) => new FaultyFile([{ line: lines.linePos(parser.offset).line, message }]);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error" && ++strays > MOST_FAULTS) return;
    }
    if (parser.stack.length > MOST_DEPTH + 2) throw stop(TOO_DEEP);
    if (++lexemes > MOST_LEXEMES) {
      throw stop(
        "This file holds more than any game can, such as over 2,000 figures. Use fewer units and less terrain.",
      );
    }
  }
  yield* parser.end();
}

export interface Syntax {
  root: ParsedNode;
  text: string;
  lineAt(offset: number): number;
}

export function parseSyntax(source: string): Syntax {
  requireSize(source.length);
  if (source.includes("\0") || source.startsWith("{\\rtf")) {
    throw new Refusal(
      "This is not a plain text file. Save it from a text editor as UTF-8, with a name ending in .yaml.",
    );
  }
  const text = cleaned(source);
  const lines = new LineCounter();
  const lineAt = (offset: number) => lines.linePos(offset).line;
  const tokens = [...tokensOf(text, lines)];
  // An error is made for each stray mark, and thousands of stack traces would take seconds.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  let documents: ReturnType<typeof compose>;
  try {
    documents = compose(tokens, text.length);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  const errors = documents.flatMap(({ errors, warnings }) => [
    ...errors,
    ...warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED"),
  ]);
  if (errors.length > 0) {
    // A tab upsets everything after it, so the other errors would only mislead.
    const tab = text.startsWith("{") ? null : /^ *\t(?=[ \t]{0,80}[^\s#])/m.exec(text);
    if (tab) throw new FaultyFile([{ line: lineAt(tab.index), message: TAB }]);
    const faults = errors.map(({ code, message, pos }) => ({
      line: lineAt(pos[0]),
      message: ADVICE[code] ?? `${message.slice(0, 120)}. ${LINE_UP}`,
    }));
    throw new FaultyFile(uniqBy(faults, ({ line }) => line));
  }
  const [root, second] = documents.flatMap(({ contents }) =>
    contents && contents.range[1] > contents.range[0] ? [contents] : [],
  );
  if (!root) throw new Refusal("This file is empty. `/scenario download` gives one to start from.");
  if (second) {
    const message = "A second document starts here. Remove the `---` above it, or give it a file of its own.";
    throw new FaultyFile([{ line: lineAt(second.range[0]), message }]);
  }
  return { root, text, lineAt };
}

function compose(tokens: CST.Token[], length: number) {
  // The library's own search for repeated keys takes time by the square of their number.
  return [
    ...new Composer({ uniqueKeys: false, schema: "core", resolveKnownTags: false }).compose(tokens, true, length),
  ];
}
