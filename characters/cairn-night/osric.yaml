game: cairn
name: Osric Vane
pronouns: he/him
player: Dana
background: Gravedigger
age: 44
stats: {str: 14, dex: 9, wil: 11}
hp: 4
gold: 12
inventory:
  - Spade (d8)
  - Chainmail (2 Armor, bulky)
  - Rations (3 uses)
  - Lantern
  - {name: Tin whistle, petty: true, note: Only dogs hear it}
containers:
  - {name: Mule, slots: 6, inventory: [Rope, "Headstone, blank (bulky)"]}
pets:
  - {name: Biscuit, notes: A three-legged terrier who digs up what Osric buries}
description: He has buried half the fen, and lately they have been coming back to complain.
traits: Long-armed and stooped. Measures people with his eyes when they meet.
bonds: The chainmail came out of a barrow. Its owner has asked, *twice now*, to have it back by spring.
omens: The graves that he dug last autumn have all filled with clear water.
