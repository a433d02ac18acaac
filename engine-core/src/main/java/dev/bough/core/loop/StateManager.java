package dev.bough.core.loop;

import dev.bough.core.internal.Failures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The stack of game states. It knows nothing of the game: it forwards to the state on top, and
 * states ask for their own transitions. Those apply between ticks, in the order asked for. The game
 * ends when the stack is empty.
 *
 * <p>A transition with a {@link Fade} waits until the picture has gone, and later ones wait behind
 * it. While the whole game is paused there are no ticks to fade by, so it applies at once.
 */
public final class StateManager {
  private final Game game;
  private final List<Consumer<GameState>> greeters = new ArrayList<>();
  private final List<GameState> stack = new ArrayList<>();
  private final ArrayDeque<Transition> transitions = new ArrayDeque<>();
  private final Curtain curtain = new Curtain();
  private final List<Consumer<String>> tracers = new ArrayList<>();

  private record Transition(Fade fade, Runnable action) {}

  StateManager(Game game) {
    this.game = game;
  }

  /** Returns the state on top, or null before the game starts and after it ends. */
  public @Nullable GameState current() {
    return stack.isEmpty() ? null : stack.get(stack.size() - 1);
  }

  /** Returns the topmost state in view that runs a {@linkplain GameState#scene scene}, or null. */
  public @Nullable GameState withScene() {
    for (int i = stack.size() - 1; i >= lowestInView(); i--) {
      if (stack.get(i).scene() != null) {
        return stack.get(i);
      }
    }
    return null;
  }

  /** Returns the states, bottom first, in a new list. */
  public List<GameState> stack() {
    return List.copyOf(stack);
  }

  /** Has the top state exit and another enter in its place. */
  public void change(GameState next) {
    change(next, Fade.NONE);
  }

  /** As {@link #change(GameState)}, behind a fade. */
  public void change(GameState next, Fade fade) {
    replace("change", 1, next, fade);
  }

  /** Has every state exit, top first, and another enter as the only one. */
  public void changeAll(GameState next) {
    changeAll(next, Fade.NONE);
  }

  /** As {@link #changeAll(GameState)}, behind a fade. */
  public void changeAll(GameState next, Fade fade) {
    replace("change all", Integer.MAX_VALUE, next, fade);
  }

  /** Pauses the top state and has another enter over it. */
  public void push(GameState next) {
    push(next, Fade.NONE);
  }

  /** As {@link #push(GameState)}, behind a fade. */
  public void push(GameState next, Fade fade) {
    Objects.requireNonNull(next, "state");
    ask(
        fade,
        () -> {
          GameState top = current();
          report(top == null ? "start" : "push", top, next);
          if (top != null) {
            top.pause(game);
          }
          enter(next);
        });
  }

  /** Has the top state exit and resumes the one below. */
  public void pop() {
    pop(Fade.NONE);
  }

  /** As {@link #pop()}, behind a fade. */
  public void pop(Fade fade) {
    ask(
        fade,
        () -> {
          GameState below = stack.size() < 2 ? null : stack.get(stack.size() - 2);
          report("pop", current(), below);
          exitTop();
          if (below != null) {
            below.resume(game);
          }
        });
  }

  /** Returns whether a fade is under way, out or in. */
  public boolean isFading() {
    return curtain.isMoving();
  }

  /** Sends a line for each transition, such as {@code tick 42: push Play -> Pause}. */
  public void trace(Consumer<String> tracer) {
    tracers.add(tracer);
  }

  /** Shows a listener each state that is put on the stack, just before the state enters. */
  public void beforeEnter(Consumer<GameState> listener) {
    greeters.add(listener);
  }

  void applyTransitions() {
    while (!transitions.isEmpty()) {
      Fade fade = transitions.element().fade;
      if (fade.outSeconds() > 0 || fade.inSeconds() > 0) {
        if (!curtain.close(fade, game.tickRate()) && !game.isPaused()) {
          return;
        }
        curtain.open(game.isPaused() ? 0 : fade.inSeconds(), game.tickRate());
      }
      transitions.remove().action.run();
      settle();
    }
  }

  void settle() {
    for (int i = 0; i < stack.size(); i++) {
      if (stack.get(i) instanceof SceneState state) {
        state.settle();
      }
    }
  }

  void update(GameState top) {
    curtain.tick();
    if (!curtain.isClosing()) {
      top.update(game);
    }
  }

  void draw() {
    for (int i = lowestInView(); i < stack.size(); i++) {
      stack.get(i).draw(game);
    }
    int cover = curtain.rgba(game.alpha());
    if ((cover & 0xFF) != 0) {
      game.host().cover(cover);
    }
  }

  void exitAll(Failures failures) {
    while (!stack.isEmpty()) {
      failures.run(this::exitTop);
    }
    transitions.clear();
    curtain.open(0, 1);
  }

  private int lowestInView() {
    int lowest = Math.max(0, stack.size() - 1);
    while (lowest > 0 && stack.get(lowest).isOverlay()) {
      lowest--;
    }
    return lowest;
  }

  private void replace(String kind, int mostExits, GameState next, Fade fade) {
    Objects.requireNonNull(next, "state");
    ask(
        fade,
        () -> {
          report(kind, current(), next);
          for (int exits = 0; exits < mostExits && !stack.isEmpty(); exits++) {
            exitTop();
          }
          enter(next);
        });
  }

  private void ask(Fade fade, Runnable action) {
    transitions.add(new Transition(Objects.requireNonNull(fade, "fade"), action));
  }

  private void enter(GameState state) {
    stack.add(state);
    greeters.forEach(greeter -> greeter.accept(state));
    state.enter(game);
  }

  private void exitTop() {
    if (!stack.isEmpty()) {
      stack.remove(stack.size() - 1).exit(game);
    }
  }

  private void report(String kind, @Nullable GameState from, @Nullable GameState to) {
    for (Consumer<String> tracer : tracers) {
      tracer.accept("tick " + game.ticks() + ": " + kind + " " + name(from) + " -> " + name(to));
    }
  }

  private static String name(@Nullable GameState state) {
    return state == null ? "(none)" : state.name();
  }
}
