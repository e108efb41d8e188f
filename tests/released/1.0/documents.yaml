game: rollbard
name: Wren Ashdown
player: Sam
concept: Disgraced court fiddler
stats: {might: d6, spirit: d10, grace: d12, intellect: d8}
traits:
  - Rooftop runner
  - Silver tongue: Talks her way past any door
  - {name: Heirloom rapier, kind: weapon, note: Her mother's}
inventory:
  - Fiddle
  - {name: Rations, quantity: 3, note: Mostly cheese}
notes: Owes the ferryman one true song.
current: {tracks: {might: 0, grace: 9}, luck: 3, beats_used: 2}
---
game: cairn
name: Osric Vane
player: Dana
background: Gravedigger
age: 44
stats: {str: 14, dex: 9, wil: 11}
hp: 4
armor: 2
gold: 12
inventory:
  - Spade (d8)
  - Chainmail (2 Armor, bulky)
  - Rations (3 uses)
  - {name: Tin whistle, petty: true, note: Only dogs hear it}
  - {name: Fire pot, damage: d6, blast: true, uses: 1, bulky: false, armor: 0}
containers:
  - {name: Mule, slots: 6, inventory: [Rope]}
pets:
  - {name: Biscuit, notes: A three-legged terrier}
description: He has buried half the fen.
traits: Long-armed and stooped.
bonds: The chainmail is on loan from a barrow.
omens: His graves are filling with water.
scars: A bitten ear.
notes: Owes the sexton.
current: {hp: 1, str: 12, dex: 9, wil: 11, fatigue: 2, deprived: true, panicked: false}
---
game: cairn
foes:
  - name: Bog ogre
    count: 2
    statline: 7 HP, 1 Armor, 16 STR, 7 DEX, 6 WIL, uprooted stump (d10, strong)
  - name: Reed stalkers
    hp: 3
    armor: 0
    stats: {str: 8, dex: 15, wil: 9}
    attacks: [{name: Blowpipes, damage: d6, type: fast, blast: false, note: From cover}]
    detachment: true
    notes: They flee from fire.
---
game: rollbard
foes:
  - name: Choir of moths
    attacks: [{name: Droning hymn, difficulty: hard, defend_with: spirit, note: At dusk}]
---
handout: The reeve's map
text: Here be eels.
copies: 2
