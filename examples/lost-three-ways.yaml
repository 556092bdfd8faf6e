# Lost: three tasks that do not go together.
id: lost-three-ways
mission: 18
hands:
  North: P3 B1258 G7 Y349 R4
  East:  P256 B47 G89 Y57 R1
  South: P148 B9 G123 Y16 R3
  West:  P79 B36 G456 Y28 R2
tasks:
  North: B6 B3
  East:  B7
  South: Y7
  West:  Y2
