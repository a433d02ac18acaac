package dev.bough.render.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bough.core.input.MouseButton;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class LayoutTest {
  private final Player player = new Player();

  @Test
  void aNewTextOfAnotherWidthMovesItsNeighbourAndOneOfTheSameWidthDoesNot() {
    Text score = Text.of("11");
    Box next = block(10, 10);
    player.show(Box.row(score, next).gap(0));
    float twoDigits = next.x();

    score.text("47");
    player.tick(1);
    assertThat(next.x()).isEqualTo(twoDigits);
    score.text("4700");
    player.tick(1);
    assertThat(next.x()).isCloseTo(2 * twoDigits, within(1e-3f));
  }

  @Test
  void aPaneRevealsARowThatWasJustAdded() {
    Box log = Box.column(block(100, 300)).gap(0);
    ScrollPane pane = ScrollPane.of(log).height(100).reveal(200, 100);
    player.show(pane);

    log.add(Box.panel(Text.of("Hello")).height(80));
    pane.reveal(300, 80);
    player.tick(1);

    assertThat(pane.scroll()).isEqualTo(280);
  }

  @Test
  void aRowSharesSpareRoomByGrowthAndCentresItsChildren() {
    Box fixed = block(100, 20);
    Box one = block(0, 40).grow();
    Box three = block(0, 40).grow(3);
    Box hidden = block(500, 500).visible(false);
    player.show(Box.row(fixed, hidden, one, three).gap(10).padding(5).width(530));

    assertThat(rectangle(fixed)).containsExactly(5f, 15f, 100f, 20f);
    assertThat(rectangle(one)).containsExactly(115f, 5f, 100f, 40f);
    assertThat(rectangle(three)).containsExactly(225f, 5f, 300f, 40f);
  }

  @Test
  void aColumnStretchesChildrenThatHaveNoWidth() {
    Box free = Box.row().height(10);
    Box narrow = block(100, 10);
    player.show(Box.column(free, narrow).gap(0).width(300));

    assertThat(rectangle(free)).containsExactly(0f, 0f, 300f, 10f);
    assertThat(rectangle(narrow)).containsExactly(100f, 10f, 100f, 10f);
  }

  @Test
  void aRowTooWideForTheScreenIsSqueezedOntoIt() {
    Box last = block(1500, 10);
    player.show(Box.row(block(500, 10), last).gap(0));
    assertThat(rectangle(last)).containsExactly(320f, 0f, 960f, 10f);
  }

  @Test
  void aCornerButtonIsHitAtEverySizeAndDensity() {
    List<String> clicks = new ArrayList<>();
    TextButton button = TextButton.of("Go", () -> clicks.add("hit")).width(100).height(50);
    player.ui.add(Anchor.BOTTOM_RIGHT, button);
    // Width, height, and the button's width in pixels: 100 times the lesser of w/1280 and h/720.
    int[][] views = {{1280, 720, 100}, {2560, 1440, 200}, {640, 1000, 50}, {5000, 360, 50}};
    for (int[] view : views) {
      player.queue.resize(view[0], view[1]);
      player.queue.moveMouse(view[0] - view[2] + 1, view[1] - 1);
      player.tap(MouseButton.LEFT);
      player.queue.moveMouse(view[0] - view[2] - 1, view[1] - 1);
      player.tap(MouseButton.LEFT);
      assertThat(clicks).containsExactly("hit");
      clicks.clear();
    }
  }

  @Test
  void wrappedTextAsksForMoreLines() {
    Text one = Text.of("wide words");
    Text three = Text.of("wide words wide words\nwide").wrap(130);
    player.show(Box.column(one, three));
    assertThat(Math.round(three.height() / one.height())).isEqualTo(3);
  }

  @Test
  void mistakesNameTheWidget() {
    Text text = Text.of("Score");
    Box box = Box.row(text);
    player.show(box);

    assertThatThrownBy(() -> Box.row(text)).hasMessageContainingAll("Text \"Score\"", "remove()");
    assertThatThrownBy(() -> box.add(box)).hasMessageContaining("inside itself");
    assertThatThrownBy(() -> text.width(Float.NaN)).hasMessageContaining("Text \"Score\"");
    assertThatThrownBy(() -> player.ui.find(Text.class, "Scor")).hasMessageContaining("\"Score\"");
    assertThatThrownBy(() -> Slider.of(1, 0, 0)).hasMessageContaining("range");
  }

  @Test
  void aTreeEditedBetweenLayoutsEndsUpLikeOneLaidOutOnce() {
    Random random = new Random(5);
    for (int round = 0; round < 300; round++) {
      Form gradual = new Form();
      Form sudden = new Form();
      gradual.layOut();
      for (int i = 0; i < 3; i++) {
        int edit = random.nextInt(gradual.edits.size());
        float amount = random.nextInt(1, 90);
        gradual.edits.get(edit).accept(amount);
        gradual.layOut();
        sudden.edits.get(edit).accept(amount);
      }
      assertThat(gradual.layOut()).isEqualTo(sudden.layOut());
    }
  }

  @Test
  void aGamesOwnWidgetIsMeasuredAtEveryLayout() {
    Gauge gauge = new Gauge();
    Box after = block(10, 10);
    player.show(Box.column(Box.row(gauge, after).gap(0)));

    gauge.length = 70;
    player.ui.centreOf(after, new Vector2f());

    assertThat(after.x()).isEqualTo(70);
  }

  @Test
  void aChildThatSticksOutOfItsParentCanBeClicked() {
    List<String> clicks = new ArrayList<>();
    TextButton button = TextButton.of("Go", () -> clicks.add("hit")).height(50);
    player.show(Box.column(block(10, 100), button, Box.space()).gap(0).height(20));

    player.queue.moveMouse(5, 125);
    player.tap(MouseButton.LEFT);

    assertThat(clicks).containsExactly("hit");
  }

  private static final class Gauge extends Widget<Gauge> {
    float length = 20;

    @Override
    protected void measure() {
      want(length, 10);
    }
  }

  /** Some widgets, and every kind of edit that moves them. */
  private static final class Form {
    final Ui ui = new Ui();
    final Theme own = new Theme();
    final Text text = Text.of("some words");
    final TextButton button = TextButton.of("Go", () -> {});
    final Toggle toggle = Toggle.of("On", true);
    final Box row = Box.row(text, button);
    final Box list = Box.column(Text.of("first"));
    final Anchors corner = new Anchors().add(Anchor.CENTRE, toggle);
    final Box panel = Box.panel(row, Box.row(corner), ScrollPane.of(list));
    final List<Consumer<Float>> edits =
        List.of(
            text::width,
            text::height,
            text::wrap,
            text::grow,
            row::gap,
            row::padding,
            corner::margin,
            ui::margin,
            own::textSize,
            own::controlHeight,
            ui.theme()::textSize,
            ui.theme()::controlHeight,
            ui.theme()::gap,
            ui.theme()::padding,
            amount -> text.size(amount / 30),
            amount -> text.text("w".repeat(amount.intValue())),
            amount -> button.text("w".repeat(amount.intValue())),
            amount -> row.visible(!row.isVisible()),
            amount -> corner.theme(own),
            amount -> ui.theme(own),
            amount -> ui.design(10 * amount, 600),
            amount -> list.add(block(amount, amount)),
            amount -> list.clear(),
            amount -> button.remove());

    Form() {
      ui.add(Anchor.CENTRE, panel);
    }

    List<List<Float>> layOut() {
      ui.centreOf(panel, new Vector2f());
      return shown(panel).map(LayoutTest::rectangle).toList();
    }

    private static Stream<Widget<?>> shown(Widget<?> widget) {
      return Stream.concat(
          Stream.of(widget),
          widget.children.stream().filter(Widget::isVisible).flatMap(Form::shown));
    }
  }

  private static Box block(float width, float height) {
    return Box.row().width(width).height(height);
  }

  private static List<Float> rectangle(Widget<?> widget) {
    return List.of(widget.x(), widget.y(), widget.width(), widget.height());
  }
}
