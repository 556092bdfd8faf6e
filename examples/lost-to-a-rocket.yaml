# Lost: the chosen seat holds a rocket that has to win.
id: lost-to-a-rocket
mission: 5
hands:
  North: B347 G479 Y237 R1
  East:  P248 B28 G3 Y59 R23
  South: P359 B15 G68 Y168
  West:  P167 B69 G125 Y4 R4
roles: {chosen: East}
