# With --packets, each Rollbard table gets this page, with the costs for its own characters.
game: rollbard
encounter: The ice gives way
notes: It cracks in the second round. Whoever is nearest the barge goes in first.
foes:
  - name: Winter's bailiff
    attacks: ["Writ of frost (hard, spirit)", "Iron staff (medium, might)"]
    notes: It leaves if it is shown one green leaf.
  - name: Floe hound
    count: 3
    attacks: ["Skidding bite (easy, grace)"]
