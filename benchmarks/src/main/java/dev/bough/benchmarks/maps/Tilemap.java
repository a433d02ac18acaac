package dev.bough.benchmarks.maps;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapRenderer;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.OrthoCachedTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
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
import dev.bough.core.scene.Transform;
import dev.bough.render.Camera;
import dev.bough.render.RenderSystem;
import dev.bough.render.screen.DryScreen;
import java.util.List;

/** Scrolls over a map of three layers, with draw calls stubbed. */
@AutoService(Workload.class)
public class Tilemap implements Workload {
  @Override
  public String name() {
    return "tilemap";
  }

  @Override
  public List<Integer> sizes() {
    return List.of(1_000_000);
  }

  @Override
  public Timing timing() {
    return Timing.steady(300);
  }

  @Override
  public Side engine(Layout layout) {
    return new BoughSide(layout);
  }

  @Override
  public List<Peer> peers() {
    return List.of(
        new Peer("libgdx", layout -> new GdxSide(layout, true)),
        new Peer("libgdx-batch", layout -> new GdxSide(layout, false)));
  }

  /**
   * Each side draws a margin of its own, so Bough's tiles in view are compared with the peer's map.
   */
  @Override
  public void check(Layout layout, Outcome engine, Outcome peer) {
    engine.requireClose("x", peer, 0);
    engine.requireClose("y", peer, 0);
    engine.requireClose("inView", peer, 0);
    peer.requireBetween("drawn", peer.get("inView"), Double.MAX_VALUE);
  }

  private static boolean isInView(Flight flight, float x, float y) {
    return Math.abs(x - flight.x()) < Flight.VIEW_WIDTH / 2 + 0.5f
        && Math.abs(y - flight.y()) < Flight.VIEW_HEIGHT / 2 + 0.5f;
  }

  private static Outcome outcome(Flight flight, long inView, int drawn) {
    return new Outcome()
        .with("x", flight.x())
        .with("y", flight.y())
        .with("inView", (double) inView)
        .with("drawn", drawn);
  }

  private static final class BoughSide implements Side {
    private final DryScreen screen = DryScreen.open(Art.WIDTH, Art.HEIGHT);
    private final Scene scene = Scene.builder().frame(new RenderSystem(screen)).build();
    private final Transform camera =
        scene.spawn("camera").add(Camera.ofHeight(Flight.VIEW_HEIGHT)).transform();
    private final Flight flight;

    BoughSide(Layout layout) {
      try (MapFiles files = new MapFiles(layout)) {
        Level.loader().load(scene, AssetFile.of(files.map));
        flight = new Flight(files.side, layout);
      }
    }

    @Override
    public void step() {
      flight.step();
      camera.setPosition(flight.x(), -flight.y());
      draw();
    }

    @Override
    public Outcome outcome() {
      screen.record(true);
      draw();
      long inView =
          screen.recorded().stream()
              .filter(quad -> isInView(flight, quad.x() / MapFiles.TILE, -quad.y() / MapFiles.TILE))
              .count();
      screen.record(false);
      return Tilemap.outcome(flight, inView, screen.quadCount());
    }

    @Override
    public void close() {
      scene.close();
      screen.close();
    }

    private void draw() {
      screen.beginFrame();
      scene.frame(DT, 1);
      screen.present();
    }
  }

  private static final class GdxSide implements Side {
    /** The most tiles that SpriteCache holds. */
    private static final int CACHE_SIZE = 8191;

    private final GdxScreen screen = GdxScreen.stubbed();
    private final OrthographicCamera camera =
        new OrthographicCamera(Flight.VIEW_WIDTH, Flight.VIEW_HEIGHT);
    private final TiledMap map;
    private final TiledMapRenderer renderer;
    private final Flight flight;
    private final int side;

    GdxSide(Layout layout, boolean cached) {
      try (MapFiles files = new MapFiles(layout)) {
        map = new TmxMapLoader().load(files.map.toString());
        side = files.side;
      }
      flight = new Flight(side, layout);
      if (cached) {
        OrthoCachedTiledMapRenderer cache =
            new OrthoCachedTiledMapRenderer(map, 1f / MapFiles.TILE, CACHE_SIZE);
        cache.setBlending(true);
        renderer = cache;
      } else {
        renderer = new OrthogonalTiledMapRenderer(map, 1f / MapFiles.TILE, screen.batch());
      }
    }

    @Override
    public void step() {
      flight.step();
      camera.position.set(flight.x(), side - flight.y(), 0);
      camera.update();
      Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
      renderer.setView(camera);
      renderer.render();
    }

    @Override
    public Outcome outcome() {
      long inView = 0;
      for (TiledMapTileLayer layer : map.getLayers().getByType(TiledMapTileLayer.class)) {
        for (int row = 0; row < side; row++) {
          for (int column = 0; column < side; column++) {
            inView +=
                isInView(flight, column + 0.5f, row + 0.5f)
                        && layer.getCell(column, side - 1 - row) != null
                    ? 1
                    : 0;
          }
        }
      }
      return Tilemap.outcome(flight, inView, screen.stubbedSprites());
    }

    @Override
    public void close() {
      map.dispose();
    }
  }
}
