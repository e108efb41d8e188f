# A Rollbard character. Only name and stats are needed; a line that starts with # is ignored.
game: rollbard
name: NAME
pronouns:
player:
concept: Wandering storyteller
# portrait: picture.jpg   # in this file's folder

stats:   # d6, d8, d10 and d12, each used once
  might: d6
  spirit: d12
  grace: d10
  intellect: d8

traits:   # up to 10
  - Quick on their feet
  - Knows every tavern: A friend and a debt in each one
  - {name: Walking staff, kind: weapon, note: Notched once for each road}

inventory:
  - Bedroll
  - {name: Rations, quantity: 3}

notes:   # **bold**, *italic*, ## headings and - lists work here

# To print a game in progress, with the points left on each track:
# current: {tracks: {might: 4}, luck: 2, beats_used: 1}
