import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Area;

/** The parts of the big tree. The sun stands to its left. */
final class Foliage {
  /** A leaf 40 long, from its stalk at the origin to its tip on the x axis. */
  static final Shape LEAF = Picture.path("M0 0 C6 -15 26 -14 40 0 C26 13 7 14 0 0 Z");

  private static final Color BARK_RIM = Picture.rgb(0x452716);
  private static final int[] GREENS = {
    0x174a33, 0x1f5e39, 0x2b753d, 0x3c8d40, 0x55a545, 0x76bc4b, 0x9fd257
  };

  private Foliage() {}

  static Picture trunk() {
    Picture p = new Picture("trunk.png", 800, 700, 1.2);
    Shape trunk =
        Picture.path(
            """
            M262 682 C322 664 338 630 344 560 C350 480 352 400 340 320 C328 236 170 190 70 40 \
            L104 22 C180 130 290 150 352 206 C356 140 340 70 312 4 L372 4 C392 60 400 110 404 150 \
            C420 100 450 50 486 4 L530 14 C480 80 456 150 452 214 C520 150 630 130 700 22 L732 42 \
            C640 190 476 236 460 326 C448 410 452 490 460 562 C468 632 488 664 546 682 \
            C510 692 474 684 450 670 C446 690 420 696 400 676 C380 694 354 688 350 672 \
            C322 686 292 690 262 682 Z""");
    p.outlined(trunk, Picture.rgb(0x8a5834), 3, Picture.rgb(0x56331e));
    p.crescent(trunk, -26, -8, Picture.rgb(0x70442a));
    p.crescent(trunk, 11, 3, Picture.rgb(0xa97244));
    for (int i = 0; i < 70; i++) {
      Shape groove =
          Picture.placed(
              Picture.path("M0 0 C5 20 -5 40 1 64"),
              p.between(340, 465),
              p.between(190, 640),
              p.between(-0.06, 0.06),
              p.between(0.4, 1.1));
      p.fillInside(
          trunk,
          Picture.thick(groove, p.between(1.5, 3.5)),
          i % 3 == 0 ? Picture.rgba(0xc48d57, 0.45) : Picture.rgba(0x4a2a18, 0.4));
    }
    p.outlined(Picture.oval(396, 300, 13, 20), Picture.rgb(0x3a2113), 6, Picture.rgb(0xa06a3f));
    p.line(Picture.oval(396, 300, 20, 27), 2, Picture.rgb(0x5d3821));
    p.fill(
        trunk,
        Picture.downwards(130, Picture.rgba(0x14281c, 0.65), 300, Picture.rgba(0x14281c, 0)));
    return p;
  }

  static Picture crown() {
    Picture p = new Picture("crown.png", 1600, 340, 1.2);
    // Rows of clumps, from the shaded underside up to the sunlit top.
    clumps(p, 0, 175, 1425, 13, 158, 75);
    clumps(p, 1, 165, 1435, 11, 105, 100);
    clumps(p, 2, 250, 1350, 10, 62, 72);
    clumps(p, 3, 340, 1260, 8, -8, 50);
    return p;
  }

  /** A branch that grows to the right. Its solid part is 260 by 22, in the picture's middle. */
  static Picture branch() {
    Picture p = new Picture("branch.png", 290, 90, 1.6);
    Area wood =
        Picture.union(
            Picture.path(
                "M14 31 C60 33 90 35 140 34 C190 33 230 37 270 37 C279 38 279 50 270 51 C225 53 190 56 140 57 C90 58 50 60 14 65 C2 60 2 35 14 31 Z"),
            Picture.path("M92 54 Q116 66 128 82 Q134 85 134 78 Q126 62 116 52 Z"),
            Picture.path("M190 50 Q210 60 220 73 Q226 75 225 69 Q218 57 210 48 Z"));
    p.outlined(wood, Picture.rgb(0xa06a3c), 2.5, BARK_RIM);
    p.crescent(wood, 0, -8, Picture.rgb(0x7a4a2a));
    p.crescent(wood, 0, 4, Picture.rgb(0xcf9a5c));
    for (int i = 0; i < 26; i++) {
      Shape groove =
          Picture.placed(
              Picture.path("M0 0 C10 -2 20 2 34 0"),
              p.between(5, 250),
              p.between(39, 56),
              0,
              p.between(0.4, 1.1));
      p.fillInside(wood, Picture.thick(groove, 1.3), Picture.rgba(0x4a2a18, 0.45));
    }
    p.outlined(Picture.oval(66, 46, 5, 2.5), Picture.rgb(0x5d3821), 2, Picture.rgb(0xb9824b));
    return p;
  }

  static Picture leaf() {
    Picture p = new Picture("leaf.png", 48, 28, 1.5);
    leaf(p, 4, 14, 0, 1);
    return p;
  }

  static void leaf(Picture p, double x, double y, double angle, double size) {
    Shape blade = Picture.placed(LEAF, x, y, angle, size);
    p.outlined(blade, Picture.rgb(0x86c94c), 1.6 * size, Picture.rgb(0x23582f));
    p.fillInside(
        blade,
        Picture.placed(Picture.box(0, 0, 40, 20, 0), x, y, angle, size),
        Picture.rgb(0x57a840));
    Shape veins = Picture.path("M0 0 L32 0 M9 0 L16 -6 M18 0 L24 -5 M9 0 L16 6 M18 0 L24 5");
    p.line(Picture.placed(veins, x, y, angle, size), size, Picture.rgb(0x3a8438));
  }

  /** A row of leafy clumps on an arch, whose ends hang lower than its middle by {@code droop}. */
  private static void clumps(
      Picture p, int shade, double left, double right, int count, double y, double droop) {
    for (int i = 0; i < count; i++) {
      int slot =
          i % 2 == 0 ? i / 2 : count - 1 - i / 2; // The middle is drawn last, so it is in front.
      double along = slot / (count - 1.0);
      double side = along * 2 - 1;
      clump(
          p,
          shade,
          left + along * (right - left),
          y + droop * side * side * Math.abs(side) + p.between(-12, 12));
    }
  }

  private static void clump(Picture p, int shade, double x, double y) {
    for (int layer = 0; layer < 3 + Math.min(shade, 1); layer++) {
      Color green = Picture.rgb(GREENS[shade + layer]);
      double radius = 76 - layer * 18;
      double centreX = x - layer * 7;
      double centreY = y - layer * 10;
      if (layer < 3) {
        p.fill(Picture.oval(centreX, centreY, radius, radius * 0.72), green);
      }
      for (double turn = p.between(0, 1); turn < 2 * Math.PI; turn += p.between(14, 26) / radius) {
        double reach = radius * p.between(0.72, 0.95);
        double angle = Math.atan2(Math.sin(turn) + 0.45, Math.cos(turn)) + p.between(-0.4, 0.4);
        p.fill(
            Picture.placed(
                LEAF,
                centreX + Math.cos(turn) * reach,
                centreY + Math.sin(turn) * reach * 0.72,
                angle,
                p.between(0.62, 0.95)),
            green);
      }
    }
  }
}
