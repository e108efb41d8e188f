game: cairn
types:
  bite:
  hop:
  coil:
foes:
  - name: Newt
    statline: 9 HP, 8 STR, bite (d4)
  - name: Eel
    statline: 4 HP, 9 STR, coil (d6)
