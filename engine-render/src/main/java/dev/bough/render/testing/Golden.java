package dev.bough.render.testing;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.Screen;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A PNG that a frame must look like. It is an immutable value, and needs no test framework.
 *
 * @param file the picture
 * @param tolerance by how much, from 0 to 255, each channel of a pixel may be off
 * @param strayPixels how many pixels may be off by more, as along edges on another driver
 * @param failures the folder for the actual picture and the difference, when a check fails
 * @param accepting whether a frame that would fail becomes the new picture
 */
public record Golden(Path file, int tolerance, int strayPixels, Path failures, boolean accepting) {
  /** Checks the ranges. */
  public Golden {
    if (tolerance < 0 || tolerance > 255) {
      throw new IllegalArgumentException(
          "The tolerance of " + file + " must be from 0 to 255, not " + tolerance + ".");
    }
    if (strayPixels < 0) {
      throw new IllegalArgumentException(
          "The stray pixels of " + file + " must be 0 or more, not " + strayPixels + ".");
    }
  }

  /** Names a picture by its path from the working folder: see the other {@code of}. */
  public static Golden of(String path) {
    return of(Path.of(path));
  }

  /**
   * Names a picture, with a tolerance of 3 and no stray pixels. Failures go to the folder in the
   * system property {@code bough.goldenFailures}, by default {@code target/golden}. It is accepting
   * if the property {@code bough.acceptGolden} is true.
   */
  public static Golden of(Path file) {
    Path failures = Path.of(System.getProperty("bough.goldenFailures", "target/golden"));
    return new Golden(file, 3, 0, failures, Boolean.getBoolean("bough.acceptGolden"));
  }

  /** Returns this with another tolerance for each channel, from 0 to 255. */
  public Golden tolerance(int tolerance) {
    return new Golden(file, tolerance, strayPixels, failures, accepting);
  }

  /** Returns this allowing so many pixels to be beyond the tolerance. */
  public Golden strayPixels(int strayPixels) {
    return new Golden(file, tolerance, strayPixels, failures, accepting);
  }

  /** Returns this with another folder for what a failed check writes. */
  public Golden failures(Path failures) {
    return new Golden(file, tolerance, strayPixels, failures, accepting);
  }

  /** Returns this accepting new pictures or not, whatever the system property says. */
  public Golden accepting(boolean accepting) {
    return new Golden(file, tolerance, strayPixels, failures, accepting);
  }

  /** Checks the last frame of a screen. */
  public void check(Screen screen) {
    check(screen.screenshot());
  }

  /**
   * Checks a picture. A file that is near enough is never rewritten, even when accepting.
   *
   * @throws AssertionError if it differs, or the file is missing or damaged
   */
  public void check(Pixels actual) {
    deleteOldFailure();
    String fault = findFault(actual);
    if (fault == null) {
      return;
    }
    if (accepting) {
      actual.writePng(file);
      return;
    }
    actual.writePng(output("actual"));
    throw new AssertionError(
        "%s\nThe frame is in %s\nIf it is right, run again with -Dbough.acceptGolden=true."
            .formatted(fault, output("actual")));
  }

  private @Nullable String findFault(Pixels actual) {
    if (!Files.exists(file)) {
      return "There is no picture " + file + " yet.";
    }
    Pixels expected;
    try {
      expected = Pixels.read(AssetFile.of(file));
    } catch (AssetException e) {
      return String.valueOf(e.getMessage());
    }
    if (expected.width() != actual.width() || expected.height() != actual.height()) {
      return "%s has %sx%s pixels, and the frame has %sx%s."
          .formatted(file, expected.width(), expected.height(), actual.width(), actual.height());
    }
    Difference difference = Difference.between(expected, actual, tolerance);
    if (difference.pixels() <= strayPixels) {
      return null;
    }
    if (!accepting) {
      difference.picture().writePng(output("difference"));
    }
    int x = difference.first() % actual.width();
    int y = difference.first() / actual.width();
    return ("%s pixels differ from %s by more than %s, and by up to %s; %s may."
            + " The first, at (%s, %s), is %s and should be %s.\nThe difference is in %s")
        .formatted(
            difference.pixels(),
            file,
            tolerance,
            difference.largest(),
            strayPixels,
            x,
            y,
            actual.get(x, y),
            expected.get(x, y),
            output("difference"));
  }

  private void deleteOldFailure() {
    try {
      Files.deleteIfExists(output("actual"));
      Files.deleteIfExists(output("difference"));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot clear " + failures + " (" + e + ").", e);
    }
  }

  // The picture's folders are kept, so that two of one name do not overwrite each other's.
  private Path output(String kind) {
    Path whole = file.toAbsolutePath().normalize();
    Path here = Path.of("").toAbsolutePath();
    Path inside =
        whole.startsWith(here) ? here.relativize(whole) : whole.subpath(0, whole.getNameCount());
    String stem = inside.toString().replaceFirst("(?i)\\.png$", "");
    return failures.toAbsolutePath().resolve(stem + "." + kind + ".png");
  }
}
