game: cairn
table: [5, 6]
foes:
  - {name: The Miller, statline: "9 HP, 1 Armor, 15 STR, millstone (d10, strong)", notes: Coughs flour.}
  - {name: Race Eel, statline: "3 HP, 14 DEX, coil (d6, fast)"}
