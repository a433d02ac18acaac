package dev.bough.core.map;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.state.Constant;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A map as its file describes it. It never changes, so any number of levels and threads can share
 * it.
 *
 * @param className its class in Tiled, or an empty string
 * @param range its size or, if it is infinite, the range of all its chunks
 * @param layers its top-level layers, back to front
 * @param files every file that it was read from, its own first, and every picture that it uses
 */
public record TileMap(
    AssetFile file,
    String className,
    Properties properties,
    Grid grid,
    CellRange range,
    boolean infinite,
    Look look,
    Palette palette,
    List<MapLayer> layers,
    List<AssetFile> files)
    implements Stateful, Constant {

  /**
   * How a map is shown.
   *
   * @param leftwards whether each row of an orthogonal or oblique map is drawn from right to left
   * @param upwards whether its rows are drawn from the bottom up
   * @param backgroundRgba the colour behind it as {@code 0xRRGGBBAA}, which is 0 if it has none
   * @param parallaxOriginX the pixel at the middle of the view when no layer is shifted
   */
  public record Look(
      boolean leftwards,
      boolean upwards,
      int backgroundRgba,
      float parallaxOriginX,
      float parallaxOriginY) {}

  /** Returns every layer, back to front, with each group before its contents. */
  public List<MapLayer> allLayers() {
    List<MapLayer> all = new ArrayList<>();
    forEachLayer((layer, shown) -> all.add(layer));
    return all;
  }

  /** Returns the objects of every layer, back to front. */
  public List<MapObject> allObjects() {
    return allLayers().stream()
        .flatMap(
            layer ->
                layer.content() instanceof MapLayer.ObjectList list
                    ? list.objects().stream()
                    : Stream.empty())
        .toList();
  }

  /**
   * Returns the pixels that Tiled's image export covers: the cells, widened by the offsets of some
   * layers.
   */
  public Area pictureBounds(Predicate<MapLayer> counted) {
    List<LayerLook> looks = new ArrayList<>();
    forEachLayer(
        (layer, shown) -> {
          if (!(layer.content() instanceof MapLayer.Group) && counted.test(layer)) {
            looks.add(shown);
          }
        });
    Area margin = new Area(0, 0, 0, 0);
    for (LayerLook shown : looks) {
      margin = margin.with(shown.offsetX(), shown.offsetY());
    }
    margin = outwards(margin);
    Area area = outwards(grid.bounds(range));
    return new Area(
        area.minX() + margin.minX(),
        area.minY() + margin.minY(),
        area.maxX() + margin.maxX(),
        area.maxY() + margin.maxY());
  }

  /** Returns each picture that its layers, tiles and objects use, once. */
  public List<MapImage> images() {
    Set<MapImage> images = new LinkedHashSet<>();
    palette.tiles().forEach(tile -> images.add(tile.picture().image()));
    for (MapLayer layer : allLayers()) {
      if (layer.content() instanceof MapLayer.Picture picture && picture.image() != null) {
        images.add(picture.image());
      }
    }
    for (MapObject object : allObjects()) {
      if (object.tile() != null) {
        images.add(object.tile().picture().image());
      }
    }
    return List.copyOf(images);
  }

  @Override
  public void writeState(StateWriter out) {
    out.putObject(range);
  }

  @Override
  public String toString() {
    return file.toString();
  }

  private void forEachLayer(BiConsumer<MapLayer, LayerLook> action) {
    visit(layers, LayerLook.PLAIN, action);
  }

  private static void visit(
      List<MapLayer> layers, LayerLook outer, BiConsumer<MapLayer, LayerLook> action) {
    for (MapLayer layer : layers) {
      LayerLook shown = layer.look().within(outer);
      action.accept(layer, shown);
      if (layer.content() instanceof MapLayer.Group group) {
        visit(group.layers(), shown, action);
      }
    }
  }

  private static Area outwards(Area area) {
    return new Area(
        (float) Math.floor(area.minX()),
        (float) Math.floor(area.minY()),
        (float) Math.ceil(area.maxX()),
        (float) Math.ceil(area.maxY()));
  }
}
