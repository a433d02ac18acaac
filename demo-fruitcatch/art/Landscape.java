import java.awt.Color;
import java.awt.LinearGradientPaint;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.function.DoubleUnaryOperator;

/** The valley behind the tree, and the grass in front of it. */
final class Landscape {
  private Landscape() {}

  static Picture backdrop() {
    Picture p = new Picture("backdrop.jpg", 1600, 900, 1.2);
    sky(p);
    hill(p, x -> 545 + 34 * Math.sin(x / 170 + 2.6) + 16 * Math.sin(x / 71), 0xa9c3d6, 0xf1e3c6);
    hill(p, x -> 600 + 30 * Math.sin(x / 230 + 0.2) + 9 * Math.sin(x / 83), 0x8fbcb4, 0xd9e2b4);
    DoubleUnaryOperator far = x -> 655 + 34 * Math.sin(x / 260 + 3.3);
    hill(p, far, 0x93c48a, 0xc9dd94);
    for (double x = 20; x < 1600; x += p.between(18, 110)) {
      distantTree(
          p, x, far.applyAsDouble(x) + p.between(3, 26), p.between(0.3, 0.48), 0x6fa97f, 0x8cc088);
    }
    cottage(p, 1235, far.applyAsDouble(1235) + 12);
    DoubleUnaryOperator near = x -> 722 + 26 * Math.sin(x / 300 + 5.2);
    hill(p, near, 0xa9d068, 0x86bb55);
    for (double x : new double[] {70, 165, 300, 470, 1090, 1400, 1520}) {
      distantTree(
          p, x, near.applyAsDouble(x) + p.between(8, 24), p.between(0.8, 1.1), 0x569a55, 0x7ab95c);
    }
    fence(p);
    hill(p, x -> 792 + 7 * Math.sin(x / 190), 0x8cc64b, 0x4f9a3a);
    p.fill(Picture.oval(830, 822, 520, 22), Picture.rgba(0x1f5a35, 0.18));
    for (int i = 0; i < 150; i++) {
      tuft(
          p,
          p.between(0, 1600),
          p.between(806, 880),
          p.between(0.3, 0.55),
          i % 2 == 0 ? 0x5ea73e : 0x9bd155);
    }
    return p;
  }

  static Picture cloud() {
    Picture p = new Picture("cloud.png", 280, 110, 1.2);
    Shape cloud =
        Picture.union(
            Picture.box(6, 68, 268, 36, 18), Picture.oval(72, 68, 36, 32),
            Picture.oval(132, 52, 50, 46), Picture.oval(196, 68, 40, 32));
    p.fill(cloud, Picture.downwards(30, Color.WHITE, 104, Picture.rgb(0xfff1de)));
    p.crescent(cloud, -6, -9, Picture.rgba(0xe9c4c0, 0.3));
    return p;
  }

  static Picture grass() {
    Picture p = new Picture("grass.png", 1600, 70, 1.2);
    for (double x = 0; x < 1600; x += p.between(14, 34)) {
      tuft(p, x, 66, p.between(0.7, 1.3), 0x3f8c38);
    }
    for (double x = 30; x < 1600; x += p.between(50, 150)) {
      flower(p, x, p.between(16, 40));
    }
    for (double x = 0; x < 1600; x += p.between(12, 28)) {
      tuft(p, x, 74, p.between(0.6, 1), 0x2b7034);
    }
    return p;
  }

  private static void sky(Picture p) {
    Shape all = Picture.box(0, 0, 1600, 900, 0);
    Color[] colours = {
      Picture.rgb(0x4fa8dc), Picture.rgb(0xa5dcec), Picture.rgb(0xfdf0cd), Picture.rgb(0xffd39a)
    };
    p.fill(all, new LinearGradientPaint(0, 0, 0, 620, new float[] {0, 0.48f, 0.8f, 1}, colours));
    p.fill(
        all,
        Picture.glow(
            290,
            485,
            480,
            Picture.rgba(0xfff0b8, 0.9),
            Picture.rgba(0xfff0b8, 0.3),
            Picture.rgba(0xfff0b8, 0)));
    for (int ring = 3; ring > 0; ring--) {
      p.fill(Picture.oval(290, 485, 50 + ring * 22, 50 + ring * 22), Picture.rgba(0xfffbe6, 0.22));
    }
    p.fill(Picture.oval(290, 485, 52, 52), Picture.rgb(0xfffdf0));
  }

  private static void hill(Picture p, DoubleUnaryOperator skyline, int top, int foot) {
    Path2D hill = new Path2D.Double();
    hill.moveTo(0, 900);
    for (int x = 0; x <= 1600; x += 4) {
      hill.lineTo(x, skyline.applyAsDouble(x));
    }
    hill.lineTo(1600, 900);
    double crest = hill.getBounds2D().getMinY();
    p.fill(hill, Picture.downwards(crest, Picture.rgb(top), crest + 150, Picture.rgb(foot)));
    p.crescent(hill, 0, 4, Picture.rgba(0xfff6c8, 0.35));
  }

  private static void distantTree(Picture p, double x, double y, double size, int dark, int light) {
    p.fill(Picture.oval(x + 10 * size, y, 30 * size, 4 * size), Picture.rgba(0x2f6b45, 0.2));
    p.fill(Picture.box(x - 3 * size, y - 24 * size, 6 * size, 24 * size, 1), Picture.rgb(0x8a7856));
    Shape puffs =
        Picture.union(
            Picture.oval(0, -48, 20, 20),
            Picture.oval(-15, -33, 16, 15),
            Picture.oval(15, -33, 16, 15),
            Picture.oval(0, -28, 16, 11));
    Shape crown = Picture.placed(puffs, x, y, 0, size);
    p.fill(crown, Picture.rgb(light));
    p.crescent(crown, -8 * size, -7 * size, Picture.rgb(dark));
  }

  private static void cottage(Picture p, double x, double y) {
    p.fill(Picture.box(x + 10, y - 54, 7, 18, 0), Picture.rgb(0xb9806c));
    p.fill(Picture.box(x - 28, y - 26, 56, 26, 0), Picture.rgb(0xfff3da));
    p.fill(
        Picture.placed(Picture.path("M-34 -24 L-20 -46 L20 -46 L34 -24 Z"), x, y, 0, 1),
        Picture.rgb(0xd9836a));
    p.fill(Picture.box(x - 5, y - 17, 10, 17, 2), Picture.rgb(0xa98263));
    p.fill(Picture.box(x - 21, y - 18, 9, 9, 1), Picture.rgb(0x9dbfcb));
    p.fill(Picture.box(x + 12, y - 18, 9, 9, 1), Picture.rgb(0x9dbfcb));
  }

  private static void fence(Picture p) {
    for (int y : new int[] {762, 779}) {
      p.fill(Picture.box(0, y, 1600, 6, 0), Picture.rgb(0xd8c9a0));
    }
    for (int x = 18; x < 1600; x += 46) {
      Shape post =
          Picture.placed(
              Picture.path("M-6 10 L-6 -42 L0 -50 L6 -42 L6 10 Z"),
              x,
              796 + p.between(-2, 2),
              p.between(-0.04, 0.04),
              1);
      p.fill(post, Picture.rgb(0xf7ecca));
      p.crescent(post, -3, 0, Picture.rgb(0xd8c9a0));
    }
  }

  private static void tuft(Picture p, double x, double y, double size, int colour) {
    Shape blades =
        Picture.path(
            "M-12 4 Q-12 -12 -22 -24 Q-8 -18 -4 -6 Q-5 -26 2 -38 Q4 -22 5 -7 Q10 -20 22 -26 Q13 -12 12 4 Z");
    p.fill(Picture.placed(blades, x, y, p.between(-0.2, 0.2), size), Picture.rgb(colour));
  }

  private static void flower(Picture p, double x, double y) {
    p.line(Picture.placed(Picture.path("M0 0 Q5 25 0 60"), x, y, 0, 1), 2, Picture.rgb(0x2b7034));
    Color petal = Picture.rgb(p.between(0, 1) < 0.65 ? 0xfffaf0 : 0xffb3c1);
    for (int i = 0; i < 6; i++) {
      p.fill(Picture.placed(Picture.oval(6, 0, 4.6, 3.2), x, y, x + i * Math.PI / 3, 1), petal);
    }
    p.fill(Picture.oval(x, y, 3.4, 3.4), Picture.rgb(0xffc531));
  }
}
