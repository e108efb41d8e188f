# A Cairn character. Only name, stats and hp are needed; a line that starts with # is ignored.
game: cairn
name: NAME
pronouns:
player:
background: Wandering tinker
age: 27
# portrait: picture.jpg   # in this file's folder

stats: {str: 10, dex: 12, wil: 9}   # 3d6 for each, or write roll to do it at the table
hp: 4                               # 1d6
gold: 11                            # 3d6

inventory:   # 10 slots: bulky takes 2, petty none. Armor is added up for you.
  - Hand axe (d6)
  - Gambeson (1 Armor)
  - Rations (3 uses)
  - Tin whistle (petty)

traits:
bonds:
omens:
notes:   # **bold**, *italic*, ## headings and - lists work in these four

# To print a game in progress:
# current: {hp: 1, str: 8, fatigue: 1, deprived: true}
