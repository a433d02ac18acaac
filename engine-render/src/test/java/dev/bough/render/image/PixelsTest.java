package dev.bough.render.image;

import static dev.bough.render.TestScreens.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks stb against the JDK's own image decoders. */
class PixelsTest {
  @TempDir Path folder;

  @Test
  void aSavedPictureReadsBackTheSameInAnotherDecoder() throws IOException {
    Pixels pixels = new Pixels(3, 2).set(0, 0, Color.rgba(0x10203040)).set(2, 1, RED);
    Path file = folder.resolve("new folder/a.png");
    pixels.writePng(file);

    assertThat(byImageIo(file).rgba()).isEqualTo(pixels.rgba());
    assertThat(Pixels.read(AssetFile.of(file)).rgba()).isEqualTo(pixels.rgba());
  }

  @Test
  void aCutOffOrWrongFileIsNamed() throws IOException {
    Path file = folder.resolve("a.png");
    new Pixels(20, 20).fill(RED).writePng(file);
    byte[] whole = Files.readAllBytes(file);
    for (int length = 0; length < whole.length - 12; length++) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> Pixels.read(AssetFile.of(file)))
          .isInstanceOf(AssetException.class)
          .hasMessageContainingAll("a.png", "Save it again");
    }
  }

  @Test
  void aPictureThatClaimsAHugeSizeIsRefusedBeforeItIsDecoded() throws IOException {
    Path file = folder.resolve("a.png");
    new Pixels(1, 1).writePng(file);
    Files.write(
        file,
        ByteBuffer.wrap(Files.readAllBytes(file)).putInt(16, 10_000).putInt(20, 10_000).array());

    assertThatThrownBy(() -> Pixels.read(AssetFile.of(file))).hasMessageContaining("10000x10000");
  }

  @Test
  void everyPictureInTheCorpusDecodesAsItDoesInTheJdkOrLibjpegTurbo() throws IOException {
    String corpus = System.getProperty("bough.corpus");
    assumeTrue(corpus != null, "bough.corpus is not set");
    List<Path> files;
    try (Stream<Path> all = Files.walk(Path.of(corpus))) {
      files = all.filter(file -> file.toString().matches(".*\\.(png|jpg)")).sorted().toList();
    }
    Map<Path, Integer> differing = new TreeMap<>();
    for (Path file : files) {
      Pixels expected = byImageIo(file);
      // The JDK misses the transparent colour of a 4-bit grey PNG. This file's is white.
      if (file.endsWith("tbbn0g04.png")) {
        int[] rgba = expected.rgba();
        Arrays.setAll(rgba, i -> rgba[i] == Color.WHITE.rgba() ? 0xFFFFFF00 : rgba[i]);
      }
      int worst = worstDifference(Pixels.read(AssetFile.of(file)), expected);
      // The JPEG standard leaves rounding and the enlarging of colour planes to the decoder.
      if (worst > (file.toString().endsWith(".jpg") ? 4 : 0)) {
        differing.put(file.getFileName(), worst);
      }
    }

    assertThat(files).isNotEmpty();
    assertThat(differing).isEmpty();
  }

  private static int worstDifference(Pixels a, Pixels b) {
    assertThat(a.toString()).isEqualTo(b.toString());
    int worst = 0;
    for (int i = 0; i < a.rgba().length; i++) {
      for (int shift = 0; shift < 32; shift += 8) {
        worst =
            Math.max(
                worst, Math.abs((a.rgba()[i] >>> shift & 0xFF) - (b.rgba()[i] >>> shift & 0xFF)));
      }
    }
    return worst;
  }

  // JDKs come with different JPEG libraries, which disagree with each other.
  private static BufferedImage byDjpeg(Path file) throws IOException {
    return ImageIO.read(
        new ProcessBuilder("djpeg", "-bmp", file.toString()).start().getInputStream());
  }

  // Raw samples, since getRGB would apply a gamma to greys.
  private static Pixels byImageIo(Path file) throws IOException {
    BufferedImage image =
        file.toString().endsWith(".jpg") ? byDjpeg(file) : ImageIO.read(file.toFile());
    ColorModel model = image.getColorModel();
    Pixels pixels = new Pixels(image.getWidth(), image.getHeight());
    int colors = model.getNumColorComponents();
    int drop = Math.max(0, model.getComponentSize(0) - 8);
    int[] samples = new int[4];
    for (int i = 0; i < pixels.rgba().length; i++) {
      image.getRaster().getPixel(i % pixels.width(), i / pixels.width(), samples);
      int rgba = model.hasAlpha() ? samples[colors] >> drop : 0xFF;
      for (int channel = 0; channel < 3; channel++) {
        rgba |= (samples[channel % colors] >> drop) << (24 - 8 * channel);
      }
      pixels.rgba()[i] =
          model instanceof IndexColorModel ? Integer.rotateLeft(model.getRGB(samples[0]), 8) : rgba;
    }
    return pixels;
  }
}
