package dev.bough.render.ui;

/** Draws one {@link Part} of the widgets. */
@FunctionalInterface
public interface Skin {
  /** Draws over a rectangle, given in units by its top left and its size. */
  void draw(Brush brush, Look look, float x, float y, float width, float height);

  /** Returns a skin that is another for one look, and this for the rest. */
  default Skin when(Look special, Skin other) {
    return (brush, look, x, y, width, height) ->
        (look == special ? other : this).draw(brush, look, x, y, width, height);
  }
}
