# A character in the middle of a hard night: `current` marks what has been spent.
name: Brannoch Oake
player: Priya
concept: Bell-founder who carries his last bell on his back
stats:
  might: d12
  spirit: d8
  grace: d6
  intellect: d10
traits:
  - Shoulders like a church door: Nothing gets past him in a corridor
  - Clapper maul: Forty pounds of bronze, tuned to a low G
  - Hears the flaw: One tap finds the crack in a wall, a blade or a story
  - Ring for the dead: The restless ones stop to count the strokes
inventory:
  - Old Marjorie: The bell
  - Leather apron
  - Tuning fork
  - {name: Beeswax earplugs, quantity: 6}
notes: |
  The town that ordered the bell was gone when he came to deliver it. He has a receipt, and he means to get it signed.
current:
  tracks: {might: 7, grace: 0}
  luck: 3
  beats_used: 2
