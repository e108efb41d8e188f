# The Drowned Bell. The chapel in the fen rings under water, and those who hear it walk in.
# Pin up the notice. On the causeway, let the ogre and a stalker attack one character together.
game: cairn
foes:
  - name: Bog ogre
    statline: 7 HP, 1 Armor, 16 STR, 7 DEX, 6 WIL, uprooted stump (d10, strong)
    notes: The bell keeps him awake. He will stand aside for anyone who swears to stop it.
  - name: Reed stalker
    count: 2
    hp: 3
    stats: {str: 8, dex: 15, wil: 9}
    attacks: [{name: Blowpipe, damage: d6, type: fast}]
    notes: Shoots whoever the ogre is swinging at. Flees from fire.
  - name: Sodden pilgrim
    count: 3
    statline: 2 HP, 9 STR, 6 DEX, 4 WIL, cold hands (d6, weak)
    notes: A villager, not quite drowned. Stop their ears and they wake.
  - name: Knot of eels
    statline: 5 HP, 8 STR, 13 DEX, 3 WIL, many mouths (d4, fast), detachment
  - name: The Drowned Abbot
    statline: 9 HP, 2 Armor, 13 STR, 8 DEX, 16 WIL, crozier (d8, strong), the bell (d6, blast, sweeping)
    notes: Rings to call a congregation. His true name ends it.
