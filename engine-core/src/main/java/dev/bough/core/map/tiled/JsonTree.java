package dev.bough.core.map.tiled;

import com.fasterxml.jackson.core.Base64Variant;
import com.fasterxml.jackson.core.Base64Variants;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.bough.core.asset.AssetException;
import dev.bough.core.map.Place;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses Tiled's JSON, old and new, to the elements that the same map has in TMX. */
final class JsonTree {
  private static final Base64Variant BASE64 = Base64Variants.MIME_NO_LINEFEEDS.withPaddingAllowed();
  private static final Map<String, String> LISTS =
      Map.of(
          "layers",
          "layer",
          "tilesets",
          "tileset",
          "tiles",
          "tile",
          "objects",
          "object",
          "chunks",
          "chunk",
          "animation",
          "frame",
          "propertyTypes",
          "propertytype");
  private static final Set<String> PARTS =
      Set.of("text", "grid", "tileoffset", "objectgroup", "object", "tileset");

  private final Reading reading;
  private final Source source;
  private final JsonParser json;

  JsonTree(Reading reading, Source source) throws IOException {
    this.reading = reading;
    this.source = source;
    json = new JsonFactory().createParser(source);
  }

  Element parse(String kind) throws IOException {
    try (json) {
      next();
      Element root = new Element(kind, place(), reading, 0);
      readObject(root);
      if (json.nextToken() != null) {
        throw place()
            .error("there is more after the end of the JSON. Save the file again from Tiled.");
      }
      root.name = root.string("type", kind);
      return root;
    } catch (JsonProcessingException e) {
      throw damaged(e.getOriginalMessage());
    } catch (CharConversionException | IllegalArgumentException e) {
      throw damaged(e.getMessage()); // The second is how Jackson reports bad Base64.
    }
  }

  private void readObject(Element element) throws IOException {
    expect(JsonToken.START_OBJECT);
    while (next() != JsonToken.END_OBJECT) {
      String key = json.currentName();
      JsonToken token = next();
      if (token == JsonToken.VALUE_NULL) {
        continue;
      }
      if (key.equals("data")) {
        readCells(element.payload());
      } else if (token.isScalarValue()) {
        element.set(key, json.getText());
      } else if (key.equals("properties") || key.equals("members")) {
        readProperties(element.add("properties", place()));
      } else if (key.equals("polygon") || key.equals("polyline")) {
        element.add(key, place()).set("points", readPoints());
      } else if (token == JsonToken.START_ARRAY && LISTS.containsKey(key)) {
        while (next() != JsonToken.END_ARRAY) {
          readObject(element.add(LISTS.get(key), place()));
        }
      } else if (token == JsonToken.START_OBJECT && PARTS.contains(key)) {
        readObject(element.add(key, place()));
      } else if (token == JsonToken.START_OBJECT) {
        readOldPart(key, element);
      } else {
        skip();
      }
    }
    reshape(element);
  }

  /** Before Tiled 1.2, tiles and their properties were objects by id, with the types apart. */
  private void readOldPart(String key, Element element) throws IOException {
    switch (key) {
      case "propertytypes" -> readProperties(element.add("types", place()));
      case "tiles", "tileproperties", "tilepropertytypes" -> {
        while (next() != JsonToken.END_OBJECT) {
          Element tile = element.add("tile", place()).set("id", json.currentName());
          next();
          if (key.equals("tiles")) {
            readObject(tile);
          } else {
            readProperties(
                tile.add(key.equals("tileproperties") ? "properties" : "types", place()));
          }
        }
      }
      default -> skip();
    }
  }

  /** Moves what JSON keeps as plain fields into the child elements that TMX has for it. */
  private static void reshape(Element element) {
    if (element.name.equals("layer")) {
      String type = element.string("type", "tilelayer");
      element.name = type.equals("tilelayer") ? "layer" : type;
      List<Element> chunks = element.children("chunk");
      if (element.payload != null || !chunks.isEmpty()) {
        Element data =
            element
                .add("data", element.place)
                .set("compression", element.string("compression", ""));
        data.payload = element.payload;
        data.children.addAll(chunks);
      }
    }
    if (element.has("image")) {
      element
          .add("image", element.place)
          .set("source", element.string("image", ""))
          .set("trans", element.string("transparentcolor", ""));
    }
    if (element.name.equals("object")) {
      for (String shape : List.of("ellipse", "capsule", "point")) {
        if (element.flag(shape, false)) {
          element.add(shape, element.place);
        }
      }
    }
    if (element.name.equals("tile") && element.child("frame") != null) {
      element.add("animation", element.place).children.addAll(element.children("frame"));
    }
  }

  private void readCells(Payload payload) throws IOException {
    if (json.currentToken() == JsonToken.VALUE_STRING) {
      payload.binary = true;
      json.readBinaryValue(
          BASE64,
          new OutputStream() {
            @Override
            public void write(int value) {
              payload.write(value);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
              source.progress();
              payload.write(bytes, from, length);
            }
          });
      return;
    }
    expect(JsonToken.START_ARRAY);
    while (next() != JsonToken.END_ARRAY) {
      expect(JsonToken.VALUE_NUMBER_INT);
      payload.appendValue(json.getTextCharacters(), json.getTextOffset(), json.getTextLength());
    }
  }

  private String readPoints() throws IOException {
    expect(JsonToken.START_ARRAY);
    Place place = place();
    StringBuilder points = new StringBuilder();
    while (next() != JsonToken.END_ARRAY) {
      expect(JsonToken.START_OBJECT);
      String x = "0";
      String y = "0";
      while (next() != JsonToken.END_OBJECT) {
        String key = json.currentName();
        next();
        x = key.equals("x") ? json.getText() : x;
        y = key.equals("y") ? json.getText() : y;
        skip();
      }
      reading.spend(8L * (x.length() + y.length() + 2), place);
      points.append(x).append(',').append(y).append(' ');
    }
    return points.toString();
  }

  /** Reads a list of properties with their types, or an object of bare values. */
  private void readProperties(Element properties) throws IOException {
    if (json.currentToken() == JsonToken.START_ARRAY) {
      while (next() != JsonToken.END_ARRAY) {
        readTyped(properties.add("property", place()));
      }
      return;
    }
    expect(JsonToken.START_OBJECT);
    while (next() != JsonToken.END_OBJECT) {
      Element property = properties.add("property", place()).set("name", json.currentName());
      next();
      readValue(property);
    }
  }

  private void readTyped(Element property) throws IOException {
    if (json.currentToken() != JsonToken.START_OBJECT) {
      readValue(property);
      return;
    }
    while (next() != JsonToken.END_OBJECT) {
      String key = json.currentName();
      if (next().isScalarValue() && !key.equals("value")) {
        property.set(key.toLowerCase(Locale.ROOT), json.getText());
      } else if (key.equals("value")) {
        readValue(property);
      } else {
        skip();
      }
    }
  }

  private void readValue(Element property) throws IOException {
    JsonToken token = json.currentToken();
    if (token == JsonToken.START_OBJECT) {
      readProperties(property.set("guess", "class").add("properties", place()));
    } else if (token == JsonToken.START_ARRAY) {
      property.set("guess", "list");
      while (next() != JsonToken.END_ARRAY) {
        readTyped(property.add("item", place()));
      }
    } else if (token != JsonToken.VALUE_NULL) {
      boolean whole =
          token == JsonToken.VALUE_NUMBER_INT && json.getNumberType() == JsonParser.NumberType.INT;
      property.set(
          "guess",
          token.isBoolean() ? "bool" : whole ? "int" : token.isNumeric() ? "float" : "string");
      property.set("value", json.getText());
    }
  }

  private void skip() throws IOException {
    for (int depth = json.currentToken().isStructStart() ? 1 : 0; depth > 0; ) {
      JsonToken token = next();
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    }
  }

  private JsonToken next() throws IOException {
    source.progress();
    JsonToken token = json.nextToken();
    if (token == null) {
      throw damaged("It ends too soon");
    }
    return token;
  }

  private void expect(JsonToken token) throws IOException {
    if (json.currentToken() != token) {
      String wanted =
          token == JsonToken.START_OBJECT
              ? "an object"
              : token == JsonToken.START_ARRAY ? "a list" : "a whole number";
      throw place()
          .error(
              "found "
                  + (json.currentToken() == JsonToken.VALUE_STRING
                      ? "text"
                      : Element.brief(json.getText(), 40))
                  + " where Tiled writes "
                  + wanted
                  + ".");
    }
  }

  private Place place() {
    return source.reached(json.currentTokenLocation().getLineNr());
  }

  private AssetException damaged(@Nullable String reason) {
    String brief =
        String.valueOf(reason)
            .replaceFirst("(?s)(: enable `| \\((start marker|for \\w+ starting) at ).*", "");
    return source
        .reached(json.currentLocation().getLineNr())
        .error("the JSON is damaged or cut short. " + Element.brief(brief, 200) + ".");
  }
}
