package dev.bough.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.scene.Scene;
import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedValueTest {
  record Campaign(int gold, List<byte[]> levels) {}

  enum Suit {
    HEARTS,
    SPADES
  }

  enum Rank {
    LOW,
    HIGH
  }

  record Hand(EnumSet<Suit> suits, EnumMap<Rank, Integer> ranks, Map<Suit, String> notes) {}

  static final class Compass implements Stateful {
    final Vector2f north = new Vector2f();

    @Override
    public void writeState(StateWriter out) {
      out.putFields(north);
    }

    @Override
    public void readState(StateReader in) {
      in.getFields(north);
    }
  }

  private final Saves saves =
      new Saves().register("campaign", Campaign.class).register("hand", Hand.class);

  @TempDir private Path folder;

  @Test
  void theFieldsOfAnotherObjectAreRefusedSinceTheyCouldNotBeLoaded() {
    saves.register("compass", Compass.class);

    assertThatThrownBy(() -> saves.saveValue(new Compass(), folder.resolve("slot")))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("Use putObject for another");
  }

  @Test
  void aRecordCarriesScenesAsBytes() {
    Scene level = Scene.builder().build();
    level.spawn("gate").at(3, 4);
    Path file = folder.resolve("slot");
    saves.saveValue(new Campaign(7, List.of(saves.toBytes(level))), file);

    Campaign campaign = saves.loadValue(Campaign.class, file);
    Scene loaded = Scene.builder().build();
    saves.load(loaded, campaign.levels().get(0), "the first level");

    assertThat(campaign.gold()).isEqualTo(7);
    assertThat(loaded.find("/gate").transform().y()).isEqualTo(4);
  }

  @Test
  void enumSetsAndMapsComeBackWithTheirEnumsEvenWhenEmpty() {
    Path file = folder.resolve("slot");
    saves.saveValue(
        new Hand(EnumSet.noneOf(Suit.class), new EnumMap<>(Rank.class), new EnumMap<>(Suit.class)),
        file);
    Hand hand = saves.loadValue(Hand.class, file);
    assertThat(EnumSet.complementOf(hand.suits())).containsExactly(Suit.HEARTS, Suit.SPADES);

    hand.suits().add(Suit.SPADES);
    hand.ranks().putAll(Map.of(Rank.HIGH, 2, Rank.LOW, 1));
    hand.notes().put(Suit.HEARTS, "trumps");
    saves.saveValue(hand, file);

    Hand loaded = saves.loadValue(Hand.class, file);
    assertThat(loaded).isEqualTo(hand);
    assertThat(loaded.notes()).isInstanceOf(EnumMap.class);
  }

  @Test
  void anEmptyMapOfAnUnknownEnumIsRefused() {
    assertThatThrownBy(
            () -> saves.saveValue(new EnumMap<>(DayOfWeek.class), folder.resolve("slot")))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("the enum of an empty EnumMap or EnumSet is not registered");
  }

  @Test
  void aSavedSceneIsNoValue() {
    Path file = folder.resolve("slot");
    saves.save(Scene.builder().build(), file);

    assertThatThrownBy(() -> saves.loadValue(Campaign.class, file))
        .isInstanceOf(SaveException.class)
        .hasMessageEndingWith("slot: it holds no Campaign.");
  }
}
