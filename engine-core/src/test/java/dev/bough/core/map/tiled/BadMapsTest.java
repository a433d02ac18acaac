package dev.bough.core.map.tiled;

import static dev.bough.core.map.MapFolder.TILESET;
import static dev.bough.core.map.MapFolder.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.MapFolder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadMapsTest {
  private MapFolder folder;

  @BeforeEach
  void makeFolder(@TempDir Path path) {
    folder = MapFolder.in(path);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      <tileset firstgid='5' source='rock.tsx'/> | tileset "rock.tsx" not found (looked in the folder
      <imagelayer><image source='sky.png'/></imagelayer> | image "sky.png" not found
      <imagelayer><image source='map.tmx'/></imagelayer> | neither PNG nor JPEG
      <layer name='a'><data encoding='csv'>1,1,1,1,5,1</data></layer> | the cell (1, 1) of layer "a" holds the tile 5, which no tileset has
      <objectgroup><object gid='9'/></objectgroup> | the object shows the tile 9
      <layer><data encoding='csv'>1,1,1</data></layer> | there are 3, but its size needs 6
      <layer><data encoding='csv'>1,1,1,1,1,1,1</data></layer> | more than the 6
      <layer><data encoding='csv'>1,1,,1,1,1</data></layer> | whole numbers
      <layer><data encoding='csv'>1,1,4294967297,1,1,1</data></layer> | whole numbers
      <layer><data encoding='base64'>!!!!</data></layer> | not valid Base64
      <layer><data encoding='base64' compression='lzma'>AAAA</data></layer> | one of zlib, gzip, zstd
      <layer opacity='0,5'/> | "opacity" is "0,5", but should be a number
      <objectgroup><object x='NaN'/></objectgroup> | should be a number
      <objectgroup><object><polygon points='0,0 1'/></object></objectgroup> | pairs of numbers
      <layer width='10000' height='10000'><data/></layer> | more than the limit of 33554432 cells
      <layer name='a&nbsp;b'/> | the XML is damaged
      """)
  void aWrongMapGivesOneLineWithFilePlaceAndCause(String contents, String cause) {
    assertThat(refusal("map.tmx", tmx(TILESET + "\n" + contents)))
        .startsWith("map.tmx:3: ")
        .contains(cause);
  }

  @Test
  void aFileOfAnotherKindIsNamedAsSuch() {
    assertThat(refusal("a.tmx", "")).contains("the file is empty");
    assertThat(refusal("a.tmx", "hello")).contains("neither XML nor a JSON object");
    assertThat(refusal("a.tmx", TILESET)).contains("not a Tiled map: it holds a \"tileset\"");
    assertThat(refusal("a.json", "{\"frames\":{}}")).contains("not a Tiled map");
    assertThat(refusal("a.json", "{\"width\":1,\n\"layers\":[{"))
        .startsWith("a.json:2: the JSON is damaged or cut short");
  }

  @Test
  void aCycleOfTemplatesIsSpelledOut() {
    folder.write("a.tx", "<template><object template='b.tj'/></template>");
    folder.write("b.tj", "{\"type\":\"template\",\n\"object\":{\"template\":\"a.tx\"}}");

    assertThat(refusal("map.tmx", tmx("<objectgroup><object template='a.tx'/></objectgroup>")))
        .startsWith("b.tj:2: templates form a cycle: a.tx -> b.tj -> a.tx");
  }

  @Test
  void deepNestingIsRefused() {
    assertThat(refusal("a.tmx", tmx("<group>".repeat(100_000))))
        .contains("deeper than the limit of 100");
    assertThat(refusal("a.tmj", "{\"layers\":[".repeat(100_000)))
        .contains("deeper than the limit of 100");
    assertThat(refusal("a.tmj", "{\"other\":" + "[".repeat(100_000))).contains("nesting depth");
  }

  @Test
  void aPictureIsRefusedByTheSizeInItsHeader() {
    byte[] png = folder.picture("set.png", 1, 1);
    ByteBuffer.wrap(png).putInt(16, 9000).putInt(20, 9000);
    folder.write("set.png", png);

    assertThat(refusal("map.tmx", tmx(TILESET)))
        .contains("it is 9000x9000 pixels, and the limit is");
  }

  @Test
  void aDtdIsNeverReadAndItsEntitiesAreNeverExpanded() {
    folder.write("secret.txt", "treasure");
    folder.write("map.dtd", "<!ATTLIST map class CDATA 'from the DTD'>");
    String uri = folder.path().toUri().toString();
    String property = tmx("<properties><property name='a'>&it;</property></properties>");

    assertThat(
            Tiled.read(
                    folder.write("a.tmx", "<!DOCTYPE map SYSTEM '" + uri + "map.dtd'>" + tmx("")))
                .className())
        .isEmpty();
    assertThat(
            refusal(
                "a.tmx", "<!DOCTYPE map [<!ENTITY it SYSTEM '" + uri + "secret.txt'>]>" + property))
        .contains("entity")
        .doesNotContain("treasure");
    assertThat(refusal("a.tmx", "<!DOCTYPE map [<!ENTITY it 'laugh'>]>" + property))
        .contains("entity");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zlib", "gzip", "zstd"})
  void dataThatUnpacksToMoreThanItsLayerIsRefused(String compression) throws IOException {
    String data = Base64.getEncoder().encodeToString(TiledTest.pack(compression, new int[1 << 20]));

    assertThat(
            refusal(
                "map.tmx",
                tmx(
                    "<layer><data encoding='base64' compression='%s'>%s</data></layer>"
                        .formatted(compression, data))))
        .contains("are damaged");
  }

  @Test
  void mapsPastALimitAreRefusedInAHeapOf256Megabytes() throws IOException, InterruptedException {
    folder.picture("huge.png", 4096, 4096);
    String chunks =
        IntStream.range(0, 140_000)
            .mapToObj(
                i ->
                    "<chunk x='%s' y='%s' width='1' height='1'>1</chunk>"
                        .formatted(i % 400 * 16, i / 400 * 16))
            .collect(Collectors.joining());
    List<String> contents =
        List.of(
            "<a/>".repeat(2_000_000),
            "<layer name='" + "x".repeat(5 << 20) + "'/>",
            "<tileset tilewidth='1' tileheight='1'><image source='huge.png'/></tileset>",
            TILESET + "<layer><data encoding='csv'>" + chunks + "</data></layer>");
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                ReadAll.class.getName()));
    for (int i = 0; i < contents.size(); i++) {
      folder.write(i + ".tmx", tmx(contents.get(i)));
      command.add(i + ".tmx");
    }

    Process process =
        new ProcessBuilder(command)
            .directory(folder.path().toFile())
            .redirectErrorStream(true)
            .start();

    assertThat(process.inputReader().lines().filter(line -> !line.startsWith("Picked up")))
        .hasSize(contents.size())
        .allMatch(line -> line.matches("\\d\\.tmx:2: .* than the limit of .*"));
    assertThat(process.waitFor()).isZero();
  }

  /** Prints why each file is refused. */
  public static final class ReadAll {
    private ReadAll() {}

    public static void main(String[] files) {
      for (String file : files) {
        try {
          Tiled.read(AssetFile.of(Path.of(file)));
        } catch (AssetException e) {
          System.out.println(e.getMessage());
        }
      }
    }
  }

  private String refusal(String name, String text) {
    Throwable thrown = catchThrowable(() -> Tiled.read(folder.write(name, text)));
    assertThat(thrown).isInstanceOf(AssetException.class).hasMessageNotContaining("\n");
    return String.valueOf(thrown.getMessage());
  }
}
