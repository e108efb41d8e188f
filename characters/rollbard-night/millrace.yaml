# One page for the night's big fight. Its costs are for the characters in this folder.
game: rollbard
encounter: At the mill door
notes: The millers come out one at a time. The moths arrive as soon as anyone lights a lamp.
foes:
  - name: Sleepwalking miller
    count: 3
    attacks: ["Flour shovel (easy, might)", "Drags you to the wheel (medium, grace)"]
    notes: A bell or cold water wakes one.
  - name: Choir of moths
    attacks: ["Droning hymn (medium, spirit)", "Smothering wings (easy, grace)"]
  - name: The mill wheel
    difficulty: hard
    hits: 4
    attacks: ["Tears loose and rolls (hard, grace)"]
    notes: A crack runs through the axle.
