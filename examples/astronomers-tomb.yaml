# Eternus: a tomb to explore under fog. It has no script, so play it in the app.
trapwright: 1
ruleset: eternus
name: The astronomer's tomb

map:
  grid: |
    ########################################
    #############............###############
    #############............###############
    #############............###############
    ##################.#####################
    ##################.#####################
    ################.....###################
    ###############.......########........##
    ##############.........######..........#
    ##....##.##.##..#...#..######..#....#..#
    #.....##.##.#...........#####..........#
    #......................................#
    #......................................#
    #.....##.##.#...........#####..........#
    ##....##.##.##..#...#..######..#....#..#
    ##############.........######..........#
    ###############.......########........##
    ################.....############.######
    ##################.##############.######
    ##################.##############.######
    ############..............#######.######
    ############......................######
    ############..............##############
    ########################################
  # Walls run along the sides of squares, so these are corners: [0, 0] is the map's top left.
  walls: |
    door 6,11 6,13
    door 18,4 19,4
    door 18,20 19,20
    door 29,11 29,13 locked
    door 26,21 26,22 secret
    door 33,17 34,17 secret
    wall 22,1 22,2
    window 22,2 22,3
    door 22,3 22,4
    object 18.5,10.2 19.8,10.7 20.3,12 19.8,13.3 18.5,13.8 17.2,13.3 16.7,12 17.2,10.7 18.5,10.2
    object 33.2,11.2 34,11 36.8,11.3 36.8,12.7 34,13 33.2,12.8 33.2,11.2
    object 13.2,1.2 16.8,1.2 16.8,1.8 13.2,1.8 13.2,1.2

characters:
  - name: Pell
    sp: 360
    armor: 52
    at: [2, 11]
    type: air
    abilities: { air: 34, water: 15 }
    perception: 30
    speed: 5
    detectTraps: 15%
    tools: kit
  - name: Hesper
    sp: 420
    armor: 64
    at: [2, 12]
    type: earth
    abilities: { earth: 38, water: 10 }
    perception: 14
    speed: 2
    attack: 42
    damage: 120
  - name: Marit
    sp: 340
    armor: 50
    at: [1, 11]
    type: water
    abilities: { water: 36, air: 12 }
    perception: 26
    speed: 4
    detectTraps: 10%
    tools: [water]
    attack: 30
    damage: 40
  - name: Osk
    sp: 380
    armor: 58
    at: [1, 12]
    type: fire
    abilities: { fire: 35, air: 14 }
    perception: 20
    speed: 3
    attack: 38
    damage: 60
    reach: 60 ft
  - name: Brass warden
    npc: true
    size: 2
    sp: 600
    armor: 70
    at: [34, 8]
    tags: [construct]
    type: earth
    attack: 40
    damage: 60

traps:
  - name: The orrery
    seen: Seven brass planets hang over the floor. The smallest has turned to face you.
    description: The planets leave their rings, and go round you instead.
    notes: It feels the air move. Its box is behind the north-west pillar. Hugging the wall keeps clear of it.
    percent: 16%
    pl: 3
    type: air
    trigger: air-displacement
    style: fast
    damageType: crushing
    at: [18, 11]
    box: [15, 8]
    triggerRange: 15 ft
    damageRange: 40 ft
    ignores: [construct]
  - name: The tide table
    seen: A band of blue tiles crosses the gallery. It is wet, and the rest is dust.
    description: The tiles darken, and a spring tide comes in through the wall.
    notes: Only the blue tiles set it off. Beyond them is the secret way into the tomb.
    percent: 12%
    pl: 2
    type: water
    trigger: pressure
    damageType: crushing
    at: [22, 22]
    box: [13, 22]
    triggerCells: [{ from: [21, 20], to: [22, 22] }]
    damageRange: 50 ft
    ignores: [construct]
  - name: The last star
    seen: One star on the painted ceiling is brighter than paint should be.
    description: The star opens like an eye, and its light comes down in rods.
    notes: It must see its victim, so the pillars give cover. A round later it wakes the orrery.
    percent: 22%
    pl: 4
    type: air
    trigger: sight
    damageType: burning
    at: [35, 12]
    box: [38, 14]
    triggerRange: 20 ft
    damageRange: 45 ft
    ignores: [construct]
    then: [{ trap: The orrery, after: 1 }]
