package dev.bough.render.internal.font;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import java.io.StringReader;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads the text, XML and binary forms of AngelCode's BMFont format. */
final class BmFontReader {
  private static final Pattern TAG = Pattern.compile("\\s*+(\\w++)");
  private static final Pattern FIELD = Pattern.compile("\\b(\\w++)=(?:\"([^\"]*+)\"|(\\S*+))");
  private static final int LARGEST_NUMBER = Character.MAX_CODE_POINT;

  private final BmFont font;
  private final Map<String, String> fields = new HashMap<>();
  private int line;

  private BmFontReader(AssetFile file) {
    font = new BmFont(file);
  }

  static BmFont read(AssetFile file) {
    BmFontReader reader = new BmFontReader(file);
    byte[] bytes = file.readBytes();
    String text = new String(bytes, UTF_8).replace("\uFEFF", "");
    if (text.startsWith("BMF\3")) {
      reader.readBinary(ByteBuffer.wrap(bytes).position(4));
    } else if (text.stripLeading().startsWith("<")) {
      reader.readXml(text.strip());
    } else {
      reader.readText(text);
    }
    if (reader.font.lineHeight <= 0 || reader.font.chars.isEmpty()) {
      throw new AssetException(
          file,
          "not a whole BMFont: it gives no lineHeight or no char. Export it again as UTF-8 text,"
              + " XML or binary version 3.");
    }
    return reader.font;
  }

  private void readText(String text) {
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String content = lines.next();
      line++;
      Matcher tag = TAG.matcher(content);
      if (tag.lookingAt()) {
        for (Matcher field = FIELD.matcher(content); field.find(); ) {
          put(field.group(1), field.group(field.group(2) != null ? 2 : 3));
        }
        take(tag.group(1));
      }
    }
  }

  private void readXml(String text) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
      while (xml.hasNext()) {
        if (xml.next() == XMLStreamReader.START_ELEMENT) {
          line = xml.getLocation().getLineNumber();
          for (int i = 0; i < xml.getAttributeCount(); i++) {
            put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
          }
          take(xml.getLocalName());
        }
      }
    } catch (XMLStreamException e) {
      String problem = String.valueOf(e.getMessage()).replaceAll("\\s+", " ");
      throw new AssetException(font.file, "not well-formed XML. " + problem, e);
    }
  }

  private void put(String name, String value) {
    fields.put(name.toLowerCase(Locale.ROOT), value);
  }

  private void take(String tag) {
    switch (tag.toLowerCase(Locale.ROOT)) {
      case "info" -> {
        font.size = number("size", 0);
        font.smooth = number("smooth", 1) != 0;
      }
      case "common" -> {
        font.lineHeight = number("lineHeight");
        font.base = number("base");
        font.packed = number("packed", 0) != 0;
      }
      case "page" -> font.pages.put(number("id"), field("file"));
      case "char" ->
          font.chars.put(
              number("id"),
              new BmFont.Char(
                  number("x"),
                  number("y"),
                  number("width"),
                  number("height"),
                  number("xoffset"),
                  number("yoffset"),
                  number("xadvance"),
                  number("page", 0),
                  number("chnl", 0)));
      case "kerning" ->
          font.kernings.add(
              new BmFont.Kerning(number("first"), number("second"), number("amount")));
      default -> {}
    }
    fields.clear();
  }

  private int number(String name, int otherwise) {
    return fields.getOrDefault(name, "").isEmpty() ? otherwise : number(name);
  }

  // The format has whole numbers, but some exporters write 12.0 or 3.5.
  private int number(String name) {
    String value = field(name);
    double number;
    try {
      number = Double.parseDouble(value);
    } catch (NumberFormatException e) {
      number = Double.NaN;
    }
    if (Double.isNaN(number) || Math.abs(number) > LARGEST_NUMBER) {
      throw atLine(
          "%s is \"%.40s\", but must be a number within ±%s"
              .formatted(name, value, LARGEST_NUMBER));
    }
    return (int) Math.round(number);
  }

  private String field(String name) {
    String value = fields.getOrDefault(name.toLowerCase(Locale.ROOT), "");
    if (value.isBlank()) {
      throw atLine(name + " is missing");
    }
    return value;
  }

  private AssetException atLine(String problem) {
    return new AssetException(font.file, line, problem + ". Export the font again.");
  }

  private void readBinary(ByteBuffer file) {
    file.order(ByteOrder.LITTLE_ENDIAN);
    try {
      while (file.hasRemaining()) {
        int type = file.get();
        int length = file.getInt();
        readBlock(type, file.slice(file.position(), length).order(ByteOrder.LITTLE_ENDIAN));
        file.position(file.position() + length);
      }
    } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
      throw new AssetException(
          font.file, "not a whole BMFont: it is cut short. Export it again.", e);
    }
  }

  // The specification numbers the bits of a flag byte from the highest.
  private void readBlock(int type, ByteBuffer block) {
    switch (type) {
      case 1 -> {
        font.size = block.getShort(0);
        font.smooth = (block.get(2) & 0x80) != 0;
      }
      case 2 -> {
        font.lineHeight = block.getChar(0);
        font.base = block.getChar(2);
        font.packed = (block.get(10) & 1) != 0;
      }
      case 3 -> {
        for (String name : UTF_8.decode(block).toString().split("\0", -1)) {
          if (!name.isEmpty()) {
            font.pages.put(font.pages.size(), name);
          }
        }
      }
      case 4 -> {
        while (block.hasRemaining()) {
          font.chars.put(
              block.getInt(),
              new BmFont.Char(
                  block.getChar(),
                  block.getChar(),
                  block.getChar(),
                  block.getChar(),
                  block.getShort(),
                  block.getShort(),
                  block.getShort(),
                  block.get() & 0xFF,
                  block.get() & 0xFF));
        }
      }
      case 5 -> {
        while (block.hasRemaining()) {
          font.kernings.add(new BmFont.Kerning(block.getInt(), block.getInt(), block.getShort()));
        }
      }
      default -> {}
    }
  }
}
