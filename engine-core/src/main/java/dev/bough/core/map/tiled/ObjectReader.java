package dev.bough.core.map.tiled;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.Alignment;
import dev.bough.core.map.Gid;
import dev.bough.core.map.MapObject;
import dev.bough.core.map.MapText;
import dev.bough.core.map.Palette;
import dev.bough.core.map.Properties;
import dev.bough.core.map.Shape;
import dev.bough.core.map.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads objects, over their templates, and each template once. */
final class ObjectReader {
  /** An object, and the properties and the class that it has before its tile's are added. */
  private record Read(MapObject object, Properties properties, String className) {}

  private static final Palette NO_TILES = new Palette(new TreeMap<>());
  private static final Read BLANK =
      new Read(
          new MapObject(
              0,
              "",
              "",
              Properties.NONE,
              0,
              0,
              0,
              Shape.of(Shape.Kind.RECTANGLE),
              true,
              1,
              null,
              0,
              null),
          Properties.NONE,
          "");

  final TilesetReader tilesets;

  private final Reading reading;
  private final PropertyReader properties;
  private final Map<AssetFile, Read> templates = new HashMap<>();
  private final List<AssetFile> unfinished = new ArrayList<>();

  ObjectReader(Reading reading, PropertyReader properties, ImageReader images) {
    this.reading = reading;
    this.properties = properties;
    tilesets = new TilesetReader(reading, properties, images, shape -> read(shape, 0, NO_TILES));
  }

  MapObject read(Element element, int id, Palette palette) {
    return readOver(element, id, palette).object;
  }

  private Read readOver(Element element, int id, Palette palette) {
    Read template = element.string("template", "").isEmpty() ? BLANK : template(element);
    MapObject base = template.object;
    int gid = (int) element.whole("gid", Integer.MIN_VALUE, 0xFFFFFFFFL, 0);
    if (!palette.allows(gid)) {
      throw element.error("the object shows " + CellReader.unknown(gid));
    }
    Tile tile = gid == 0 ? base.tile() : palette.tile(gid);
    Properties own = properties.own(element).over(template.properties);
    String ownClass = element.className(template.className);
    String className = ownClass.isEmpty() && tile != null ? tile.className() : ownClass;
    Properties all =
        (tile == null ? own : own.over(tile.properties())).over(properties.ofClass(className));
    Element text = element.child("text");
    String name = element.string("name", "");
    MapObject object =
        new MapObject(
            id,
            name.isEmpty() ? base.name() : name,
            className,
            all,
            element.number("x", 0),
            element.number("y", 0),
            element.number("rotation", base.degrees()),
            shape(element, base.shape(), tile),
            element.flag("visible", base.visible()),
            Math.max(0, Math.min(1, element.number("opacity", base.opacity()))),
            tile,
            gid == 0 ? base.flips() : gid & Gid.FLAGS,
            text == null ? base.text() : text(text));
    return new Read(object, own, ownClass);
  }

  private Read template(Element user) {
    AssetFile file = user.file("template");
    Read template = templates.get(file);
    if (template != null) {
      return template;
    }
    if (unfinished.contains(file)) {
      String chain = unfinished.stream().map(AssetFile::path).collect(Collectors.joining(" -> "));
      throw user.error(
          "templates form a cycle: " + chain + " -> " + file + ". Remove one of these links.");
    }
    if (unfinished.size() == Tiled.MAX_DEPTH) {
      throw user.error("templates nest deeper than the limit of " + Tiled.MAX_DEPTH + " levels.");
    }
    unfinished.add(file);
    Element root = reading.parse(file, "template", user.place);
    Element object = root.child("object");
    if (object == null) {
      throw root.error("the template has no object. Save it again from Tiled.");
    }
    template = readOver(object, 0, tilesets.palette(root));
    unfinished.remove(file);
    templates.put(file, template);
    return template;
  }

  private Shape shape(Element element, Shape inherited, @Nullable Tile tile) {
    Shape shape = inherited;
    for (Element child : element.children) {
      shape =
          switch (child.name) {
            case "ellipse" -> Shape.of(Shape.Kind.ELLIPSE);
            case "capsule" -> Shape.of(Shape.Kind.CAPSULE);
            case "point" -> Shape.of(Shape.Kind.POINT);
            case "polygon" -> Shape.of(Shape.Kind.POLYGON, points(child));
            case "polyline" -> Shape.of(Shape.Kind.POLYLINE, points(child));
            default -> shape;
          };
    }
    float width = element.number("width", inherited.width());
    float height = element.number("height", inherited.height());
    return tile == null
        ? shape.sized(width, height)
        : Shape.of(Shape.Kind.RECTANGLE)
            .sized(
                width == 0 ? tile.picture().width() : width,
                height == 0 ? tile.picture().height() : height);
  }

  private float[] points(Element element) {
    StringTokenizer numbers = new StringTokenizer(element.string("points", ""), " ,\t\r\n");
    float[] xy = new float[numbers.countTokens()];
    reading.spend(8L * xy.length, element.place);
    boolean valid = xy.length % 2 == 0;
    for (int i = 0; i < xy.length && valid; i++) {
      xy[i] = (float) Element.parse(numbers.nextToken());
      valid = Math.abs(xy[i]) <= Element.MAX_PIXELS;
    }
    if (!valid) {
      throw element.wrong("points", "pairs of numbers such as \"0,0 16,8\"");
    }
    return xy;
  }

  private static MapText text(Element text) {
    float across =
        switch (text.choice("halign", "left", "center", "right", "justify")) {
          case "center" -> 0.5f;
          case "right" -> 1;
          default -> 0;
        };
    float down =
        List.of("top", "center", "bottom").indexOf(text.choice("valign", "top", "center", "bottom"))
            / 2f;
    return new MapText(
        text.textOr("text"),
        text.string("fontfamily", "sans-serif"),
        text.integer("pixelsize", 1, Tiled.MAX_IMAGE_SIDE, 16),
        text.color("color", 0xFF),
        text.flag("bold", false),
        text.flag("italic", false),
        text.flag("underline", false),
        text.flag("strikeout", false),
        text.flag("wrap", false),
        new Alignment(across, down));
  }
}
