id: m12-c2-s4-1-blind
mission: 12
hands:
  North:  P138 B346 G29 Y237 R24
  JARVIS: G7/B2 B8/B1 P5/G1 Y1/Y6 G6/Y5 Y8/P6 P2/P9
  East:   P47 B579 G3458 Y49 R13
tasks:
  North:  B8 B3
  JARVIS: Y6
  East:   Y2(omega)
draws: {North: B4, JARVIS: P2, East: P7}
played:
  - P8 P5 P4
  - P3 B8 P2
  - P7
