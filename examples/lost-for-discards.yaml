# Lost: one seat cannot get rid of a suit in time.
id: lost-for-discards
mission: 10
hands:
  North: P789 B369 G357 Y12679
  East:  P123 B125 G469 Y35 R14
  South: P456 B478 G128 Y48 R23
tasks:
  North: G5
  East:  G1 Y3
  South: P9
