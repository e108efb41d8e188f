game: rollbard
name: Wren Ashdown
pronouns: she/they
table: 3
gm: Noor
details: {Clan: Reed, Stress: }
stats: {might: W6, spirit: k10, grace: d12, intellect: 8}
notes: Owes **one** song.
markdown: false
---
game: cairn
name: Osric Vane
table: Table 4
stats: {str: roll, dex: 9, wil: 11}
hp: roll
slots: 12
gold: 1,200
parry_with: Dagger
inventory:
  - Dagger, d6, _petty_
  - {name: Owl lamp, charges: 2, recharge: A night under the full moon}
  - "Moon pin, 1 charge, Recharge: moonlight"
  - Schuppenrock (2 Rüstung, sperrig)
  - Kusza (k8, nieporęczna)
hirelings:
  - {name: Dob, hp: 2, attacks: [Cudgel (d6)], inventory: [Torch]}
current: {panicked: true}
---
game: cairn
items:
  - {name: Owl lamp, charges: 2, note: Shows what was here., image: dot.png, count: 2}
  - Thorn flail (d8, bulky)
---
game: rollbard
items:
  - {name: Pins, quantity: 4}
---
game: cairn
encounter: The bell tower
notes: They wait on the stairs.
foes:
  - {name: Bog ogre, image: dot.png, statline: "**Ogre** - HP: 7, 1 Arm, STR 16, stump d10 strong"}
  - {name: Stalker, count: 3, statline: "3 HP, 15 DEX, blowpipe (d8, fast). Fears fire, or so."}
  - {name: Lobo, statline: "PG 4, FUE 8, DES 14, VOL 8, mordisco (d6, rápido), destacamento"}
  - {name: Goule, statline: "6 PC, 1 Armure, 12 FOR, 9 DEX, 4 VOL, griffes (1d6, faible)"}
together:
  - [Bog ogre, Stalker]
  - [stump, blowpipe, blowpipe]
---
game: rollbard
encounter: The mill door
foes:
  - {name: Moths, attacks: ["Hymn (5+, spirit)"]}
---
- {handout: A letter, style: letter, show_title: false, text: Come to the mill.}
- {handout: Wanted, style: poster, text: "## The clapper"}
- {handout: Prices, style: page, text: "| A | B |\n|---|---|\n| Punt | 2 gp |"}
- {handout: The fen, style: map, image: dot.png}
