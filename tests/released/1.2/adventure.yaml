game: cairn
encounter: The wheel pit
table: 5
bestiary: bestiary.yaml
foes:
  - the miller
  - {name: Race Eel, count: 3, hp: 2}
together: [The Miller, Race Eel]
---
game: rollbard
foes:
  - {name: Choir of moths, difficulty: medium, hits: 3, attacks: [Wings (easy)]}
---
game: night-shift.yaml
foes:
  - {name: Night manager, statline: "6 Grit, 12 STR, 16 CTRL, ring of keys (d6)"}
---
{game: cairn, table: The Mill, items: ["Salt bell, 1/2 charges. Wakes the drowned."]}
---
{handout: A note, table: 6, text: Come after dark.}
