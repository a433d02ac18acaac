/** The two pieces of music. Both are in C major, as the effects are, so that all agree. */
final class Tunes {
  /** Each chord's bass note and its fifth, and three notes to play above them. */
  private enum Chord {
    C("C3", "G2", "G3", "C4", "E4"),
    DM("D3", "A2", "A3", "D4", "F4"),
    EM("E3", "B2", "G3", "B3", "E4"),
    F("F2", "C3", "A3", "C4", "F4"),
    G("G2", "D3", "G3", "B3", "D4"),
    AM("A2", "E3", "A3", "C4", "E4");

    private final String[] notes;

    Chord(String... notes) {
      this.notes = notes;
    }

    /** Puts this chord's notes in place of the digits 0 to 4 in a pattern. */
    String in(String pattern) {
      StringBuilder line = new StringBuilder();
      pattern
          .chars()
          .forEach(c -> line.append(Character.isDigit(c) ? notes[c - '0'] : Character.toString(c)));
      return line.toString();
    }
  }

  private Tunes() {}

  /** A slow waltz for the menus. */
  static Track morning() {
    double step = 0.3;
    String[] chords = "C EM F C DM AM F G C EM F C DM G C C".split(" ", -1);
    Track track = Track.loop("morning", chords.length * 6 * step, 0.32);
    track.play(
        Instrument.FLUTE,
        0.5,
        0,
        step,
        """
        E5 - - D5 C5 - | G5 - - - E5 - | F5 - A5 - G5 F5 | E5 - - - . .
        D5 - - E5 F5 - | E5 - C5 - A4 - | C5 - - D5 F5 E5 | D5 - - - . .
        E5 - - F5 G5 - | B5 - - - G5 - | A5 - C6 - B5 A5 | G5 - - - E5 -
        F5 - - E5 D5 - | B4 - D5 - F5 D5 | C5 - - - - - | . . . . . .
        """);
    for (int bar = 0; bar < chords.length; bar++) {
      Chord chord = Chord.valueOf(chords[bar]);
      track.play(Instrument.BASS, 0.45, bar * 6 * step, step, chord.in("0 - - - - -"));
      track.play(Instrument.GUITAR, 0.36, bar * 6 * step, step, chord.in(". 2 3 4 3 2"));
    }
    return track.echo(1.5 * step, 0.2);
  }

  /** A quick tune for playing to. The flute takes over from the marimba for its last third. */
  static Track harvest() {
    double step = 0.225;
    String[] chords = "C AM F G C AM DM G C AM F G F G C C F G EM AM DM EM F G".split(" ", -1);
    Track track = Track.loop("harvest", chords.length * 8 * step, 0.55);
    track.play(
        Instrument.MARIMBA,
        0.7,
        0,
        step,
        """
        E5 . G5 E5 . C5 D5 E5 | C5 . A4 . . C5 E5 . | F5 . A5 F5 . C5 F5 E5 | D5 . . B4 G4 . . .
        E5 . G5 E5 . C5 D5 E5 | A5 . G5 E5 . C5 . E5 | F5 E5 D5 . A4 . D5 . | B4 . D5 . G5 . . .
        E5 . G5 E5 . C5 D5 E5 | C5 . A4 . . C5 E5 G5 | A5 . C6 A5 . F5 G5 A5 | G5 . . D5 B4 . D5 .
        C5 F5 . A5 . G5 F5 . | D5 G5 . B5 . A5 G5 . | C6 . G5 . E5 . D5 E5 | C5 . . . . . . .
        """);
    track.play(
        Instrument.FLUTE,
        0.36,
        16 * 8 * step,
        step,
        """
        A5 - - G5 F5 - C5 - | D5 - - E5 G5 - - - | G5 - - E5 B4 - E5 - | C5 - - D5 E5 - - -
        F5 - - E5 D5 - F5 - | G5 - - E5 G5 - B5 - | A5 - C6 - A5 - F5 - | G5 - - - . D5 F5 D5
        """);
    track.echo(1.5 * step, 0.18);
    for (int bar = 0; bar < chords.length; bar++) {
      Chord chord = Chord.valueOf(chords[bar]);
      double start = bar * 8 * step;
      track.play(Instrument.BASS, 0.55, start, step, chord.in("0 - . 0 1 - . ."));
      track.play(Instrument.GUITAR, 0.17, start, step, chord.in(". . 2+3+4 . . 3+4 2+3+4 ."));
      for (int i = 0; i < 8; i++) {
        track.add(start + i * step, i % 2 == 0 ? 0.05 : 0.1, Instrument.noise(0.8, 55));
        if (i % 4 == 0) {
          track.add(start + i * step, 0.35, Instrument.slide(130, 52, 35, 20));
        }
      }
    }
    return track;
  }
}
