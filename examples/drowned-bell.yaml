# Eternus, with no map. Each character has a distance from the trap, in feet.
trapwright: 1
ruleset: eternus
name: The drowned bell

characters:
  - name: Pell
    sp: 360
    armor: 52
    type: air
    abilities: { air: 34, water: 15 }
    perception: 30
    speed: 5
    detectTraps: 15%
    tools: kit
    distance: 150 ft
  - name: Hesper
    sp: 420
    armor: 64
    type: earth
    abilities: { earth: 38, water: 10 }
    perception: 14
    speed: 2
    attack: 42
    damage: 120
    distance: 150 ft
  - name: Marit
    sp: 340
    armor: 50
    type: water
    abilities: { water: 36, air: 12 }
    perception: 26
    speed: 4
    detectTraps: 10%
    tools: [water]
    attack: 30
    damage: 40
    distance: 150 ft
  - name: Osk
    sp: 380
    armor: 58
    type: fire
    abilities: { fire: 35, air: 14 }
    perception: 20
    speed: 3
    attack: 38
    damage: 60
    reach: 60 ft
    distance: 150 ft

traps:
  # At 18% it is an Initiate's work: one success at the box stops it, and one failure locks it.
  - name: The sexton's grudge
    seen: A green bell hangs in the flooded chapel. The water under it shivers, though nothing moves.
    description: The bell swings by itself, and the flood stands up to meet you.
    notes: It listens for splashing. Its box is the clapper. Who watches the water can guess what comes next.
    percent: 18%
    pl: 3
    type: water
    trigger: sound
    noise: a deep, wet toll
    damageType: crushing
    triggerRange: 30 ft
    damageRange: 90 ft
    actions:
      - { name: undertow, counter: brace }
      - { name: breaker, counter: dive }
      - { name: flying pew, counter: duck }

script:
  # Pell's secret roll to detect it fails, and he wades in with Hesper. The others wait at the door, out of its reach.
  - { do: move, who: [Pell, Hesper], distance: 5, rolls: { detect: 77 } }
  # Pell guesses the counter, which helps his next try at the box. Hesper guesses wrong.
  - { do: declare, who: Pell, counter: dive, action: move, distance: 5 }
  - { do: declare, who: Hesper, counter: brace, action: move, distance: 5 }
  - do: round
    rolls: { perception/Pell: 58, perception/Hesper: 22, initiative: 9, action: 2, resist: 31, attack: 66 }
  # With that bonus his chance is 50%, and one failure would lock the trap.
  - { do: declare, who: Pell, counter: brace, action: deactivate, trap: The sexton's grudge }
  - { do: declare, who: Hesper, counter: duck }
  - { do: round, rolls: { initiative: 12, action: 3, resist: 24, attack: 71, deactivate: 44 } }
