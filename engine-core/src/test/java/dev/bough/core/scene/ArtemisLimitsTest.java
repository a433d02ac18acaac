package dev.bough.core.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import dev.bough.core.internal.Rows;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Faults and costs of bare Artemis that a scene must not have. */
public class ArtemisLimitsTest {
  public static final class Load extends Component {
    int grams;
  }

  private final Scene scene = Scene.builder().build();

  @Test
  void aComponentMadeForADeletedEntityNeverReachesItsHeir() {
    ComponentMapper<Load> loads = scene.world().getMapper(Load.class);
    EntitySubscription loaded =
        scene.world().getAspectSubscriptionManager().get(Aspect.all(Load.class));
    int id = scene.world().create();
    scene.tick();

    scene.world().delete(id);
    loads.create(id).grams = 7;
    scene.tick();
    Node heir = scene.spawn();
    scene.tick();

    assertThat(heir.id()).isEqualTo(id);
    assertThat(heir.has(Load.class) || loads.has(id)).isFalse();
    assertThat(loads.create(id).grams).isZero();
    scene.tick();
    assertThat(loaded.getEntities().contains(id)).isTrue();
  }

  @Test
  void anIdleTickNeverHasArtemisScanItsEntities() {
    scene.world().getMapper(Load.class);
    Stream.generate(() -> scene.spawn().add(new Load()))
        .limit(10_000)
        .toList()
        .forEach(Node::despawn);
    scene.tick();
    long flushes = scene.entities.artemis().flushes();

    for (int i = 0; i < 10; i++) {
      scene.tick();
    }

    assertThat(scene.entities.artemis().flushes()).isPositive().isEqualTo(flushes);
  }

  @Test
  void aChangeToOneMemberOfAQueryMovesNoOther() {
    List<Node> nodes = Stream.generate(() -> scene.spawn().add(new Load())).limit(100_000).toList();
    Query1<Load> query = scene.query(Load.class);
    assertThat(query.count()).isEqualTo(100_000);
    Rows rows = scene.types.rowsMatching(query.pattern);

    nodes.get(0).remove(Load.class);
    scene.spawn().add(new Load());

    assertThat(query.count()).isEqualTo(100_000);
    assertThat(rows.rowOf(nodes.get(99_999).id())).isEqualTo(99_999);
  }
}
