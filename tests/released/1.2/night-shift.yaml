hack: Night Shift
attributes: {STR: Strength, DEX: Dexterity, CTRL: Control, NRV: Nerve}
words: {hp: Grit, armor: Padding, gold: Cash, fatigue: Strain, warden: Facilitator}
slots: {Hands: 2, Body: 2, Pack: 6}
numbers: [Level]
pools: [Magic Dice]
conditions: [Deprived, Hunted]
details: [Clothing]
sections: [Ideology, Connections]
rules: |
  ## Saves
  Roll a d20, **equal to or under**.
credit: Night Shift is an example.
