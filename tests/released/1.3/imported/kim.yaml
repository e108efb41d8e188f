game: cairn
name: Moss
player: Kim
stats:
  str: 9
  dex: 11
  wil: 8
hp: 3
gold: 7
