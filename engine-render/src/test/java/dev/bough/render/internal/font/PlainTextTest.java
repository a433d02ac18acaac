package dev.bough.render.internal.font;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.render.text.Font;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlainTextTest {
  @Test
  void theTablesGiveWhatHarfBuzzGivesForTheWholeLine() {
    Random random = new Random(1);
    String common = "   fffilTAVWoé1/.,'";
    int taken = 0;
    for (Font font : List.of(Font.DEFAULT, Font.BOLD)) {
      try (Typeface face = Typeface.load(font.file())) {
        for (int round = 0; round < 3000; round++) {
          char[] text = new char[random.nextInt(20)];
          for (int i = 0; i < text.length; i++) {
            text[i] =
                random.nextBoolean()
                    ? common.charAt(random.nextInt(common.length()))
                    : (char) random.nextInt(' ', '~' + 1);
          }
          Glyphs quick = new Glyphs();
          if (face.shapePlain(text, 0, text.length, quick)) {
            Glyphs whole = new Glyphs();
            face.shape(text, 0, text.length, 0, text.length, whole);
            assertThat(listed(quick)).as(new String(text)).isEqualTo(listed(whole));
            taken++;
          }
        }
      }
    }
    assertThat(taken).isGreaterThan(5000);
  }

  private static List<List<Number>> listed(Glyphs glyphs) {
    return IntStream.range(0, glyphs.count())
        .mapToObj(
            i ->
                List.<Number>of(
                    glyphs.number(i),
                    glyphs.cluster(i),
                    glyphs.x(i),
                    glyphs.y(i),
                    glyphs.advance(i)))
        .toList();
  }
}
