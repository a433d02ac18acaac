package dev.bough.render.screen;

import dev.bough.render.image.Color;
import dev.bough.render.image.Pixels;
import java.util.List;

/**
 * A screen that needs no graphics driver, for tests and for timing the CPU's share of a frame. All
 * is culled, ordered and written to an instance buffer as usual; only the draw calls are left out.
 */
public final class DryScreen extends Screen {
  /** A quad whose corners are its centre plus or minus each half axis, in world units. */
  public record DrawnQuad(
      float x, float y, float rightX, float rightY, float upX, float upY, Color tint) {}

  static final String NO_PICTURE = "A DryScreen draws no picture. Use Offscreen for one.";

  private final DryDevice device;

  private DryScreen(DryDevice device, int width, int height) {
    super(device, width, height);
    this.device = device;
  }

  /** Opens a screen of so many pixels. */
  public static DryScreen open(int width, int height) {
    checkSize(width, height);
    return new DryScreen(new DryDevice(), width, height);
  }

  /** Starts or stops reading quads back from the instance buffer, which takes time and garbage. */
  public void record(boolean recording) {
    device.recording = recording;
  }

  /** Returns the quads recorded in the current or last frame, back to front. */
  public List<DrawnQuad> recorded() {
    return List.copyOf(device.recorded);
  }

  /** Always throws, since there is no picture. */
  @Override
  public Pixels screenshot() {
    throw new UnsupportedOperationException(NO_PICTURE);
  }

  @Override
  void release() {
    device.close();
  }
}
