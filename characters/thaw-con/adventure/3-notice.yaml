# A handout belongs to no game, so every table gets it.
handout: Spring is late
style: poster
text: |
  The barge that brings the thaw is frozen in at Hallow Reach.

  **A year's free bread** to whoever fetches it home.
