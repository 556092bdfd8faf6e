# The deal could be won, but one card threw it away. Try `crew review`.
id: lost-at-the-table
mission: 22
hands:
  North: P579 B89 G29 Y49 R2
  East:  P18 B247 G36 R134
  South: P236 B136 G57 Y68
  West:  P4 B5 G148 Y12357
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
