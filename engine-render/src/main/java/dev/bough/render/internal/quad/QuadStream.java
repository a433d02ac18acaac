package dev.bough.render.internal.quad;

import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Carries quads to a device in the order given, in as few draw calls as their materials allow.
 *
 * <p>Mapped memory is only quick to write in long sequential copies, so single quads and short runs
 * gather in a small array first, and long runs go straight through.
 */
public final class QuadStream {
  private static final int STAGED_INTS = 256 * Quad.INTS;
  private static final int LONG_RUN_INTS = 8 * Quad.INTS;

  private final Device device;
  private final Materials materials = new Materials();
  private final Atlas atlas;
  private final int[] staging = new int[STAGED_INTS];
  private int staged;
  private @Nullable IntBuffer mapped;
  private int batched;
  private int material;
  private int styles;
  private int quadCount;
  private int drawCalls;

  /** Makes a stream, and the atlas whose images its quads show. */
  public QuadStream(Device device) {
    this.device = device;
    atlas = new Atlas(device, materials);
  }

  /** Returns the atlas. */
  public Atlas atlas() {
    return atlas;
  }

  /** Starts a frame of the given size in pixels. */
  public void begin(int width, int height, Color background) {
    flush();
    quadCount = 0;
    drawCalls = 0;
    device.clear(width, height, background);
  }

  /** Sets the view of the quads that follow. */
  public void setView(View view) {
    flush();
    device.setView(view);
  }

  /** Adds the quad that starts at an index of an array. */
  public void add(int[] quads, int at) {
    add(quads, at, 1, quads[at + Quad.STYLE]);
  }

  /** Adds a run of quads that all have the material and the shape flag of one style. */
  public void add(int[] quads, int at, int count, int style) {
    if (style >>> Quad.MATERIAL_SHIFT != material) {
      flush();
      material = style >>> Quad.MATERIAL_SHIFT;
    }
    styles |= style;
    int length = count * Quad.INTS;
    if (length >= LONG_RUN_INTS) {
      sendStaged();
      send(quads, at, length);
      return;
    }
    if (staged + length > STAGED_INTS) {
      sendStaged();
    }
    System.arraycopy(quads, at, staging, staged, length);
    staged += length;
  }

  /** Draws all that has been added. */
  public void flush() {
    sendStaged();
    draw();
    styles = 0;
  }

  /** Frees the place of an image's source, once the quads that may show it are drawn. */
  public void unload(Image image) {
    flush();
    atlas.remove(image);
  }

  /** Returns how many quads have been drawn since the frame began. */
  public int quadCount() {
    return quadCount;
  }

  /** Returns how many draw calls have been made since the frame began. */
  public int drawCalls() {
    return drawCalls;
  }

  private void sendStaged() {
    int length = staged;
    staged = 0;
    send(staging, 0, length);
  }

  private void send(int[] quads, int at, int length) {
    for (int sent = 0; sent < length; ) {
      if (mapped == null) {
        mapped = device.map();
      }
      int piece = Math.min(length - sent, mapped.remaining());
      mapped.put(quads, at + sent, piece);
      sent += piece;
      batched += piece;
      if (!mapped.hasRemaining()) {
        draw();
      }
    }
  }

  private void draw() {
    if (mapped != null) {
      int quads = batched / Quad.INTS;
      mapped = null;
      batched = 0;
      quadCount += quads;
      drawCalls++;
      device.draw(materials.get(material), quads, (styles & (Quad.SHAPE | Quad.STENCIL)) != 0);
    }
  }
}
