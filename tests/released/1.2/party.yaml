game: night-shift.yaml
name: Ida Marsh
stats: {str: 9, dex: 12, ctrl: 14, nrv: 8}
grit: 4
cash: 20
level: 2
magic dice: 2
clothing: A borrowed uniform
ideology: Nobody gets left in the lift.
inventory: [Torch (3 uses)]
current: {ctrl: 11, magic dice: 1, hunted: true}
---
game: rollbard
name: Wren Ashdown
large_print: true
language: es
details: {Stress: }
stats: {might: d6, spirit: d10, grace: d12, intellect: d8}
traits: [Rooftop runner, Silver tongue]
inventory: [Fiddle, {name: Rations, quantity: 3}]
notes: |
  > A quotation, ~~struck~~, and [[Old Tam|Tam]].
  - [ ] Find the ferry
---
game: cairn
name: Osric Vane
lenient: true
stats: {str: 14, dex: 9, wil: 11}
hp: 4
gold: 12
inventory:
  - Spade (d8)
  - Rations (2/3 uses)
  - {name: Oil, uses: 0, max_uses: 4}
  - {name: Owl lamp, charges: 1, max_charges: 2}
  - "Eel whistle, 2 charges. Calls one eel. Recharge: soak it."
