const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const HEADER = "id: big\nname: Big\nsummary: Big\nbriefing: Big\n";

function battleOf(units, size = 6) {
  const side = (name, edge, x) =>
    `  - name: ${name}\n    edge: ${edge}\n    units:\n${times(units, (index) => `      - { name: ${name}${index}, elements: { light-gev-tank: ${size} }, at: [${x + (index % 6) * 150}, ${100 + Math.floor(index / 6) * 130}] }\n`).join("")}`;
  return `${HEADER}ruleset: iron-cow\nturnLimit: 6\ntable: { size: [5000, 10000], square: 400 }\nsides:\n${side("Red", "west", 1000)}${side("Blue", "east", 3000)}`;
}

/** Files past a limit, and what each is told. */
export const HOSTILE = {
  "over 1 MB": { text: `${HEADER}# ${"x".repeat(1_000_000)}`, told: /over 1 MB/ },
  "deep brackets": { text: `a: ${"[".repeat(400_000)}`, told: /^Line 1: .*nested/ },
  "deep dashes": { text: "- ".repeat(400_000), told: /^Line 1: .*nested/ },
  "deep indents": { text: times(1000, (index) => `${" ".repeat(index)}a:\n`).join(""), told: /^Line 2\d: .*nested/ },
  "an alias bomb": {
    text: `a0: &a0 [x, x]\n${times(12, (index) => `a${index + 1}: &a${index + 1} [${times(9, () => `*a${index}`)}]\n`).join("")}`,
    told: /aliases/,
  },
  "a merge bomb": {
    text: `a0: &a0 { x: 1 }\n${times(8, (index) => `a${index + 1}: &a${index + 1} { <<: [${times(9, () => `*a${index}`)}] }\n`).join("")}`,
    told: /aliases/,
  },
  "aliases of a long text": { text: `a: &a ${"é".repeat(9000)}\nb: [${times(20_000, () => "*a")}]`, told: /aliases/ },
  "an alias loop": { text: "a: &a [*a]", told: /aliases/ },
  "2,004 figures": { text: battleOf(167), told: /at most 2000 elements, not 2004/ },
  "2,100 units": { text: battleOf(1050, 1), told: /at most 400 items|2,000 figures/ },
  "1 MB of numbers": { text: `a: [${"1,".repeat(490_000)}]`, told: /more than any game/ },
  "10,000 unknown keys": {
    text: `ruleset: iron-cow\n${times(10_000, (index) => `k${index}: 1\n`).join("")}`,
    told: /There may be more/,
  },
  "70,000 stray marks": { text: "]".repeat(70_000), told: /^Line 1: / },
};
