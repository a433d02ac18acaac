package dev.bough.render.screen;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.input.Action;
import dev.bough.core.input.InputQueue;
import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.loop.HeadlessHost;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.Transform;
import dev.bough.core.scene.TransformSystem;
import dev.bough.render.internal.font.Typeface;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.lwjgl.openal.ALC;
import org.lwjgl.opengl.GL;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * Uses the time in which the driver makes a window to do, on a second thread, a little of what
 * nearly every game does next. The results are thrown away: what remains is loaded classes, linked
 * call sites and unpacked native libraries.
 */
final class WarmUp implements AutoCloseable {
  static final List<Runnable> STEPS = List.of(WarmUp::bindAKey, WarmUp::playAFrame);
  static final List<Runnable> LWJGL_STEPS =
      List.of(WarmUp::drawAGlyph, STBImage::stbi_failure_reason, ALC::getFunctionProvider);

  private static final String FONT = "com/formdev/flatlaf/fonts/roboto/Roboto-Regular.ttf";

  private final Semaphore idle = new Semaphore(1);
  private final Semaphore lwjglReady = new Semaphore(0);
  private volatile boolean closed;

  /** Starts the thread, unless there is no second processor for it. */
  void start() {
    if (Runtime.getRuntime().availableProcessors() > 1) {
      Thread thread = new Thread(this::runSteps, "Bough warm-up");
      thread.setDaemon(true);
      thread.start();
      // LWJGL's basic classes initialise each other, so two threads in them could deadlock.
      MemoryUtil.getAllocator();
      MemoryStack.stackGet();
      loadOpenGl();
      lwjglReady.release();
    }
  }

  /**
   * LWJGL looks up the path of a system library under a lock of Linux's loader, and then takes the
   * other one. A thread that opens any library just then takes them the other way round, for ever.
   */
  private void loadOpenGl() {
    try {
      GL.getFunctionProvider();
    } catch (LinkageError | IllegalStateException e) {
      closed = true; // Making the window fails too, and says better why.
    }
  }

  /** Waits for the step in progress and drops the rest, so that none runs beside a game's code. */
  @Override
  public void close() {
    closed = true;
    lwjglReady.release();
    idle.acquireUninterruptibly();
    idle.release();
  }

  private void runSteps() {
    idle.acquireUninterruptibly();
    try {
      run(STEPS);
      lwjglReady.acquireUninterruptibly();
      run(LWJGL_STEPS);
    } catch (RuntimeException | LinkageError e) {
      // A game that needs what failed will meet the failure itself, and one that does not is fine.
      System.getLogger("dev.bough.screen").log(Level.DEBUG, "The warm-up ended early.", e);
    } finally {
      idle.release();
    }
  }

  private void run(List<Runnable> steps) {
    for (int i = 0; i < steps.size() && !closed; i++) {
      steps.get(i).run();
    }
  }

  private static void bindAKey() {
    new InputQueue().bindings().add(Action.of("jump", Key.SPACE), Action.of("duck", Key.DOWN));
  }

  private static void playAFrame() {
    Scene scene = Scene.builder().fixed(new TransformSystem()).build();
    scene.spawn("parent").at(0, 0).spawn("child").at(0, 0);
    scene.query(Transform.class).count();
    Game game = new Game(new HeadlessHost()).start(GameState.of(scene));
    game.stepFrame();
    game.end();
  }

  private static void drawAGlyph() {
    try (Typeface face = Typeface.load(AssetFile.of(FONT))) {
      face.rasterise(0, face.rasterSize(16));
    }
  }
}
