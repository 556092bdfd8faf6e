# East has to win green 5 before North wins green 7. It cannot be done.
id: lost-in-order
hands:
  North: P2467 B5 G7 Y369 R3
  East:  B789 G1345 Y1 R24
  South: P1589 B12 G6 Y48 R1
  West:  rest
tasks:
  East:  G5(>)
  North: G7(>>)
