# The Second Moon. Something has landed in the flooded mill at Harrow Weir, and wants an audience.
# Hand the party the letter; the moths meet them on the causeway, the millers at the door.
game: rollbard
foes:
  - name: Choir of moths
    attacks:
      - {name: Droning hymn, difficulty: medium, defend_with: spirit}
      - {name: Smothering wings, difficulty: easy, defend_with: grace}
    notes: They follow the brightest light, and will take up any tune that they hear twice.
  - name: Sleepwalking miller
    count: 3
    attacks:
      - {name: Flour shovel, difficulty: easy, defend_with: might}
      - {name: Drags you to the wheel, difficulty: medium, defend_with: grace}
    notes: A neighbor, and no villain. A bell or cold water wakes one.
  - name: The mill wheel
    difficulty: hard
    hits: 4
    attacks:
      - {name: Tears loose and rolls, difficulty: hard, defend_with: grace}
    notes: It turns uphill while the Envoy speaks. A crack runs through the axle.
  - name: The Pale Envoy
    attacks:
      - {name: A reasonable offer, difficulty: hard, defend_with: intellect}
      - {name: The pull of the tide, difficulty: medium, defend_with: might}
    notes: It has come to ask where the second moon may land. It cannot lie, and has never heard the word "no".
