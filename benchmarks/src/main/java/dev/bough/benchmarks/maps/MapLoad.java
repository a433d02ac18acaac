package dev.bough.benchmarks.maps;

import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.google.auto.service.AutoService;
import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.gdx.GdxScreen;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Timing;
import dev.bough.benchmarks.harness.Workload;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.level.Level;
import dev.bough.core.scene.Scene;
import dev.bough.render.RenderSystem;
import dev.bough.render.image.Image;
import dev.bough.render.screen.DryScreen;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads a map and its tileset's picture from disk, until it is ready to draw. */
@AutoService(Workload.class)
public class MapLoad implements Workload {
  @Override
  public String name() {
    return "map-load";
  }

  @Override
  public List<Integer> sizes() {
    return List.of(1_000_000);
  }

  @Override
  public Timing timing() {
    return Timing.steady(1);
  }

  @Override
  public Side engine(Layout layout) {
    return new BoughSide(layout);
  }

  @Override
  public List<Peer> peers() {
    return List.of(new Peer("libgdx", GdxSide::new));
  }

  @Override
  public void check(Layout layout, Outcome engine, Outcome peer) {
    engine.requireSameAs(peer, 0);
  }

  /** Adds a checksum of every cell of a layer. */
  private static void describe(Outcome outcome, String layer, int side, IntBinaryOperator cellAt) {
    int sum = 0;
    for (int i = 0; i < side * side; i++) {
      sum = 31 * sum + cellAt.applyAsInt(i % side, i / side);
    }
    outcome.with(layer, sum);
  }

  private static final class BoughSide implements Side {
    private final MapFiles files;
    private final DryScreen screen = DryScreen.open(Art.WIDTH, Art.HEIGHT);
    private final Scene scene = Scene.builder().frame(new RenderSystem(screen)).build();
    private @Nullable Level level;

    BoughSide(Layout layout) {
      files = new MapFiles(layout);
    }

    @Override
    public void step() {
      if (level != null) {
        level.node().despawn();
        screen.unload(Image.of(level.map().file().sibling("tiles.png")));
      }
      level = Level.loader().load(scene, AssetFile.of(files.map));
      scene.sync();
    }

    @Override
    public Outcome outcome() {
      Outcome outcome = new Outcome();
      for (String name : MapFiles.LAYERS) {
        describe(
            outcome, name, files.side, level == null ? (column, row) -> 0 : level.tiles(name)::get);
      }
      return outcome;
    }

    @Override
    public void close() {
      scene.close();
      screen.close();
      files.close();
    }
  }

  private static final class GdxSide implements Side {
    private final MapFiles files;
    private TiledMap map = new TiledMap();

    GdxSide(Layout layout) {
      files = new MapFiles(layout);
      GdxScreen.stubbed();
    }

    @Override
    public void step() {
      map.dispose();
      map = new TmxMapLoader().load(files.map.toString());
    }

    @Override
    public Outcome outcome() {
      Outcome outcome = new Outcome();
      for (String name : MapFiles.LAYERS) {
        TiledMapTileLayer layer = (TiledMapTileLayer) map.getLayers().get(name);
        describe(
            outcome,
            name,
            files.side,
            (column, row) -> {
              TiledMapTileLayer.Cell cell = layer.getCell(column, files.side - 1 - row);
              return cell == null ? 0 : cell.getTile().getId();
            });
      }
      return outcome;
    }

    @Override
    public void close() {
      map.dispose();
      files.close();
    }
  }
}
