# Positions are [east, south] in inches from the north-west corner, and mark the middle of a thing.
id: viking-raid-quick
ruleset: viking-raid
name: A Quick Raid
summary: Three Leaders a side on a short shore, and the one to learn on
briefing: >-
  Three Viking bands have landed a short run from a Roman fort. Seize what you can and be back on the beach when the
  ship comes, for the tide will not wait. The Vikings score what is aboard when it sails. The Romans score the rest.
usualTurns: 8
forNewcomers: true

table: { size: [56, 48], waterline: 40 }
garrison: { at: [28, 13], size: [28, 10] }

places:
  - { name: Villa, at: [14, 24], princess: true, slaves: 1, buildings: [{ at: [8, 21], size: [6, 4] }] }
  - { name: Farm, at: [28, 27], cattle: 3, buildings: [{ at: [22.5, 28], size: [4, 3] }] }
  - { name: Mill, at: [42, 26], slaves: 3, buildings: [{ at: [47.5, 23], size: [4, 3] }] }

terrain:
  - { kind: woods, at: [6, 10], size: [10, 10] }
  - { kind: woods, at: [50, 11], size: [10, 11] }
  - { kind: marsh, at: [51, 33], size: [8, 5] }
  - { kind: field, at: [5, 31], size: [7, 6] }

roads:
  - [[28, 18], [28, 21], [29, 28], [28, 36]]
  - [[28, 21], [20, 21.5], [12, 22]]
  - [[28, 21], [37, 21.5], [44, 23]]

raiders:
  name: Vikings
  one: Viking
  helmet: viking
  leaders:
    - { name: Eric, at: [14, 36] }
    - { name: Bjorn, at: [30, 36] }
    - { name: Odin, at: [42, 36] }

defenders:
  name: Romans
  one: Roman
  helmet: roman
  leaders:
    - { name: Marcus, at: [18.5, 13] }
    - { name: Titus, at: [28, 13] }
    - { name: Gaius, at: [37.5, 13] }

house:
  tideTurn: 8
  lastStandTurns: 1
  lastStandValue: 4
  shipLength: 12
  crew: 2
