package dev.bough.benchmarks.text;

/** One engine's labels. Positions are in pixels from the centre of the screen. */
interface Board extends AutoCloseable {
  /** The height of an em in pixels, which is the size of libGDX's own font. */
  float SIZE = 15;

  void add(float x, float y);

  void setText(int label, CharSequence text);

  void draw();

  /** Returns how many quads the last frame put in the buffer, leaving out those of spaces. */
  int inkedQuads(int spaces);

  @Override
  default void close() {}
}
