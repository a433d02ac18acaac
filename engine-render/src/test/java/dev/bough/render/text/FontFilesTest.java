package dev.bough.render.text;

import static dev.bough.render.text.TestFonts.quadsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.render.image.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FontFilesTest {
  // Widths are sums of the advances and kernings in each .fnt, or of what hb-shape gives.
  // The split font has no space, which then takes a third of an em.
  @ParameterizedTest
  @CsvSource({
    "ebiten/examples/resources/fonts/pressstart2p.ttf, 2048, 14336",
    "ebiten/text/v2/testdata/Roboto-Regular.ttf, 2048, 7637",
    "gdx-liftoff/raw/liftoff-skin/liftoff-skin_data/font-label.fnt, 12, 71",
    "gdx-liftoff/src/main/resources/generator/raw/ui/font.fnt, 12, 48",
    "pax-britannica/lsans-15.fnt, 15, 56",
    "pixijs/font.fnt, 24, 94",
    "pixijs/split_font.fnt, 24, 98",
  })
  void everyFontOfTheCorpusMeasuresAndDraws(String name, int size, int width) {
    String corpus = System.getProperty("bough.corpus");
    assumeTrue(corpus != null, "Needs -Dbough.corpus.");
    Font font = new Font(AssetFile.inFolder(Path.of(corpus, "font"), name));
    Label label = Label.of("A BCD A").font(font);

    assertThat(quadsOf(label.size(20))).hasSize(5);
    try (Typesetter typesetter = new Typesetter()) {
      assertThat(Math.round(label.size(size).width(typesetter))).isEqualTo(width);
    }
  }

  @Test
  void aMissingFallbackIsNamedAtOnce() {
    assertThatThrownBy(() -> quadsOf(Label.of("a").font(Font.BOLD.withFallback(Font.of("no.otf")))))
        .hasMessageContaining("no.otf: not found");
  }

  @Test
  void aDamagedFontDrawsOrIsNamed(@TempDir Path folder) throws IOException {
    byte[] whole = Font.DEFAULT.file().readBytes();
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 40; round++) {
      byte[] bytes = whole.clone();
      // The tables that describe the font come first.
      int reach = round % 2 == 0 ? 600 : bytes.length;
      for (int i = 0; i < reach / 100; i++) {
        bytes[random.nextInt(reach)] = (byte) random.nextInt();
      }
      Font font = new Font(AssetFile.of(Files.write(folder.resolve("worn.ttf"), bytes)));
      try {
        var unused =
            quadsOf(
                Label.of("Office é Жук 12")
                    .font(font)
                    .size(20)
                    .wrap(70)
                    .outline(0.1f, Color.BLACK));
      } catch (RuntimeException e) {
        assertThat(e).hasCauseInstanceOf(AssetException.class).hasMessageContaining("worn.ttf: ");
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }
}
