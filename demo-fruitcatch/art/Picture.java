import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.Scanner;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** One image file and the brushes to paint it. Units are the game's centimetres, with y down. */
final class Picture {
  private final String file;
  private final BufferedImage image;
  private final Graphics2D graphics;
  private final Random random;

  Picture(String file, int width, int height, double pixelsPerUnit) {
    this.file = file;
    random = new Random(file.hashCode());
    image =
        new BufferedImage(
            (int) (width * pixelsPerUnit),
            (int) (height * pixelsPerUnit),
            isJpeg() ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
    graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.scale(pixelsPerUnit, pixelsPerUnit);
  }

  /** A random number, in the same sequence each time that this picture is drawn. */
  double between(double low, double high) {
    return random.nextDouble(low, high);
  }

  void fill(Shape shape, Paint paint) {
    graphics.setPaint(paint);
    graphics.fill(shape);
  }

  void line(Shape shape, double width, Paint paint) {
    fill(thick(shape, width), paint);
  }

  /** Fills a shape and gives it a rim that lies outside it. */
  void outlined(Shape shape, Paint paint, double rimWidth, Paint rim) {
    line(shape, rimWidth * 2, rim);
    fill(shape, paint);
  }

  /** Fills the part of a shape that lies inside another, with smooth edges. */
  void fillInside(Shape outer, Shape shape, Paint paint) {
    Area common = new Area(shape);
    common.intersect(new Area(outer));
    fill(common, paint);
  }

  /** Fills the crescent of a shape that its copy, moved by (dx, dy), leaves uncovered. */
  void crescent(Shape shape, double dx, double dy, Paint paint) {
    Area rest = new Area(shape);
    rest.subtract(new Area(placed(shape, dx, dy, 0, 1)));
    fill(rest, paint);
  }

  void save(Path folder) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersBySuffix(isJpeg() ? "jpg" : "png").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality(isJpeg() ? 0.93f : 0); // For PNG, 0 asks for the smallest file.
    try (var bytes = Files.newOutputStream(folder.resolve(file));
        var output = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(output);
      writer.write(null, new IIOImage(image, null, null), settings);
    }
  }

  private boolean isJpeg() {
    return file.endsWith(".jpg");
  }

  static Color rgb(int rgb) {
    return new Color(rgb);
  }

  static Color rgba(int rgb, double alpha) {
    return new Color((int) (alpha * 255) << 24 | rgb, true);
  }

  static Paint downwards(double top, Color from, double bottom, Color to) {
    return new GradientPaint(0, (float) top, from, 0, (float) bottom, to);
  }

  /** Evenly spaced colours from a centre outwards. */
  static Paint glow(double x, double y, double radius, Color... colours) {
    float[] stops = new float[colours.length];
    for (int i = 0; i < stops.length; i++) {
      stops[i] = i / (stops.length - 1f);
    }
    return new RadialGradientPaint((float) x, (float) y, (float) radius, stops, colours);
  }

  static Shape oval(double x, double y, double radiusX, double radiusY) {
    return new Ellipse2D.Double(x - radiusX, y - radiusY, radiusX * 2, radiusY * 2);
  }

  static Shape box(double x, double y, double width, double height, double corner) {
    return new RoundRectangle2D.Double(x, y, width, height, corner * 2, corner * 2);
  }

  static Shape thick(Shape line, double width) {
    return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
        .createStrokedShape(line);
  }

  static Shape placed(Shape shape, double x, double y, double angle, double scale) {
    AffineTransform place = AffineTransform.getTranslateInstance(x, y);
    place.rotate(angle);
    place.scale(scale, scale);
    return place.createTransformedShape(shape);
  }

  static Area union(Shape... shapes) {
    Area all = new Area();
    for (Shape shape : shapes) {
      all.add(new Area(shape));
    }
    return all;
  }

  /** A path in SVG's notation, of the commands M, L, Q, C and Z. */
  static Path2D path(String commands) {
    Path2D path = new Path2D.Double();
    for (String command : commands.split("(?=[A-Z])")) {
      double[] n =
          new Scanner(command.substring(1)).tokens().mapToDouble(Double::parseDouble).toArray();
      switch (command.charAt(0)) {
        case 'M' -> path.moveTo(n[0], n[1]);
        case 'L' -> path.lineTo(n[0], n[1]);
        case 'Q' -> path.quadTo(n[0], n[1], n[2], n[3]);
        case 'C' -> path.curveTo(n[0], n[1], n[2], n[3], n[4], n[5]);
        case 'Z' -> path.closePath();
        default -> throw new IllegalArgumentException("Unknown path command: " + command);
      }
    }
    return path;
  }
}
