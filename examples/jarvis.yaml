# Two players and JARVIS, whose columns read face up/face down. The role is open.
id: jarvis
mission: 33
hands:
  North:  P47 B2367 G2357 Y789
  East:   P12689 B5 G6 Y356 R124
  JARVIS: G8/R3 G4/Y2 G9/P5 B1/P3 B4/G1 B9/B8 Y4/Y1
