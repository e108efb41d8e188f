game: cairn
style: list
types: {bite: fast, club: }
foes:
  - {name: Wolf, statline: "4 HP, bite (d6)"}
  - {name: Old pike, statline: "6 HP, bite (d8), club (d6, weak)", types: {bite: strong}}
---
game: cairn
style: cards
items: [Spellbook (Hush)]
---
game: cairn
encounter: The ford
types: {bite: weak}
foes:
  - {name: Wolf, statline: "4 HP, bite (d6)", count: d6}
---
game: burrow.yaml
name: Sorrel
credit: Rolled on the tables of the fen.
stats: {str: 8, dex: 14, wil: 9}
hp: 3
inventory:
  - {name: Needle, damage: d6, slot: Paws}
  - Twine
