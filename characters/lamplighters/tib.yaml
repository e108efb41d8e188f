game: lamplighters.yaml
name: Tib Farthing
pronouns: she/her
background: Sweep's apprentice, grown too tall
beat: Tanners' Stairs to the river
lodgings: Over the eel shop
stats: {brawn: 8, knack: 15, nerve: 11}
guard: 4
pence: 7
rounds walked: 2
oil: 6
inventory:
  - Brass pole (d6, bulky)
  - Oilskin (1 Coat)
  - Matches (4/6 uses)
  - Her brother's whistle (petty)
what you saw: A lamp on Candle Row that casts its shadows *inward*.
debts: Ninepence to the eel man, who has stopped asking.
