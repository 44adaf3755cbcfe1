# Positions on the campaign map run from [0, 0] to [100, 64]. Those in a battle are inches, as in any scenario.
id: raiding-season
ruleset: viking-raid
name: The Raiding Season
summary: Five raids on five coasts, by Leaders who keep their wounds
briefing: >-
  One ship, three Leaders and one summer. The Vikings choose each coast in secret, while the Romans guess which to
  fortify. Plunder hires men, wounds stay open, and whoever is left on a beach is gone for good. The late raids count
  for most.
stakes: [1, 1, 2, 2, 3]
chooser: first
relief: 4

carryOver:
  taxes: 12
  fortCost: 7
  militia: 2
  heirs:
    - [Rolf, Sven, Ulf, Harald, Ivar, Leif, Ragnar, Knut, Gunnar, Torvald, Egil, Hakon]
    - [Lucius, Quintus, Decimus, Sextus, Aulus, Publius, Cassius, Flavius, Rufus, Varro, Nerva, Brutus]

map:
  - { kind: sand, corners: [[0, 46], [8, 40], [17, 43], [22, 35], [33, 38], [38, 27], [44, 16], [52, 20], [53, 33], [62, 36], [70, 29], [72, 16], [80, 10], [86, 2], [86, 0], [100, 0], [100, 64], [0, 64]] }
  - { kind: water, corners: [[0, 49], [9, 44], [19, 47], [24, 39], [35, 42], [41, 29], [45, 20], [49, 22], [50, 36], [63, 40], [74, 31], [76, 19], [83, 13], [90, 3], [90, 0], [100, 0], [100, 64], [0, 64]] }
  - { kind: sand, at: [85, 46], size: [17, 12] }
  - { kind: woods, at: [12, 11], size: [24, 15] }
  - { kind: woods, at: [66, 7], size: [22, 11] }
  - { kind: hill, at: [42, 5], size: [18, 8] }
  - { kind: hill, at: [8, 25], size: [13, 8] }
  - { kind: marsh, at: [27, 25], size: [15, 10] }
  - { kind: field, at: [61, 20], size: [9, 6] }

battles:
  - at: [85, 44]
    heldBy: Romans
    scenario:
      id: holy-isle
      ruleset: viking-raid
      name: Holy Isle
      summary: A small island, with a rich abbey a short run from the beach
      briefing: >-
        The season opens on an island that has never been raided. A Princess is on retreat at the Abbey, and the fort
        is asleep. Whoever you lose here, you will miss on the next four coasts.
      usualTurns: 8
      table: { size: [56, 48], waterline: 40 }
      garrison: { at: [28, 6], size: [30, 10] }
      places:
        - { name: Abbey, at: [42, 24], princess: true, slaves: 1, buildings: [{ at: [49, 21], size: [7, 4] }, { at: [50, 27], size: [4, 3] }] }
        - { name: Barn, at: [27, 27], cattle: 3, buildings: [{ at: [21.5, 27], size: [4, 3] }] }
        - { name: Cells, at: [12, 25], slaves: 3, buildings: [{ at: [6, 23], size: [4, 3] }] }
      terrain:
        - { kind: woods, at: [5, 9], size: [9, 12] }
        - { kind: marsh, at: [50, 10], size: [9, 8] }
        - { kind: field, at: [5, 30], size: [7, 5] }
      roads:
        - [[28, 11], [28, 18], [31, 26], [30, 36]]
        - [[28, 18], [37, 19], [45, 21]]
        - [[28, 18], [17, 19], [9, 22]]
      raiders: { name: Vikings, one: Viking, helmet: viking, leaders: [{ name: Eric, at: [13, 36] }, { name: Bjorn, at: [28, 36] }, { name: Odin, at: [42, 36] }] }
      defenders: { name: Romans, one: Roman, helmet: roman, leaders: [{ name: Marcus, at: [18, 6] }, { name: Titus, at: [28, 6] }, { name: Gaius, at: [38, 6] }] }
      house: { tideTurn: 9, lastStandTurns: 1, crew: 4, deckRoom: 4 }

  - at: [27, 32]
    heldBy: Romans
    scenario:
      id: salt-fens
      ruleset: viking-raid
      name: The Salt Fens
      summary: Cattle and salters behind a belt of marsh, which slows both sides
      briefing: >-
        The fen folk trust in their marshes, where any man may stick fast. Dry causeways lead between them to the
        salt pans and the summer grazing.
      usualTurns: 8
      table: { size: [60, 48], waterline: 40, ground: "#a9b87e" }
      garrison: { at: [30, 6], size: [30, 10] }
      places:
        - { name: Pans, at: [13, 27], slaves: 3, buildings: [{ at: [7, 28], size: [4, 3] }] }
        - { name: Grazing, at: [30, 26], cattle: 4 }
        - { name: Eelery, at: [47, 27], slaves: 3, buildings: [{ at: [53, 28], size: [4, 3] }] }
      terrain:
        - { kind: marsh, at: [14, 18], size: [17, 7] }
        - { kind: marsh, at: [46, 18], size: [17, 7] }
        - { kind: marsh, at: [21.5, 30], size: [7, 7] }
        - { kind: marsh, at: [38.5, 30], size: [7, 7] }
        - { kind: marsh, at: [6, 6], size: [10, 8] }
        - { kind: pasture, at: [30, 26], size: [9, 7] }
      roads:
        - [[30, 11], [30, 21], [22, 24], [10, 24.5]]
        - [[30, 21], [38, 24], [50, 24.5]]
      raiders: { name: Vikings, one: Viking, helmet: viking, leaders: [{ name: Eric, at: [13, 36] }, { name: Bjorn, at: [30, 36] }, { name: Odin, at: [47, 36] }] }
      defenders: { name: Romans, one: Roman, helmet: roman, leaders: [{ name: Marcus, at: [20, 6] }, { name: Titus, at: [30, 6] }, { name: Gaius, at: [40, 6] }] }
      house: { tideTurn: 9, lastStandTurns: 1, crew: 4, deckRoom: 4 }

  - at: [60, 30]
    heldBy: Romans
    scenario:
      id: wool-haven
      ruleset: viking-raid
      name: Wool Haven
      summary: A crowded market town with plenty to burn, and a fort close by
      briefing: >-
        It is market day. The streets are narrow, the roofs are thatch, and every one that burns is a point. The
        fort stands at the top of the high street.
      usualTurns: 8
      table: { size: [52, 48], waterline: 40 }
      garrison: { at: [26, 6], size: [30, 10] }
      places:
        - { name: Market, at: [26, 24], slaves: 3, cattle: 1, buildings: [{ at: [19, 21], size: [4, 3] }, { at: [33, 21], size: [4, 3] }] }
        - { name: Wharf, at: [11, 28], slaves: 3, buildings: [{ at: [5, 26], size: [4, 5] }, { at: [10, 21], size: [4, 3] }] }
        - { name: Pens, at: [42, 26], cattle: 3, buildings: [{ at: [47, 20], size: [5, 3] }] }
      terrain:
        - { kind: pasture, at: [42, 26], size: [8, 7] }
        - { kind: field, at: [5, 12], size: [7, 9] }
        - { kind: field, at: [47, 10], size: [7, 9] }
      roads:
        - [[26, 11], [26, 24], [26, 36]]
        - [[4, 31.5], [16, 31], [26, 29], [38, 31.5], [50, 31]]
      raiders: { name: Vikings, one: Viking, helmet: viking, leaders: [{ name: Eric, at: [11, 36] }, { name: Bjorn, at: [26, 36] }, { name: Odin, at: [41, 36] }] }
      defenders: { name: Romans, one: Roman, helmet: roman, leaders: [{ name: Marcus, at: [16, 6] }, { name: Titus, at: [26, 6] }, { name: Gaius, at: [36, 6] }] }
      house: { tideTurn: 9, lastStandTurns: 1, crew: 4, deckRoom: 4 }

  - at: [76, 11]
    heldBy: Romans
    scenario:
      id: blackwood-bay
      ruleset: viking-raid
      name: Blackwood Bay
      summary: Forest clearings where bows are little use, with the fort off to the east
      briefing: >-
        The forest runs down to the sand. Its clearings hold charcoal burners, swineherds' cattle and a hunting lodge
        with a royal guest. The fort lies to the east, so the western clearing is the easy one.
      usualTurns: 8
      table: { size: [60, 48], waterline: 40, ground: "#8fb068" }
      garrison: { at: [42, 6], size: [30, 10] }
      places:
        - { name: Kilns, at: [12, 26], slaves: 3, buildings: [{ at: [6, 24], size: [4, 3] }] }
        - { name: Lodge, at: [29, 23], princess: true, buildings: [{ at: [24, 18], size: [6, 4] }] }
        - { name: Glade, at: [46, 27], cattle: 4 }
      terrain:
        - { kind: woods, at: [11, 9], size: [22, 16] }
        - { kind: woods, at: [20.5, 28], size: [7, 10] }
        - { kind: woods, at: [38, 27], size: [7, 10] }
        - { kind: woods, at: [55, 21], size: [9, 14] }
        - { kind: pasture, at: [46, 27], size: [7, 7] }
      roads:
        - [[42, 11], [42, 16], [33, 19], [30, 26], [29, 36]]
        - [[42, 16], [46, 21]]
      raiders: { name: Vikings, one: Viking, helmet: viking, leaders: [{ name: Eric, at: [12, 36] }, { name: Bjorn, at: [29, 36] }, { name: Odin, at: [46, 36] }] }
      defenders: { name: Romans, one: Roman, helmet: roman, leaders: [{ name: Marcus, at: [32, 6] }, { name: Titus, at: [42, 6] }, { name: Gaius, at: [52, 6] }] }
      house: { tideTurn: 9, lastStandTurns: 1, crew: 4, deckRoom: 4 }

  - at: [45, 13]
    heldBy: Romans
    scenario:
      id: governors-creek
      ruleset: viking-raid
      name: Governor's Creek
      summary: The richest prize of all, a long march inland on a later tide
      briefing: >-
        At the head of the creek stands the Governor's palace, with his daughter and half the province's tribute. It is
        a long way from the water, but the tide holds a turn longer here.
      usualTurns: 9
      table: { size: [52, 56], waterline: 48, ground: "#b4bf74" }
      garrison: { at: [18, 6], size: [30, 10] }
      places:
        - { name: Palace, at: [36, 28], princess: true, slaves: 3, buildings: [{ at: [44, 25], size: [8, 5] }, { at: [37, 20], size: [5, 3] }] }
        - { name: Vineyard, at: [10, 30], slaves: 3, buildings: [{ at: [5, 24], size: [4, 3] }] }
        - { name: Byre, at: [23, 34], cattle: 3, buildings: [{ at: [18, 37], size: [3, 3] }] }
      terrain:
        - { kind: field, at: [8, 31], size: [12, 8] }
        - { kind: woods, at: [44, 9], size: [13, 13] }
        - { kind: marsh, at: [47, 37], size: [9, 7] }
      roads:
        - [[18, 11], [19, 20], [27, 27], [30, 36], [29, 44]]
        - [[27, 27], [33, 24], [40, 24.5]]
      raiders: { name: Vikings, one: Viking, helmet: viking, leaders: [{ name: Eric, at: [10, 44] }, { name: Bjorn, at: [24, 44] }, { name: Odin, at: [36, 44] }] }
      defenders: { name: Romans, one: Roman, helmet: roman, leaders: [{ name: Marcus, at: [8, 6] }, { name: Titus, at: [18, 6] }, { name: Gaius, at: [28, 6] }] }
      house: { tideTurn: 10, lastStandTurns: 1, crew: 4, deckRoom: 4 }
