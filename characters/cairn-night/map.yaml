handout: The Fen, as the reeve has it
style: map
image: art/fen.png
text: Keep to the causeway. It is under water from dusk.
