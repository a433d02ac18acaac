package dev.bough.render.text;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.state.Constant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Names a font: TrueType or OpenType ({@code .ttf}, {@code .otf}, the first font of a {@code .ttc})
 * or BMFont ({@code .fnt}, {@code .xml}). It reads nothing: a screen loads each file once, when it
 * first lays text out with it.
 *
 * @param file the font's file, which also sets the height of a line
 * @param fallbacks the files to try in turn for a character that the font lacks
 */
public record Font(AssetFile file, List<AssetFile> fallbacks) implements Constant {
  /** The most fallbacks that a font may have. */
  public static final int MAX_FALLBACKS = 255;

  /** Roboto Regular, which covers Latin, Greek and Cyrillic. */
  public static final Font DEFAULT = roboto("Regular");

  /** Roboto Bold. */
  public static final Font BOLD = roboto("Bold");

  /** Names a font and its fallbacks. */
  public Font {
    Objects.requireNonNull(file, "file");
    fallbacks = List.copyOf(fallbacks);
    if (fallbacks.size() > MAX_FALLBACKS) {
      throw new IllegalArgumentException(
          "Cannot give %s %s fallbacks: the most is %s."
              .formatted(file, fallbacks.size(), MAX_FALLBACKS));
    }
  }

  /** Names a font with no fallback. */
  public Font(AssetFile file) {
    this(file, List.of());
  }

  /** Names a font on the class path or, failing that, under the working folder. */
  public static Font of(String path) {
    return new Font(AssetFile.of(path));
  }

  /** Returns this font with another, and that one's own fallbacks, as its last resort. */
  public Font withFallback(Font fallback) {
    List<AssetFile> longer = new ArrayList<>(fallbacks);
    longer.add(fallback.file);
    longer.addAll(fallback.fallbacks);
    return new Font(file, longer);
  }

  // Written out, because linking a record's own slows every launch.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Font that && file.equals(that.file) && fallbacks.equals(that.fallbacks);
  }

  @Override
  public int hashCode() {
    return 31 * file.hashCode() + fallbacks.hashCode();
  }

  private static Font roboto(String weight) {
    return of("com/formdev/flatlaf/fonts/roboto/Roboto-" + weight + ".ttf");
  }
}
