# Hesper has had a bad day already, and carries nothing to Block with.
game: cairn
name: Sister Hesper
player: Theo
background: Runaway novice
age: 27
details: {Order: The Grey Sisters, Vows broken: }
stats: {str: 10, dex: 11, wil: 15}
hp: 3
gold: 3
inventory:
  - Stolen chronicle: It lists the next three abbots
  - Holy water (2 uses)
  - Gambeson (1 Armor)
  - Candles (6 uses)
  - Ink and pen (petty)
traits: Cropped hair, inky cuffs. Corrects other people's prayers.
bonds: She knows the name that the Drowned Abbot had in life, and he knows that she knows.
scars: A cold handprint around the left ankle.
current: {hp: 1, str: 8, fatigue: 2, deprived: true}
