package dev.bough.examples;

import static java.util.stream.Collectors.joining;

import dev.bough.core.animation.Clip;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.sheet.Frame;
import dev.bough.core.sheet.Slice;
import dev.bough.render.sheet.SpriteSheet;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Lists the pages, frames, animations and slices of a sprite sheet: {@code sheet FILE}. */
public final class Sheet {
  private Sheet() {}

  public static void main(String[] args) {
    if (args.length != 1) {
      throw new IllegalArgumentException(
          "give one libGDX atlas, TexturePacker JSON or Aseprite JSON file: sheet FILE");
    }
    var sheet = SpriteSheet.read(AssetFile.of(Path.of(args[0]))).verify().data();
    List<Frame> frames = sheet.frames();
    for (int i = 0; i < sheet.pages().size(); i++) {
      System.out.println("page " + i + " " + sheet.pages().get(i).file());
    }
    for (int i = 0; i < frames.size(); i++) {
      System.out.println("frame " + i + " " + describe(frames.get(i)));
    }
    sheet.clips().forEach(clip -> System.out.println("animation " + describe(clip)));
    sheet.slices().forEach(slice -> System.out.println("slice " + describe(slice)));
    System.out.println("frames=" + frames.size() + " animations=" + sheet.clips().size());
  }

  private static String describe(Frame frame) {
    String text = "\"%s\": %s on page %s".formatted(frame.name(), frame.stored(), frame.page());
    if (frame.turn() != Frame.Turn.NONE) {
      text += ", turned " + words(frame.turn());
    }
    if (frame.isTrimmed()) {
      text +=
          ", trimmed from %sx%s at (%s, %s)"
              .formatted(frame.width(), frame.height(), frame.left(), frame.top());
    }
    return text + (frame.borders() == null ? "" : ", nine-patch") + ", " + time(frame.seconds());
  }

  private static String describe(Clip clip) {
    return "\"%s\": frames %s, %s, %s, %s"
        .formatted(
            clip.name(),
            IntStream.range(0, clip.length())
                .mapToObj(i -> "" + clip.frame(i))
                .collect(joining(" ")),
            time(clip.duration()),
            words(clip.direction()),
            clip.passes() == 0
                ? "looping"
                : clip.passes() == 1 ? "once" : clip.passes() + " times");
  }

  private static String describe(Slice slice) {
    return slice.keys().stream()
        .map(key -> key.bounds() + " from frame " + key.frame())
        .collect(joining("; ", "\"" + slice.name() + "\": ", ""));
  }

  private static String time(float seconds) {
    return Math.round(seconds * 1000) + " ms";
  }

  private static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
