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
 */
public final class StateManager {
  private final Game game;
  private final List<GameState> stack = new ArrayList<>();
  private final ArrayDeque<Runnable> transitions = new ArrayDeque<>();
  private final List<Consumer<String>> tracers = new ArrayList<>();

  StateManager(Game game) {
    this.game = game;
  }

  /** Returns the state on top, or null before the game starts and after it ends. */
  public @Nullable GameState current() {
    return stack.isEmpty() ? null : stack.get(stack.size() - 1);
  }

  /** Returns the states, bottom first, in a new list. */
  public List<GameState> stack() {
    return List.copyOf(stack);
  }

  /** Has the top state exit and another enter in its place. */
  public void change(GameState next) {
    Objects.requireNonNull(next, "state");
    transitions.add(
        () -> {
          report("change", current(), next);
          exitTop();
          enter(next);
        });
  }

  /** Has every state exit, top first, and another enter as the only one. */
  public void changeAll(GameState next) {
    Objects.requireNonNull(next, "state");
    transitions.add(
        () -> {
          report("change all", current(), next);
          while (!stack.isEmpty()) {
            exitTop();
          }
          enter(next);
        });
  }

  /** Pauses the top state and has another enter over it. */
  public void push(GameState next) {
    Objects.requireNonNull(next, "state");
    transitions.add(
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
    transitions.add(
        () -> {
          GameState below = stack.size() < 2 ? null : stack.get(stack.size() - 2);
          report("pop", current(), below);
          exitTop();
          if (below != null) {
            below.resume(game);
          }
        });
  }

  /** Sends a line for each transition, such as {@code tick 42: push Play -> Pause}. */
  public void trace(Consumer<String> tracer) {
    tracers.add(tracer);
  }

  void applyTransitions() {
    while (!transitions.isEmpty()) {
      transitions.remove().run();
    }
  }

  void draw() {
    int lowest = Math.max(0, stack.size() - 1);
    while (lowest > 0 && stack.get(lowest).isOverlay()) {
      lowest--;
    }
    for (int i = lowest; i < stack.size(); i++) {
      stack.get(i).draw(game);
    }
  }

  void exitAll(Failures failures) {
    while (!stack.isEmpty()) {
      failures.run(this::exitTop);
    }
    transitions.clear();
  }

  private void enter(GameState state) {
    stack.add(state);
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
