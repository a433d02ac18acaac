import java.awt.Shape;

/** The fruit that gives buffs. Each differs in outline too, so colour is not the only clue. */
final class Specials {
  private static final int STALK = 0x52301a;

  private Specials() {}

  static Picture pear() {
    Picture p = new Picture("pear.png", 88, 88, 1.6);
    halo(p, 0xfff3a0);
    Shape skin =
        Picture.path(
            "M44 14 C56 14 54 29 62 38 C77 55 66 76 44 76 C22 76 11 55 26 38 C34 29 32 14 44 14 Z");
    skin(p, skin, 0xfffbc2, 0xffe23d, 0xe0a910, 0x6e4a08);
    p.line(Picture.path("M44 16 Q44 9 40 5"), 3.6, Picture.rgb(STALK));
    Foliage.leaf(p, 44, 13, -0.2, 0.5);
    Harvest.shine(p, 48, 58, 0.85);
    sparkle(p, 71, 30);
    return p;
  }

  /** It has wings, since it slows the fall. */
  static Picture plum() {
    Picture p = new Picture("plum.png", 88, 88, 1.6);
    halo(p, 0xcfe4ff);
    for (String wing :
        new String[] {
          "M28 40 C24 26 12 20 3 20 Q2 30 8 33 Q6 41 13 42 Q14 50 26 48 Z",
          "M60 40 C64 26 76 20 85 20 Q86 30 80 33 Q82 41 75 42 Q74 50 62 48 Z"
        }) {
      p.outlined(Picture.path(wing), Picture.rgb(0xffffff), 1.8, Picture.rgb(0x3a4a8c));
    }
    skin(p, Picture.oval(44, 46, 24, 27), 0xb9d2ff, 0x6178f0, 0x4a3cb8, 0x221a66);
    p.line(Picture.path("M46 21 Q58 44 48 70"), 1.6, Picture.rgba(0x221a66, 0.4));
    p.line(Picture.path("M45 21 Q45 14 49 10"), 3.4, Picture.rgb(STALK));
    Harvest.shine(p, 46, 47, 0.85);
    return p;
  }

  static Picture rotten() {
    Picture p = new Picture("rotten.png", 88, 88, 1.6);
    Shape skin =
        Picture.path(
            "M44 25 C54 14 73 20 72 38 Q76 50 68 58 Q66 74 51 72 Q44 68 37 72 Q22 73 20 58 Q12 50 16 39 C15 20 34 14 44 25 Z");
    skin(p, skin, 0xa58a5a, 0x6b4f38, 0x3d2a30, 0x1c1018);
    for (int[] spot : new int[][] {{22, 58, 8}, {64, 27, 8}, {60, 68, 7}, {25, 27, 4}}) {
      p.fillInside(skin, Picture.oval(spot[0], spot[1], spot[2], spot[2]), Picture.rgb(0x9ccb3b));
    }
    p.line(Picture.path("M44 26 Q46 12 36 12"), 3.6, Picture.rgb(0x1c1018));
    for (int x : new int[] {34, 54}) {
      Shape cross = Picture.path("M-4 -4 L4 4 M4 -4 L-4 4");
      p.line(Picture.placed(cross, x, 42, 0, 1), 3.4, Picture.rgb(0xe8ffb0));
    }
    p.line(Picture.path("M33 58 Q38 52 44 57 Q50 62 55 56"), 3, Picture.rgb(0xe8ffb0));
    return p;
  }

  private static void skin(Picture p, Shape skin, int light, int middle, int dark, int rim) {
    p.outlined(
        skin,
        Picture.glow(34, 38, 46, Picture.rgb(light), Picture.rgb(middle), Picture.rgb(dark)),
        2.2,
        Picture.rgb(rim));
    p.crescent(skin, -5, -5, Picture.rgba(rim, 0.22));
  }

  private static void halo(Picture p, int rgb) {
    p.fill(
        Picture.oval(44, 44, 44, 44),
        Picture.glow(
            44, 44, 43, Picture.rgba(rgb, 1), Picture.rgba(rgb, 0.85), Picture.rgba(rgb, 0)));
  }

  private static void sparkle(Picture p, double x, double y) {
    Shape sparkle = Picture.path("M0 -10 Q1 -1 10 0 Q1 1 0 10 Q-1 1 -10 0 Q-1 -1 0 -10 Z");
    p.fill(Picture.placed(sparkle, x, y, 0, 1), Picture.rgb(0xffffff));
  }
}
