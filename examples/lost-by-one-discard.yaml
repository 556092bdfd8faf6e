# Lost: one more discard would have done it.
id: lost-by-one-discard
mission: 18
hands:
  North: P57 B12 G16 Y467 R2
  East:  P189 B5 G379 Y389
  South: P6 B379 G48 Y25 R14
  West:  P234 B468 G25 Y1 R3
tasks:
  North: B5
  East:  Y7
  South: G4 G2
  West:  Y1
