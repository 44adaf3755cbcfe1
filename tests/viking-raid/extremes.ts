import { answer, best } from "../../src/opponent/recruit.ts";

const SCENARIOS = ["viking-raid", "viking-raid-quick", "athenians-and-spartans"];
const [VIKINGS, ROMANS] = [0, 1];

/** A recruit, but for the prompts that `insist` answers. */
const recruitWho = (insist) => (referee, view) =>
  answer(referee, view, referee.opening(view), (prompt) => insist(prompt, view) ?? best(prompt));

const firstLike = (prompt, pattern) => prompt.choices().find(({ order }) => pattern.test(order))?.order;
const isBand = ({ elsewhere, id }) => elsewhere !== undefined && id !== "ship";
const leadersAshore = (view) =>
  view.figures.filter(({ side, role, place }) => side === view.eye && role === "leader" && place === "ashore");

const sailAtOnce = recruitWho(({ id }) => (id === "ship" ? "ship sail" : undefined));

/** Burns what it can, and denies the Romans nothing else. */
const sailEmpty = recruitWho((prompt, view) => {
  if (prompt.id === "ship") return "ship sail";
  if (prompt.id === "cards") return firstLike(prompt, /^(cards|pass)/);
  return isBand(prompt) && !view.ship ? firstLike(prompt, / (burn .*|stay)$/) : undefined;
});

const neverLeave = recruitWho((prompt) => {
  if (prompt.id === "cards") return firstLike(prompt, /^(cards|pass)/);
  return isBand(prompt) ? firstLike(prompt, / stay$/) : undefined;
});

/** Waits on the shore for the ship, and then storms it. */
const rushTheShip = recruitWho((prompt, view) => {
  if (view.ship?.sailed) return undefined;
  if (prompt.id === "cards") return firstLike(prompt, /^(cards|mass|pass)/).split(";")[0];
  return isBand(prompt) ? `${prompt.elsewhere} ship` : undefined;
});

const neverRally = recruitWho(({ id }) => (id === "rally" ? "rally none" : undefined));
const onlyCards = (kind) => recruitWho((prompt) => (prompt.id === "cards" ? firstLike(prompt, kind) : undefined));

/** Everyone lands with the first Leader or joins him, and then does as he would. */
const oneZone = (referee, view) =>
  recruitWho((prompt) => {
    const [chief] = leadersAshore(view);
    if (prompt.id.startsWith("deploy")) return `deploy ${prompt.title.split(" and ")[0]} at ${middleOf(view)}`;
    if (prompt.id === "rally" && chief) return firstLike(prompt, new RegExp(`at ${chief.name}$`));
    const leader = view.figures[prompt.id.split(" ")[1]];
    if (!chief || !leader || !isBand(prompt)) return undefined;
    const apart = Math.hypot(leader.at.x - chief.at.x, leader.at.y - chief.at.y) > 80;
    return apart && leader.place === "ashore" ? `${prompt.elsewhere} ${chief.name}` : undefined;
  })(referee, view);

const middleOf = ({ table: { scenario } }) => `${scenario.table.size[0] / 2},${scenario.table.waterline - 4}`;

const SCRIPTS = [
  ["sail at once", sailAtOnce, [VIKINGS]],
  ["sail empty", sailEmpty, [VIKINGS]],
  ["never leave the Garrison", neverLeave, [ROMANS]],
  ["rush the ship", rushTheShip, [ROMANS]],
  ["never rally", neverRally, [VIKINGS, ROMANS]],
  ["only Leader cards", onlyCards(/^(cards|pass)/), [VIKINGS, ROMANS]],
  ["only Mass Movement", onlyCards(/^(mass|pass)/), [VIKINGS, ROMANS]],
  ["all in one zone", oneZone, [VIKINGS, ROMANS]],
];

/** One-track plans, none of which should beat a good player. bench/balance.bench.ts plays them. */
export const EXTREMES = SCENARIOS.flatMap((scenario) =>
  SCRIPTS.flatMap(([name, player, sides]) => sides.map((side) => ({ name, side, scenario, player }))),
);
