package dev.bough.render.internal.quad;

import dev.bough.render.effect.Blend;
import dev.bough.render.effect.Shader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws over all of a rectangle of what has been drawn: shaders that change it, and fades. */
public final class Passes {
  private static final float[] IDENTITY = {1, 0, 0, 1, 0, 0};

  private final Device device;
  private final QuadStream stream;
  private final View view = new View();
  private final int[] quad = new int[Quad.INTS];
  private @Nullable Texture copy;
  private int copyWidth;
  private int copyHeight;

  Passes(Device device, QuadStream stream) {
    this.device = device;
    this.stream = stream;
  }

  /** Puts a rectangle, in pixels from the top left, through each of some shaders in turn. */
  public void shade(List<Shader> shaders, int x, int y, int width, int height) {
    for (int i = 0; i < shaders.size(); i++) {
      aim(x, y, width, height);
      Texture source = roomFor(width, height);
      device.copyView(source);
      quad[Quad.TINT] = -1;
      quad[Quad.FILL] = 0;
      quad[Quad.FILL + 1] = width | height << 16;
      quad[Quad.STYLE] = stream.materials.indexOf(source) << Quad.MATERIAL_SHIFT;
      stream.setLook(Blend.REPLACE, shaders.get(i));
      try {
        stream.add(quad, 0);
      } finally {
        stream.setLook(Blend.NORMAL, null);
      }
    }
  }

  /** Blends a colour over a frame of some size. */
  public void cover(int rgba, int width, int height) {
    aim(0, 0, width, height);
    Quad.shape(quad, 0, width, height, 0, 0);
    quad[Quad.TINT] = rgba;
    stream.add(quad, 0);
    stream.flush();
  }

  private void aim(int x, int y, int width, int height) {
    view.clip(x, y, width, height);
    view.look(IDENTITY, 1);
    stream.setView(view);
    Quad.pose(quad, 0, IDENTITY, 0, 0, width / 2f, height / 2f);
  }

  private Texture roomFor(int width, int height) {
    if (copy == null || width > copyWidth || height > copyHeight) {
      if (copy != null) {
        stream.materials.forget(copy);
        copy.close();
        copy = null;
      }
      copyWidth = Math.max(width, copyWidth);
      copyHeight = Math.max(height, copyHeight);
      copy = device.newTexture(copyWidth, copyHeight);
    }
    return copy;
  }
}
