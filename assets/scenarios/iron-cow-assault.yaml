id: iron-cow-assault
ruleset: iron-cow
name: Assault on the Ridge
summary: Three to one against a hidden, dug-in defence, with artillery, aircraft and a clock
briefing: >-
  The Federals must break the line in front of the Refinery before dark. They are three times as strong, with
  artillery and aircraft on call and a few points' start, but only five turns to do it in. The Syndics deploy first,
  dug in and concealed, and know when their one reserve will come. A concealed element shows itself when it fires, so
  choose the moment.
usualTurns: 5
turnLimit: 5

# Millimetres from the north-west corner.
table: { size: [1600, 1000] }
terrain:
  - { kind: hill, name: Anvil Ridge, at: [780, 280], size: [170, 360] }
  - { kind: hill, name: Knoll, at: [760, 800], size: [190, 170] }
  - { kind: hill, at: [330, 480], size: [150, 260] }
  - { kind: woods, name: Pine Wood, at: [1010, 130], size: [240, 180] }
  - { kind: woods, name: Orchard, at: [1000, 640], size: [200, 170] }
  - { kind: woods, name: Thicket, at: [1300, 850], size: [260, 170] }
  - { kind: woods, at: [480, 120], size: [220, 150] }
  - { kind: woods, at: [470, 900], size: [200, 130] }
  - { kind: building, at: [1340, 370], size: [90, 70] }
  - { kind: building, at: [1445, 560], size: [70, 90] }
  - { kind: building, at: [1275, 570], size: [60, 60] }
  - { kind: building, at: [985, 830], size: [60, 50] }
  - { kind: building, at: [1020, 400], size: [50, 50] }
  - { kind: field, at: [570, 690], size: [180, 130] }
  - { kind: field, at: [1400, 150], size: [260, 170] }
roads:
  - points: [[0, 700], [350, 680], [600, 560], [900, 510], [1350, 470], [1600, 440]]
  - points: [[1150, 0], [1160, 490], [1080, 850], [1060, 1000]]
objectives:
  - { name: Refinery, at: [1350, 470], points: 50 }
  - { name: Bunkers, at: [1050, 290], points: 25 }
  - { name: Farm, at: [1080, 830], points: 25 }

sides:
  - name: Federals
    edge: west
    missions: 3
    sorties: 2
    headStart: 20
    units:
      - { name: Alpha, elements: { heavy-gev-tank: 4 }, at: [250, 550] }
      - { name: Bravo, elements: { medium-gev-tank: 5 }, at: [250, 350] }
      - { name: Charlie, elements: { medium-gev-tank: 5 }, at: [250, 750] }
      - { name: Delta, elements: { light-gev-tank: 5 }, at: [250, 150] }
      - { name: Echo, elements: { medium-gev-apc: 2, power-armoured-infantry: 4 }, at: [150, 450], whenBroken: dig in }
      - { name: Foxtrot, elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [150, 850], whenBroken: dig in }
      - { name: Golf, elements: { fortress-tank: 3 }, at: [150, 650] }
  - name: Syndics
    edge: east
    deploysIn: { at: [1250, 500], size: [700, 1000] }
    concealed: true
    dugIn: true
    holds: [Refinery, Bunkers, Farm]
    missions: 2
    winsTies: true
    units:
      - { name: Kilo, elements: { medium-gev-tank: 5 }, at: [1050, 250], orAt: [[950, 250], [950, 350]], whenBroken: dig in }
      - { name: Lima, elements: { medium-gev-tank: 3 }, at: [950, 750], orAt: [[1050, 650], [950, 650]] }
      - { name: Mike, elements: { power-armoured-infantry: 6 }, at: [1050, 150], orAt: [[1050, 650], [1150, 750]], whenBroken: dig in }
      - { name: Oscar, elements: { light-gev-tank: 3 }, at: [1550, 450], arrives: [2, 4] }
