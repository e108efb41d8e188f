# What there is to find in the mill.
game: rollbard
items:
  - name: Moon flour
    quantity: 3
    note: White and cold, and falls upward. A handful makes a person **as light as a cat**.
  - name: The Envoy's card
    note: Blank, until you need to know what it wants. Then it says *yes?*
