game: rollbard
name: Wren Ashdown
player: Sam
concept: Disgraced court fiddler with a price on her encore
stats: {might: d6, spirit: d10, grace: d12, intellect: d8}
traits:
  - {name: Silver tongue, kind: aspect, note: Talks her way past any door that has an ear}
  - {name: Heirloom rapier, kind: weapon, note: "Her mother's, and so is the temper"}
  - {name: Rooftop runner, kind: skill, note: Knows the city by its chimneys}
  - {name: The Unfinished Air, kind: power, note: Whoever hears it must stay for the ending}
  - {name: Once the queen's favorite, kind: aspect, note: Still knows who owes what to whom}
inventory:
  - Fiddle and bow
  - {name: Rations, quantity: 3, note: Mostly cheese}
  - Forged invitation
  - Silk rope
  - {name: Silver pennies, quantity: 12}
notes: Owes the ferryman one true song. He has begun turning up at her performances, dripping.
