# The tasks are still to be shared out. Try `crew draft`.
id: draft-for-five
mission: 40
hands:
  North:  B25 G2 Y12345
  East:   P19 B79 G1367
  South:  P27 B38 G9 Y68 R3
  West:   P368 B14 Y7 R12
  Centre: P45 B6 G458 Y9 R4
tasks: Y1(1) P5(2) B1(3) Y3 B9 B3 P4 B7
