hack: Burrow
slots: {Paws: 2, Pack: 6}
words: {fatigue: none, gold: none, armor: none}
credit: Burrow is by its author, CC BY-SA 4.0.
