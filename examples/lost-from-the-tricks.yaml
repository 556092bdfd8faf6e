# As the table has it when the game is lost: the tricks, and the cards left. Try `crew review`.
id: lost-from-the-tricks
mission: 22
commander: East
hands:
  North: P5 B9 Y4
  East:  B2 B7 R1
  South: P3 B3 Y8
  West:  Y1 Y2 Y3
tasks:
  North: G9(>)
  East:  P5(>>) G4(>>>>)
  South: B2(>>>)
  West:  G6
played:
  - G6 G7 G8 G2
  - Y7 Y9 R3 Y6
  - R4 B6 P4 R2
  - P1 P6 G1 P9
  - B8 B4 B1 B5
  - P7 P8 P2 Y5
  - G3 G5 G4 G9
