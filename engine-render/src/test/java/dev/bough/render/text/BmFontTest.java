package dev.bough.render.text;

import static dev.bough.render.TestScreens.BLUE;
import static dev.bough.render.TestScreens.RED;
import static dev.bough.render.TestScreens.offscreen;
import static dev.bough.render.TestScreens.picture;
import static dev.bough.render.TestScreens.pixelSceneOn;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.scene.Scene;
import dev.bough.render.image.Color;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.DryScreen.DrawnQuad;
import dev.bough.render.screen.Offscreen;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BmFontTest {
  private static final String TEXT =
      """
      info face="Two blocks" size=-10 smooth=1 padding=0,0,0,0
      common lineHeight=12 base=8 pages=2 packed=0
      page id=0 file="red é.png"
      page id=1 file="tan 1.png"
      char id=72 x=1 y=1 width=2 height=4 xoffset=0 yoffset=4 xadvance=5 page=0 chnl=15
      char id=66 x=0 y=0 width=1 height=2 xoffset=1 yoffset=7 xadvance=3 page=1 chnl=15
      kerning first=72 second=66 amount=-2
      """;
  private static final String XML =
      "<?xml version=\"1.0\"?>\n<font>"
          + TEXT.replaceAll("=([^\"\\s]+)", "=\"$1\"").replaceAll("(?m)^.+$", "<$0/>")
          + "</font>";
  private static final List<String> PICTURE =
      List.of("RR.....", "RR.....", "RR.....", "RR..B..", "....B..");

  @TempDir private Path folder;

  @BeforeEach
  void writePages() {
    new Pixels(6, 6).fill(RED).writePng(folder.resolve("red é.png"));
    new Pixels(6, 6).fill(BLUE).writePng(folder.resolve("tan 1.png"));
  }

  @Test
  void allThreeFormsDrawTheirPagesPixelForPixelWithKerning() throws IOException {
    assertThat(drawn(font(TEXT))).isEqualTo(PICTURE);
    assertThat(drawn(font(XML))).isEqualTo(PICTURE);
    assertThat(drawn(font(binary()))).isEqualTo(PICTURE);
  }

  @Test
  void aFileSavedAnotherWayDrawsTheSame() throws IOException {
    assertThat(drawn(font("\uFEFF" + TEXT.replace("\n", " \r\n\r\n").replace(" x", "\tX"))))
        .isEqualTo(PICTURE);
    assertThat(drawn(font("\uFEFF\n" + XML.replace("\n", "\r\n")))).isEqualTo(PICTURE);
  }

  @Test
  void greyPagesAndPackedChannelsAreCoverage() throws IOException {
    String packed = TEXT.replace("packed=0", "packed=1").replace("chnl=15", "chnl=4");
    assertThat(drawn(font(packed))).endsWith("WW.....", ".......");

    new Pixels(6, 6).fill(Color.BLACK).set(1, 1, Color.WHITE).writePng(folder.resolve("red é.png"));
    assertThat(drawn(font(TEXT))).startsWith("W......", ".......");
  }

  @Test
  void centringKeepsABitmapFontOnItsOwnPixels() throws IOException {
    // Three pixels high and five wide, so its middle is on a half pixel both ways.
    Font odd = font(TEXT.replace("height=4 xoffset=0 yoffset=4", "height=3 xoffset=0 yoffset=5"));
    DrawnQuad quad = TestFonts.quadsOf(Label.of("H").font(odd).size(10)).get(0);

    assertThat(Math.IEEEremainder(quad.x() - quad.rightX(), 1)).isCloseTo(0, within(1e-4));
    assertThat(Math.IEEEremainder(quad.y() - quad.upY(), 1)).isCloseTo(0, within(1e-4));
  }

  @Test
  void aBitmapFontCanFallBackOnAnOutlineFont() throws IOException {
    try (Typesetter typesetter = new Typesetter()) {
      TextBlock block = new TextBlock().font(font(TEXT).withFallback(Font.DEFAULT)).text("HG");

      assertThat(block.layOut(typesetter).width()).isEqualTo(0.5f + 1395 / 2048f);
    }
  }

  @Test
  void aBrokenFileIsNamedWithItsFault() throws IOException {
    assertRefused(font(TEXT.replace("y=1", "y=one")), ":5: y is \"one\"");
    assertRefused(font(TEXT.substring(0, TEXT.indexOf(" xadvance=3"))), ":6: xadvance is missing");
    assertRefused(font(TEXT.replace("width=2", "width=9")), "char 72 lies outside red é.png");
    assertRefused(font(TEXT.replace("page=1", "page=2")), "page 2");
    assertRefused(font(TEXT.replace("tan 1", "lost")), "lost.png: not found");
    assertRefused(font(XML.replace("</font>", "")), "not well-formed XML");
    assertRefused(font(TEXT.getBytes(UTF_16)), "UTF-8");
    assertRefused(font(Arrays.copyOf(binary(), 90)), "cut short");
    assertRefused(font(""), "not a whole BMFont");
  }

  private static void assertRefused(Font font, String fault) {
    try (Typesetter typesetter = new Typesetter()) {
      assertThatThrownBy(() -> typesetter.load(font))
          .isInstanceOf(AssetException.class)
          .hasMessageContainingAll("Blocks.FNT:", fault);
    }
  }

  private Font font(String text) throws IOException {
    return font(text.getBytes(UTF_8));
  }

  private Font font(byte[] bytes) throws IOException {
    return new Font(AssetFile.of(Files.write(folder.resolve("Blocks.FNT"), bytes)));
  }

  // Version 3 of the format: info, common, pages, chars and kerning pairs.
  private static byte[] binary() {
    ByteBuffer out = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
    out.put("BMF\3".getBytes(UTF_8));
    out.put((byte) 1).putInt(15).putShort((short) -10).put((byte) 0x80).put(new byte[12]);
    shorts(out.put((byte) 2).putInt(15), 12, 8, 6, 6, 2).put(new byte[5]);
    byte[] names = "red é.png\0tan 1.png\0".getBytes(UTF_8);
    out.put((byte) 3).putInt(names.length).put(names).put((byte) 4).putInt(40);
    shorts(out.putInt(72), 1, 1, 2, 4, 0, 4, 5).put((byte) 0).put((byte) 15);
    shorts(out.putInt(66), 0, 0, 1, 2, 1, 7, 3).put((byte) 1).put((byte) 15);
    shorts(out.put((byte) 5).putInt(10).putInt(72).putInt(66), -2);
    return Arrays.copyOf(out.array(), out.position());
  }

  private static ByteBuffer shorts(ByteBuffer out, int... values) {
    Arrays.stream(values).forEach(value -> out.putShort((short) value));
    return out;
  }

  /** Draws "HB" at the font's own size on green, with the top of the H at the top left. */
  private static List<String> drawn(Font font) {
    try (Offscreen screen = offscreen(16, 16);
        Scene scene = pixelSceneOn(screen)) {
      screen.setBackground(Color.rgb(0x00FF00));
      scene.spawn().at(-8, 6).add(Label.of("HB").font(font).size(10).align(Label.Align.LEFT));
      Pixels picture = picture(screen, scene);
      String[] rows = new String[5];
      Arrays.setAll(rows, y -> rowOf(picture, y));
      return List.of(rows);
    }
  }

  private static String rowOf(Pixels picture, int y) {
    StringBuilder row = new StringBuilder();
    for (int x = 0; x < 7; x++) {
      row.append(
          switch (picture.get(x, y).rgba() >>> 8) {
            case 0xFF0000 -> 'R';
            case 0x0000FF -> 'B';
            case 0xFFFFFF -> 'W';
            case 0x00FF00 -> '.';
            default -> '?';
          });
    }
    return row.toString();
  }
}
