package dev.bough.core.map.tiled;

import static dev.bough.core.map.MapFolder.TILESET;
import static dev.bough.core.map.MapFolder.layer;
import static dev.bough.core.map.MapFolder.tmx;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.CellRange;
import dev.bough.core.map.Cells;
import dev.bough.core.map.Gid;
import dev.bough.core.map.MapFolder;
import dev.bough.core.map.MapObject;
import dev.bough.core.map.Palette;
import dev.bough.core.map.Properties;
import dev.bough.core.map.TileMap;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledTest {
  private static final int[] CELLS = {1, 0, 2, 3 | Gid.FLIP_X, 4 | Gid.FLAGS, 0};
  private static final String CSV = "1,0,2,\n2147483651,4026531844,0\n";

  private MapFolder folder;

  @BeforeEach
  void makeFolder(@TempDir Path path) {
    folder = MapFolder.in(path);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
  void everyCompressionGivesTheSameCellsInBothFormats(String compression) throws IOException {
    String data = Base64.getEncoder().encodeToString(pack(compression, CELLS));

    assertThat(
            cells(
                read(
                    TILESET
                        + "<layer><data encoding='base64' compression='%s'>\n  %s\n</data></layer>"
                            .formatted(compression, data))))
        .isEqualTo(CELLS);
    assertThat(
            cells(
                json(
                    "'layers':[{'compression':'%s','data':'%s','encoding':'base64'}]"
                        .formatted(compression, data.replace("/", "\\/")))))
        .isEqualTo(CELLS);
  }

  @Test
  void cellsCanBeTextElementsOrAList() {
    assertThat(cells(read(TILESET + layer(CSV)))).isEqualTo(CELLS);
    assertThat(cells(json("'layers':[{'data':[" + CSV + "]}]"))).isEqualTo(CELLS);
    assertThat(
            cells(
                read(
                    TILESET
                        + """
        <layer><data><tile gid="1"/><tile/><tile gid="2"/>
        <tile gid="2147483651"/><tile gid="4026531844"/><tile/></data></layer>""")))
        .isEqualTo(CELLS);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLargeLayerArrivesWhole(boolean binary) throws IOException {
    int[] cells = new Random(1).ints(5000 * 20, 0, 5).toArray();
    String data =
        binary
            ? Base64.getMimeEncoder().encodeToString(pack("", cells))
            : Arrays.toString(cells).replaceAll("[\\[\\]]", "");
    String text =
        tmx(
            TILESET
                + "<layer><data encoding='%s'>%s</data></layer>"
                    .formatted(binary ? "base64" : "csv", data));

    assertThat(
            cells(
                Tiled.read(
                    folder.write(
                        "big.tmx",
                        text.replace("width=\"3\" height=\"2\"", "width='5000' height='20'")))))
        .isEqualTo(cells);
  }

  @Test
  void anInfiniteMapCoversItsChunksHoweverFarApart() {
    TileMap map =
        json(
            """
        'infinite':true,'layers':[{'chunks':[{'x':-2,'y':-1,'width':2,'height':1,'data':[1,2]},
        {'x':500000,'y':16,'width':1,'height':1,'data':[3]}]},{'chunks':[],'width':9,'height':9}]""");
    Cells cells = (Cells) map.layers().get(0).content();

    assertThat(
            List.of(cells.get(-2, -1), cells.get(-1, -1), cells.get(500_000, 16), cells.get(0, 0)))
        .containsExactly(1, 2, 3, 0);
    assertThat(map.range()).isEqualTo(new CellRange(-16, -16, 500_032, 48));
  }

  @Test
  void tilesAreCutByThePicturesRealSizeWithMarginAndSpacing() {
    folder.picture("wide.jpg", 2 + 16 + 1 + 16 + 1 + 16, 40);
    Palette palette =
        read("""
        <tileset firstgid="1" tilewidth="16" tileheight="16" margin="2" spacing="1" columns="9">
        <image source="wide.jpg" width="999" height="999"/></tileset>""")
            .palette();

    assertThat(palette.tiles()).hasSize(6);
    assertThat(palette.tiles().get(4).picture())
        .extracting("x", "y", "width")
        .containsExactly(19, 19, 16);
  }

  @Test
  void aCollectionMayHaveGapsPartsOfPicturesAndEmbeddedOnes() {
    String embedded = Base64.getEncoder().encodeToString(folder.picture("other.png", 5, 7));
    Palette palette =
        read("""
        <tileset firstgid="10" name="things"><tile id="3" x="8" y="4" width="10" height="20"><image source="set.png"/></tile>
        <tile id="90" class="rock"><image format="png"><data encoding="base64">%s</data></image></tile></tileset>"""
                .formatted(embedded))
            .palette();

    assertThat(palette.tile(13))
        .extracting("picture.x", "picture.y", "picture.width", "picture.height")
        .containsExactly(8, 4, 10, 20);
    assertThat(palette.tile(palette.gid("rock")))
        .extracting("id", "picture.width", "picture.height")
        .containsExactly(90, 5, 7);
    assertThat(palette.gid("things", 90)).isEqualTo(100);
    assertThat(palette.allows(14)).isFalse();
  }

  @Test
  void anObjectTakesFromItsTemplateAllThatItDoesNotOverride() {
    folder.write(
        "parts/set.tsj",
        """
        {"type":"tileset","name":"set","image":"../set.png","tilewidth":16,"tileheight":16,
         "tiles":[{"id":1,"type":"Enemy","properties":[{"name":"flies","type":"bool","value":true}]}]}""");
    folder.write(
        "parts/bat.tx",
        """
        <template><tileset firstgid="1" source="set.tsj"/><object name="bat" gid="2147483650" width="24" height="8" rotation="90">
        <properties><property name="health" type="int" value="3"/><property name="script" type="file" value="bat.lua"/></properties>
        </object></template>""");

    MapObject bat =
        read("""
        <objectgroup><object id="7" template="parts\\bat.tx" x="5" y="6">
        <properties><property name="health" type="int" value="9"/></properties></object></objectgroup>""")
            .allObjects()
            .get(0);

    assertThat(bat)
        .extracting("id", "name", "className", "x", "degrees", "shape.width", "tile.id", "flips")
        .containsExactly(7, "bat", "Enemy", 5f, 90f, 24f, 1, Gid.FLIP_X);
    assertThat(bat.properties().toMap())
        .isEqualTo(
            Map.of(
                "health",
                9,
                "flies",
                true,
                "script",
                AssetFile.inFolder(folder.path(), "parts/bat.lua")));
  }

  @Test
  void propertiesKeepTheirTypesInBothFormats() {
    Properties xml =
        read("""
        <properties><property name="text">two
        lines &amp; é</property><property name="speed" type="float" value="2"/><property name="glow" type="color" value="#80ff0001"/>
        <property name="door" type="object" value="4"/>
        <property name="stats" type="class"><properties><property name="health" type="int" value="3"/></properties></property>
        <property name="loot" type="list"><item value="key"/><item type="list"><item type="bool" value="true"/></item></property>
        </properties>""")
            .properties();
    Properties json =
        json("""
        'properties':[{'name':'text','type':'string','value':'two\\nlines & é'},{'name':'speed','type':'float','value':2},
        {'name':'glow','type':'color','value':'#80ff0001'},{'name':'door','type':'object','value':4},
        {'name':'stats','type':'class','value':{'health':3}},
        {'name':'loot','type':'list','value':[{'type':'string','value':'key'},{'type':'list','value':[{'type':'bool','value':true}]}]}]""")
            .properties();

    assertThat(json).isEqualTo(xml);
    assertThat(xml.string("text", "")).isEqualTo("two\nlines & é");
    assertThat(xml.color("glow", 0)).isEqualTo(0xFF000180);
    assertThat(xml.objectId("door")).isEqualTo(4);
    assertThat(xml.members("stats").integer("health", 0)).isEqualTo(3);
    assertThat(xml.list("loot")).isEqualTo(List.of("key", List.of(true)));
    assertThatThrownBy(() -> xml.integer("glow", 0))
        .hasMessageStartingWith("map.tmx:3: the property \"glow\" should be a whole number");
  }

  @Test
  void aProjectSuppliesTheMembersThatWereLeftAtTheirDefaults() {
    AssetFile project =
        folder.write(
            "game.tiled-project",
            """
        {"propertyTypes":[{"name":"Stats","type":"class","members":[{"name":"health","type":"int","value":3},{"name":"speed","type":"float","value":1.5}]},
         {"name":"Enemy","type":"class","members":[{"name":"stats","type":"class","propertyType":"Stats","value":{"health":5}},{"name":"angry","type":"bool","value":true}]},
         {"name":"Mood","type":"enum","values":["calm"]}]}""");
    AssetFile map =
        folder.write(
            "map.tmx",
            tmx(
                """
        <objectgroup><object type="Enemy"/><object type="Enemy"><properties><property name="stats" type="class" propertytype="Stats">
        <properties><property name="speed" type="float" value="4"/></properties></property></properties></object></objectgroup>"""));

    List<MapObject> enemies = Tiled.read(map, project).allObjects();

    assertThat(enemies.get(0).properties().flag("angry", false)).isTrue();
    assertThat(enemies.get(0).properties().members("stats").toMap())
        .isEqualTo(Map.of("health", 5, "speed", 1.5));
    // As in Tiled, a value that is given replaces the inherited one whole.
    assertThat(enemies.get(1).properties().members("stats").toMap())
        .isEqualTo(Map.of("health", 3, "speed", 4.0));
  }

  @Test
  void objectsWithoutIdsOrWithTheSameIdGetTheirOwn() {
    assertThat(
            read("<objectgroup draworder='index'><object/><object id='1'/><object id='1'/></objectgroup>")
                .allObjects())
        .extracting(MapObject::id)
        .containsExactly(2, 1, 3);
  }

  @Test
  void aMapInAJarWithWindowsHabitsReadsAsOneInAFolder() throws IOException {
    byte[] map =
        ("\uFEFF<?xml version='1.0' encoding='UTF-8'?>\n"
                + tmx(TILESET.replace("set.png", "..\\décor été\\set.png") + layer(CSV)))
            .replace("\n", "\r\n")
            .getBytes(UTF_8);
    Path jar = folder.path().resolve("my game.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("my levels/ONE.TMX"));
      zip.write(map);
      zip.putNextEntry(new ZipEntry("décor été/set.png"));
      zip.write(folder.picture("set.png", 32, 32));
    }
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      TileMap read = Tiled.read(AssetFile.onClassPath(loader, "my levels/ONE.TMX"));

      assertThat(cells(read)).isEqualTo(CELLS);
      assertThat(read.files())
          .extracting(AssetFile::path)
          .containsExactly("my levels/ONE.TMX", "décor été/set.png");
    }
  }

  static byte[] pack(String compression, int[] cells) throws IOException {
    ByteBuffer raw = ByteBuffer.allocate(4 * cells.length).order(ByteOrder.LITTLE_ENDIAN);
    raw.asIntBuffer().put(cells);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (compression) {
          case "zlib" -> new DeflaterOutputStream(packed);
          case "gzip" -> new GZIPOutputStream(packed);
          case "zstd" -> new ZstdOutputStream(packed);
          default -> packed;
        }) {
      out.write(raw.array());
    }
    return packed.toByteArray();
  }

  private TileMap read(String contents) {
    return Tiled.read(folder.write("map.tmx", tmx(contents)));
  }

  private TileMap json(String fields) {
    return Tiled.read(
        folder.write(
            "map.tmj",
            ("{"
                    + fields
                    + """
        ,'width':3,'height':2,'tilewidth':16,'tileheight':16,
        'tilesets':[{'firstgid':1,'image':'set.png','tilewidth':16,'tileheight':16}]}""")
                .replace('\'', '"')));
  }

  private static int[] cells(TileMap map) {
    Cells cells = (Cells) map.layers().get(0).content();
    int columns = map.range().columns();
    return IntStream.range(0, columns * map.range().rows())
        .map(i -> cells.get(i % columns, i / columns))
        .toArray();
  }
}
