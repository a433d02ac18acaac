package dev.bough.render.map;

import dev.bough.core.map.level.Tiles;
import dev.bough.core.scene.Subscription;
import dev.bough.render.draw.Canvas;
import dev.bough.render.internal.quad.Stage;
import java.util.ArrayList;
import java.util.List;

/** Draws a tile layer from chunks of ready quads. Only those in view exist. */
final class TileLayerView extends MapView implements Tiles.Listener {
  private final Tiles tiles;
  private final CellOrder order;
  private final CellWindow window;
  private final ChunkBuilder builder;
  private final PixelView pixels = new PixelView();
  private final Subscription changes;
  // One for each camera, in the order in which they draw.
  private final List<ChunkRing> rings = new ArrayList<>();
  private int camera;
  private long frame = -1;
  private int generation;
  private int builtRgba;

  TileLayerView(LevelViews views, Tiles tiles) {
    super(views, tiles.layer(), 1);
    this.tiles = tiles;
    order = new CellOrder(source.map());
    window = new CellWindow(source.map(), order);
    builder = new ChunkBuilder(this, tiles, order);
    changes = tiles.listen(this);
  }

  @Override
  public void cellChanged(int column, int row) {
    for (int i = 0; i < rings.size(); i++) {
      rings
          .get(i)
          .forget(order.place(column, row) >> Chunk.SHIFT, order.line(column, row) >> Chunk.SHIFT);
    }
  }

  @Override
  public void replaced() {
    // The layer's new LevelLayer brings a new view before the next frame.
    rings.forEach(ChunkRing::forgetAll);
  }

  void close() {
    changes.cancel();
    rings.forEach(ChunkRing::close);
  }

  @Override
  void drawPixels(Canvas canvas) {
    Stage stage = canvas.stage();
    ChunkRing ring = nextRing();
    if (!pixels.look(stage) || !window.find(pixels.view, tiles.range())) {
      return;
    }
    stage.stream.setView(pixels.view);
    try {
      ring.draw(stage.stream, window, views.millis());
    } finally {
      stage.stream.setView(stage.view);
    }
  }

  private ChunkRing nextRing() {
    if (generation != views.images.generation() || builtRgba != rgba()) {
      generation = views.images.generation();
      builtRgba = rgba();
      builder.reset();
      for (int i = 0; i < rings.size(); i++) {
        rings.get(i).forgetAll();
      }
    }
    camera = frame == views.frame() ? camera + 1 : 0;
    frame = views.frame();
    if (camera == rings.size()) {
      rings.add(new ChunkRing(builder));
    }
    return rings.get(camera);
  }
}
