# Everything that a sheet can hold.
game: rollbard
name: Ysolde Marchetti-Łuk
pronouns: she/her
player: Noor
concept: Royal astronomer, struck off for discovering a second moon
portrait: art/ysolde.png
stats: {might: d6, spirit: d10, grace: d8, intellect: d12}
traits:
  - {name: Right about the moon, kind: aspect, note: No mockery can shift her from a thing she has measured}
  - {name: Brass telescope, kind: weapon, note: Dented at the heavy end}
  - {name: Dead reckoning, kind: skill, note: One star is enough to find the way}
  - {name: Borrowed tide, kind: power, note: "For a breath, things fall toward the other moon"}
  - {name: Night owl, kind: aspect, note: At her sharpest when everyone else is yawning}
  - {name: Ciphers, kind: skill, note: "Thirty years of hiding her notes from the bishop"}
  - {name: Bottled starlight, kind: power, note: Shows what stood here a century ago}
  - {name: Lecturer's voice, kind: skill, note: Grown soldiers sit up straight}
  - {name: Letters everywhere, kind: aspect, note: A pen friend in every tower with a view}
  - {name: Lens grinder, kind: skill, note: Steady hands and endless patience}
inventory:
  - Star charts: Annotated angrily
  - Pocket orrery
  - {name: Jars of starlight, quantity: 2}
  - Burning glass
  - Ink and quills
  - Folding stool
  - {name: Aniseed drops, quantity: 9}
  - Fur-lined gown
  - Her dismissal: Framed
notes: |
  The second moon is a little larger every month. By her figures it arrives **at midwinter**.
  - Somebody on it has started signaling.
  - She has *not* answered yet. Not in writing.
