# With --packets, each Cairn table gets this page, with the odds for its own characters.
game: cairn
encounter: The ice gives way
notes: It cracks in the second round. Whoever is nearest the barge goes in first.
foes:
  - name: Winter's bailiff
    statline: 8 HP, 1 Armor, 14 STR, 8 DEX, 15 WIL, iron staff (d10, strong)
    notes: It leaves if it is shown one green leaf.
  - name: Floe hound
    count: 3
    statline: 3 HP, 9 STR, 14 DEX, 6 WIL, skidding bite (d6, fast)
