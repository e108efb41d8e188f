# One page for the night's big fight. Its odds are for the characters in this folder.
game: cairn
encounter: On the causeway
notes: The planks are one abreast. The ogre blocks the way, and the stalkers shoot from the reeds.
foes:
  - name: Bog ogre
    statline: 7 HP, 1 Armor, 16 STR, 7 DEX, 6 WIL, uprooted stump (d10, strong)
    notes: Stands aside for anyone who swears to stop the bell.
  - name: Reed stalker
    count: 2
    statline: 3 HP, 8 STR, 15 DEX, 9 WIL, blowpipe (d6, fast)
    notes: Shoots whoever the ogre is swinging at. Flees from fire.
  - name: Sodden pilgrim
    count: 6
    statline: 2 HP, 9 STR, 6 DEX, 4 WIL, cold hands (d6, weak)
    notes: They climb out of the water in the second round. Stop their ears and they wake.
together:
  - [Bog ogre, Reed stalker]
  - [blowpipe, cold hands, cold hands]
