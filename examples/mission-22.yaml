# Five tasks, four of them in order. It can be won.
id: mission-22
mission: 22
hands:
  North: B1234 G1346 Y7 R2
  East:  P46 B567 G7 Y135 R3
  South: P1378 B8 G258 Y6 R4
  West:  P259 B9 G9 Y2489 R1
tasks:
  North: B1(>>>>)
  East:  P9
  South: G5(>>) G6(>>>)
  West:  P5(>)
