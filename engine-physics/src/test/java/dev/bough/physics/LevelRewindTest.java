package dev.bough.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.level.Level;
import dev.bough.core.map.level.LevelLoader;
import dev.bough.core.map.level.Tiles;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.save.SaveException;
import dev.bough.core.save.Saves;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Snapshot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelRewindTest {
  private static final int COLUMNS = 40;
  private static final int TICKS = 120;
  private static final LevelLoader LOADER =
      Level.loader().prefab("crate", object -> object.node().add(Body.dynamic().box(1, 1)));

  private final Saves saves = new Saves().constant("loader", LOADER);
  @TempDir Path folder;

  @BeforeEach
  void writeMaps() throws IOException {
    BufferedImage tile = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
    ImageIO.write(tile, "png", folder.resolve("rock.png").toFile());
    writeMap("cave", 3, 3);
    writeMap("deeper", 4, 3);
  }

  /** A map of six rows with a floor in one of them, a ledge and a crate. */
  private void writeMap(String name, int floorRow, int crateId) throws IOException {
    List<String> cells =
        IntStream.range(0, 6 * COLUMNS).mapToObj(i -> i / COLUMNS == floorRow ? "1" : "0").toList();
    Files.writeString(
        folder.resolve(name + ".tmx"),
        """
        <map orientation="orthogonal" width="40" height="6" tilewidth="16" tileheight="16">
         <tileset firstgid="1" name="rock" tilewidth="16" tileheight="16" tilecount="1" columns="1">
          <image source="rock.png" width="16" height="16"/>
         </tileset>
         <group id="9" name="solid">
          <layer id="1" name="ground" width="40" height="6"><data encoding="csv">%s</data></layer>
          <objectgroup id="2" name="things">
           <object id="1" name="ledge" x="160" y="16" width="64" height="8"/>
           <object id="%s" name="crate" type="crate" x="180" y="-20" width="16" height="16"/>
          </objectgroup>
         </group>
        </map>
        """
            .formatted(String.join(",", cells), crateId));
  }

  private Lab cave(LevelLoader loader) {
    Lab lab = new Lab();
    loader.load(lab.scene, AssetFile.inFolder(folder, "cave.tmx"));
    for (int i = 0; i < 12; i++) {
      lab.crate(1 + 3 * i, -2);
    }
    return lab;
  }

  private static Level levelOf(Lab lab) {
    return lab.scene.find("/cave").get(Level.class);
  }

  /** Runs a tick, and leaves edits for the next one to find. */
  private long dig(Lab lab) {
    lab.scene.tick();
    Level level = levelOf(lab);
    SeededRandom random = new SeededRandom(lab.scene.ticks());
    if (random.chance(0.6f)) {
      level.tiles("ground").set(random.nextInt(COLUMNS), random.nextInt(3, 5), random.nextInt(2));
    }
    Node ledge = level.findObject(1);
    if (lab.scene.ticks() == 50 && ledge != null) {
      ledge.despawn();
    }
    if (lab.scene.ticks() == 80) {
      level.swap(LOADER.read(AssetFile.inFolder(folder, "deeper.tmx")));
    }
    return lab.scene.hash();
  }

  private List<Long> straightRun() {
    Lab lab = cave(LOADER);
    return IntStream.range(0, TICKS + 30).mapToObj(tick -> dig(lab)).toList();
  }

  private void assertGoesOnAs(List<Long> expected, Lab lab, int ticks) {
    for (int i = 0; i < ticks; i++) {
      int tick = (int) lab.scene.ticks();
      assertThat(dig(lab)).as("tick %d, the %d. since", tick, i + 1).isEqualTo(expected.get(tick));
    }
  }

  @Test
  void editsSwapsAndUnloadingAreRewoundExactly() {
    List<Long> expected = straightRun();
    Lab lab = cave(LOADER);
    List<Snapshot> snapshots = new ArrayList<>();
    for (int tick = 0; tick < TICKS; tick++) {
      snapshots.add(lab.scene.snapshot());
      assertGoesOnAs(expected, lab, 1);
    }
    Random random = new Random(1);
    for (int round = 0; round < 24; round++) {
      if (round % 4 == 0) {
        levelOf(lab).node().despawn();
      }
      lab.scene.restore(snapshots.get(random.nextInt(TICKS)));
      assertGoesOnAs(expected, lab, 30);
    }
  }

  @Test
  void aSavedLevelGoesOnAlikeInAFreshSceneAndInARunningOne() {
    List<Long> expected = straightRun();
    Lab lab = cave(LOADER);
    Lab running = cave(LOADER);
    while (lab.scene.ticks() < TICKS) {
      byte[] save = saves.toBytes(lab.scene);
      for (Lab target : List.of(new Lab(), running)) {
        saves.load(target.scene, save, "cave");
        assertGoesOnAs(expected, target, 30);
      }
      assertGoesOnAs(expected, lab, 10);
    }
  }

  @Test
  void editsAndCollidersFollowAMapThatChangedSinceTheSave() throws IOException {
    Lab lab = cave(LOADER);
    levelOf(lab).tiles("ground").set(39, 0, 1);
    lab.run(0.1f);
    byte[] save = saves.toBytes(lab.scene);
    writeMap("cave", 5, 3);

    saves.load(lab.scene, save, "cave");

    Tiles ground = levelOf(lab).tiles("ground");
    assertThat(List.of(ground.get(39, 0), ground.get(2, 3), ground.get(2, 5)))
        .containsExactly(1, 0, 1);
    Hit hit = new Hit();
    assertThat(lab.physics.queries().raycast(2.5f, 0, 2.5f, -10, hit)).isTrue();
    assertThat(hit.fraction()).isBetween(0.499f, 0.501f);
  }

  @Test
  void aMapThatLostAnObjectOrIsMissingIsAnErrorAndChangesNothing() throws IOException {
    List<Long> expected = straightRun();
    Lab lab = cave(LOADER);
    byte[] save = saves.toBytes(lab.scene);
    writeMap("cave", 3, 4);
    assertThatThrownBy(() -> saves.load(lab.scene, save, "slot"))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("cave.tmx", "object 3");
    Files.delete(folder.resolve("cave.tmx"));
    assertThatThrownBy(() -> saves.load(lab.scene, save, "slot"))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("cave.tmx", "not found");
    assertGoesOnAs(expected, lab, 30);
  }

  @Test
  void aLoadedLevelAsksForItsLoaderOnlyWhenItNeedsAPrefab() throws IOException {
    Lab lab = cave(LOADER);
    new Saves().load(lab.scene, new Saves().toBytes(lab.scene), "cave");
    levelOf(lab).reload();
    writeMap("cave", 3, 4);

    assertThatThrownBy(levelOf(lab)::reload).hasMessageContaining("saves.constant");
  }
}
