package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.save.Saves;
import dev.bough.core.state.Stateful;
import dev.bough.core.state.ViewOnly;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ColumnsTest {
  static final class Sparks extends Columns {
    interface Visitor {
      void apply2Sparks(Sparks sparks);
    }

    float[] x = {};
    float[] y = {};
    int[] life = {};
    boolean[] hot = {};

    @Override
    public void accept(SceneSystem system) {
      if (system instanceof Visitor visitor) {
        visitor.apply2Sparks(this);
      }
    }
  }

  /** Moves sparks in parallel, despawns the spent ones and spawns new ones. */
  static final class Fire extends SceneSystem implements Sparks.Visitor, Stateful {
    private Sparks table;

    @Override
    protected void attach() {
      table = scene().columns(Sparks.class);
    }

    @Override
    public void apply2Sparks(Sparks sparks) {
      for (int i = 0; i < 9; i++) {
        int row = table.addTo(scene().spawn());
        sparks.life[row] = scene().random().nextInt(1, 20);
      }
      scene()
          .inParallel(
              sparks.size(),
              (from, to) -> {
                for (int row = from; row < to; row++) {
                  sparks.y[row] += sparks.life[row];
                  int spent = row;
                  if (--sparks.life[row] == 0) {
                    scene().later(() -> sparks.node(spent).despawn());
                  }
                }
              });
      sparks.writePositions(sparks.x, sparks.y);
    }
  }

  private final Scene scene = Scene.builder().build();
  private final Sparks sparks = scene.columns(Sparks.class);

  private static Scene fire() {
    return Scene.builder().fixed(new Fire()).build();
  }

  private static List<Long> hashes(Scene scene, int ticks) {
    List<Long> hashes = new ArrayList<>();
    for (int i = 0; i < ticks; i++) {
      scene.tick();
      hashes.add(scene.hash());
    }
    return hashes;
  }

  @Test
  void eachNodeKeepsItsValuesUnderRandomEditsAndQueriesAgree() {
    SeededRandom random = new SeededRandom(2);
    Map<Node, Integer> lives = new LinkedHashMap<>();
    List<Node> bare = new ArrayList<>();
    for (int step = 0; step < 3000; step++) {
      if (lives.isEmpty() || random.chance(0.55f)) {
        Node node = bare.isEmpty() ? scene.spawn() : bare.remove(0);
        int row = sparks.addTo(node);
        assertThat(sparks.life[row]).isZero();
        sparks.life[row] = step + 1;
        lives.put(node, step + 1);
      } else {
        Node node = random.pick(List.copyOf(lives.keySet()));
        lives.remove(node);
        if (random.nextBoolean() && node.remove(Sparks.class)) {
          bare.add(node);
        } else {
          node.despawn();
        }
      }
      if (random.chance(0.1f)) {
        assertThat(scene.query(Sparks.class).count())
            .isEqualTo(lives.size())
            .isEqualTo(sparks.size());
        lives.forEach((node, life) -> assertThat(sparks.life[sparks.row(node)]).isEqualTo(life));
      }
    }
  }

  @Test
  void aRemovalListenerStillReadsTheRow() {
    List<Integer> lives = new ArrayList<>();
    scene.onRemoved(Sparks.class, (node, table) -> lives.add(table.life[table.row(node)]));
    Node node = scene.spawn("spark");
    int row = sparks.addTo(node);
    sparks.life[row] = 7;
    scene.sync();

    node.despawn();
    scene.sync();

    assertThat(lives).containsExactly(7);
    assertThatThrownBy(() -> sparks.row(node)).hasMessageContaining("/spark#0 has no Sparks");
  }

  @Test
  void aViewThatEditsANodeDoesNotChangeWhichRowFillsItsPlace() {
    class Paint extends Component implements ViewOnly {}
    List<Node> nodes =
        Stream.of("a", "b", "c", "d").map(name -> scene.spawn(name).add(sparks)).toList();
    scene.onRemoved(Sparks.class, (node, table) -> nodes.get(0).add(new Paint()));
    scene.sync();

    nodes.get(0).remove(Sparks.class);
    nodes.get(1).remove(Sparks.class);
    scene.sync();

    assertThat(List.of(sparks.node(0).name(), sparks.node(1).name())).containsExactly("d", "c");
  }

  @Test
  void transformsAreReadAndWrittenInBulk() {
    Node child = scene.spawn().at(10, 0).spawn("child").add(sparks);
    scene.spawn().add(sparks).at(1, 2).transform().setRotation(3);

    sparks.readPositions(sparks.x, sparks.y);
    assertThat(sparks.y).startsWith(0, 2);
    sparks.readRotations(sparks.y);
    sparks.x[0] = 5;
    sparks.writePositions(sparks.x, sparks.y);
    sparks.writeRotations(sparks.x);

    assertThat(child.transform().worldX()).isEqualTo(15);
    assertThat(child.transform().rotation()).isEqualTo(5);
    assertThat(sparks.node(1).transform().y()).isEqualTo(3);
    sparks.x[0] = Float.NaN;
    assertThatThrownBy(() -> sparks.writePositions(sparks.x, sparks.y))
        .hasMessageContaining("/child");
  }

  static final class Lamps extends Columns {
    float[] power = {3};
    int[] colour = {1, 2, 255};
  }

  @Test
  void whatAnArrayHoldsAtFirstIsANewRow() {
    Lamps lamps = scene.columns(Lamps.class);
    Node first = scene.spawn().add(lamps);
    scene.spawn().add(lamps);
    lamps.colour[5] = 7;
    Snapshot two = scene.snapshot();

    first.despawn();
    scene.sync();
    scene.spawn().add(lamps);

    assertThat(lamps.power).startsWith(3, 3);
    assertThat(lamps.colour).startsWith(1, 2, 7, 1, 2, 255);
    scene.restore(two);
    assertThat(lamps.colour).startsWith(1, 2, 255, 1, 2, 7);
  }

  @Test
  void columnsAreSavedAndRewound() {
    Scene first = fire();
    hashes(first, 25);
    Saves saves = new Saves().register("sparks", Sparks.class).register("fire", Fire.class);
    byte[] file = saves.toBytes(first);
    Snapshot snapshot = first.snapshot();
    List<Long> expected = hashes(first, 25);
    Scene second = fire();
    hashes(second, 3);

    saves.load(second, file, "fire");
    assertThat(hashes(second, 25)).isEqualTo(expected);
    for (int again = 0; again < 2; again++) {
      first.restore(snapshot);
      assertThat(hashes(first, 25)).isEqualTo(expected);
    }
    saves.load(second, saves.toBytes(fire()), "no fire yet");
    assertThat(second.columns(Sparks.class).size()).isZero();
  }

  static final class Mistaken extends Columns {
    float speed;
  }

  @Test
  void aFieldThatIsNoColumnAndAnotherScenesTableAreRefused() {
    assertThatThrownBy(() -> scene.columns(Mistaken.class))
        .hasMessageContaining("Mistaken.speed cannot be a column");
    assertThatThrownBy(() -> fire().spawn().add(sparks)).hasMessageContaining("scene.columns");
  }

  static final class OldPaint extends Columns {
    int[] colour = {0, 0};
  }

  static final class NewPaint extends Columns {
    int[] colour = {0, 0, 255};
    float[] gloss = {3};
  }

  @Test
  void anOldSaveKeepsItsRowsWhenAColumnGrowsWiderOrIsAdded() {
    OldPaint old = scene.columns(OldPaint.class);
    old.addTo(scene.spawn());
    old.addTo(scene.spawn());
    System.arraycopy(new int[] {1, 2, 3, 4}, 0, old.colour, 0, 4);
    byte[] file = new Saves().register("paint", OldPaint.class).toBytes(scene);
    Scene later = Scene.builder().build();

    new Saves().register("paint", NewPaint.class).load(later, file, "old");

    assertThat(later.columns(NewPaint.class).colour).startsWith(1, 2, 255, 3, 4, 255);
    assertThat(later.columns(NewPaint.class).gloss).startsWith(3, 3);
  }

  @Test
  void arraysThatAGameSwapsStaySwappedAsTheTableGrows() {
    sparks.addTo(scene.spawn());
    sparks.y[0] = 7;
    float[] formerX = sparks.x;
    sparks.x = sparks.y;
    sparks.y = formerX;

    Prefab.named("").with(Sparks.class).spawn(scene, 5000);

    assertThat(new float[] {sparks.x[0], sparks.y[0]}).containsExactly(7, 0);
  }

  @Test
  void aNewRowIsResetInAnArrayThatTheGameHasJustPutInPlace() {
    sparks.addTo(scene.spawn());
    sparks.x = new float[sparks.x.length];
    Arrays.fill(sparks.x, 9);

    int row = sparks.addTo(scene.spawn());

    assertThat(sparks.x[row]).isZero();
  }
}
