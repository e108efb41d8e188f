game: cairn
pregens: Fen folk
credit: By its author, CC BY-SA 4.0.
names: [Ansa, Bram]
everyone:
  gold: 3d6
  age: 2d20+10
  inventory: [Rations (3 uses)]
tables:
  background:
    - background: Peat cutter
      best: str
      worst: wil
      names: [Col]
      inventory: [Turf spade (d8)]
      tables:
        find:
          - {bonds: The mere owes you., inventory: [Eel (petty)]}
  omen:
    - omens: The wells taste of salt.
