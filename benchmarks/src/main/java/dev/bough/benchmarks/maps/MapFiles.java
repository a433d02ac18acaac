package dev.bough.benchmarks.maps;

import dev.bough.benchmarks.harness.Layout;
import dev.bough.render.image.Pixels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;

/**
 * A square map of three layers and its tileset, written to a folder that lasts until it is closed.
 */
final class MapFiles implements AutoCloseable {
  static final int TILE = 16;
  static final List<String> LAYERS = List.of("ground", "plants", "roofs");

  private static final int SHEET_TILES = 16;
  private static final double[] FILLED = {1, 0.3, 0.1};

  final int side;
  final Path map;

  private final Path folder;
  private final Path sheet;

  /** The layout's size is the number of cells in a layer. */
  MapFiles(Layout layout) {
    side = Math.max(1, (int) Math.round(Math.sqrt(layout.size())));
    try {
      folder = Files.createTempDirectory("bough-map");
      map = folder.resolve("map.tmx");
      sheet = folder.resolve("tiles.png");
      Random random = layout.random();
      Files.writeString(map, tmx(random));
      Pixels pixels = new Pixels(SHEET_TILES * TILE, SHEET_TILES * TILE);
      Arrays.setAll(pixels.rgba(), i -> i << 12 | 0xFF);
      pixels.writePng(sheet);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    try {
      Files.delete(map);
      Files.delete(sheet);
      Files.delete(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String tmx(Random random) throws IOException {
    StringBuilder text =
        new StringBuilder(
            """
        <?xml version="1.0" encoding="UTF-8"?>
        <map version="1.10" orientation="orthogonal" renderorder="right-down" width="%1$s" height="%1$s" tilewidth="16" tileheight="16">
         <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="256" columns="16">
          <image source="tiles.png" width="256" height="256"/>
         </tileset>
        """
                .formatted(side));
    for (int i = 0; i < LAYERS.size(); i++) {
      text.append(
          """
           <layer id="%s" name="%s" width="%3$s" height="%3$s">
            <data encoding="base64" compression="zlib">%4$s</data>
           </layer>
          """
              .formatted(i + 1, LAYERS.get(i), side, cells(FILLED[i], random)));
    }
    return text.append("</map>\n").toString();
  }

  private String cells(double filled, Random random) throws IOException {
    ByteBuffer cells = ByteBuffer.allocate(4 * side * side).order(ByteOrder.LITTLE_ENDIAN);
    while (cells.hasRemaining()) {
      cells.putInt(
          random.nextDouble() < filled ? 1 + random.nextInt(SHEET_TILES * SHEET_TILES) : 0);
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream zlib = new DeflaterOutputStream(packed)) {
      zlib.write(cells.array());
    }
    return Base64.getEncoder().encodeToString(packed.toByteArray());
  }
}
