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

  static Picture panel() {
    Picture p = new Picture("panel.png", 760, 620, 1.2);
    p.fill(Picture.box(22, 56, 716, 556, 46), Picture.rgba(0x10200f, 0.35));
    board(p, Picture.box(24, 44, 712, 552, 44));
    Shape paper = Picture.box(46, 66, 668, 508, 26);
    p.outlined(
        paper,
        Picture.downwards(66, Picture.rgb(0xfffae9), 574, Picture.rgb(0xfbe8bf)),
        3,
        Picture.rgb(0x6b3d1e));
    p.crescent(paper, 0, 7, Picture.rgba(0x9a6a30, 0.2));
    for (int i = -1; i <= 1; i++) {
      Foliage.leaf(p, 176, 54, Math.PI + i * 0.62, 1.6 - 0.25 * i * i);
      Foliage.leaf(p, 584, 54, i * 0.62, 1.6 - 0.25 * i * i);
    }
    board(p, Picture.box(160, 8, 440, 92, 26));
    for (int x : new int[] {184, 576}) {
      p.outlined(Picture.oval(x, 54, 5, 5), Picture.rgb(0xf3d08a), 2, INK);
    }
    return p;
  }

  static Picture button() {
    Picture p = new Picture("button.png", 300, 84, 1.6);
    Color rim = Picture.rgb(0x6b300c);
    Shape face = Picture.box(6, 5, 288, 66, 30);
    p.line(Picture.box(6, 5, 288, 74, 30), 8, rim);
    p.fill(Picture.box(6, 12, 288, 67, 30), Picture.rgb(0xc9660f));
    p.fill(face, Picture.downwards(5, Picture.rgb(0xffe070), 71, Picture.rgb(0xffa92b)));
    p.crescent(face, 0, 5, Picture.rgba(0xffffff, 0.55));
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
