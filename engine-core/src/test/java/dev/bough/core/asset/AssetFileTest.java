package dev.bough.core.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetFileTest {
  private static final String NAME = "my art/pâté 100%+#1.txt";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {NAME, "/" + NAME, "./maps/../" + NAME, "my art\\pâté 100%+#1.txt"})
  void spacesAccentsAndDotsWorkInsideAJar(String path) throws IOException {
    try (URLClassLoader loader = jarWith(NAME)) {
      assertThat(AssetFile.onClassPath(loader, path).readBytes()).asString(UTF_8).isEqualTo("hi");
    }
  }

  @Test
  void aSiblingIsFoundAlikeInAJarAndInAFolder() throws IOException {
    assumeTrue(canNameAccentedFiles(), "this locale cannot name accented files");
    Files.createDirectories(folder.resolve("my art"));
    Files.writeString(folder.resolve(NAME), "hi");
    try (URLClassLoader loader = jarWith(NAME)) {
      AssetFile packed = AssetFile.onClassPath(loader, "maps/one/a.tmx").sibling("../../" + NAME);
      AssetFile loose = AssetFile.inFolder(folder, "maps/one/a.tmx").sibling("../../" + NAME);

      assertThat(packed.readBytes()).isEqualTo(loose.readBytes()).asString(UTF_8).isEqualTo("hi");
    }
  }

  @Test
  void aPathMayLeaveItsFolderOrBeAbsolute() throws IOException {
    Path file = Files.writeString(folder.resolve("a.txt"), "hi");

    assertThat(AssetFile.inFolder(folder.resolve("x"), "../a.txt").readBytes()).hasSize(2);
    assertThat(AssetFile.of(file).readBytes()).hasSize(2);
    assertThat(AssetFile.of("maps/a.tmx").sibling(file.toString()).readBytes()).hasSize(2);
  }

  @Test
  void twoSpellingsOfOnePathAreEqual() {
    assertThat(AssetFile.of("a/./b/../c.png"))
        .isEqualTo(AssetFile.of("a\\c.png"))
        .hasSameHashCodeAs(AssetFile.of("a/c.png"))
        .isNotEqualTo(AssetFile.inFolder(folder, "a/c.png"));
  }

  @Test
  void aMissingFileIsNamedWithWhereItWasLookedFor() {
    assertThatThrownBy(AssetFile.of("levels/rock.tsx")::readBytes)
        .isInstanceOf(AssetException.class)
        .hasMessage(
            "levels/rock.tsx: not found (looked in levels/ on the class path and in the folder %s).",
            new File("levels").getAbsolutePath());
  }

  @Test
  void aFolderOrAnImpossibleNameIsAnAssetError() throws IOException {
    Files.createDirectories(folder.resolve("art"));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
      assertThatThrownBy(AssetFile.onClassPath(loader, "art")::readBytes)
          .isInstanceOf(AssetException.class);
    }
    assertThatThrownBy(AssetFile.inFolder(folder, "art")::readBytes)
        .isInstanceOf(AssetException.class);
    assertThatThrownBy(AssetFile.of("a\0b")::readBytes).isInstanceOf(AssetException.class);
  }

  @Test
  void aFilePastTheLimitIsRefused() throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(folder.resolve("big").toFile(), "rw")) {
      file.setLength(AssetFile.MAX_BYTES + 1L);
    }

    assertThatThrownBy(AssetFile.inFolder(folder, "big")::readBytes)
        .hasMessage("big: larger than the limit of 64 MiB.");
  }

  private static boolean canNameAccentedFiles() {
    return File.separatorChar == '\\' || "UTF-8".equals(System.getProperty("sun.jnu.encoding"));
  }

  private URLClassLoader jarWith(String entry) throws IOException {
    Path jar = folder.resolve("my game.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry(entry));
      out.write("hi".getBytes(UTF_8));
    }
    return new URLClassLoader(new URL[] {jar.toUri().toURL()}, null);
  }
}
