handout: By order of the reeve
style: poster
text: |
  ## No person shall answer the bell

  Wax for the ears may be had at the inn. Sleepers are to be tied to their beds.

  **Sixty gold pieces** to whoever brings back the clapper, or any of the nine.
