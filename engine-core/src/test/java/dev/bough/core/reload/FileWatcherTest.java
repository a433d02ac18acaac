package dev.bough.core.reload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.loop.HeadlessHost;
import dev.bough.core.scene.Subscription;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatcherTest {
  private final List<String> reports = new ArrayList<>();
  private final FileWatcher watcher = new FileWatcher().onReport(reports::add);
  private String loaded = "";
  private long clock = 1_000_000;

  @TempDir Path folder;

  @Test
  void aSaveIsLoadedWithinHalfASecondEvenWhilePaused() throws IOException {
    watch(save("a.txt", "one."));
    Game game = new Game(new HeadlessHost()).start(new GameState() {}).setPaused(true);
    watcher.pollIn(game);
    save("a.txt", "two.");
    for (int i = 0; i < 30; i++) {
      game.frame();
    }
    assertThat(loaded).isEqualTo("two.");
    assertThat(reports).containsExactly("Reloaded a.txt.");
  }

  @Test
  void aFileThatIsStillGrowingIsLeftAlone() throws IOException {
    watch(save("a.txt", "one."));
    for (String part : List.of("", "t", "tw", "two.")) {
      save("a.txt", part);
      watcher.poll();
    }
    assertThat(reports).isEmpty();
    watcher.poll();
    assertThat(loaded).isEqualTo("two.");
  }

  @Test
  void aBrokenOrDeletedFileIsReportedOnceAndTheOldAssetStays() throws IOException {
    watch(save("a.txt", "one."));
    save("a.txt", "tw");
    poll(40);
    Files.delete(folder.resolve("a.txt"));
    poll(40);
    assertThat(loaded).isEqualTo("one.");
    assertThat(reports).hasSize(2).first().isEqualTo("Kept the old a.txt. a.txt:1: cut short.");
    save("a.txt", "two.");
    poll(2);
    assertThat(loaded).isEqualTo("two.");
  }

  @Test
  void aReloadThatWantedAnotherFileWorksOnceThatIsThere() throws IOException {
    AssetFile first = save("a.txt", "one.");
    watcher.watch(() -> List.of(first), () -> load(first.sibling("b.txt")));
    save("a.txt", "see b.");
    poll(3);
    save("b.txt", "two.");
    poll(8);
    assertThat(loaded).isEqualTo("two.");
  }

  @Test
  void aCancelledWatchDoesNothing() throws IOException {
    watch(save("a.txt", "one.")).cancel();
    save("a.txt", "two.");
    poll(3);
    assertThat(reports).isEmpty();
  }

  @Test
  void editingAMavenProjectsResourceReloadsItsCopyOnTheClassPath() throws IOException {
    save("my game/src/main/resources/art/a.txt", "raw.");
    save("my game/target/classes/art/a.txt", "built.");
    URL[] classPath = {folder.resolve("my game/target/classes").toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classPath, null)) {
      watch(AssetFile.onClassPath(loader, "art/a.txt"));
      assertThat(loaded).isEqualTo("built.");
      save("my game/src/main/resources/art/a.txt", "edited.");
      poll(2);
      assertThat(loaded).isEqualTo("edited.");
      save("my game/src/main/resources/art/b.txt", "new.");
      load(AssetFile.onClassPath(loader, "art/b.txt"));
      assertThat(loaded).isEqualTo("new.");
    }
  }

  @Test
  void aFileInAJarIsNotWatched() throws IOException {
    Path jar = folder.resolve("game.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("a.txt"));
    }
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      assertThat(AssetFile.onClassPath(loader, "a.txt").placesOnDisk()).isEmpty();
    }
  }

  private Subscription watch(AssetFile file) {
    load(file);
    return watcher.watch(() -> List.of(file), () -> load(file));
  }

  private void load(AssetFile file) {
    String text = new String(file.readBytes(), UTF_8);
    if (!text.endsWith(".")) {
      throw new AssetException(file, 1, "cut short.");
    }
    loaded = text;
  }

  private AssetFile save(String path, String text) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    clock += 2000;
    Files.setLastModifiedTime(file, FileTime.fromMillis(clock));
    return AssetFile.inFolder(folder, path);
  }

  private void poll(int times) {
    for (int i = 0; i < times; i++) {
      watcher.poll();
    }
  }
}
