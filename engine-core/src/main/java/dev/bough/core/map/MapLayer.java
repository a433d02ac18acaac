package dev.bough.core.map;

import dev.bough.core.state.Constant;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a map.
 *
 * @param id a number that no other layer of its map has
 * @param className its class in Tiled, or an empty string
 * @param look its own look, whatever that of its group is
 */
public record MapLayer(
    int id, String name, String className, Properties properties, LayerLook look, Content content)
    implements Stateful, Constant {
  /** What a layer holds. */
  public sealed interface Content permits Cells, ObjectList, Picture, Group {}

  /** The objects of an object layer, back to front. */
  public record ObjectList(List<MapObject> objects) implements Content {}

  /** The picture of an image layer, if it has one, and whether it repeats along each axis. */
  public record Picture(@Nullable MapImage image, boolean repeatsX, boolean repeatsY)
      implements Content {}

  /** The layers of a group, back to front. */
  public record Group(List<MapLayer> layers) implements Content {}

  @Override
  public void writeState(StateWriter out) {
    out.putInt(id);
  }

  @Override
  public String toString() {
    return "layer \"" + name + "\"";
  }
}
