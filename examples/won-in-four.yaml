# Three tasks. It can be won in four tricks.
id: won-in-four
mission: 6
hands:
  North: P159 B67 G7 Y3 R134
  East:  P37 B29 G1235 Y9 R2
  South: P248 B35 G468 Y56
  West:  P6 B148 G9 Y12478
tasks:
  North: Y7(>)
  East:  P3(>>)
  South: Y8
