package dev.bough.core.map;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bough.core.asset.AssetFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A folder for the files of a test, with a picture of four tiles of 16 pixels. */
public record MapFolder(Path path) {
  public static final String TILESET =
      """
      <tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><image source="set.png"/></tileset>""";

  public static MapFolder in(Path path) {
    MapFolder folder = new MapFolder(path);
    folder.picture("set.png", 32, 32);
    return folder;
  }

  /** Returns a map of 3 by 2 cells, whose contents start on line 2. */
  public static String tmx(String contents) {
    return "<map orientation=\"orthogonal\" width=\"3\" height=\"2\" tilewidth=\"16\" tileheight=\"16\">\n"
        + contents
        + "\n</map>";
  }

  public static String layer(String csv) {
    return "<layer id=\"1\" name=\"ground\"><data encoding=\"csv\">" + csv + "</data></layer>";
  }

  public AssetFile write(String name, String text) {
    return write(name, text.getBytes(UTF_8));
  }

  public AssetFile write(String name, byte[] bytes) {
    try {
      Files.createDirectories(path.resolve(name).getParent());
      Files.write(path.resolve(name), bytes);
      return AssetFile.inFolder(path, name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public byte[] picture(String name, int width, int height) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(
          new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB),
          name.endsWith(".jpg") ? "jpg" : "png",
          bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    write(name, bytes.toByteArray());
    return bytes.toByteArray();
  }
}
