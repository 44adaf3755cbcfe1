# Positions on the campaign map run from [0, 0] to [100, 64]. Those in a battle are millimetres, as in any scenario.
# Alpha to Delta and Kilo to November carry over. Every other unit is local to its sector.
id: iron-cow-front
ruleset: iron-cow
name: The Iron Cow Front
summary: A front that moves over five sectors, fought by units that keep their losses
briefing: >-
  The Marines hold the coast and the Colonials the hills. Each win pushes the front one sector on: first across the
  enemy's supply road, then to the gates of their base, whose fall ends the war. Units keep their losses and their
  experience, and whoever holds the field tows away what cannot move.
stakes: [1, 1, 1, 1, 1]
relief: 4

map:
  - { kind: water, corners: [[0, 0], [9, 0], [6, 12], [3, 24], [4, 40], [10, 50], [22, 57], [28, 64], [0, 64]] }
  - { kind: woods, at: [27, 12], size: [16, 11] }
  - { kind: woods, at: [44, 56], size: [18, 9] }
  - { kind: woods, at: [57, 8], size: [12, 9] }
  - { kind: hill, at: [73, 52], size: [20, 13] }
  - { kind: hill, at: [80, 9], size: [22, 12] }
  - { kind: hill, at: [94, 54], size: [11, 14] }

battles:
  - at: [50, 30]
    next: { won: [cinder-pass], lost: [copper-road], drawn: [dry-crossing] }
    scenario:
      id: dry-crossing
      ruleset: iron-cow
      name: Dry Crossing
      summary: A meeting of equals for three objectives in no man's land
      briefing: >-
        Both battle groups race for the only crossing of the dry river, and for the pump house and the mast that flank
        it. Objectives score at the end, and so does every enemy destroyed.
      usualTurns: 6
      turnLimit: 6
      table: { size: [1400, 900] }
      terrain:
        - { kind: woods, at: [480, 250], size: [170, 140] }
        - { kind: woods, at: [920, 650], size: [170, 140] }
        - { kind: hill, at: [470, 610], size: [150, 170] }
        - { kind: hill, at: [930, 290], size: [150, 170] }
        - { kind: building, at: [640, 370], size: [60, 50] }
        - { kind: building, at: [760, 530], size: [60, 50] }
      roads:
        - { points: [[0, 450], [700, 450], [1400, 450]] }
        - { points: [[700, 0], [700, 900]] }
      objectives:
        - { name: Crossing, at: [700, 450], points: 30 }
        - { name: Mast, at: [700, 130], points: 20 }
        - { name: Pumps, at: [700, 770], points: 20 }
      sides:
        - name: Marines
          edge: west
          winsTies: true
          units:
            - { name: Alpha, at: [90, 450], elements: &line { heavy-gev-tank: 1, medium-gev-tank: 2 } }
            - { name: Bravo, at: [90, 290], elements: &medium { medium-gev-tank: 3 } }
            - { name: Charlie, at: [90, 760], elements: &light { light-gev-tank: 4 } }
            - { name: Delta, at: [90, 120], elements: &foot { medium-gev-apc: 2, power-armoured-infantry: 3 } }
        - name: Colonials
          edge: east
          units:
            - { name: Kilo, at: [1310, 450], elements: *line }
            - { name: Lima, at: [1310, 610], elements: *medium }
            - { name: Mike, at: [1310, 140], elements: *light }
            - { name: November, at: [1310, 780], elements: *foot }

  - at: [31, 38]
    heldBy: Marines
    next: { won: [dry-crossing], lost: [port-landing], drawn: [copper-road] }
    scenario:
      id: copper-road
      ruleset: iron-cow
      name: Copper Road
      summary: The Marines run a convoy past a Colonial breakthrough
      briefing: >-
        The Colonials have reached the Marines' supply road. Four Marine trucks must get down it to the Depot: each one
        that does scores now, and pays for replacements afterwards.
      usualTurns: 6
      turnLimit: 7
      table: { size: [1300, 1000] }
      terrain:
        - { kind: woods, at: [560, 300], size: [190, 200] }
        - { kind: woods, at: [600, 760], size: [200, 160] }
        - { kind: woods, at: [980, 140], size: [220, 130] }
        - { kind: hill, at: [860, 520], size: [170, 210] }
        - { kind: building, at: [430, 540], size: [60, 80] }
        - { kind: field, at: [130, 560], size: [160, 200] }
      roads:
        - { points: [[200, 0], [230, 250], [320, 500], [300, 750], [260, 1000]] }
        - { points: [[320, 500], [620, 490], [800, 350], [1300, 380]] }
      objectives:
        - { name: Mine, at: [640, 530], points: 20 }
      sides:
        - name: Marines
          edge: west
          winsTies: true
          depot: { name: Depot, at: [270, 930], points: 5 }
          units:
            - { name: Alpha, at: [380, 330], elements: *line }
            - { name: Bravo, at: [380, 120], elements: *medium }
            - { name: Charlie, at: [400, 700], elements: *light }
            - { name: Delta, at: [130, 300], elements: *foot }
            - { name: Echo, at: [200, 60], elements: { supply-truck: 4 } }
        - name: Colonials
          edge: east
          headStart: 42
          units:
            - { name: Kilo, at: [1210, 380], elements: *line }
            - { name: Lima, at: [1210, 690], elements: *medium }
            - { name: Mike, at: [1210, 880], elements: *light }
            - { name: November, at: [1210, 530], elements: *foot }

  - at: [69, 23]
    heldBy: Colonials
    next: { won: [high-keep], lost: [dry-crossing], drawn: [cinder-pass] }
    scenario:
      id: cinder-pass
      ruleset: iron-cow
      name: Cinder Pass
      summary: The Colonials run a convoy through the hills, with the Marines closing in
      briefing: >-
        The Marines have reached the pass that feeds the Colonial line. Four Colonial trucks must climb it to the Depot:
        each one that does scores now, and pays for replacements afterwards.
      usualTurns: 6
      turnLimit: 7
      table: { size: [1300, 1000] }
      terrain:
        - { kind: hill, at: [760, 730], size: [170, 230] }
        - { kind: hill, at: [740, 250], size: [190, 210] }
        - { kind: hill, at: [1200, 480], size: [130, 260] }
        - { kind: woods, at: [430, 480], size: [180, 170] }
        - { kind: woods, at: [330, 880], size: [220, 130] }
        - { kind: woods, at: [380, 110], size: [180, 120] }
      roads:
        - { points: [[1100, 1000], [1060, 760], [980, 500], [1020, 250], [1040, 0]] }
        - { points: [[980, 500], [680, 500], [520, 650], [0, 620]] }
      objectives:
        - { name: Saddle, at: [680, 490], points: 20 }
      sides:
        - name: Marines
          edge: west
          headStart: 25
          units:
            - { name: Alpha, at: [90, 620], elements: *line }
            - { name: Bravo, at: [90, 310], elements: *medium }
            - { name: Charlie, at: [90, 120], elements: *light }
            - { name: Delta, at: [90, 470], elements: *foot }
        - name: Colonials
          edge: east
          winsTies: true
          depot: { name: Depot, at: [1035, 70], points: 5 }
          units:
            - { name: Kilo, at: [930, 660], elements: *line }
            - { name: Lima, at: [930, 880], elements: *medium }
            - { name: Mike, at: [920, 310], elements: *light }
            - { name: November, at: [1180, 730], elements: *foot }
            - { name: Oscar, at: [1100, 940], elements: { supply-truck: 4 } }

  - at: [12, 27]
    heldBy: Marines
    next: { won: [copper-road], lost: [], drawn: [port-landing] }
    scenario:
      id: port-landing
      ruleset: iron-cow
      name: Port Landing
      summary: The Marines defend their base among the warehouses. If it falls, the war is over
      briefing: >-
        The Colonials are at the edge of the spaceport, with guns and aircraft behind them. The Marines are dug in
        among the warehouses, with a fortress tank. If they lose here, the campaign ends.
      usualTurns: 6
      turnLimit: 6
      table: { size: [1400, 900] }
      terrain:
        - { kind: field, at: [200, 450], size: [240, 240] }
        - { kind: building, at: [470, 350], size: [70, 110] }
        - { kind: building, at: [470, 560], size: [70, 110] }
        - { kind: building, at: [330, 130], size: [120, 60] }
        - { kind: building, at: [330, 780], size: [120, 60] }
        - { kind: building, at: [680, 240], size: [60, 60] }
        - { kind: woods, at: [860, 660], size: [200, 170] }
        - { kind: woods, at: [950, 170], size: [170, 140] }
      roads:
        - { points: [[320, 450], [800, 450], [1400, 420]] }
        - { points: [[580, 0], [580, 900]] }
      objectives:
        - { name: Pad, at: [250, 450], points: 20 }
        - { name: Tower, at: [580, 180], points: 20 }
        - { name: Fuel, at: [580, 730], points: 20 }
      sides:
        - name: Marines
          edge: west
          winsTies: true
          dugIn: true
          holds: [Pad, Tower, Fuel]
          units:
            - { name: Alpha, at: [400, 450], elements: *line }
            - { name: Bravo, at: [460, 710], elements: *medium }
            - { name: Charlie, at: [220, 270], elements: *light }
            - { name: Delta, at: [470, 190], elements: *foot }
            - { name: Foxtrot, at: [240, 480], elements: { fortress-tank: 1, regular-infantry: 2 }, whenBroken: dig in }
        - name: Colonials
          edge: east
          missions: 2
          sorties: 1
          units:
            - { name: Kilo, at: [1310, 420], elements: *line }
            - { name: Lima, at: [1310, 600], elements: *medium }
            - { name: Mike, at: [1310, 140], elements: *light }
            - { name: November, at: [1310, 780], elements: *foot }

  - at: [88, 33]
    heldBy: Colonials
    next: { won: [], lost: [cinder-pass], drawn: [high-keep] }
    scenario:
      id: high-keep
      ruleset: iron-cow
      name: High Keep
      summary: The Colonials defend their base in the hills. If it falls, the war is over
      briefing: >-
        The Marines have climbed to the Colonial capital, with guns and aircraft behind them. Its defenders are dug in
        behind the ridges, with a fortress tank. If they lose here, the campaign ends.
      usualTurns: 6
      turnLimit: 6
      table: { size: [1400, 900] }
      terrain:
        - { kind: hill, at: [700, 330], size: [140, 150] }
        - { kind: hill, at: [700, 590], size: [140, 150] }
        - { kind: hill, at: [1270, 110], size: [220, 170] }
        - { kind: woods, at: [420, 170], size: [200, 160] }
        - { kind: woods, at: [440, 760], size: [180, 140] }
        - { kind: woods, at: [1060, 800], size: [170, 120] }
        - { kind: building, at: [1250, 400], size: [80, 60] }
        - { kind: building, at: [1250, 520], size: [80, 60] }
      roads:
        - { points: [[0, 480], [400, 440], [700, 460], [1400, 460]] }
        - { points: [[820, 170], [900, 460], [820, 740]] }
      objectives:
        - { name: Citadel, at: [1150, 460], points: 20 }
        - { name: Radar, at: [820, 170], points: 20 }
        - { name: Cistern, at: [820, 740], points: 20 }
      sides:
        - name: Marines
          edge: west
          headStart: 55
          missions: 3
          sorties: 2
          units:
            - { name: Alpha, at: [90, 470], elements: *line }
            - { name: Bravo, at: [90, 300], elements: *medium }
            - { name: Charlie, at: [90, 760], elements: *light }
            - { name: Delta, at: [90, 120], elements: *foot }
        - name: Colonials
          edge: east
          winsTies: true
          dugIn: true
          holds: [Citadel, Radar, Cistern]
          units:
            - { name: Kilo, at: [990, 460], elements: *line }
            - { name: Lima, at: [940, 190], elements: *medium }
            - { name: Mike, at: [1160, 640], elements: *light }
            - { name: November, at: [920, 700], elements: *foot }
            - { name: Papa, at: [1150, 430], elements: { fortress-tank: 1, regular-infantry: 2 }, whenBroken: dig in }
