# Lost: one more discard would have done it.
id: lost-by-one-discard
hands:
  North: P369 B8 G456 Y49 R2
  East:  P15 B249 G19 Y238
  South: P478 B17 G27 Y17 R1
  West:  P2 B356 G38 Y56 R34
tasks:
  West:  Y6 P2
  North: B4 G9
  East:  B3 B5
  South: B9 B6
