id: iron-cow-convoy
ruleset: iron-cow
name: Convoy Ambush
summary: Get eight supply trucks down one of two roads, past a faster enemy who lies hidden
briefing: >-
  Eight trucks must reach the Depot, by the High Road over the ridge or the Low Road through the woods. The Federal escort
  is the stronger force, but it must keep to the trucks' pace. The Syndic raiders deploy first, concealed, in grav
  vehicles that fly over woods. Any hit wrecks a truck. Scouts that come within 100 mm of an ambush will find it.
  The Syndics start with a lead in points, so the Federals need about three trucks home as well as the better of the fight.
usualTurns: 8
turnLimit: 12

# Millimetres from the north-west corner.
table: { size: [1700, 1000] }
terrain:
  - { kind: hill, name: Hogback, at: [640, 480], size: [220, 330] }
  - { kind: hill, name: Lookout, at: [1130, 90], size: [260, 150] }
  - { kind: hill, at: [1290, 500], size: [160, 200] }
  - { kind: woods, name: Deep Wood, at: [1020, 510], size: [260, 260] }
  - { kind: woods, name: Fern Wood, at: [900, 900], size: [380, 170] }
  - { kind: woods, name: Spinney, at: [720, 90], size: [240, 150] }
  - { kind: woods, at: [1400, 880], size: [240, 170] }
  - { kind: woods, at: [330, 860], size: [200, 150] }
  - { kind: building, at: [1630, 395], size: [80, 60] }
  - { kind: building, at: [1630, 605], size: [80, 60] }
  - { kind: building, at: [1400, 210], size: [60, 50] }
  - { kind: field, at: [250, 190], size: [280, 170] }
roads:
  - points: [[0, 500], [280, 500]]
  - { name: High Road, points: [[280, 500], [520, 260], [900, 240], [1290, 290], [1550, 500]] }
  - { name: Low Road, points: [[280, 500], [520, 740], [900, 760], [1290, 710], [1550, 500]] }
  - points: [[1550, 500], [1700, 500]]

sides:
  - name: Federals
    edge: west
    depot: { name: Depot, at: [1550, 500], points: 30 }
    sorties: 1
    killPercent: 50
    units:
      - { name: Alpha, elements: { medium-gev-tank: 4 }, at: [350, 450] }
      - { name: Bravo, elements: { medium-gev-tank: 3 }, at: [250, 650] }
      - { name: Charlie, elements: { light-gev-tank: 4 }, at: [250, 350] }
      - { name: Delta, elements: { medium-gev-apc: 2, regular-infantry: 2 }, at: [50, 650], whenBroken: dig in }
      - { name: Golf, elements: { supply-truck: 4 }, at: [200, 500] }
      - { name: Hotel, elements: { supply-truck: 4 }, at: [80, 500] }
  - name: Syndics
    edge: east
    grav: true
    deploysIn: { at: [1100, 500], size: [800, 1000] }
    concealed: true
    missions: 1
    headStart: 114
    winsTies: true
    units:
      - { name: Kilo, elements: { medium-gev-tank: 3 }, at: [1050, 550], orAt: [[1050, 450], [850, 450]] }
      - { name: Lima, elements: { light-gev-tank: 3 }, at: [950, 950], orAt: [[1450, 850], [850, 550]] }
      - { name: Mike, elements: { light-gev-tank: 3 }, at: [1350, 50], orAt: [[750, 50], [1450, 450]] }
