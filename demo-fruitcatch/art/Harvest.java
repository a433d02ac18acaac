import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Line2D;

/** The fruit, and the basket that catches it. A fruit is 28 in radius, in the picture's middle. */
final class Harvest {
  private static final Color WICKER_RIM = Picture.rgb(0x52301a);

  private Harvest() {}

  static Picture apple() {
    Picture p = new Picture("apple.png", 88, 88, 1.6);
    apple(p, 44, 44, 1);
    return p;
  }

  static void apple(Picture p, double x, double y, double size) {
    Shape skin =
        Picture.placed(
            Picture.path(
                "M0 -20 C10 -30 29 -25 29 -4 C29 14 17 30 7 28 Q0 25 -7 28 C-17 30 -29 14 -29 -4 C-29 -25 -10 -30 0 -20 Z"),
            x,
            y,
            0,
            size);
    p.outlined(
        skin,
        Picture.glow(
            x - 10 * size,
            y - 10 * size,
            44 * size,
            Picture.rgb(0xff8560),
            Picture.rgb(0xee3535),
            Picture.rgb(0xbd1830)),
        2.2 * size,
        Picture.rgb(0x621222));
    p.crescent(skin, -5 * size, -5 * size, Picture.rgba(0x7d0f2c, 0.3));
    p.line(
        Picture.placed(Picture.path("M-7 -17 Q0 -12 7 -17"), x, y, 0, size),
        1.6 * size,
        Picture.rgb(0x9c1527));
    p.line(
        Picture.placed(Picture.path("M0 -16 Q0 -27 -5 -34"), x, y, 0, size),
        3.6 * size,
        Picture.rgb(0x52301a));
    Foliage.leaf(p, x, y - 26 * size, -0.5, 0.56 * size);
    shine(p, x, y, size);
  }

  static Picture orange() {
    Picture p = new Picture("orange.png", 88, 88, 1.6);
    Shape peel = Picture.oval(44, 44, 28, 27);
    p.outlined(
        peel,
        Picture.glow(
            34, 34, 44, Picture.rgb(0xffd45c), Picture.rgb(0xff9e1b), Picture.rgb(0xeb6c0c)),
        2.2,
        Picture.rgb(0x7d3608));
    p.crescent(peel, -5, -5, Picture.rgba(0xb8480a, 0.3));
    for (int i = 1; i < 46; i++) {
      p.fill(
          Picture.placed(Picture.oval(3.7 * Math.sqrt(i), 0, 0.8, 0.8), 44, 44, i * 2.4, 1),
          Picture.rgba(0xc2560a, 0.4));
    }
    Foliage.leaf(p, 45, 21, -2.6, 0.45);
    Foliage.leaf(p, 45, 21, -0.45, 0.56);
    p.fill(Picture.oval(45, 21, 3.2, 2.8), Picture.rgb(0x2f5f2a));
    shine(p, 44, 46, 0.95);
    return p;
  }

  /** The handle and the inside, which are drawn behind the fruit. */
  static Picture basketBack() {
    Picture p = new Picture("basket-back.png", 220, 110, 1.6);
    for (String handle :
        new String[] {"M24 34 C-4 22 14 -4 42 22", "M196 34 C224 22 206 -4 178 22"}) {
      p.line(Picture.path(handle), 11, WICKER_RIM);
      p.line(Picture.path(handle), 6, Picture.rgb(0xd9a257));
    }
    p.fill(
        Picture.oval(110, 28, 88, 15),
        Picture.downwards(12, Picture.rgb(0x7a4a24), 40, Picture.rgb(0x3a2010)));
    braid(p, Math.PI, 0xc68c48);
    return p;
  }

  static Picture basketFront() {
    Picture p = new Picture("basket-front.png", 220, 110, 1.6);
    Shape bowl =
        Picture.path(
            "M22 30 C50 48 170 48 198 30 C196 60 186 88 170 98 C140 107 80 107 50 98 C34 88 24 60 22 30 Z");
    p.outlined(bowl, Picture.rgb(0x70421f), 2.5, WICKER_RIM);
    for (int row = 0; row < 7; row++) {
      for (int column = -9 + row % 2; column <= 9; column += 2) {
        double turn = column * 0.16;
        double x = 110 + Math.sin(turn) * (90 - row * row * 0.45);
        double y = 34 + row * 9.4 + Math.cos(turn) * 14;
        double half = 3 + 10.5 * Math.cos(turn);
        Shape strand =
            Picture.placed(Picture.box(-half, -4.8, half * 2, 9.6, 4.5), x, y, -turn * 0.25, 1);
        p.fillInside(
            bowl,
            strand,
            Picture.downwards(y - 5, Picture.rgb(0xf5cb80), y + 6, Picture.rgb(0xbd7f3a)));
      }
    }
    p.crescent(bowl, -14, -7, Picture.rgba(0x52301a, 0.28));
    braid(p, 0, 0xf0c070);
    Shape cloth = Picture.path("M46 33 Q72 39 100 38 Q94 62 76 78 Q54 60 46 33 Z");
    p.outlined(cloth, Picture.rgb(0xfff6e6), 1.6, Picture.rgb(0x7d2a26));
    for (int stripe = -35; stripe < 40; stripe += 14) {
      for (double angle : new double[] {0.85, 0.85 + Math.PI / 2}) {
        p.fillInside(
            cloth,
            Picture.placed(Picture.box(stripe, -50, 7, 100, 0), 74, 52, angle, 1),
            Picture.rgba(0xe0362f, 0.55));
      }
    }
    return p;
  }

  /** White, to be tinted with the juice of the fruit that fell. */
  static Picture splash() {
    Picture p = new Picture("splash.png", 110, 36, 1.6);
    Area puddle = Picture.union(Picture.oval(55, 18, 26, 8));
    for (double turn = 0.2; turn < 2 * Math.PI; turn += 0.7) {
      double reach = p.between(27, 46);
      double x = 55 + reach * Math.cos(turn);
      double y = 18 + reach * Math.sin(turn) * 0.3;
      puddle.add(
          Picture.union(
              Picture.oval(x, y, 7, 3), Picture.thick(new Line2D.Double(55, 18, x, y), 3)));
    }
    p.fill(puddle, Color.WHITE);
    p.crescent(puddle, 0, -1.5, Picture.rgb(0xc4c4c4));
    return p;
  }

  static Picture shadow() {
    Picture p = new Picture("shadow.png", 64, 64, 1);
    p.fill(
        Picture.oval(32, 32, 32, 32),
        Picture.glow(
            32,
            32,
            31,
            Picture.rgba(0x12381f, 0.55),
            Picture.rgba(0x12381f, 0.45),
            Picture.rgba(0x12381f, 0)));
    return p;
  }

  static void shine(Picture p, double x, double y, double size) {
    p.line(
        Picture.placed(Picture.path("M-21 -6 Q-20 -14 -13 -17"), x, y, 0, size),
        4.2 * size,
        Picture.rgba(0xffffff, 0.8));
    p.fill(
        Picture.oval(x - 21 * size, y + 2 * size, 1.8 * size, 1.8 * size),
        Picture.rgba(0xffffff, 0.7));
  }

  /** Half of the basket's twisted rim, from the angle {@code start}. */
  private static void braid(Picture p, double start, int colour) {
    for (int i = 0; i <= 18; i++) {
      double across = Math.sin((i / 9.0 - 1) * 1.25) / Math.sin(1.25);
      double y = 28 + Math.cos(start) * 13 * Math.sqrt(Math.max(0, 1 - across * across));
      Shape twist = Picture.placed(Picture.oval(0, 0, 9, 4.6), 110 + across * 87, y, -0.7, 1);
      p.outlined(twist, Picture.rgb(colour), 1.6, WICKER_RIM);
      p.crescent(twist, -1, -2.5, Picture.rgba(0x8a5424, 0.4));
    }
  }
}
