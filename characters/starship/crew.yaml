# Roll a crew with: sheetgen generate --pregens characters/starship/crew.yaml
game: rollbard
pregens: Crew of the Late Arrival
names: [Oyelaran, Quill, Teodora, Ibsen, Marrow, Ximena, Dacre, Yun, Halloran, Petrel]
everyone:
  inventory: [Patched vacuum suit, {name: Air bottle, quantity: d4+1}]
tables:
  post:
    - concept: Pilot who has never landed the same way twice
      best: grace
      traits:
        - Seat of the pants: Feels a hull flex before the gauges do
        - Known at every dock: And barred from some
      inventory: [Lucky throttle knob]
    - concept: Engineer who talks to the reactor, and listens
      best: intellect
      worst: spirit
      traits:
        - It will hold: One more hour from anything broken
        - Small hands: Reaches what the manual says you cannot
      inventory: [Spanner, Roll of hull tape]
    - concept: Cargo hand raised in three gravities
      best: might
      traits:
        - Heavy-worlder: Carries the crate, and whoever is sitting on it
        - Reads manifests: Knows when a box is too light
      inventory: [Magnetic boots]
    - concept: Ship’s cook, chaplain and only doctor
      best: spirit
      traits:
        - Sit down and eat: Ends a quarrel with soup
        - Steady needle: Stitches in free fall
      inventory: [Medical kit, The last real onion]
  reason:
    - notes: You signed on under your sister’s name, and her creditors have noticed.
    - notes: You heard a voice on a dead channel. It knew the ship’s next port.
    - notes: You own one rivet of this ship, and mean to buy the rest.
    - notes: Someone aboard sold out your last crew.
      tables:
        proof:
          - inventory: [Half a receipt]
          - inventory: [A recording that you cannot bear to play]
  habit:
    - traits: [Sleeps anywhere]
    - traits: [Counts the exits]
    - traits: [Cheats at cards]
    - traits: [Never throws anything away]
