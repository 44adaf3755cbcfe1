# Wally Simon's scenario. He gave the forces; the map and the booty are house rules.
# Positions are [east, south] in inches from the north-west corner, and mark the middle of a thing.
id: viking-raid
ruleset: viking-raid
name: The Viking Raid
summary: The full game as printed, with five Leaders a side
briefing: >-
  Five Viking bands are on the beach, and their ship is somewhere out to sea. Inland are slaves, cattle and a
  Princess, and behind them a Roman Garrison that has just woken up. The Vikings score what is aboard when the ship
  sails. The Romans score the rest.
usualTurns: 15

table: { size: [100, 60], waterline: 52 }
garrison: { at: [50, 17], size: [28, 16] }

places:
  - { name: Villa, at: [24, 28], princess: true, slaves: 2, buildings: [{ at: [18, 24], size: [6, 4] }] }
  - { name: Farm, at: [18, 37], cattle: 2, buildings: [{ at: [13, 35], size: [4, 3] }] }
  - { name: Mill, at: [46, 38], slaves: 3, cattle: 1, buildings: [{ at: [41, 35], size: [4, 3] }] }
  - name: Village
    at: [71, 35]
    slaves: 5
    buildings: [{ at: [74, 29.5], size: [4, 3] }, { at: [78, 34], size: [4, 3] }]
  - { name: Pasture, at: [57, 31], cattle: 5 }

terrain:
  - { kind: woods, at: [14, 11], size: [18, 11] }
  - { kind: woods, at: [84, 12], size: [20, 11] }
  - { kind: woods, at: [32, 41], size: [8, 7] }
  - { kind: woods, at: [62, 43], size: [7, 5] }
  - { kind: marsh, at: [91, 40], size: [12, 8] }
  - { kind: pasture, at: [58, 32], size: [10, 7] }
  - { kind: field, at: [7, 43], size: [9, 6] }
  - { kind: field, at: [86, 27], size: [12, 8] }

roads:
  - [[50, 25], [50, 29], [49, 35], [50, 43], [48, 48]]
  - [[50, 29], [39, 29], [29, 25], [23, 26], [21, 31], [17, 34]]
  - [[49, 35], [54, 37.5], [63, 37.5], [69, 35]]

raiders:
  name: Vikings
  one: Viking
  helmet: viking
  leaders:
    - { name: Eric, at: [26, 48] }
    - { name: Odin, at: [14, 48] }
    - { name: Bjorn, at: [42, 48] }
    - { name: Rolf, at: [54, 48] }
    - { name: Sven, at: [70, 48] }

defenders:
  name: Romans
  one: Roman
  helmet: roman
  leaders:
    - { name: Marcus, at: [40.5, 20.5] }
    - { name: Titus, at: [50, 20.5] }
    - { name: Gaius, at: [59.5, 20.5] }
    - { name: Lucius, at: [42.5, 13.3] }
    - { name: Quintus, at: [57.5, 13.3] }

house:
  tideTurn: 14
  lastStandTurns: 2
  lastStandValue: 5
  shipLength: 14
  crew: 1
  deckRoom: 8
