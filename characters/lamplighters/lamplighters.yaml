hack: Lamplighters
attributes: {BRAWN: Haul and hold, KNACK: Climb and mend, NERVE: Face the dark}
words: {hp: Guard, armor: Coat, gold: Pence, fatigue: Chill, warden: Foreman}
slots: {Hands: 2, Belt: 2, Satchel: 4}
numbers: [Rounds walked]
pools: [Oil]
conditions: [Soaked, Followed]
details: [Beat, Lodgings]
sections: [What you saw, Who waits up, Debts]
credit: Lamplighters is an example that comes with sheetgen.
rules: |
  ## The round
  You light the city's lamps between dusk and midnight, and put them out at dawn. Something would rather that you did not.

  Each street that you enter costs **1 Oil**. A lit street is safe until the wind turns.

  ## Saves
  When it could go badly, roll a d20. **Equal to or under** the attribute passes.
  - **BRAWN** hauls a ladder, holds a door or bears the cold.
  - **KNACK** climbs a post, mends a wick or slips away.
  - **NERVE** looks at what is standing just past the light.

  ## Harm
  A blow always lands. Its die, less your Coat, comes off your Guard, and past 0 off BRAWN.

  A minute under a lit lamp refills your Guard. Only a day in bed mends an attribute.

  ## The dark
  In an unlit street, the Foreman rolls a d6:

  | d6 | What happens |
  |---|---|
  | 1 | Footsteps keep time with yours. You are **Followed**. |
  | 2–3 | Rain. You are **Soaked**, and take a Chill. |
  | 4–5 | A door opens, and somebody wants a favor. |
  | 6 | The lamp is lit already. |

  ## Conditions
  - **Soaked:** your Guard does not refill until you are dry.
  - **Followed:** each lamp that you light goes out behind you, until you turn round.

  ## Wages
  At dawn you get 3 Pence for each lamp that burned all night. After every fifth round, roll 3d6 for one attribute, and keep the result if it is higher.
