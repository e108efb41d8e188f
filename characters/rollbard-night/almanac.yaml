handout: Of Supernumerary Moons
style: page
text: |
  It is the settled view of the Observatory that there is one moon. The reader who has counted two is advised to lie down, and to count again in the morning. For those who persist, the following was found among the papers of a late colleague.

  A second moon does not fall, but *asks*. It sends an envoy ahead, as any well-bred visitor would, and it will not come down until somebody has said that it may.

  ## Signs of an envoy
  - Moths sing in parts.
  - Water runs uphill, though only when watched.
  - Sleepers rise and do useful work, of a kind that nobody ordered.

  ## How long there is
  | The second moon is as large as | Nights left |
  |---|--:|
  | A lentil | 90 |
  | A button | 30 |
  | A cheese | 7 |
  | The first | 1 |

  The envoy cannot lie. Neither can it be refused, for its tongue has no word for that. **It may, however, be kept talking.**
