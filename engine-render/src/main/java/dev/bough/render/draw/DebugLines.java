package dev.bough.render.draw;

import dev.bough.core.debug.Lines;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shows a debug drawing, in world coordinates wherever its node is, with lines that keep their
 * width at any zoom. Hide the node to turn it off.
 *
 * <pre>{@code
 * scene.spawn("debug").add(DebugLines.of(physics::debugDraw).layer(100));
 * }</pre>
 */
public final class DebugLines extends Drawable<DebugLines> {
  private static final float WIDTH_IN_PIXELS = 1.5f;

  private final Consumer<Lines> drawing;
  private final transient Lines pen = this::line;
  private transient @Nullable Canvas canvas;
  private transient float width;

  @SuppressWarnings("UnusedMethod") // Loading calls it.
  private DebugLines() {
    this(lines -> {});
  }

  private DebugLines(Consumer<Lines> drawing) {
    this.drawing = Objects.requireNonNull(drawing, "drawing");
  }

  /** Returns a component that asks for the drawing anew each frame. */
  public static DebugLines of(Consumer<Lines> drawing) {
    return new DebugLines(drawing);
  }

  @Override
  public void draw(Canvas canvas) {
    canvas.useWorldSpace();
    width = WIDTH_IN_PIXELS / canvas.pixelsPerUnit();
    this.canvas = canvas;
    try {
      drawing.accept(pen);
    } finally {
      this.canvas = null;
    }
  }

  private void line(float x1, float y1, float x2, float y2, int rgb) {
    if (canvas == null) {
      throw new IllegalStateException("These Lines were kept. Draw on them only while asked to.");
    }
    if (canvas.sees(
        (x1 + x2) / 2, (y1 + y2) / 2, Math.abs(x2 - x1) + width, Math.abs(y2 - y1) + width)) {
      canvas.line(x1, y1, x2, y2, width, (rgb << 8) | (rgba() & 0xFF));
    }
  }
}
