id: m50-c5-s4-1-blind
mission: 50
hands:
  North:  P4 M2 Y1369 S47
  East:   P35 M789 Y2 S1 R4
  South:  P12 M1 Y48 S689
  West:   P78 M35 Y5 S35 R3
  Centre: P69 M46 Y7 S2 R12
roles: {first_four: East, last: West}
distress: allowed
