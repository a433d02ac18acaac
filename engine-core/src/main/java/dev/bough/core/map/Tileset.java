package dev.bough.core.map;

import dev.bough.core.state.Constant;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import org.jspecify.annotations.Nullable;

/**
 * What the tiles of one set have in common. The tiles themselves are in the map's {@link Palette}.
 *
 * @param offsetX how far right each tile is drawn, in pixels
 * @param offsetY how far down
 * @param fitsGrid whether tiles are drawn at the size of the map's cells, not their own
 * @param keepsAspect whether a tile that is drawn at another size keeps its proportions
 * @param alignment the point of a tile object that lies at its position, or null for the map's
 *     usual one
 * @param shapeGrid the grid in which the tiles' collision shapes were drawn
 */
public record Tileset(
    String name,
    String className,
    Properties properties,
    int offsetX,
    int offsetY,
    boolean fitsGrid,
    boolean keepsAspect,
    @Nullable Alignment alignment,
    Grid shapeGrid)
    implements Stateful, Constant {
  @Override
  public void writeState(StateWriter out) {
    out.putString(name);
  }
}
