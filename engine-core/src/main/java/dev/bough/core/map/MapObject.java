package dev.bough.core.map;

import dev.bough.core.state.Constant;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.util.Objects;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * An object as Tiled shows it, with what it takes from its template and its tile filled in.
 *
 * @param id a number that no other object of its map has
 * @param className its class in Tiled, or an empty string
 * @param x its position as saved, in the {@linkplain Grid#objectSpace coordinates of objects}
 * @param degrees how far it is turned clockwise about that position
 * @param tile the tile that it shows, or null
 * @param flips the flags of a {@link Gid} with which it shows that tile
 */
public record MapObject(
    int id,
    String name,
    String className,
    Properties properties,
    float x,
    float y,
    float degrees,
    Shape shape,
    boolean visible,
    float opacity,
    @Nullable Tile tile,
    int flips,
    @Nullable MapText text)
    implements Stateful, Constant {

  /**
   * Writes the turn and the place in pixels of this object's middle, and returns the matrix. A
   * polygon's or a polyline's is its position.
   */
  public Matrix3x2f pose(Grid grid, Matrix3x2f out) {
    Vector2f position = grid.objectSpace(out).transformPosition(new Vector2f(x, y));
    Alignment held = alignment(grid);
    Vector2f middle =
        slant(grid)
            .transformPosition(
                new Vector2f(
                    (0.5f - held.x()) * shape.width(), (0.5f - held.y()) * shape.height()));
    float cos = (float) StrictMath.cos(Math.toRadians(degrees));
    float sin = (float) StrictMath.sin(Math.toRadians(degrees));
    return out.set(cos, sin, -sin, cos, position.x, position.y).translate(middle.x, middle.y);
  }

  /**
   * Returns the shape's points in pixels, from this object's {@link #pose}, as pairs of x and y.
   */
  public float[] outline(Grid grid) {
    return Shape.transform(
        shape.outline(), slant(grid).translate(-shape.width() / 2, -shape.height() / 2));
  }

  /** Writes the matrix from its tile's pixels to pixels from its {@link #pose}, and returns it. */
  public Matrix3x2f placeTile(Grid grid, Matrix3x2f out) {
    return Objects.requireNonNull(tile, "This object shows no tile.")
        .place(flips, grid, shape.width(), shape.height(), out)
        .translateLocal(-shape.width() / 2, shape.height() / 2);
  }

  @Override
  public void writeState(StateWriter out) {
    out.putInt(id);
  }

  @Override
  public String toString() {
    return "object " + id + (name.isEmpty() ? "" : " \"" + name + "\"");
  }

  /** Shapes lie flat on a slanted grid, while tiles and text stand upright. */
  private Matrix3x2f slant(Grid grid) {
    Matrix3x2f slant = new Matrix3x2f();
    return tile != null || text != null ? slant : grid.objectSpace(slant).setTranslation(0, 0);
  }

  private Alignment alignment(Grid grid) {
    if (tile == null) {
      return new Alignment(0, 0);
    }
    Alignment usual = new Alignment(grid.orientation() == Grid.Orientation.ISOMETRIC ? 0.5f : 0, 1);
    return Objects.requireNonNullElse(tile.tileset().alignment(), usual);
  }
}
