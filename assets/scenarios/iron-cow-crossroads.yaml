id: iron-cow-crossroads
ruleset: iron-cow
name: The Crossroads
summary: A race between two small armoured forces, and the one to learn on
briefing: >-
  Two advance guards blunder into each other at a junction that both armies need. The Federals come from the west in
  hovercraft, which crawl through woods. The Syndics come from the east in grav vehicles, which fly over them. Each
  side's last unit is still on the road. Hold the Crossroads, the Relay and the Pumps when time runs out, and score
  for every enemy destroyed. A tank's front armour stops most shots, so get close or get round the side.
  The Federals start with a few points, because the Syndics have the last move.
usualTurns: 8
forNewcomers: true
turnLimit: 8

# Millimetres from the north-west corner.
table: { size: [1500, 1000] }
terrain:
  - { kind: woods, name: Black Wood, at: [500, 290], size: [260, 200] }
  - { kind: woods, name: Long Copse, at: [1000, 715], size: [280, 180] }
  - { kind: woods, at: [1130, 110], size: [200, 130] }
  - { kind: woods, at: [330, 890], size: [220, 130] }
  - { kind: hill, name: Signal Hill, at: [1020, 320], size: [220, 170] }
  - { kind: hill, name: Slag Heap, at: [480, 680], size: [220, 170] }
  - { kind: building, at: [670, 425], size: [70, 60] }
  - { kind: building, at: [830, 575], size: [70, 60] }
  - { kind: building, at: [835, 110], size: [50, 70] }
  - { kind: building, at: [665, 890], size: [50, 70] }
  - { kind: field, at: [200, 180], size: [240, 160] }
  - { kind: field, at: [1310, 830], size: [240, 160] }
roads:
  - points: [[0, 550], [300, 520], [750, 500], [1200, 480], [1500, 450]]
  - points: [[730, 0], [750, 150], [750, 500], [750, 850], [770, 1000]]
objectives:
  - { name: Crossroads, at: [750, 500], points: 50 }
  - { name: Relay, at: [750, 150], points: 30 }
  - { name: Pumps, at: [750, 850], points: 30 }

sides:
  - name: Federals
    edge: west
    headStart: 15
    winsTies: true
    units:
      - { name: Alpha, elements: { medium-gev-tank: 5 }, at: [150, 550] }
      - { name: Bravo, elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [50, 750], whenBroken: dig in }
      - { name: Charlie, elements: { light-gev-tank: 3 }, at: [50, 350] }
      - { name: Delta, elements: { heavy-gev-tank: 3 }, at: [50, 550], arrives: [3, 4] }
  - name: Syndics
    edge: east
    grav: true
    units:
      - { name: Kilo, elements: { medium-gev-tank: 5 }, at: [1350, 450] }
      - { name: Lima, elements: { light-gev-apc: 3, power-armoured-infantry: 3 }, at: [1350, 250], whenBroken: dig in }
      - { name: Mike, elements: { light-gev-tank: 4 }, at: [1350, 650] }
      - { name: Oscar, elements: { medium-gev-tank: 4 }, at: [1450, 450], arrives: [2, 3] }
