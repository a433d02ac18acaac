package dev.bough.examples.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.input.Input;
import dev.bough.examples.ExampleRun;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RollbackTest {
  @Test
  void bothPeersRollBackOftenAndEndAsAGameWithNoDelay() throws Exception {
    List<String> lines = ExampleRun.linesOf("rollback");
    String hash = lines.get(2).substring(0, 16);
    assertThat(lines.get(0)).matches(hash + " first peer, \\d\\d+ rollbacks");
    assertThat(lines.get(1)).matches(hash + " second peer, \\d\\d+ rollbacks");
  }

  @Test
  void aPeerIsWrongWhileItGuessesAndRightOnceAllHasArrived() {
    List<Input> first = Rollback.botInput(3);
    List<Input> second = Rollback.botInput(4);
    Peer peer = new Peer(true, Rollback.DELAY);
    Arena noDelay = new Arena();
    List<Boolean> rightWhileGuessing = new ArrayList<>();

    for (int start = 0; start < Rollback.TICKS; start += Rollback.DELAY) {
      for (int tick = start; tick < start + Rollback.DELAY; tick++) {
        peer.play(first.get(tick));
        noDelay.tick(first.get(tick), second.get(tick));
      }
      rightWhileGuessing.add(peer.arena.scene.hash() == noDelay.scene.hash());
      second.subList(start, start + Rollback.DELAY).forEach(peer::receive);
      assertThat(peer.arena.scene.hash()).as("from tick %s", start).isEqualTo(noDelay.scene.hash());
    }

    assertThat(rightWhileGuessing).contains(true, false);
  }
}
