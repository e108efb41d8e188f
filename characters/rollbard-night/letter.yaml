handout: A letter, water-stained
style: letter
show_title: false
text: |
  To whoever is still awake,

  Come to the mill at Harrow Weir after dark. The wheel has turned backward for three nights, and my brothers get up in their sleep to feed it. I do not know what they are grinding. It comes out white, and it is cold, and it falls upward.

  There is a guest in the loft. It is very polite. It asks each evening whether I speak for this world, and I am afraid that soon I shall say yes, only to get some rest.

  Bring the fiddle. Bring no lamp.

  Tilda Marl, at the mill
