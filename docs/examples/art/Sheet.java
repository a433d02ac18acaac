import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** Lays animations out in rows, and describes them in the JSON that Aseprite exports. */
final class Sheet {
  private static final int WIDTH = 192;

  private final Picture page = new Picture(WIDTH, 176);
  private final StringJoiner frames = new StringJoiner(",\n");
  private final StringJoiner tags = new StringJoiner(",\n");
  private int count;
  private int x;
  private int y;
  private int rowHeight;

  Sheet loop(String name, int length, int milliseconds, IntFunction<Picture> frameAt) {
    return add(name, length, milliseconds, frameAt, "");
  }

  Sheet once(String name, int length, int milliseconds, IntFunction<Picture> frameAt) {
    return add(name, length, milliseconds, frameAt, ", \"repeat\": \"1\"");
  }

  void save(Path folder, String name) throws IOException {
    page.save(folder.resolve(name + ".png"));
    Files.writeString(
        folder.resolve(name + ".json"),
        """
        {
          "frames": {
        %s
          },
          "meta": {
            "image": "%s.png",
            "frameTags": [
        %s
            ]
          }
        }
        """
            .formatted(frames, name, tags));
  }

  private Sheet add(
      String name, int length, int milliseconds, IntFunction<Picture> frameAt, String extra) {
    tags.add(
        "      {\"name\": \"%s\", \"from\": %s, \"to\": %s, \"direction\": \"forward\"%s}"
            .formatted(name, count, count + length - 1, extra));
    for (int i = 0; i < length; i++, count++) {
      Picture frame = frameAt.apply(i);
      if (x + frame.width > WIDTH) {
        x = 0;
        y += rowHeight;
        rowHeight = 0;
      }
      page.paste(frame, x, y);
      frames.add(
          "    \"%s %s\": {\"frame\": {\"x\": %s, \"y\": %s, \"w\": %s, \"h\": %s}, \"duration\": %s}"
              .formatted(name, i, x, y, frame.width, frame.height, milliseconds));
      x += frame.width;
      rowHeight = Math.max(rowHeight, frame.height);
    }
    return this;
  }
}
