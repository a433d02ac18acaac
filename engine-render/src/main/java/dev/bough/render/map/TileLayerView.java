package dev.bough.render.map;

import dev.bough.core.map.level.Tiles;
import dev.bough.core.scene.Subscription;
import dev.bough.render.draw.Canvas;
import dev.bough.render.internal.quad.QuadStream;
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
    changes.cancel(); // The layer's new LevelLayer brings a new view.
  }

  @Override
  void drawPixels(Canvas canvas) {
    Stage stage = canvas.stage();
    ChunkRing ring = nextRing();
    if (!pixels.look(stage) || !window.find(pixels.view, tiles.range())) {
      return;
    }
    ring.fit(window.lastPlace - window.firstPlace, window.lastLine - window.firstLine);
    stage.stream.setView(pixels.view);
    try {
      for (int down = window.firstLine >> Chunk.SHIFT;
          down <= window.lastLine >> Chunk.SHIFT;
          down++) {
        drawBand(stage.stream, ring, down);
      }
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
      rings.add(new ChunkRing());
    }
    return rings.get(camera);
  }

  /** Draws a row of chunks: whole, or line by line across all of them where tiles overlap. */
  private void drawBand(QuadStream stream, ChunkRing ring, int down) {
    int left = window.firstPlace >> Chunk.SHIFT;
    int right = window.lastPlace >> Chunk.SHIFT;
    int first = Math.max(0, window.firstLine - (down << Chunk.SHIFT));
    int last = Math.min(Chunk.SIDE - 1, window.lastLine - (down << Chunk.SHIFT));
    long millis = views.millis();
    boolean overlaps = false;
    for (int across = left; across <= right; across++) {
      overlaps |= ring.get(across, down, builder, millis).overlaps;
    }
    int step = overlaps ? 1 : last - first + 1;
    for (int line = first; line <= last; line += step) {
      for (int across = left; across <= right; across++) {
        ring.get(across, down, builder, millis).send(stream, line, line + step - 1);
      }
    }
  }
}
