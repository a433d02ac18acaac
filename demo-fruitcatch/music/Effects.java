import java.util.List;

/** The short sounds. */
final class Effects {
  private Effects() {}

  static List<Track> all() {
    return List.of(
        Track.effect("focus", 0.1, 0.22).add(0, 1, Instrument.slide(1100, 784, 90, 55)),
        Track.effect("confirm", 0.5, 0.35).play(Instrument.MARIMBA, 1, 0, 0.06, "G5 C6"),
        Track.effect("rewind", 0.5, 0.35)
            .play(Instrument.FLUTE, 1, 0, 0.045, "C6 A5 G5 E5 D5 C5 A4 G4"),
        Track.effect("rustle", 0.4, 0.16)
            .add(0, 0.7, Instrument.noise(0.5, 25))
            .add(0.07, 1, Instrument.noise(0.4, 22))
            .add(0.16, 0.6, Instrument.noise(0.55, 16)),
        Track.effect("knock", 0.18, 0.4)
            .add(0, 1, Instrument.slide(420, 290, 70, 35))
            .add(0, 0.4, Instrument.slide(1000, 810, 70, 70))
            .add(0, 0.3, Instrument.noise(0.3, 150)),
        Track.effect("splat", 0.4, 0.6)
            .add(0, 1, Instrument.slide(240, 60, 22, 14))
            .add(0.01, 1.3, Instrument.noise(0.12, 16))
            .add(0.09, 0.3, Instrument.slide(300, 700, 25, 40)),
        Track.effect("catch", 0.7, 0.5)
            .play(Instrument.MARIMBA, 1, 0, 0.05, "C5")
            .play(Instrument.BELL, 0.3, 0.04, 0.05, "C6")
            .add(0, 0.5, Instrument.slide(220, 130, 40, 40)),
        Track.effect("gift", 1.3, 0.5)
            .play(Instrument.BELL, 1, 0, 0.055, "C5 E5 G5 C6 E6 G6")
            .echo(0.16, 0.3),
        Track.effect("poison", 0.7, 0.5)
            .play(Instrument.GUITAR, 1, 0, 0.12, "D#3+A3 D3+G#3 C#3+G3 -")
            .add(0, 0.6, Instrument.slide(500, 140, 7, 6)),
        Track.effect("cleared", 1.6, 0.55)
            .play(Instrument.MARIMBA, 1, 0.1, 0.11, "G4 C5 E5 G5 . E5 G5+C6")
            .play(Instrument.BELL, 0.4, 0.76, 0.11, "E6"),
        Track.effect("won", 2.4, 0.65)
            .play(Instrument.FLUTE, 0.7, 0.1, 0.12, "C5 E5 G5 C6 - A5 B5 D6 C6 - - - - - -")
            .play(
                Instrument.GUITAR,
                0.5,
                0.1,
                0.12,
                "C3+G3+E4 - - F3+A3+C4 - - G3+B3+D4 - C3+G3+E4 - - - - - -")
            .play(Instrument.BELL, 0.35, 1.06, 0.07, "C6 E6 G6 C7")
            .echo(0.18, 0.25),
        Track.effect("lost", 1.9, 0.5)
            .play(Instrument.FLUTE, 0.7, 0.15, 0.2, "E5 D5 B4 A4 - - -")
            .play(Instrument.BASS, 0.7, 0.15, 0.2, "E3 - - A2 - - -"));
  }
}
