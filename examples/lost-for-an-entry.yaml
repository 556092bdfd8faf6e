# East has to lead its green 7, and has just thrown away its best chance to get the lead.
leader: West
hands:
  North: P2 P3 Y2 Y3
  East:  P1 G4 G7 R3
  South: Y7 Y8 R1 R2
  West:  P5 P6 Y6 R4
tasks:
  East: G7
played: Y6 Y3 P1
