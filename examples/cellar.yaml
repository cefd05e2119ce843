# The Atomic RPG System: a small dungeon to explore under fog. It has no script, so play it in the app.
trapwright: 1
ruleset: atomic
name: The smugglers' cellar

map:
  grid: |
    ##############################
    #############........###.....#
    ##....######..........##.....#
    #......#####..#....#.........#
    #.....................##.....#
    #.....................##.....#
    #......#####..........##.....#
    #......#####..#....#..####.###
    ###.########..........####.###
    ###.#########........#####.###
    ###.############..########.###
    ###.############..########.###
    ###.############..########.###
    ###.########..........####.###
    ###....####...........#....###
    ##......###.................##
    ##..........................##
    ##......###.................##
    ###....#####..........#....###
    ##############################
  # Walls run along the sides of squares, so these are corners: [0, 0] is the map's top left.
  walls: |
    door 7,4 7,6
    door 22,3 22,4 locked
    door 16,13 18,13
    door 3,8 4,8 secret
    door 3,14 4,14 secret
    door 26,7 27,7 secret
    door 26,14 27,14 secret
    door 11,16 11,17
    wall 22,15 22,16
    window 22,16 22,17
    door 22,17 22,18
    object 1.2,5.2 1.8,5.2 1.8,5.8 1.2,5.8 1.2,5.2
    object 1.1,6.2 2.7,6.2 2.7,7.8 1.1,7.8 1.1,6.2
    object 15.2,1.2 18.8,1.2 18.8,1.8 15.2,1.8 15.2,1.2
    object 27.2,1.2 28.8,1.2 28.8,2.8 27.2,2.8 27.2,1.2
    object 14.2,17.2 18.8,17.2 18.8,18.6 14.2,18.6 14.2,17.2

characters:
  - name: Wren
    level: 3
    hp: 42
    at: [5, 4]
    defenses: { body: 16, mind: 18, spirit: 15 }
    skills: { athletics: 9, nature: 8, perception: 9, subterfuge: 14 }
    disciplines: [offensive generalist]
    cash: 60
    toolbox: 40
  - name: Garrick
    level: 3
    hp: 50
    at: [5, 5]
    defenses: { body: 20, mind: 14, spirit: 16 }
    skills: { athletics: 14, crafting: 8, perception: 3, subterfuge: 4 }
    disciplines: [offensive combatant]
    cash: 35
  - name: Isaude
    level: 3
    hp: 38
    at: [4, 4]
    defenses: { body: 14, mind: 20, spirit: 17 }
    skills: { perception: 6, religion: 10, scholar: 14, subterfuge: 5 }
    disciplines: [defensive mystic]
    cash: 80
  - name: Fenn
    level: 3
    hp: 44
    at: [4, 5]
    defenses: { body: 17, mind: 15, spirit: 19 }
    skills: { athletics: 7, nature: 13, perception: 7, social: 11, subterfuge: 9 }
    disciplines: [defensive generalist]
    cash: 45
  - name: Mother Eel
    npc: true
    level: 4
    hp: 55
    at: [25, 16]
    tags: [smuggler]
    defenses: { body: 18, mind: 15, spirit: 14 }
    skills: { athletics: 8, perception: 7, subterfuge: 12 }
  - name: Cellar hound
    npc: true
    level: 2
    hp: 30
    at: [19, 15]
    tags: [smuggler]
    defenses: { body: 16, mind: 11, spirit: 13 }
    skills: { athletics: 10, perception: 9 }

traps:
  - name: Bottle line
    seen: A tarred string crosses the passage, hung with empty bottles.
    description: The bottles crash together, and somewhere ahead a wedge is knocked loose.
    notes: Nobody in this party notices it in passing, but a search can find it. The racket wakes the hound.
    power: { cost: 200, discipline: generalist, modifiers: { skills: -2 }, text: Your ears ring. }
    trigger: { type: trip-wire, cells: [[10, 4], [10, 5]] }
    ignores: [smuggler]
    then: [{ trap: Rolling casks, after: 1 }]
  - name: Rolling casks
    seen: A plank rocks underfoot. A rope runs from it to the wedge under a rack of casks.
    description: The rack tips, and a year of brandy comes down the hall.
    notes: It has a plank of its own, and also goes off a round after the bottle line.
    power: { cost: 90, discipline: combatant, damage: 1d4 }
    trigger: { type: pressure-plate, cells: [[16, 5], [17, 5]] }
    area: [{ from: [15, 2], to: [18, 8] }]
    ignores: [smuggler]
    skills: [athletics]
  - name: Pepper latch
    seen: Red dust has gathered in the latch, and on the floor below it.
    description: The latch lifts, and a bellows coughs hot pepper in your face.
    notes: Mother Eel opens it with a bent spoon, which she wears round her neck.
    power: { cost: 40, discipline: generalist, damage: 1d4, modifiers: { attack: -2 } }
    trigger: { type: mechanism, key: bent spoon, cells: [[16, 12], [17, 12]] }
    ignores: [smuggler]
  - name: Customs chute
    seen: The boards before the strongbox are newer than the rest, and hinged.
    description: The floor folds, and a greased chute delivers you to the rubbish cave.
    notes: The strongroom's door is locked. A secret passage leads to it from Mother Eel's den.
    power: { cost: 130, discipline: combatant, teleport: [4, 16] }
    trigger: { type: pressure-plate, cells: [[26, 2], [26, 3], [27, 3]] }
    ignores: [smuggler]
    resets: true
