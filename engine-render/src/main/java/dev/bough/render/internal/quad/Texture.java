package dev.bough.render.internal.quad;

import dev.bough.render.image.Pixels;

/** A stack of equal pages of texels on a device. Drawing from any of them is one batch. */
public interface Texture extends AutoCloseable {
  /** Raises the number of pages, keeping what is on them. */
  void grow(int pages);

  /** Copies a picture to a place on a page, premultiplying it. */
  void write(int page, int x, int y, Pixels pixels);

  /** Makes the first page transparent. */
  void clear();

  /** Returns the first page, with straight alpha. */
  Pixels read();

  @Override
  void close();
}
