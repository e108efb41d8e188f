game: lamplighters.yaml
foes:
  - name: Snuffer
    count: 2
    statline: 3 Guard, 6 BRAWN, 14 KNACK, 9 NERVE, wet fingers (d6)
    notes: Pinches out any flame that it touches. It will not cross a line of spilled oil.
  - name: The last lamplighter
    statline: 9 Guard, 1 Coat, 15 BRAWN, 8 KNACK, 18 NERVE, ladder (d10)
    notes: Still walks his beat, though the streets of it were pulled down years ago.
