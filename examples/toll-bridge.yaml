# The Atomic RPG System, with no map. For each trap a character is away, near, in its area or on its trigger.
trapwright: 1
ruleset: atomic
name: The toll bridge

characters:
  - name: Wren
    level: 3
    hp: 42
    defenses: { body: 16, mind: 18, spirit: 15 }
    skills: { athletics: 9, nature: 8, perception: 9, subterfuge: 14 }
    disciplines: [offensive generalist]
    cash: 60
    toolbox: 40
  - name: Garrick
    level: 3
    hp: 50
    defenses: { body: 20, mind: 14, spirit: 16 }
    skills: { athletics: 14, crafting: 8, perception: 3, subterfuge: 4 }
    disciplines: [offensive combatant]
    cash: 35
  - name: Isaude
    level: 3
    hp: 38
    defenses: { body: 14, mind: 20, spirit: 17 }
    skills: { perception: 6, religion: 10, scholar: 14, subterfuge: 5 }
    disciplines: [defensive mystic]
    cash: 80
  - name: Fenn
    level: 3
    hp: 44
    defenses: { body: 17, mind: 15, spirit: 19 }
    skills: { athletics: 7, nature: 13, perception: 7, social: 11, subterfuge: 9 }
    disciplines: [defensive generalist]
    cash: 45
  - name: The tollkeeper
    npc: true
    level: 4
    hp: 55
    tags: [bandit]
    defenses: { body: 18, mind: 15, spirit: 14 }
    skills: { athletics: 11, perception: 2 }

traps:
  - name: Toll bell
    seen: A bell hangs over the first plank, with no rope to ring it.
    description: Your boot knocks on the plank. The bell answers, so loudly that your teeth ache.
    notes: Nobody in this party notices it in passing. A search can find it, and it ignores the tollkeeper.
    power: { cost: 50, discipline: mystic, damage: 1d4 }
    trigger: { type: sound }
    ignores: [bandit]
  - name: Strongbox needle
    seen: The strongbox has two keyholes, and only one is scratched.
    description: The lid gives a little. Something bites your thumb, and your arm turns cold.
    notes: The key hangs inside the tollkeeper's hat. The box holds a month of stolen tolls.
    power: { cost: 45, discipline: combatant, damage: 1d4, modifiers: { skills: -2 } }
    trigger: { type: mechanism, key: tin key }
    ignores: [bandit]
  # Wren's own design. It exists only once she has paid for it and set it.
  - name: Wren's receipt
    planned: true
    designer: Wren
    seen: A length of fishing line, ankle high across the bridge.
    description: The line twangs, and a sack of toll pennies swings out of the rafters.
    power: { cost: 60, discipline: generalist, damage: 3d6 }
    trigger: { type: trip-wire }

script:
  # Garrick cannot wait. His Passive Perception of 13 just misses the needle.
  - { do: move, who: Garrick, trap: Strongbox needle, zone: near }
  - { do: use, who: Garrick, trap: Strongbox needle, rolls: { attack: 11, damage: 3 } }
  - { do: round }
  # Wren leaves something for the owner. Her total becomes the trap's difficulty.
  - { do: move, who: [Wren, Isaude], trap: Wren's receipt, zone: near }
  - { do: set, who: Wren, trap: Wren's receipt, helpers: [Isaude], rolls: { check/Isaude: 10, check/Wren: 9 } }
  - { do: move, who: [Wren, Isaude], trap: Wren's receipt, zone: away }
  - { do: move, who: The tollkeeper, trap: Wren's receipt, zone: trigger, rolls: { attack: 7, damage: 12 } }
