# North at a real table, in the second trick. Only its own hand is known.
id: one-hand
mission: 4
hands:
  North: P268 B39 G147 Y5 R2
  East:  ?
  South: ?
  West:  ?
commander: East
tasks:
  East:  B4
  South: G7
  West:  Y2
radio:
  - {seat: South, card: G9, claim: highest, before: 1}
played:
  - P9 P1 P3 P2
  - G3 G9 G2
