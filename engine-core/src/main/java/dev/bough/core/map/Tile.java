package dev.bough.core.map;

import dev.bough.core.state.Constant;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.util.List;
import org.joml.Matrix3x2f;

/**
 * One tile of a set.
 *
 * @param id its number within its set
 * @param className its class in Tiled, or an empty string
 * @param frames its animation, which is empty for a still tile
 * @param shapes its collision shapes, in pixels of its picture
 */
public record Tile(
    Tileset tileset,
    int id,
    String className,
    Properties properties,
    MapImage.Region picture,
    List<Frame> frames,
    List<MapObject> shapes)
    implements Stateful, Constant {
  private static final float SIN_60 = (float) Math.sqrt(0.75);

  /** One picture of an animation, and how long it shows. */
  public record Frame(MapImage.Region picture, int millis) {}

  /** Writes the matrix from this tile's pixels to pixels from its cell's anchor, and returns it. */
  public Matrix3x2f placeInCell(int gid, Grid grid, Matrix3x2f out) {
    return tileset.fitsGrid()
        ? place(gid, grid, grid.tileWidth(), grid.tileHeight(), out)
        : place(gid, grid, picture.width(), picture.height(), out);
  }

  /**
   * Writes the matrix from this tile's pixels to pixels from the bottom left of a box that it is
   * drawn in, with the flags of a {@link Gid}, and returns it.
   */
  public Matrix3x2f place(int gid, Grid grid, float width, float height, Matrix3x2f out) {
    float scaleX = width / picture.width();
    float scaleY = height / picture.height();
    if (tileset.keepsAspect()) {
      scaleX = Math.min(scaleX, scaleY);
      scaleY = scaleX;
    }
    float x = width / 2 + tileset.offsetX() * scaleX;
    float y = -height / 2 + tileset.offsetY() * scaleY;
    float flipX = (gid & Gid.FLIP_X) == 0 ? 1 : -1;
    float flipY = (gid & Gid.FLIP_Y) == 0 ? 1 : -1;
    boolean diagonal = (gid & Gid.FLIP_DIAGONAL) != 0;
    if (grid.orientation() == Grid.Orientation.HEXAGONAL) {
      boolean third = (gid & Gid.TURN_120) != 0;
      float cos = third ? (diagonal ? -1 : -0.5f) : (diagonal ? 0.5f : 1);
      float sin = third == diagonal ? 0 : SIN_60;
      out.set(cos, sin, -sin, cos, x, y).scale(flipX, flipY);
    } else if (diagonal) {
      // A tile that lies on its side still rests on the bottom left corner.
      float shift = (height - width) / 2;
      out.set(0, flipY, flipX, 0, x + shift, y + shift);
    } else {
      out.set(flipX, 0, 0, flipY, x, y);
    }
    return out.scale(scaleX, scaleY).translate(-picture.width() / 2f, -picture.height() / 2f);
  }

  /**
   * Returns the points of one of this tile's {@link #shapes} in its pixels, as pairs of x and y.
   */
  public float[] outlineOf(MapObject shape) {
    Grid grid = tileset.shapeGrid();
    Matrix3x2f toTile = shape.pose(grid, new Matrix3x2f());
    if (grid.orientation() == Grid.Orientation.ISOMETRIC) {
      toTile.translateLocal(0, picture.height() - grid.tileHeight());
    }
    return Shape.transform(shape.outline(grid), toTile);
  }

  @Override
  public void writeState(StateWriter out) {
    tileset.writeState(out);
    out.putInt(id);
  }

  @Override
  public String toString() {
    return "tile " + id + " of \"" + tileset.name() + "\"";
  }
}
