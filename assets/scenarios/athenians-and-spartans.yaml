# Positions are [east, south] in inches from the north-west corner, and mark the middle of a thing.
id: athenians-and-spartans
ruleset: viking-raid
name: Athenians and Spartans
summary: The raid in ancient Greece, with cavalry on both sides
briefing: >-
  Athenian raiders have come ashore in Laconia with a troop of horse. The Spartan Fort stands far to the east, but its
  own cavalry can be on them in a few turns. The Athenians score what is aboard when their ship sails. The Spartans
  score the rest.
usualTurns: 13

table: { size: [84, 56], waterline: 48, ground: "#cfc88a" }
garrison: { name: Fort, at: [66, 14], size: [22, 18], gate: west }

places:
  - { name: Temple, at: [33, 19], princess: true, slaves: 3, buildings: [{ at: [27, 14], size: [8, 5] }] }
  - { name: Olive Press, at: [13, 29], slaves: 3, buildings: [{ at: [8, 25.5], size: [4, 3] }] }
  - { name: Meadow, at: [43, 26], cattle: 5 }
  - name: Hamlet
    at: [63, 31]
    slaves: 3
    cattle: 1
    buildings: [{ at: [69, 28], size: [4, 3] }, { at: [70, 33.5], size: [4, 3] }]

terrain:
  - { kind: woods, at: [10, 11], size: [16, 14] }
  - { kind: woods, at: [42, 6], size: [14, 8] }
  - { kind: woods, at: [25, 35], size: [9, 7] }
  - { kind: marsh, at: [53, 39], size: [8, 6] }
  - { kind: pasture, at: [43, 26], size: [10, 8] }
  - { kind: field, at: [78, 31], size: [8, 10] }
  - { kind: field, at: [6, 36], size: [8, 6] }

roads:
  - [[55, 14], [50, 15], [45, 17], [34, 17], [22, 22], [12, 26]]
  - [[50, 15], [51, 24], [59, 28], [65, 32], [64, 44]]

raiders:
  name: Athenians
  one: Athenian
  helmet: greek
  leaders:
    - { name: Cimon, at: [14, 44] }
    - { name: Nicias, men: 4, mounted: true, at: [34, 44] }
    - { name: Phormio, at: [46, 44] }
    - { name: Tolmides, at: [62, 44] }

defenders:
  name: Spartans
  one: Spartan
  helmet: spartan
  leaders:
    - { name: Brasidas, men: 4, mounted: true, at: [60, 9.5] }
    - { name: Leonidas, at: [60, 18.5] }
    - { name: Agis, at: [71, 9.5] }
    - { name: Gylippus, at: [71, 18.5] }

house:
  tideTurn: 12
  lastStandTurns: 2
  lastStandValue: 5
  shipLength: 14
  crew: 1
