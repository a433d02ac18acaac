package dev.bough.fruitcatch.states;

import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.save.Saves;
import dev.bough.core.scene.Scene;
import dev.bough.fruitcatch.model.SavedModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What a save file holds: the session's numbers and the stack of states, bottom first. A menu opens
 * again as new, with its first control in focus.
 */
record SavedGame(long ticks, SeededRandom seeds, int score, List<State> states) {
  /** One state on the stack. */
  sealed interface State {}

  record OpenMenu(String name, int ticksOpen) implements State {}

  @SuppressWarnings("ArrayRecordComponent") // It is written and read, but never compared.
  record OpenRound(boolean practice, byte[] scene) implements State {}

  static SavedGame read(Path file) {
    return saves().loadValue(SavedGame.class, file);
  }

  static List<State> statesOf(Game game) {
    List<State> states = new ArrayList<>();
    for (GameState state : game.states().stack()) {
      states.add(
          state instanceof Play play
              ? new OpenRound(play instanceof Practice, saves().toBytes(play.scene()))
              : new OpenMenu(state.name(), ((Menu) state).ticksOpen()));
    }
    // A player who quit did so from the title screen.
    return states.isEmpty() ? List.of(new OpenMenu("Introduction", 0)) : states;
  }

  void write(Path file) {
    saves().saveValue(this, file);
  }

  /** Makes the states again. Errors call the save by a name. */
  List<GameState> reopen(Session session, String fileName) {
    List<GameState> stack = new ArrayList<>();
    for (State state : states) {
      if (state instanceof OpenRound round) {
        Scene scene = Play.emptyScene(session, 0);
        saves().load(scene, round.scene(), fileName);
        stack.add(round.practice() ? new Practice(session, scene) : new Play(session, scene));
      } else if (state instanceof OpenMenu open) {
        Menu menu = menu(open.name(), session, stack);
        menu.setTicksOpen(open.ticksOpen());
        stack.add(menu);
      }
    }
    return stack;
  }

  private static Menu menu(String name, Session session, List<GameState> below) {
    return switch (name) {
      case "Pause" -> new Pause(session, (Play) below.get(0));
      case "GameOver" -> new GameOver(session, ((Play) below.get(0)).round());
      case "HighScore" -> new HighScore(session);
      case "Options" -> new Options(session);
      default -> new Introduction(session);
    };
  }

  private static Saves saves() {
    return SavedModel.register(new Saves())
        .register("steering", Steering.class)
        .register("game", SavedGame.class);
  }
}
