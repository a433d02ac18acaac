package dev.bough.core.map.tiled;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One element of a TMX file, or the like part of a JSON file. Its getters check what they return.
 */
final class Element {
  /** The farthest that anything may lie from the origin, in pixels. */
  static final float MAX_PIXELS = 1e9f;

  // Estimates, which take in the part of the map that is made from the element.
  private static final int ELEMENT_BYTES = 320;
  private static final int ATTRIBUTE_BYTES = 96;

  final Place place;
  final List<Element> children = new ArrayList<>(0);
  String name;

  /** The text inside it, if it is an element that has text. */
  @Nullable StringBuilder text;

  /** Its cells or its embedded picture. */
  @Nullable Payload payload;

  private final Reading reading;
  private final int depth;
  private final Map<String, String> attributes = new HashMap<>();

  Element(String name, Place place, Reading reading, int depth) {
    if (depth > Tiled.MAX_DEPTH) {
      throw place.error("elements nest deeper than the limit of " + Tiled.MAX_DEPTH + " levels.");
    }
    reading.spend(ELEMENT_BYTES + 2L * name.length(), place);
    this.name = name;
    this.place = place;
    this.reading = reading;
    this.depth = depth;
  }

  Element add(String childName, Place childPlace) {
    Element child = new Element(childName, childPlace, reading, depth + 1);
    children.add(child);
    return child;
  }

  Element set(String key, String value) {
    reading.spend(ATTRIBUTE_BYTES + 2L * (key.length() + value.length()), place);
    attributes.put(key, value);
    return this;
  }

  void append(char[] chars, int from, int length) {
    reading.spend(8L * length, place);
    text = (text == null ? new StringBuilder() : text).append(chars, from, length);
  }

  Payload payload() {
    if (payload == null) {
      payload = new Payload(reading, place);
    }
    return payload;
  }

  @Nullable Element child(String childName) {
    for (Element child : children) {
      if (child.name.equals(childName)) {
        return child;
      }
    }
    return null;
  }

  List<Element> children(String childName) {
    return children.stream().filter(child -> child.name.equals(childName)).toList();
  }

  boolean has(String key) {
    return attributes.containsKey(key);
  }

  String string(String key, String otherwise) {
    return attributes.getOrDefault(key, otherwise);
  }

  /** Returns the text inside it, or else an attribute. */
  String textOr(String key) {
    return has(key) || text == null ? string(key, "") : text.toString();
  }

  /** Returns one of some words, of which the first is the default. */
  String choice(String key, String... words) {
    String word = string(key, "").strip().toLowerCase(Locale.ROOT);
    if (!word.isEmpty() && !Arrays.asList(words).contains(word)) {
      throw wrong(
          key,
          "one of " + String.join(", ", Arrays.stream(words).filter(w -> !w.isEmpty()).toList()));
    }
    return word.isEmpty() ? words[0] : word;
  }

  boolean flag(String key, boolean otherwise) {
    return switch (string(key, "").strip().toLowerCase(Locale.ROOT)) {
      case "" -> otherwise;
      case "1", "true" -> true;
      case "0", "false" -> false;
      default -> throw wrong(key, "true or false");
    };
  }

  /** Returns a whole number that must be there. */
  int integer(String key, int least, int most) {
    if (string(key, "").isEmpty()) {
      throw error("the " + name + " has no \"" + key + "\". Save the file again from Tiled.");
    }
    return integer(key, least, most, 0);
  }

  int integer(String key, int least, int most, int otherwise) {
    return (int) whole(key, least, most, otherwise);
  }

  long whole(String key, long least, long most, long otherwise) {
    String value = string(key, "");
    double number = parse(value);
    if (!value.isEmpty() && !(number >= least && number <= most && number == Math.rint(number))) {
      throw wrong(key, "a whole number from " + least + " to " + most);
    }
    return value.isEmpty() ? otherwise : (long) number;
  }

  float number(String key, float otherwise) {
    String value = string(key, "");
    double number = parse(value);
    if (!value.isEmpty() && !(Math.abs(number) <= MAX_PIXELS)) {
      throw wrong(key, "a number such as 1.5, of at most a billion");
    }
    return value.isEmpty() ? otherwise : (float) number;
  }

  /**
   * Returns {@code #RRGGBB} or {@code #AARRGGBB}, with or without the sign, as {@code 0xRRGGBBAA}.
   */
  int color(String key, int otherwise) {
    String value = string(key, "").strip();
    if (value.isEmpty()) {
      return otherwise;
    }
    if (!value.matches("#?(\\p{XDigit}{2})?\\p{XDigit}{6}")) {
      throw wrong(key, "a colour such as #RRGGBB or #AARRGGBB");
    }
    int argb = Integer.parseUnsignedInt(value.replace("#", ""), 16);
    return Integer.rotateLeft(value.length() < 8 ? argb | 0xFF000000 : argb, 8);
  }

  /** Returns the file that an attribute names, from the folder of this element's own. */
  AssetFile file(String key) {
    try {
      if (!string(key, "").isBlank()) {
        return place.file().sibling(string(key, ""));
      }
    } catch (IllegalArgumentException e) {
      throw wrong(key, "the path of a file");
    }
    throw wrong(key, "the path of a file");
  }

  /** Returns the class, which Tiled calls "type" on tiles and objects in every version but 1.9. */
  String className(String otherwise) {
    String given =
        string("class", name.equals("tile") || name.equals("object") ? string("type", "") : "");
    return given.isEmpty() ? otherwise : given;
  }

  AssetException wrong(String key, String wanted) {
    return error(
        "the "
            + name
            + "'s \""
            + key
            + "\" is \""
            + brief(string(key, ""), 40)
            + "\", but should be "
            + wanted
            + ".");
  }

  AssetException error(String problem) {
    return place.error(problem);
  }

  /** Returns a number, or NaN for anything else. */
  static double parse(String value) {
    try {
      return value.isEmpty() ? Double.NaN : Double.parseDouble(value);
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  /** Makes text from a file fit to quote in a message of one line. */
  static String brief(String value, int most) {
    String cut = value.length() > most ? value.substring(0, most) + "..." : value;
    return cut.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ");
  }
}
