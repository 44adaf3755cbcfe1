id: iron-cow-big-push
ruleset: iron-cow
name: The Big Push
summary: Armoured companies and infantry battalions, 200 elements in all, fight for a valley
briefing: >-
  Both armies attack on the same morning. Each has an armoured battalion and an infantry battalion, with artillery and
  aircraft on call, and its last tank company still coming up. Five objectives lie along the valley. Give orders to a
  whole battalion, a company or one unit: they stand until they are done, so most turns need only a tap or two.
  The Syndics start with a few points, because they move second.
usualTurns: 8
turnLimit: 8

# Millimetres from the north-west corner.
table: { size: [2400, 1500] }
terrain:
  - { kind: hill, name: Crown Hill, at: [880, 470], size: [260, 220] }
  - { kind: hill, name: Barrow, at: [1520, 1030], size: [260, 220] }
  - { kind: hill, at: [1560, 130], size: [280, 170] }
  - { kind: hill, at: [840, 1370], size: [280, 170] }
  - { kind: woods, name: Elder Wood, at: [1500, 520], size: [280, 220] }
  - { kind: woods, name: Mire Wood, at: [900, 980], size: [280, 220] }
  - { kind: woods, at: [600, 130], size: [300, 170] }
  - { kind: woods, at: [1800, 1370], size: [300, 170] }
  - { kind: woods, at: [1930, 900], size: [180, 150] }
  - { kind: woods, at: [470, 600], size: [180, 150] }
  - { kind: building, at: [1110, 670], size: [80, 60] }
  - { kind: building, at: [1290, 830], size: [80, 60] }
  - { kind: building, at: [1295, 665], size: [60, 60] }
  - { kind: building, at: [1105, 835], size: [60, 60] }
  - { kind: building, at: [1110, 170], size: [60, 80] }
  - { kind: building, at: [1290, 1330], size: [60, 80] }
  - { kind: field, at: [1950, 350], size: [320, 200] }
  - { kind: field, at: [150, 1150], size: [320, 200] }
roads:
  - points: [[0, 800], [700, 750], [1200, 750], [1700, 750], [2400, 700]]
  - points: [[1220, 0], [1200, 250], [1200, 750], [1200, 1250], [1180, 1500]]
  - points: [[0, 330], [700, 290], [1200, 250], [1750, 290], [2400, 180]]
  - points: [[0, 1320], [650, 1210], [1200, 1250], [1700, 1210], [2400, 1170]]
objectives:
  - { name: Town, at: [1200, 750], points: 100 }
  - { name: Spaceport, at: [1200, 250], points: 60 }
  - { name: Reactor, at: [1200, 1250], points: 60 }
  - { name: Mine, at: [700, 750], points: 30 }
  - { name: Silos, at: [1700, 750], points: 30 }

sides:
  - name: Federals
    edge: west
    missions: 4
    sorties: 3
    winsTies: true
    units:
      - { name: Alpha, partOf: [Iron Battalion, Hammer Company], elements: { medium-gev-tank: 5 }, at: [350, 250] }
      - { name: Bravo, partOf: [Iron Battalion, Hammer Company], elements: { medium-gev-tank: 5 }, at: [350, 450] }
      - { name: Charlie, partOf: [Iron Battalion, Hammer Company], elements: { light-gev-tank: 4 }, at: [150, 350] }
      - { name: Delta, partOf: [Iron Battalion, Hammer Company], elements: { heavy-gev-tank: 3 }, at: [250, 350] }
      - { name: Echo, partOf: [Iron Battalion, Lance Company], elements: { medium-gev-tank: 5 }, at: [350, 1050] }
      - { name: Foxtrot, partOf: [Iron Battalion, Lance Company], elements: { medium-gev-tank: 5 }, at: [350, 1250] }
      - { name: Golf, partOf: [Iron Battalion, Lance Company], elements: { light-gev-tank: 4 }, at: [450, 1150] }
      - { name: Hotel, partOf: [Iron Battalion, Lance Company], elements: { heavy-gev-tank: 3 }, at: [250, 1150] }
      - { name: India, partOf: [Iron Battalion, Anvil Company], elements: { fortress-tank: 3 }, at: [50, 750], arrives: [2, 3] }
      - { name: Juliet, partOf: [Iron Battalion, Anvil Company], elements: { heavy-gev-tank: 4 }, at: [50, 650], arrives: [2, 3] }
      - { name: Kilo, partOf: [Iron Battalion, Anvil Company], elements: { medium-gev-tank: 5 }, at: [50, 850], arrives: [2, 3] }
      - { name: Lima, partOf: [Flint Battalion, Shield Company], elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [350, 750], whenBroken: dig in }
      - { name: Mike, partOf: [Flint Battalion, Shield Company], elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [350, 850], whenBroken: dig in }
      - { name: November, partOf: [Flint Battalion, Shield Company], elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [250, 650], whenBroken: dig in }
      - { name: Oscar, partOf: [Flint Battalion, Shield Company], elements: { light-gev-apc: 3, power-armoured-infantry: 3 }, at: [450, 750], whenBroken: dig in }
      - { name: Papa, partOf: [Flint Battalion, Shield Company], elements: { power-armoured-infantry: 6 }, at: [550, 850], whenBroken: dig in }
      - { name: Quebec, partOf: [Flint Battalion, Pike Company], elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [150, 250], whenBroken: dig in }
      - { name: Romeo, partOf: [Flint Battalion, Pike Company], elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [150, 1250], whenBroken: dig in }
      - { name: Sierra, partOf: [Flint Battalion, Pike Company], elements: { light-gev-apc: 3, power-armoured-infantry: 3 }, at: [150, 450], whenBroken: dig in }
      - { name: Tango, partOf: [Flint Battalion, Pike Company], elements: { light-gev-apc: 3, power-armoured-infantry: 3 }, at: [150, 1050], whenBroken: dig in }
  - name: Syndics
    edge: east
    missions: 4
    sorties: 3
    headStart: 55
    units:
      - { name: Adder, partOf: [Storm Battalion, Thunder Company], elements: { medium-gev-tank: 5 }, at: [2050, 1250] }
      - { name: Boar, partOf: [Storm Battalion, Thunder Company], elements: { medium-gev-tank: 5 }, at: [2050, 1050] }
      - { name: Cobra, partOf: [Storm Battalion, Thunder Company], elements: { light-gev-tank: 4 }, at: [1950, 1150] }
      - { name: Dingo, partOf: [Storm Battalion, Thunder Company], elements: { heavy-gev-tank: 3 }, at: [2150, 1150] }
      - { name: Eagle, partOf: [Storm Battalion, Gale Company], elements: { medium-gev-tank: 5 }, at: [2050, 450] }
      - { name: Ferret, partOf: [Storm Battalion, Gale Company], elements: { medium-gev-tank: 5 }, at: [2050, 250] }
      - { name: Gecko, partOf: [Storm Battalion, Gale Company], elements: { light-gev-tank: 4 }, at: [1750, 350] }
      - { name: Hyena, partOf: [Storm Battalion, Gale Company], elements: { heavy-gev-tank: 3 }, at: [2150, 350] }
      - { name: Ibex, partOf: [Storm Battalion, Tempest Company], elements: { fortress-tank: 3 }, at: [2350, 750], arrives: [2, 3] }
      - { name: Jackal, partOf: [Storm Battalion, Tempest Company], elements: { heavy-gev-tank: 4 }, at: [2350, 850], arrives: [2, 3] }
      - { name: Krait, partOf: [Storm Battalion, Tempest Company], elements: { medium-gev-tank: 5 }, at: [2350, 650], arrives: [2, 3] }
      - { name: Lynx, partOf: [Ember Battalion, Cinder Company], elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [2050, 750], whenBroken: dig in }
      - { name: Mamba, partOf: [Ember Battalion, Cinder Company], elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [2050, 650], whenBroken: dig in }
      - { name: Newt, partOf: [Ember Battalion, Cinder Company], elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [2150, 850], whenBroken: dig in }
      - { name: Otter, partOf: [Ember Battalion, Cinder Company], elements: { light-gev-apc: 3, power-armoured-infantry: 3 }, at: [1950, 750], whenBroken: dig in }
      - { name: Puma, partOf: [Ember Battalion, Cinder Company], elements: { power-armoured-infantry: 6 }, at: [1850, 650], whenBroken: dig in }
      - { name: Raven, partOf: [Ember Battalion, Ash Company], elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [2250, 1250], whenBroken: dig in }
      - { name: Shark, partOf: [Ember Battalion, Ash Company], elements: { medium-gev-apc: 2, regular-infantry: 4 }, at: [2250, 250], whenBroken: dig in }
      - { name: Viper, partOf: [Ember Battalion, Ash Company], elements: { light-gev-apc: 3, power-armoured-infantry: 3 }, at: [2250, 1050], whenBroken: dig in }
      - { name: Wolf, partOf: [Ember Battalion, Ash Company], elements: { light-gev-apc: 3, power-armoured-infantry: 3 }, at: [2250, 450], whenBroken: dig in }
