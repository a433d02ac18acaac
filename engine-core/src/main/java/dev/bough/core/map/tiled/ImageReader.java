package dev.bough.core.map.tiled;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.MapImage;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the real size of pictures from their first bytes. The size that a tileset states is often
 * out of date, and ImageIO would start AWT, which cannot share a macOS process with a game's
 * window.
 */
final class ImageReader {
  private record Size(int width, int height) {}

  private static final int PNG = 0x8950;
  private static final int JPEG = 0xFFD8;

  private final Reading reading;
  private final Map<AssetFile, Size> sizes = new HashMap<>();

  ImageReader(Reading reading) {
    this.reading = reading;
  }

  /** Returns the picture of a tileset, a tile or a layer, or null if it has none. */
  @Nullable MapImage of(Element owner) {
    Element image = owner.child("image");
    if (image == null) {
      return null;
    }
    int key = image.string("trans", "").isEmpty() ? -1 : image.color("trans", 0) >>> 8;
    Element data = image.child("data");
    String source = image.string("source", "");
    if (source.isEmpty() && data == null) {
      return null;
    }
    String name =
        source.isEmpty() || source.startsWith("data:")
            ? "the embedded image"
            : "image \"" + Element.brief(source, 200) + "\"";
    try {
      if (source.startsWith("data:")) {
        Payload payload = image.payload();
        int comma = source.indexOf(',') + 1;
        payload.append(source.toCharArray(), comma, source.length() - comma);
        return embedded(image, payload, key);
      }
      return data != null && source.isEmpty()
          ? embedded(image, data.payload(), key)
          : external(image, key);
    } catch (EOFException e) {
      throw image.error(name + " is cut short. Save it again.");
    } catch (IOException e) {
      throw image.error(name + " cannot be used: " + e.getMessage() + ".");
    }
  }

  private MapImage external(Element image, int key) throws IOException {
    AssetFile file = image.file("source");
    Size size = sizes.get(file);
    if (size == null) {
      try (InputStream stream = reading.open(file, "image", image.place)) {
        size = measure(stream);
      }
      sizes.put(file, size);
    }
    return new MapImage(file, size.width, size.height, key, null);
  }

  private MapImage embedded(Element image, Payload payload, int key) throws IOException {
    byte[] bytes = payload.bytes().readAllBytes();
    reading.spend(bytes.length, image.place);
    Size size = measure(new ByteArrayInputStream(bytes));
    return new MapImage(
        image.place.file(),
        size.width,
        size.height,
        key,
        ByteBuffer.wrap(bytes).asReadOnlyBuffer());
  }

  private static Size measure(InputStream stream) throws IOException {
    DataInputStream in = new DataInputStream(stream);
    Size size =
        switch (in.readUnsignedShort()) {
          case PNG -> {
            in.skipNBytes(14);
            yield new Size(in.readInt(), in.readInt());
          }
          case JPEG -> measureJpeg(in);
          default -> throw new IOException("it is neither PNG nor JPEG. Convert it to PNG");
        };
    if (size.width < 1
        || size.height < 1
        || Math.max(size.width, size.height) > Tiled.MAX_IMAGE_SIDE
        || (long) size.width * size.height > Tiled.MAX_IMAGE_AREA) {
      throw new IOException(
          "it is "
              + size.width
              + "x"
              + size.height
              + " pixels, and the limit is "
              + Tiled.MAX_IMAGE_SIDE
              + " a side and "
              + Tiled.MAX_IMAGE_AREA
              + " in all");
    }
    return size;
  }

  private static Size measureJpeg(DataInputStream in) throws IOException {
    while (true) {
      int marker = in.readUnsignedByte();
      while (marker == 0xFF) {
        marker = in.readUnsignedByte();
      }
      int length = in.readUnsignedShort();
      // C0 to CF start a frame, except for three that hold tables.
      if (marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
        in.skipNBytes(1);
        int height = in.readUnsignedShort();
        return new Size(in.readUnsignedShort(), height);
      }
      in.skipNBytes(length - 2);
    }
  }
}
