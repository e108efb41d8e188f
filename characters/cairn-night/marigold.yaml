game: cairn
name: Marigold Sedge
background: Eel catcher
age: 19
stats: {str: 8, dex: 16, wil: 10}
hp: 5
gold: 7
inventory:
  - Gutting knives (d6+d6)
  - Wicker trap
  - Pot of grease (3 uses)
  - Rations (3 uses)
  - Torch (3 uses)
  - Her brother's cap (petty)
hirelings:
  - {name: Dob, hp: 2, attacks: [Punt pole (d6)]}
traits: Small, quick and always damp. Laughs when she is frightened.
bonds: Her brother went to ring the chapel bell at the last flood, and the bell is still ringing.
