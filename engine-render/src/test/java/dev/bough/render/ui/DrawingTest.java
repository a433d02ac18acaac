package dev.bough.render.ui;

import static dev.bough.render.TestScreens.GREEN;
import static dev.bough.render.TestScreens.RED;
import static dev.bough.render.TestScreens.offscreen;
import static dev.bough.render.TestScreens.plain;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bough.core.input.Action;
import dev.bough.core.input.Button;
import dev.bough.core.input.Device;
import dev.bough.core.input.Edit;
import dev.bough.core.input.InputQueue;
import dev.bough.core.input.Key;
import dev.bough.core.input.MouseButton;
import dev.bough.core.input.PadButton;
import dev.bough.render.draw.NinePatch;
import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.DryScreen;
import dev.bough.render.screen.Offscreen;
import dev.bough.render.screen.Screen;
import dev.bough.render.text.Font;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DrawingTest {
  private static final List<Button> BUTTONS =
      List.of(
          Key.UP,
          Key.DOWN,
          Key.LEFT,
          Key.ENTER,
          Key.TAB,
          MouseButton.LEFT,
          PadButton.A,
          PadButton.X,
          PadButton.DPAD_UP,
          PadButton.DPAD_RIGHT);

  @Test
  void aPaneCutsItsContentOffAtItsEdgesAtTwiceTheDensity() {
    Picture tall = Picture.of(plain(10, 100, RED), 20, 200);
    Ui ui = new Ui(100, 100).margin(0).add(Anchor.LEFT, ScrollPane.of(tall).height(50));
    ui.add(Anchor.TOP_RIGHT, Picture.of(plain(1, 1, GREEN), 10, 10));
    try (Offscreen screen = offscreen(200, 200)) {
      screen.beginFrame();
      ui.draw(screen);
      Pixels picture = screen.screenshot();

      // The pane runs from 25 to 75 units, and lets 6 more show for the sake of focus rings.
      assertThat(List.of(picture.get(0, 50), picture.get(39, 161))).containsOnly(RED);
      assertThat(List.of(picture.get(0, 49), picture.get(39, 162))).containsOnly(Color.BLACK);
      assertThat(List.of(picture.get(180, 19), picture.get(199, 0))).containsOnly(GREEN);
      assertThat(picture.get(179, 19)).isEqualTo(Color.BLACK);
    }
  }

  @Test
  void aLongListWithHiddenRowsDrawsAndHitsJustTheRowsInView() {
    Box list = Box.column().gap(0);
    List<Box> rows = new ArrayList<>();
    Image dot = plain(1, 1, RED);
    for (int i = 0; i < 300; i++) {
      rows.add(Box.row(Picture.of(dot, 2 * (i + 1), 50)).visible(i % 3 != 0));
      list.add(rows.get(i));
    }
    TextButton button = TextButton.of("Go", () -> {}).height(50);
    rows.get(152).add(button);
    ScrollPane pane = ScrollPane.of(list).height(180);
    Player player = new Player().show(pane);
    rows.get(0).visible(true);
    player.tick(1);
    pane.reveal(0, 0).reveal(5010, 180);
    player.pointAt(button).tick(1);
    assertThat(button.look()).isEqualTo(Look.HOVERED);
    button.remove();
    try (DryScreen screen = DryScreen.open(1280, 720)) {
      screen.record(true);
      draw(player.ui, screen);

      // Of the rows that are shown, the 101st to the 104th lie from 5,000 to 5,200.
      assertThat(screen.recorded())
          .filteredOn(quad -> quad.tint().equals(Color.WHITE))
          .extracting(quad -> quad.x())
          .hasSizeLessThan(9)
          .containsSequence(150f, 152f, 153f, 155f);
    }
  }

  @Test
  void aNinePatchSkinKeepsItsBorderAtAnySize() {
    Pixels art = new Pixels(3, 3).fill(RED);
    art.set(1, 1, GREEN);
    Ui ui = new Ui(100, 50).margin(0).add(Anchor.FILL, Box.panel());
    ui.theme().skin(Part.PANEL, Skin.of(NinePatch.of(Image.of(art), 1), 4));
    try (Offscreen screen = offscreen(200, 100)) {
      draw(ui, screen);
      Pixels picture = screen.screenshot();

      assertThat(List.of(picture.get(7, 50), picture.get(100, 92))).containsOnly(RED);
      assertThat(List.of(picture.get(8, 8), picture.get(191, 91))).containsOnly(GREEN);
    }
  }

  @Test
  void textTooLargeForItsRectangleIsDrawnInsideIt() {
    Text text = Text.of("A very long line of words").color(RED).width(60);
    Text wrapped = Text.of("Many more words than there is room for").color(RED).wrap(60).height(40);
    Ui ui = new Ui(200, 200).margin(0).add(Anchor.TOP, text).add(Anchor.CENTRE, wrapped);
    try (Offscreen screen = offscreen(200, 200)) {
      draw(ui, screen);
      Pixels picture = screen.screenshot();
      int inked = 0;
      for (int i = 0; i < 200 * 200; i++) {
        if (picture.get(i % 200, i / 200).red() > 0.1f) {
          inked++;
          assertThat(i % 200).isBetween(69, 130);
          assertThat(i / 200 < 30 || (i / 200 >= 80 && i / 200 < 120)).isTrue();
        }
      }
      assertThat(inked).isGreaterThan(100);
    }
  }

  @Test
  void randomPlayGoesTheSameWhetherOrNotItIsDrawnAndAtWhateverSize() {
    List<Object> unseen = new ArrayList<>();
    List<Object> seen = new ArrayList<>();
    Player headless = everything(unseen);
    Player watched = everything(seen);
    try (DryScreen screen = DryScreen.open(333, 777)) {
      for (int tick = 0; tick < 3000; tick++) {
        fidget(headless, tick);
        fidget(watched, tick);
        draw(watched.ui, screen);
        assertThat(watched.focus()).isEqualTo(headless.focus());
        assertThat(watched.ui.focused().y()).isEqualTo(headless.ui.focused().y());
      }
    }
    assertThat(seen).isEqualTo(unseen).contains("go", true).hasAtLeastOneElementOfType(Float.class);
  }

  @Test
  void aSteadyUpdateAndDrawAllocateNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Player player = everything(new ArrayList<>());
    try (DryScreen screen = DryScreen.open(1000, 700)) {
      long least = Long.MAX_VALUE;
      for (int round = 0; round < 5; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 60; frame++) {
          draw(player.tick(1).ui, screen);
        }
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertThat(screen.quadCount()).isGreaterThan("textToggleGo".length());
      assertThat(least).isZero();
    }
  }

  @Test
  void aPictureShowsItsNewImageOnThePanelColourOfACopiedTheme() {
    Picture picture = Picture.of(plain(1, 1, RED), 20, 20);
    Ui ui = new Ui(100, 100).margin(0);
    Theme copy = ui.theme().padding(30).copy().panel(Color.rgb(0x0000FF));
    ui.add(Anchor.CENTRE, Box.panel(picture).theme(copy));
    picture.image(plain(1, 1, GREEN));

    Pixels shot = shot(ui);

    assertThat(shot.get(50, 50)).isEqualTo(GREEN);
    assertThat(shot.get(25, 50)).isEqualTo(Color.rgb(0x0000FF));
    assertThat(ui.theme().panel()).isEqualTo(new Theme().panel());
  }

  @Test
  void textIsDrawnInTheThemesFonts() {
    int[] plain = shot(centred(Text.of("Hi"))).rgba();
    int[] bold = shot(centred(Text.of("Hi").bold())).rgba();
    Theme swapped = new Theme().font(Font.BOLD).boldFont(Font.DEFAULT);

    assertThat(bold).isNotEqualTo(plain);
    assertThat(shot(centred(Text.of("Hi").theme(swapped))).rgba()).isEqualTo(bold);
    assertThat(shot(centred(Text.of("Hi").bold().theme(swapped))).rgba()).isEqualTo(plain);
  }

  @Test
  void anOutlineSurroundsTextInItsOwnColour() {
    Text text = Text.of("H").size(3).color(RED);
    assertThat(shot(centred(text)).rgba()).doesNotContain(GREEN.rgba());

    text.remove();
    assertThat(shot(centred(text.outline(0.08f, GREEN))).rgba()).contains(RED.rgba(), GREEN.rgba());
  }

  @Test
  void aRebindButtonShowsItsPromptOnlyWhileItWaits() {
    Action jump = Action.of("jump", Key.SPACE);
    RebindButton button =
        RebindButton.of(new InputQueue().bindings(), jump, Device.KEYBOARD_AND_MOUSE).width(100);
    Ui ui = centred(button);
    int[] idle = shot(ui).rgba();
    button.prompt("Taste?");
    assertThat(shot(ui).rgba()).isEqualTo(idle);

    button.activate();
    int[] asking = shot(ui).rgba();
    button.prompt("Touche ?");
    assertThat(shot(ui).rgba()).isNotEqualTo(asking);
  }

  @Test
  void aChildIsDrawnWhereItSticksOutOfAParentThatIsOutOfView() {
    Picture low = Picture.of(plain(1, 1, RED), 100, 100);
    Box squeezed = Box.column(Box.row().height(300), low, Box.space()).gap(0).height(10);
    ScrollPane pane = ScrollPane.of(Box.column(squeezed, Box.row().height(500)));
    Ui ui = new Ui(100, 100).margin(0).add(Anchor.FILL, pane);
    shot(ui);
    pane.reveal(300, 100);

    assertThat(shot(ui).get(30, 50)).isEqualTo(RED);
  }

  private static Ui centred(Widget<?> widget) {
    return new Ui(100, 100).margin(0).add(Anchor.CENTRE, widget);
  }

  private static Pixels shot(Ui ui) {
    try (Offscreen screen = offscreen(100, 100)) {
      draw(ui, screen);
      return screen.screenshot();
    }
  }

  private static Player everything(List<Object> log) {
    Player player = new Player();
    Box controls =
        Box.column(
            TextField.of("text").onChange(log::add),
            Toggle.of("Toggle", false).onChange(log::add),
            Slider.of(0, 1, 0).onChange(log::add),
            RebindButton.of(player.queue.bindings(), Action.of("jump"), Device.GAMEPAD),
            Text.of("Some words that need more than one line").wrap(200));
    return player.show(
        Box.panel(ScrollPane.of(controls).height(200), TextButton.of("Go", () -> log.add("go"))));
  }

  private static void fidget(Player player, int seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    switch (random.nextInt(12)) {
      case 0 -> player.queue.moveMouse(random.nextFloat(350), random.nextFloat(350));
      case 1 -> player.queue.type(List.of("Wi ", "e\u0301", "😀", "שלום").get(random.nextInt(4)));
      case 2 -> player.queue.type(List.of(Edit.values()).get(random.nextInt(Edit.values().length)));
      case 3 -> player.queue.scroll(0, random.nextFloat(-2, 2));
      case 4 -> player.queue.resize(random.nextInt(2000), random.nextInt(2000));
      default ->
          player.queue.set(BUTTONS.get(random.nextInt(BUTTONS.size())), random.nextBoolean());
    }
    player.tick(1);
  }

  private static void draw(Ui ui, Screen screen) {
    screen.beginFrame();
    ui.draw(screen);
    screen.present();
  }
}
