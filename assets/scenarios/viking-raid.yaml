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
garrison: { at: [50, 9], size: [28, 16] }

places:
  - { name: Villa, at: [22, 26], princess: true, slaves: 2, buildings: [{ at: [16, 22], size: [6, 4] }] }
  - { name: Farm, at: [16, 37], cattle: 2, buildings: [{ at: [11, 35], size: [4, 3] }] }
  - { name: Mill, at: [46, 38], slaves: 3, cattle: 1, buildings: [{ at: [41, 35], size: [4, 3] }] }
  - name: Village
    at: [70, 35]
    slaves: 5
    buildings: [{ at: [73, 29.5], size: [4, 3] }, { at: [77, 34], size: [4, 3] }]
  - { name: Pasture, at: [56, 31], cattle: 5 }

terrain:
  - { kind: woods, at: [13, 9], size: [18, 11] }
  - { kind: woods, at: [84, 10], size: [20, 11] }
  - { kind: woods, at: [32, 41], size: [9, 8] }
  - { kind: woods, at: [62, 42], size: [8, 6] }
  - { kind: marsh, at: [91, 40], size: [12, 8] }
  - { kind: pasture, at: [57, 31], size: [10, 8] }
  - { kind: field, at: [7, 41], size: [9, 6] }
  - { kind: field, at: [86, 27], size: [12, 8] }

roads:
  - [[50, 17], [50, 23], [49, 33], [50, 41], [48, 48]]
  - [[50, 23], [38, 22], [27, 23], [21, 24], [19, 30], [15, 34]]
  - [[50, 23], [61, 22], [68, 26], [71, 33]]

raiders:
  name: Vikings
  one: Viking
  helmet: viking
  leaders:
    - { name: Eric, at: [22, 48] }
    - { name: Odin, at: [10, 48] }
    - { name: Bjorn, at: [42, 48] }
    - { name: Rolf, at: [54, 48] }
    - { name: Sven, at: [70, 48] }

defenders:
  name: Romans
  one: Roman
  helmet: roman
  leaders:
    - { name: Marcus, at: [40.5, 12.5] }
    - { name: Titus, at: [50, 12.5] }
    - { name: Gaius, at: [59.5, 12.5] }
    - { name: Lucius, at: [42.5, 5.3] }
    - { name: Quintus, at: [57.5, 5.3] }

house:
  tideTurn: 15
  lastStandTurns: 2
  crew: 4
