import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.Map;

/** The title, and the boards and buttons that text is written on. */
final class Signs {
  private static final Color INK = Picture.rgb(0x4a2612);

  /** The centre line of each letter, from x = 0 and standing on y = 0. */
  private static final Map<Character, String> LETTERS =
      Map.of(
          'F', "M0 0 L0 -112 L58 -112 M0 -56 L42 -56",
          'r', "M0 0 L0 -70 M0 -34 Q8 -72 42 -69",
          'u', "M0 -70 L0 -30 C0 10 54 10 54 -32 M54 -70 L54 0",
          'i', "M0 0 L0 -66",
          't', "M16 -104 L16 -26 Q16 4 42 -1 M0 -68 L42 -68",
          'C', "M82 -100 C46 -128 0 -106 0 -56 C0 -6 46 16 82 -12",
          'a', "M62 -70 L62 0 M62 -35 C62 -82 0 -82 0 -35 C0 12 62 12 62 -35",
          'c', "M52 -63 C28 -80 0 -66 0 -35 C0 -4 28 10 52 -7",
          'h', "M0 -116 L0 0 M0 -36 C0 -80 54 -80 54 -40 L54 0");

  private Signs() {}

  static Picture logo() {
    Picture p = new Picture("logo.png", 1020, 250, 1.1);
    Shape fruit = word("Fruit", 56);
    Shape caught = word("Catch", 505);
    Shape both = Picture.union(fruit, caught);
    p.outlined(Picture.placed(both, 0, 9, 0, 1), INK, 17, INK);
    p.line(both, 34, INK);
    p.line(both, 20, Picture.rgb(0xfff6dd));
    letters(p, fruit, 0xff7a55, 0xd81f34);
    letters(p, caught, 0xffd33d, 0xf57a12);
    p.outlined(Picture.oval(322, 68, 30, 29), Picture.rgb(0xfff6dd), 6, INK);
    Harvest.apple(p, 322, 68, 0.8);
    Foliage.leaf(p, 50, 72, -2.2, 1.3);
    Foliage.leaf(p, 54, 72, -1.1, 1.1);
    return p;
  }

  /** A nine-patch with borders of 96 pixels. */
  static Picture panel() {
    Picture p = new Picture("panel.png", 440, 400, 1.6);
    board(p, Picture.box(5, 5, 430, 390, 42));
    Shape paper = Picture.box(24, 24, 392, 352, 26);
    p.outlined(
        paper,
        Picture.downwards(24, Picture.rgb(0xfffae9), 376, Picture.rgb(0xfbe8bf)),
        3,
        Picture.rgb(0x6b3d1e));
    p.crescent(paper, 0, 7, Picture.rgba(0x9a6a30, 0.2));
    return p;
  }

  /** The board that a panel's heading is written on. */
  static Picture sign() {
    Picture p = new Picture("sign.png", 600, 125, 1.3);
    for (int i = -1; i <= 1; i++) {
      Foliage.leaf(p, 96, 62, Math.PI + i * 0.62, 1.6 - 0.25 * i * i);
      Foliage.leaf(p, 504, 62, i * 0.62, 1.6 - 0.25 * i * i);
    }
    board(p, Picture.box(80, 16, 440, 92, 26));
    for (int x : new int[] {104, 496}) {
      p.outlined(Picture.oval(x, 62, 5, 5), Picture.rgb(0xf3d08a), 2, INK);
    }
    return p;
  }

  /** A nine-patch with borders of 54 pixels. */
  static Picture button(String file, int top, int bottom, int edge) {
    Picture p = new Picture(file, 120, 84, 1.6);
    Shape face = Picture.box(4, 4, 112, 69, 29);
    p.line(Picture.box(4, 4, 112, 76, 29), 7, Picture.rgb(0x6b300c));
    p.fill(Picture.box(4, 11, 112, 69, 29), Picture.rgb(edge));
    p.fill(face, Picture.downwards(4, Picture.rgb(top), 73, Picture.rgb(bottom)));
    p.crescent(face, 0, 5, Picture.rgba(0xffffff, 0.55));
    return p;
  }

  static Picture heart() {
    Picture p = new Picture("heart.png", 64, 64, 1.2);
    Shape heart =
        Picture.path(
            "M32 20 C38 6 57 10 56 27 C55 39 42 48 32 55 C22 48 9 39 8 27 C7 10 26 6 32 20 Z");
    p.outlined(
        heart, Picture.downwards(10, Picture.rgb(0xff7b7b), 55, Picture.rgb(0xe01f3d)), 4, INK);
    p.line(Picture.path("M15 27 Q15 19 22 18"), 4, Picture.rgba(0xffffff, 0.8));
    return p;
  }

  static Picture plaque() {
    Picture p = new Picture("plaque.png", 220, 92, 1.6);
    p.fill(Picture.box(4, 12, 212, 79, 26), Picture.rgba(0x10200f, 0.3));
    board(p, Picture.box(6, 6, 208, 76, 22));
    return p;
  }

  static Picture star() {
    Picture p = new Picture("star.png", 120, 120, 1.6);
    Path2D points = new Path2D.Double();
    points.moveTo(60, 18);
    for (int i = 1; i < 10; i++) {
      double reach = i % 2 == 0 ? 46 : 23;
      points.lineTo(60 + reach * Math.sin(i * Math.PI / 5), 64 - reach * Math.cos(i * Math.PI / 5));
    }
    points.closePath();
    Shape star = Picture.union(points, Picture.thick(points, 14));
    p.outlined(
        star,
        Picture.downwards(15, Picture.rgb(0xffec80), 105, Picture.rgb(0xffb020)),
        4,
        Picture.rgb(0x8a4a10));
    p.crescent(star, -4, -6, Picture.rgba(0xe07a10, 0.5));
    p.crescent(star, 3, 4, Picture.rgba(0xffffff, 0.6));
    return p;
  }

  private static Shape word(String word, double left) {
    Path2D lines = new Path2D.Double();
    double x = left;
    for (int i = 0; i < word.length(); i++) {
      Shape letter = Picture.path(LETTERS.get(word.charAt(i)));
      lines.append(
          Picture.placed(letter, x, 190 + (i % 2 == 0 ? -3 : 3), i % 2 == 0 ? -0.03 : 0.03, 1),
          false);
      x += letter.getBounds2D().getMaxX() + (word.charAt(i) == 'F' ? 28 : 42);
    }
    return Picture.union(Picture.thick(lines, 33));
  }

  private static void letters(Picture p, Shape word, int top, int bottom) {
    p.fill(word, Picture.downwards(70, Picture.rgb(top), 200, Picture.rgb(bottom)));
    p.crescent(word, -3, -6, Picture.rgba(0x7d1a10, 0.3));
    p.crescent(word, 2, 5, Picture.rgba(0xffffff, 0.45));
  }

  private static void board(Picture p, Shape board) {
    var bounds = board.getBounds2D();
    p.outlined(board, Picture.rgb(0x9a5f31), 4, INK);
    for (double y = bounds.getMinY() + 8; y < bounds.getMaxY(); y += p.between(5, 12)) {
      Shape grain =
          Picture.placed(
              Picture.path("M-90 0 C-30 -4 30 4 90 0"),
              p.between(bounds.getMinX(), bounds.getMaxX()),
              y,
              0,
              1);
      p.fillInside(board, Picture.thick(grain, 1.6), Picture.rgba(0x5d3318, 0.3));
    }
    p.crescent(board, 0, 5, Picture.rgb(0xc58a4d));
    p.crescent(board, 0, -6, Picture.rgb(0x774522));
  }
}
