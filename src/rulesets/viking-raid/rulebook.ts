import type { Topic } from "../../tabletop/ruleset.ts";
import { counted } from "../../tabletop/words.ts";
import type { Table } from "./table.ts";

/** The rules in our own words, with a scenario's names and house numbers. */
export function rulebook({ forces: [raiders, defenders], house, scenario, places, grid, roster }: Table): Topic[] {
  const printed = (text: string) => ({ text, house: false });
  const ours = (text: string) => ({ text, house: true });
  const { name: vikings, one: viking } = raiders;
  const { name: romans, one: roman } = defenders;
  const garrison = scenario.garrison.name;
  const [eric = "", bjorn = eric] = raiders.leaders.map(({ name }) => name);
  const marcus = defenders.leaders[0]?.name;
  const place = places[0]?.name;
  const foe = roster.find(({ side, role }) => side === 1 && role !== "leader")?.name ?? marcus;
  const men = (force: typeof raiders) => force.leaders.reduce((sum, leader) => sum + leader.men, 0);
  const army = (force: typeof raiders) =>
    `${counted(force.leaders.length, "Leader")} and ${counted(men(force), "man", "men")}`;
  return [
    {
      title: "Your first turn",
      rules: [
        printed(
          `The ${vikings} want booty aboard their ship when it sails. The ${romans} score whatever is left, or win by taking the ship.`,
        ),
        printed("Choose two of your three Leader cards. Those Leaders act, with the men inside their circles."),
        printed(
          "Pick a goal for each from the menus, where the best come first. Skald does the measuring, and shows you what would happen.",
        ),
        printed(
          "Press Commit to roll the dice. A Leader keeps his goal until it is done, so later turns take fewer taps.",
        ),
      ],
    },
    {
      title: "Reading the pictures",
      rules: [
        `${vikings} are blue circles, and ${romans} red squares. A Leader has a helmet and a gold rim, and commands the men in the ring round him.`,
        "Hexagons are booty. A gold badge is booty being carried, a bow marks an archer, and a dark red number counts a Leader's wounds.",
        "A solid arrow is a move, a dotted one the rest of its route, and a dashed one a shot. Crossed swords mark a melee.",
        "A skull is where a man was killed, a flag where one was routed, and chains where one was captured.",
      ].map(printed),
    },
    {
      title: "Table and forces",
      rules: [
        printed(
          `The ${vikings} have ${army(raiders)}, and start wherever they like on the shoreline. The ${romans} have ${army(defenders)}, and start in the ${garrison}.`,
        ),
        ours(
          `The table is ${grid.width / 10}″ by ${grid.height / 10}″, and the shoreline is the ${house.beachDepth}″ next to the sea. Buildings and the sea cannot be entered. Woods and marsh are rough.`,
        ),
        ours("Bases are 2″ across. Men go by number and belong to no Leader in particular. Archers wear a bow badge."),
        ours(
          "Measure from one figure's centre to the near edge of the other's base. Exactly the distance counts as within it. The lettered squares only name places.",
        ),
      ],
    },
    {
      title: "Cards",
      rules: [
        printed(
          "Your Leader deck has three cards for each of your Leaders. You always hold three, drawing again for those you play.",
        ),
        printed(
          "Both sides share twenty Mass Movement cards: three 4s, seven 3s, seven 2s and three 1s. You draw one at the start of each turn, and may save as many as you like.",
        ),
        ours(
          "Nobody sees your hand. They see what you play, and how many Mass Movement cards you hold. When a deck runs out, its discards become the deck.",
        ),
        ours(
          "When a Leader is killed, captured or carried away by the ship, his cards are taken out and you draw replacements unseen. A routed Leader's cards stay, and do nothing.",
        ),
      ],
    },
    {
      title: "A turn",
      rules: [
        printed(
          "Sides take turns. Either play two Leader cards, to activate those Leaders and the men in their Zones of Control, or play Mass Movement cards, to activate as many figures as they add up to, anywhere.",
        ),
        printed(`Then come moves and shots, melees, fires and rallying, and last, for the ${vikings}, the ship.`),
        ours(
          `The ${vikings} go first. Leader cards are always spent two at a time, even two of one Leader. Under Mass Movement a Leader is one figure, and any number left over is lost. Playing no cards is a pass.`,
        ),
        ours(
          "You order the whole turn at once. Only activated figures move, shoot, seize or tend fires. An order that the dice make impossible lapses.",
        ),
      ],
    },
    {
      title: "Leaders",
      rules: [
        printed(
          "A Leader's Zone of Control reaches 5″, less 1″ for each wound. A man has only to start his move in it. No Leader controls another.",
        ),
        printed(
          "His Combat Value starts at 6 and drops by 1 with each melee he loses. His Morale Value is six times that. Wounds do not slow him.",
        ),
        ours(
          "Every wound, however taken, lowers Combat Value. A man in two zones goes with the Leader whose order names him, or else the nearer.",
        ),
      ],
    },
    {
      title: "Moving",
      rules: [
        printed("Infantry move 8″ and cavalry 12″. An archer who moves no more than half can still shoot."),
        printed(
          `An obstacle stops a man dead 30% of the time. Rough ground, the ${garrison}'s wall and an enemy's deck are obstacles.`,
        ),
        ours(
          `He rolls once a move for each, and stops at its edge, or where he stands if already in it. The ${romans} come and go by their gate; to the ${vikings} it is just more wall.`,
        ),
        ours(
          "Figures pass through friends but not enemies, and bases never end overlapping. One who walks out of a melee cannot shoot or start another that turn.",
        ),
      ],
    },
    {
      title: "Shooting",
      rules: [
        printed("An arrow misses, routs its target to the Rally Zone, or kills him."),
        ours(
          `A bow reaches ${house.bowRange}″. Buildings block the shot, as does more than ${house.sightIntoWoods}″ of woods. Nobody shoots into or out of a melee. An activated archer shoots by himself unless told to hold.`,
        ),
        ours(
          `On d100, ${house.shotKills} or less is a killing blow and up to ${house.shotHits} a hit. In woods, in the ${garrison} or on deck, it is ${house.shotKillsInCover} and ${house.shotHitsInCover}.`,
        ),
        ours("A hit routs a Leader. A killing blow wounds and routs him, or kills him if he has two wounds already."),
      ],
    },
    {
      title: "Melee",
      rules: [
        printed(
          `Weapons make no difference. A man scores 5 × d10, and advantage or disadvantage changes the 5. Abandoned ${vikings} are at a disadvantage.`,
        ),
        ours(
          "Enemies whose bases touch fight in both sides' turns. They pair off into as many duels as possible, lowest numbers first, and anyone left over supports a friend. A Leader multiplies by his Combat Value.",
        ),
        ours(
          `Add 1 for each supporter, up to ${house.mostSupporters}, and 1 against a man who crossed the wall or came aboard this turn. Take 1 off for escorting booty, and 1 for being abandoned. The least is 1.`,
        ),
        ours(
          `The higher score wins, and a tie fights on. ${house.killingBlowRatio} times the loser's score is a killing blow; less is a hit.`,
        ),
        ours(
          "A killing blow kills a man. A hit routs him, or captures him if the winner had a supporter and room for a prisoner.",
        ),
        ours(
          "A hit wounds a Leader. A killing blow wounds him and routs him unless he rolls his Morale Value or less on d100; with two wounds already, it kills him. So does a sixth wound.",
        ),
      ],
    },
    {
      title: "Booty",
      rules: [
        printed(
          "Slaves and cattle are 2 Victory Points (VP) each, and the Princess 5. Prisoners are booty too. One man can escort three pieces of any kinds.",
        ),
        ours(
          `A prisoner is ${house.prisonerValue} VP. An activated figure who is not in melee seizes loose booty within ${house.seizeReach}″ of where he ends his move. An escort keeps his speed but cannot shoot.`,
        ),
        ours(
          "A beaten escort leaves his booty on the spot, and his prisoners run to their Rally Zone. Booty dropped on purpose cannot be picked up that turn.",
        ),
        ours(
          `The ${vikings} put booty down on the ship, where it is safe. The ${romans} put it down in the ${garrison}, where a ${viking} who gets in can seize it, and free his own men.`,
        ),
      ],
    },
    {
      title: "Fires",
      rules: [
        printed("Fires are started and put out after the melees."),
        ours(
          `An activated ${viking} within ${house.fireReach}″ of a building, and not in melee, sets it alight on ${house.fireChance} or less. A ${roman} puts it out the same way. They try without being told, once a turn for each building.`,
        ),
        ours(
          `A building that burns through ${counted(house.fireTurns, `${roman} turn`)} is destroyed, for ${house.fireValue} VP to the ${vikings}.`,
        ),
      ],
    },
    {
      title: "Rally Zone",
      rules: [
        printed(
          "Routed figures wait off the table. In your turn you may bring back as many as you like beside any of your Leaders. It always works, and it costs Victory Points.",
        ),
        ours(
          `It costs 1 VP for every ${counted(house.menRalliedPerPoint, "man", "men")}, rounded up each turn, and ${house.leaderRallyCost} for a Leader. A score can fall below zero.`,
        ),
        ours(
          "The Leader must be on the table or on deck, but needs no card. The rallied stand as near him as they can, out of contact unless on deck. Those routed in the same turn come only if you ask.",
        ),
      ],
    },
    {
      title: "The ship",
      rules: [
        printed(
          `At the end of each ${viking} turn, the ship has a chance of 5% times the turn number to arrive. A d100 gives the inches from the western end at which it lands.`,
        ),
        printed(
          `After that it can move its own length along the shore each turn, or spend a turn reversing. Once it sails it never returns. The ${romans} can board it and capture it.`,
        ),
        ours(
          `The d100 places its middle, in hundredths of the shore's length. It is ${house.shipLength}″ long, may stop short, and heads the way it first moves. Its crew of ${house.crew} only defends, never rallies and is worth nothing.`,
        ),
        ours(
          `You board from within ${house.boardingReach}″ of the hull. On deck everyone touches every enemy, and there is room for ${house.deckRoom} ${romans}. Leaving is a move from the waterline.`,
        ),
        ours(
          `With ${romans} aboard it cannot move, and sails only if they are outnumbered two to one, which makes them prisoners. If a ${viking} turn ends with ${romans} aboard and no ${viking}, the ${romans} win outright.`,
        ),
        ours(
          `From turn ${house.tideTurn} the tide takes it out, though never as it arrives. Boarders not outnumbered two to one then swim to their Rally Zone. It also sails when only the crew is left.`,
        ),
      ],
    },
    {
      title: "The end",
      rules: [
        printed(
          `The ${vikings} score what is aboard when the ship sails. The ${romans}, once they have wiped out those left behind, score all the other booty.`,
        ),
        ours(
          `${vikings} in the Rally Zone leave the game. Those ashore make a last stand of ${counted(house.lastStandTurns, `${roman} turn`)}, with no more seizing or fires. Each one killed, captured or routed gives the ${romans} ${house.lastStandValue} VP.`,
        ),
        ours("Any who survive scatter, and count as wiped out. Nobody scores the booty that they hold."),
        ours(
          `If no ${roman} is left on the table, the ${vikings} take all the booty. Otherwise the higher score wins, after rally costs, and equal scores draw.`,
        ),
        ours(
          "The score shown is always what it would be if the ship sailed now. If the dice keep someone from boarding, an order to sail waits for him, unless it is “sail regardless”.",
        ),
      ],
    },
    {
      title: "Typing orders",
      rules: [
        `${eric} to ${place} · ${eric} to H7 · ${eric} to 31,22.5 · ${eric} north 6 · ${eric} stay: a Leader's name moves his band, as far as it can go.`,
        `${eric} alone north 6 · 7 9 12-14 to ship · ${eric} with 7 to shore · carriers to ship · strays to ${bjorn}: single figures, whose own orders come before their band's.`,
        `${eric} attack ${marcus} · ${eric} attack ${foe} · ${eric} seize cattle then ship · ${eric} burn ${place} · ${marcus} douse ${place} · 7 drop booty`,
        `5 shoot ${foe} · 5 shoot ship · 5 hold fire`,
        `cards ${eric} ${bjorn} · mass · mass 4 3 · pass: needed only if you want other cards than Skald would pick.`,
        `rally all at ${eric} · rally 7 9 at ${eric} · rally all plus routed at ${eric} · rally none`,
        `ship east · ship west 4 · ship reverse · ship to ${eric} · ship meet · ship stay · ship sail · sail regardless`,
        `deploy ${eric} at ${place} · cancel ${eric}`,
        "Put a semicolon or a new line between orders. A figure has one move, one shot and one action, and a later order replaces only its own kind.",
      ].map(printed),
    },
  ];
}
