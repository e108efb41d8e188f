# What there is to find in the chapel.
game: cairn
items:
  - name: The clapper
    damage: d10
    bulky: true
    note: Still wet. Whoever it strikes hears nothing else for a day.
  - name: Owl lamp
    charges: 2
    note: Shows what was here last night.
    recharge: Leave it out under a full moon.
  - Ear wax (3 uses, petty)
  - name: The Abbot's cope
    armor: 1
    note: Heavy with water that never drips. The drowned **bow** to its wearer.
