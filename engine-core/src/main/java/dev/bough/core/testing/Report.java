package dev.bough.core.testing;

import static java.util.stream.Collectors.joining;

import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.Transform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** A few lines on what a game is doing, for a failure's message. */
final class Report {
  private static final int LATEST = 5;
  private static final int MOST_NODES = 20;
  private static final int LONGEST_LINE = 200;

  private final List<String> lines = new ArrayList<>();

  Report(Game game) {
    List<GameState> stack = game.states().stack();
    String states = stack.stream().map(GameState::name).collect(joining(" > "));
    lines.add(
        "At tick "
            + game.ticks()
            + (stack.isEmpty() ? " the game has no state" : " the game is in " + states)
            + (game.isPaused() ? ", paused" : "")
            + ", with "
            + game.input()
            + ".");
  }

  void addLatest(String title, Collection<?> items) {
    if (!items.isEmpty()) {
      lines.add(title + (items.size() > LATEST ? ", the latest of " + items.size() + ":" : ":"));
      items.stream().skip(Math.max(0, items.size() - LATEST)).forEach(this::addItem);
    }
  }

  /** Lists the nodes of the simulation, those nearest the roots first. */
  void addNodes(Scene scene) {
    lines.add("Nodes:");
    Deque<Node> waiting = new ArrayDeque<>(scene.roots());
    int shown = 0;
    while (shown < MOST_NODES && !waiting.isEmpty()) {
      Node node = waiting.remove();
      if (!node.isViewOnly()) {
        addItem(describe(node));
        waiting.addAll(node.children());
        shown++;
      }
    }
    if (scene.size() > shown) {
      addItem("and " + (scene.size() - shown) + " more");
    }
  }

  @Override
  public String toString() {
    return String.join("\n", lines);
  }

  private void addItem(Object item) {
    String text = item.toString();
    lines.add(
        "  " + (text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "..." : text));
  }

  private static String describe(Node node) {
    Transform pose = node.find(Transform.class);
    List<String> components =
        node.components().stream()
            .filter(component -> !(component instanceof Transform))
            .map(component -> component.getClass().getSimpleName())
            .toList();
    return node.path()
        + (pose == null
            ? ""
            : String.format(Locale.ROOT, " at (%.2f, %.2f)", pose.worldX(), pose.worldY()))
        + (components.isEmpty() ? "" : " " + components);
  }
}
