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
usualTurns: 16

table: { size: [100, 60], waterline: 52 }
garrison: { at: [50, 12], size: [28, 16] }

places:
  - { name: Villa, at: [24, 30], princess: true, slaves: 2, buildings: [{ at: [18, 26], size: [6, 4] }] }
  - { name: Farm, at: [18, 39], cattle: 2, buildings: [{ at: [13, 37], size: [4, 3] }] }
  - { name: Mill, at: [46, 40], slaves: 3, cattle: 1, buildings: [{ at: [41, 37], size: [4, 3] }] }
  - name: Village
    at: [71, 37]
    slaves: 5
    buildings: [{ at: [74, 31.5], size: [4, 3] }, { at: [78, 36], size: [4, 3] }]
  - { name: Pasture, at: [56, 31], cattle: 5 }

terrain:
  - { kind: woods, at: [13, 9], size: [18, 11] }
  - { kind: woods, at: [84, 10], size: [20, 11] }
  - { kind: woods, at: [32, 41], size: [8, 7] }
  - { kind: woods, at: [62, 43], size: [7, 5] }
  - { kind: marsh, at: [91, 40], size: [12, 8] }
  - { kind: pasture, at: [57, 31], size: [10, 8] }
  - { kind: field, at: [7, 43], size: [9, 6] }
  - { kind: field, at: [86, 27], size: [12, 8] }

roads:
  - [[50, 20], [50, 26], [49, 35], [50, 43], [48, 48]]
  - [[50, 26], [39, 25], [29, 27], [23, 28], [21, 33], [17, 36]]
  - [[50, 26], [61, 25], [69, 27], [72, 35]]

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
    - { name: Marcus, at: [40.5, 15.5] }
    - { name: Titus, at: [50, 15.5] }
    - { name: Gaius, at: [59.5, 15.5] }
    - { name: Lucius, at: [42.5, 8.3] }
    - { name: Quintus, at: [57.5, 8.3] }

house:
  tideTurn: 14
  lastStandValue: 3
  crew: 2
  deckRoom: 8
