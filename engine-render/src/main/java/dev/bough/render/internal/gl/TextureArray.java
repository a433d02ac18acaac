package dev.bough.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.bough.render.image.Color;
import dev.bough.render.image.Pixels;
import dev.bough.render.internal.quad.Texture;
import org.jspecify.annotations.Nullable;

/** An OpenGL array texture of premultiplied RGBA. */
final class TextureArray implements Texture {
  private static final int BAND_PIXELS = 1 << 16;

  private final Runnable bindContext;
  private final int width;
  private final int height;
  private int pages = 1;
  private int id;
  private @Nullable Framebuffer framebuffer;

  TextureArray(Runnable bindContext, int width, int height) {
    this.bindContext = bindContext;
    this.width = width;
    this.height = height;
    id = allocate(pages);
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  void bind() {
    glBindTexture(GL_TEXTURE_2D_ARRAY, id);
  }

  /** Makes a page the colour buffer of the framebuffer that is bound to a target. */
  void attach(int target, int page) {
    glFramebufferTextureLayer(target, GL_COLOR_ATTACHMENT0, id, 0, page);
  }

  /** Returns what draws on the first page. A texture that is drawn on must not grow. */
  Framebuffer framebuffer() {
    bindContext.run();
    if (framebuffer == null) {
      framebuffer = new Framebuffer(this);
    }
    return framebuffer;
  }

  @Override
  public void clear() {
    framebuffer().clear(Color.CLEAR);
  }

  @Override
  public Pixels read() {
    return framebuffer().read();
  }

  @Override
  public void grow(int count) {
    int grown = allocate(count);
    int reader = glGenFramebuffers();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, reader);
    for (int page = 0; page < pages; page++) {
      attach(GL_READ_FRAMEBUFFER, page);
      glCopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, page, 0, 0, width, height);
    }
    glDeleteFramebuffers(reader);
    glDeleteTextures(id);
    id = grown;
    pages = count;
  }

  // A band at a time, so that a large picture is not held twice.
  @Override
  public void write(int page, int x, int y, Pixels pixels) {
    bindContext.run();
    bind();
    int[] straight = pixels.rgba();
    int wide = pixels.width();
    int bandRows = Math.min(pixels.height(), BAND_PIXELS / wide);
    int[] band = new int[bandRows * wide];
    for (int row = 0; row < pixels.height(); row += bandRows) {
      int rows = Math.min(bandRows, pixels.height() - row);
      for (int i = 0; i < rows * wide; i++) {
        band[i] = Alpha.premultiply(straight[row * wide + i]);
      }
      glTexSubImage3D(
          GL_TEXTURE_2D_ARRAY,
          0,
          x,
          y + row,
          page,
          wide,
          rows,
          1,
          GL_RGBA,
          GL_UNSIGNED_INT_8_8_8_8,
          band);
    }
  }

  @Override
  public void close() {
    bindContext.run();
    if (framebuffer != null) {
      framebuffer.close();
    }
    glDeleteTextures(id);
  }

  private int allocate(int count) {
    bindContext.run();
    int texture = glGenTextures();
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage3D(
        GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, width, height, count, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    if (glGetError() == GL_OUT_OF_MEMORY) {
      glDeleteTextures(texture);
      throw new IllegalStateException(
          "No video memory is left for %s page(s) of %sx%s pixels. Unload images that are not in use."
              .formatted(count, width, height));
    }
    return texture;
  }
}
