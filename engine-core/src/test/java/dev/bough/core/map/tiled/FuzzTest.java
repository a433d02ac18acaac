package dev.bough.core.map.tiled;

import static dev.bough.core.map.MapFolder.layer;
import static dev.bough.core.map.MapFolder.tmx;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.bough.core.asset.AssetException;
import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.MapFolder;
import dev.bough.core.map.level.Level;
import dev.bough.core.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FuzzTest {
  private static final int ROUNDS = Integer.getInteger("bough.fuzz", 400);
  private static final Pattern WORD = Pattern.compile("[\\w.#-]+");
  private static final List<String> ODD =
      List.of(
          "",
          "0",
          "-1",
          "1e9",
          "2147483647",
          "4294967295",
          "99999999999",
          "NaN",
          "null",
          "true",
          "[]",
          "{}",
          "..",
          "/",
          "\0",
          "16384",
          "0.5",
          "tile",
          "data",
          "object",
          "group",
          "list",
          "class",
          "&#10;",
          "\\n");

  private static final String TMX =
      "<?xml version='1.0' encoding='UTF-8'?><!DOCTYPE map>"
          + tmx(
              """
      <tileset firstgid="1" source="set.tsx"/><properties><property name="a" type="list"><item type="color" value="#ff0000"/></property></properties>
      <group id="2" name="collision" opacity="0.5" tintcolor="#80ffffff" offsetx="3">%s
       <layer id="3" width="3" height="2"><data encoding="base64" compression="zstd">%%s</data></layer>
       <layer><data><chunk x="0" y="0" width="2" height="1"><tile gid="1"/><tile/></chunk></data></layer>
       <imagelayer repeatx="1" parallaxx="0.5"><image source="set.png" trans="ff00ff"/></imagelayer>
       <objectgroup><object id="1" template="bat.tx" x="1" y="2"/><object id="2" rotation="5"><polygon points="0,0 9,0 9,9"/></object>
        <object id="3" width="9" height="9"><text halign="center" pixelsize="9">Hi</text></object></objectgroup></group>"""
                  .formatted(layer("1,2,3,4,0,0")));
  private static final String TMJ =
      """
      {"type":"map","orientation":"hexagonal","hexsidelength":6,"staggeraxis":"x","infinite":true,"width":3,"height":2,"tilewidth":16,"tileheight":16,
       "properties":[{"name":"a","type":"class","value":{"b":[{"type":"file","value":"c"}],"d":1.5}}],
       "tilesets":[{"firstgid":1,"image":"set.png","tilewidth":16,"tileheight":16,"tileoffset":{"x":1,"y":2},"tileproperties":{"0":{"solid":true}},
        "tiles":[{"id":1,"animation":[{"tileid":0,"duration":5}],"objectgroup":{"objects":[{"ellipse":true,"width":4,"height":4}]}}]}],
       "layers":[{"type":"tilelayer","compression":"gzip","chunks":[{"x":0,"y":0,"width":3,"height":2,"data":"%s"}]},
        {"type":"group","layers":[{"type":"tilelayer","width":2,"height":1,"data":[1,2]}]},
        {"type":"objectgroup","objects":[{"id":1,"gid":2},{"polyline":[{"x":0,"y":1},{"x":2,"y":3}]},{"text":{"text":"Hi","wrap":true}}]}]}""";
  private static final String TSX =
      """
      <tileset name="set" tilewidth="16" tileheight="16" margin="0" spacing="0" objectalignment="top"><image source="set.png"/>
       <grid orientation="isometric" width="16" height="8"/><tile id="0" type="Rock"><objectgroup><object x="1" width="8" height="8">
       <properties><property name="friction" type="float" value="1"/></properties><capsule/></object></objectgroup>
       <animation><frame tileid="1" duration="9"/></animation></tile><tile id="7" x="1" width="4"><image source="a.jpg"/></tile></tileset>""";
  private static final String TX =
      """
      <template><tileset firstgid="1" source="set.tsx"/><object name="bat" gid="1" width="9" height="9"/></template>""";

  @ParameterizedTest
  @ValueSource(strings = {"map.tmx", "map.tmj", "set.tsx", "bat.tx", "a.jpg"})
  void aDamagedFileLoadsOrGivesOneLineAndLeavesTheSceneAlone(String victim, @TempDir Path path)
      throws IOException {
    MapFolder folder = MapFolder.in(path);
    Map<String, String> files =
        Map.of(
            "map.tmx",
            TMX.formatted(packed("zstd")),
            "map.tmj",
            TMJ.formatted(packed("gzip")),
            "set.tsx",
            TSX,
            "bat.tx",
            TX,
            "a.jpg",
            new String(folder.picture("a.jpg", 8, 8), ISO_8859_1));
    files.forEach((name, text) -> folder.write(name, text.getBytes(ISO_8859_1)));
    AssetFile map = AssetFile.inFolder(path, victim.equals("map.tmj") ? victim : "map.tmx");
    Random random = new Random(victim.hashCode());
    int refused = 0;
    try (Scene scene = Scene.builder().build()) {
      Level.loader().load(scene, map).node().despawn();
      for (int round = 0; round < ROUNDS; round++) {
        String text = damage(Objects.requireNonNull(files.get(victim)), random);
        folder.write(victim, text.getBytes(ISO_8859_1));
        long before = scene.hash();
        Throwable thrown = catchThrowable(() -> Level.loader().load(scene, map).node().despawn());
        if (thrown != null) {
          refused++;
          assertThat(thrown)
              .as(text)
              .isInstanceOf(AssetException.class)
              .hasMessageMatching("[^\\n\\r]+:\\d+: [^\\n\\r]+");
          assertThat(scene.hash()).isEqualTo(before);
        }
      }
    }
    assertThat(refused).isBetween(1, ROUNDS - 1);
  }

  private static String packed(String compression) throws IOException {
    return Base64.getEncoder()
        .encodeToString(TiledTest.pack(compression, new int[] {1, 1, 1, 1, 1, 2}));
  }

  private static String damage(String text, Random random) {
    int at = random.nextInt(text.length());
    List<MatchResult> words = WORD.matcher(text).results().toList();
    MatchResult word = words.get(random.nextInt(words.size()));
    String other =
        random.nextBoolean()
            ? ODD.get(random.nextInt(ODD.size()))
            : words.get(random.nextInt(words.size())).group();
    return switch (random.nextInt(8)) {
      case 0 -> text.substring(0, at);
      case 1 -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
      case 2 -> text.substring(0, at) + text.substring(random.nextInt(text.length()));
      case 3 -> text.substring(0, at) + (char) ('A' + random.nextInt(26)) + text.substring(at + 1);
      default -> text.substring(0, word.start()) + other + text.substring(word.end());
    };
  }
}
