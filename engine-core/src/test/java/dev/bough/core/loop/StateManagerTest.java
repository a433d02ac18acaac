package dev.bough.core.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class StateManagerTest {
  private final List<String> log = new ArrayList<>();
  private final Game game = new Game(new HeadlessHost());

  private final class Screen implements GameState {
    private final String name;
    private final List<Consumer<StateManager>> script;

    Screen(String name, List<Consumer<StateManager>> script) {
      this.name = name;
      this.script = new ArrayList<>(script);
    }

    @Override
    public void update(Game game) {
      script.remove(0).accept(game.states());
      log.add("updated " + name);
    }

    @Override
    public void enter(Game game) {
      log.add("enter " + name);
    }

    @Override
    public void exit(Game game) {
      log.add("exit " + name);
    }

    @Override
    public void pause(Game game) {
      log.add("pause " + name);
    }

    @Override
    public void resume(Game game) {
      log.add("resume " + name);
    }

    @Override
    public void draw(Game game) {
      log.add("draw " + name);
    }

    @Override
    public boolean isOverlay() {
      return name.equals("Pause");
    }

    @Override
    public String name() {
      return name;
    }
  }

  @Test
  void statesMakeTheirOwnTransitionsBetweenTicks() {
    Screen pause = new Screen("Pause", List.of(StateManager::pop));
    Screen play = new Screen("Play", List.of(states -> states.push(pause), StateManager::pop));
    List<String> trace = new ArrayList<>();
    game.states().trace(trace::add);

    game.run(new Screen("Title", List.of(states -> states.change(play))));

    assertThat(String.join(", ", log))
        .isEqualTo(
            "enter Title, updated Title, exit Title, enter Play, draw Play, "
                + "updated Play, pause Play, enter Pause, draw Play, draw Pause, "
                + "updated Pause, exit Pause, resume Play, draw Play, "
                + "updated Play, exit Play");
    assertThat(trace)
        .containsExactly(
            "tick 0: start (none) -> Title",
            "tick 1: change Title -> Play",
            "tick 2: push Play -> Pause",
            "tick 3: pop Pause -> Play",
            "tick 4: pop Play -> (none)");
  }

  @Test
  void changeAllEmptiesTheStackWithoutResumingAnything() {
    Screen title = new Screen("Title", List.of());
    Screen pause = new Screen("Pause", List.of(states -> states.changeAll(title)));
    game.start(new Screen("Play", List.of(states -> states.push(pause))));

    game.tick();
    game.tick();

    assertThat(log).endsWith("updated Pause", "exit Pause", "exit Play", "enter Title");
    assertThat(game.states().stack()).containsExactly(title);
  }

  @Test
  void statesExitWhenGameCodeThrows() {
    Screen broken = new Screen("Broken", List.of());
    Screen play = new Screen("Play", List.of(states -> states.push(broken)));

    assertThatThrownBy(() -> game.run(play)).isInstanceOf(IndexOutOfBoundsException.class);

    assertThat(log).endsWith("exit Broken", "exit Play");
  }
}
