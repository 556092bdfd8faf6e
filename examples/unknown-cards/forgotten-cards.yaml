# Nobody remembers which of South and West had green 2, and which had green 6.
id: forgotten-cards
mission: 3
hands:
  North: P2467 B5 G7 Y369 R3
  East:  B789 G1345 Y1 R24
  South: P1589 B12 ? Y48 R1
  West:  P3 B346 ? G89 Y257
tasks:
  East:  G5(1)
  South: G7(2)
