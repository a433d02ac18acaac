package dev.bough.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.bough.core.behaviour.Timers;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.save.Anthill.Ant;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Prefab;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavesTest {
  private final Scene scene = Anthill.scene(true);
  private final Scene bare = Scene.builder().build();

  @TempDir Path folder;

  private byte[] savedAnthill() {
    Scene saved = Anthill.scene(false);
    Anthill.run(saved, 60);
    return Anthill.saves().toBytes(saved);
  }

  @Test
  void aLoadedGameGoesOnExactlyAsTheSavedOneWouldHave() {
    Scene saved = Anthill.scene(false);
    Anthill.run(saved, 90);
    Path file = folder.resolve("jeux sauvegardés/slot 1.save");
    Anthill.saves().save(saved, file);
    Anthill.run(scene, 17);

    Anthill.saves().load(scene, file);

    assertThat(scene.hash()).isEqualTo(saved.hash());
    assertThat(Anthill.run(scene, 90)).isEqualTo(Anthill.run(saved, 90));
    assertThat(scene.query(Ant.class).nodes())
        .allMatch(node -> node.adapter(Anthill.AntView.class) != null);
  }

  @Test
  void aSaveOfFormatOneStillLoadsWhole() throws IOException {
    try (InputStream fixture = SavesTest.class.getResourceAsStream("format-1.save")) {
      Anthill.saves().load(scene, fixture.readAllBytes(), "format-1.save");
    }
    Scene replayed = Anthill.scene(false);
    Anthill.run(replayed, 60);

    assertThat(Anthill.run(scene, 30)).isEqualTo(Anthill.run(replayed, 30));
  }

  @Test
  void aDamagedTruncatedOrNewerFileIsRefusedAndTheSceneStaysAsItWas() {
    byte[] good = savedAnthill();
    byte[] flipped = good.clone();
    flipped[good.length / 2] ^= 1;
    byte[] newer = good.clone();
    newer[11] = 2;
    List<Long> hashes = Anthill.run(scene, 5);
    Map<String, byte[]> files =
        Map.of(
            "checksum",
            flipped,
            "newer version",
            newer,
            "cut short, at 100 of",
            Arrays.copyOf(good, 100),
            "cut short, at 0",
            new byte[0],
            "not a saved game",
            "hello".getBytes(StandardCharsets.UTF_8));

    files.forEach(
        (reason, bytes) ->
            assertThatThrownBy(() -> Anthill.saves().load(scene, bytes, "slot"))
                .isInstanceOf(SaveException.class)
                .hasMessageStartingWith("Cannot load slot: ")
                .hasMessageContaining(reason));
    assertThatThrownBy(() -> Anthill.saves().load(scene, folder.resolve("none")))
        .hasMessageContaining("no such file");
    assertThatThrownBy(() -> new Saves().load(scene, good, "slot"))
        .hasMessageContaining("\"ant\", and no type is registered");
    assertThat(scene.hash()).isEqualTo(hashes.get(4));
  }

  @Test
  void aBodyThatIsWrongBehindAGoodChecksumLoadsOrLeavesTheSceneAsItWas() {
    ByteBuffer body = SaveFile.unwrap(savedAnthill());
    byte[] good = new byte[body.remaining()];
    body.get(good);
    Saves saves = Anthill.saves();
    SeededRandom random = new SeededRandom(4);
    int refused = 0;
    for (int round = 0; round < 300; round++) {
      byte[] bad = good.clone();
      bad[random.nextInt(round % 3 == 0 ? bad.length - 40 : 0, bad.length)] =
          (byte) random.nextInt();
      long before = scene.hash();
      try {
        saves.load(scene, new SaveFile(List.of(ByteBuffer.wrap(bad))).toBytes(), "fuzz");
      } catch (SaveException e) {
        refused++;
        assertThat(scene.hash()).isEqualTo(before);
      } catch (SceneException e) {
        assertThat(e).hasMessageContaining("listener"); // The game's own, on data that is not its.
      }
    }
    assertThat(refused).isGreaterThan(50);
  }

  @Test
  void whatCannotBeSavedIsAnErrorThatNamesItAndKeepsTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("slot"), "old");
    Node node = bare.spawn("bomb").add(new Anthill.Load());
    assertThatThrownBy(() -> new Saves().save(bare, file))
        .hasMessageStartingWith("Cannot save Load on /bomb#0: ")
        .hasMessageContaining("saves.register(\"a-stable-name\", Load.class)");

    Timers.of(node).after(1, node::despawn);
    assertThatThrownBy(() -> Anthill.saves().save(bare, file))
        .hasMessageStartingWith(
            "Cannot save Timers on /bomb#0, field timers, field payload: a lambda");
    assertThat(file).hasContent("old");
  }

  static final class OldHealth extends Component {
    int hp = 30;
    boolean poisoned;
  }

  static final class Health extends Component {
    float points;
    int lives = 3;
  }

  @Test
  void migrationsCarryOldFieldsOverAndNoFieldIsDroppedSilently() {
    bare.spawn("hero").add(new OldHealth());
    byte[] old = new Saves().register("health", OldHealth.class).toBytes(bare);
    Migration rename = Migration.rename("hp", "points");

    assertThatThrownBy(
            () -> new Saves().register("health", Health.class, rename).load(bare, old, "old"))
        .hasMessageContainingAll("\"poisoned\"", "Migration.drop");
    Saves current =
        new Saves().register("health", Health.class, rename, Migration.drop("poisoned"));
    current.load(bare, old, "old");

    assertThat(bare.find("hero").get(Health.class))
        .extracting("points", "lives")
        .containsExactly(30f, 3);
    assertThatThrownBy(
            () ->
                new Saves()
                    .register("health", OldHealth.class)
                    .load(bare, current.toBytes(bare), "new"))
        .hasMessageContaining("version 3, from a newer game");
  }

  static final class Bag extends Component {
    Object[] things;
  }

  @Test
  void valuesOfEveryKindComeBackEqualAndSharedObjectsStayShared() {
    Prefab goblin = Prefab.named("goblin");
    List<Object> cycle = new ArrayList<>();
    Object[] plain = {
      null,
      true,
      (byte) -1,
      (short) 300,
      'é',
      -7,
      Long.MIN_VALUE,
      -0f,
      Double.NaN,
      "a\0/\uD800 漢",
      new long[] {1},
      new byte[] {2},
      new String[][] {{"x"}},
      List.of(1, 2),
      Set.of("s"),
      Map.of("k", 1f),
      new TreeMap<>(Map.of(2, 3)),
      new Vector2f(1, 2),
      goblin,
      new UUID(1, 2),
    };
    cycle.add(cycle);
    Bag bag = new Bag();
    bag.things = new Object[] {plain, cycle, cycle};
    bare.spawn("a/b \n").add(bag);
    Saves saves = new Saves().register("bag", Bag.class).constant("goblin", goblin);
    saves.convert("uuid", UUID.class, String.class, UUID::toString, UUID::fromString);

    saves.load(bare, saves.toBytes(bare), "bag");

    Node node = bare.roots().get(0);
    Object[] things = node.get(Bag.class).things;
    assertThat(node.name()).isEqualTo("a/b \n");
    assertThat(Arrays.deepEquals((Object[]) things[0], plain)).isTrue();
    assertThat(things[1] == things[2] && ((List<?>) things[1]).get(0) == things[1]).isTrue();
  }

  @Test
  void aChain100000DeepIsSavedAndLoaded() {
    Node leaf = bare.spawn("top").at(1, 0);
    for (int i = 1; i < 100_000; i++) {
      leaf = leaf.spawn().at(1, 0);
    }
    long handle = leaf.handle();
    Scene other = Scene.builder().build();

    new Saves().load(other, new Saves().toBytes(bare), "chain");

    assertThat(other.node(handle).transform().worldX()).isEqualTo(100_000f);
  }
}
