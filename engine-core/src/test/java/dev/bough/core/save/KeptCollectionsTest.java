package dev.bough.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.Snapshot;
import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Vector2i;
import org.junit.jupiter.api.Test;

/** Collections and arrays come back whole from saves and snapshots, or are refused at once. */
class KeptCollectionsTest {
  static final class Holder extends SceneComponent {
    Object first;
    Object second;
  }

  /** Its roads are read before the name that they are hashed by. */
  static final class Town {
    final Set<Road> exits = new LinkedHashSet<>();
    Object landmark;
    String name;

    @Override
    public boolean equals(Object other) {
      return other instanceof Town town && name.equals(town.name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }

  record Road(Town from, int miles) {}

  /** Its constructor copies a list, which its members may still be being read into. */
  record Party(List<Object> members) {
    Party {
      members = new ArrayList<>(members);
    }
  }

  record Race(Set<Turn> turns) {
    Race {
      turns = new TreeSet<>(turns);
    }
  }

  record Signpost(Set<Object> places) {
    Signpost {
      places = Set.copyOf(places);
    }
  }

  static final class Tag implements Comparable<Tag> {
    String name;

    Tag(String name) {
      this.name = name;
    }

    @Override
    public int compareTo(Tag other) {
      return name.compareTo(other.name);
    }
  }

  static final class Runner extends SceneComponent {
    int speed;
  }

  record Turn(Runner runner) implements Comparable<Turn> {
    @Override
    public int compareTo(Turn other) {
      return Integer.compare(runner.speed, other.runner.speed);
    }
  }

  @SuppressWarnings("serial")
  static final class Keyring extends HashSet<String> {}

  @SuppressWarnings("serial")
  static final class Route extends ArrayList<String> {
    int next;
  }

  static final class Tally extends SceneComponent implements Stateful {
    long[] numbers = {};

    @Override
    public void writeState(StateWriter out) {
      for (long number : numbers) {
        out.putLong(number);
      }
    }

    @Override
    public void readState(StateReader in) {
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = in.getLong();
      }
    }
  }

  private final Saves saves =
      new Saves()
          .register("holder", Holder.class)
          .register("town", Town.class)
          .register("turn", Turn.class)
          .register("party", Party.class)
          .register("race", Race.class)
          .register("signpost", Signpost.class)
          .register("keyring", Keyring.class);
  private final Scene scene = Scene.builder().build();
  private final Holder holder = new Holder();
  private final Node node = scene.spawn("holder").add(holder);

  private Holder loadedBy(Saves loader) {
    Scene loaded = Scene.builder().build();
    loader.load(loaded, saves.toBytes(scene), "save");
    return loaded.single(Holder.class);
  }

  private void assertRefused(Object value, String reason) {
    holder.first = value;
    assertThatThrownBy(() -> saves.toBytes(scene))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("Holder on /holder", "field first", reason);
  }

  @Test
  void aSetWhoseKeysLeadBackToItsOwnerFindsThemAfterALoad() {
    Town town = new Town();
    town.name = "Ash";
    town.exits.addAll(List.of(new Road(town, 3), new Road(town, 1)));
    holder.first = town;

    Town loaded = (Town) loadedBy(saves).first;

    assertThat(loaded.exits).extracting(Road::miles).containsExactly(3, 1);
    assertThat(loaded.exits.contains(new Road(loaded, 1))).isTrue();
  }

  @Test
  void keysThatAreSortedByLaterComponentsAllComeBackInOrder() {
    Set<Turn> turns = turnsAt(5, 2, 9, 1);
    holder.first = new TreeSet<>(turns);
    holder.second = new PriorityQueue<>(turns);

    Holder loaded = loadedBy(saves);

    assertThat(((Set<?>) loaded.first).stream().map(turn -> ((Turn) turn).runner.speed))
        .containsExactly(1, 2, 5, 9);
    assertThat(
            Stream.generate(((PriorityQueue<?>) loaded.second)::remove)
                .limit(4)
                .map(turn -> ((Turn) turn).runner.speed))
        .containsExactly(1, 2, 5, 9);
  }

  @Test
  void aRecordThatCopiesAListInACycleGetsAllOfIt() {
    Party party = new Party(List.of("Ann"));
    party.members().add(party);
    holder.first = party.members();

    Party loaded = (Party) ((List<?>) loadedBy(saves).first).get(1);

    assertThat(loaded.members()).hasSize(2).startsWith("Ann");
    assertThat(loaded.members().get(1)).isSameAs(loaded);
  }

  @Test
  void aRecordThatCopiesKeysSortedByLaterComponentsGetsThemAll() {
    holder.first = new Race(turnsAt(5, 2, 9));

    Race loaded = (Race) loadedBy(saves).first;

    assertThat(loaded.turns()).extracting(turn -> turn.runner.speed).containsExactly(2, 5, 9);
  }

  @Test
  void aRecordsCopyThatLacksKeysAndCannotBeChangedIsAnError() {
    Town town = new Town();
    town.name = "Ash";
    town.landmark = new Signpost(Set.of(new Road(town, 3)));
    holder.first = town;

    assertThatThrownBy(() -> loadedBy(saves))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("Signpost", "places", "constructor");
  }

  @Test
  void aRecordsFixedCopyOfNodesComponentsAndValuesLoads() {
    Node later = scene.spawn("later");
    Node gone = scene.spawn("gone");
    holder.first = new Signpost(Set.of(node, later, gone, holder, new Vector2i(1, 2), "Ash"));
    gone.despawn();

    Holder loaded = loadedBy(saves);

    Set<Object> places = ((Signpost) loaded.first).places();
    assertThat(places).hasSize(6).allMatch(places::contains).contains(loaded, loaded.node());
  }

  private Set<Turn> turnsAt(int... speeds) {
    Set<Turn> turns = new LinkedHashSet<>();
    for (int speed : speeds) {
      Runner runner = new Runner();
      runner.speed = speed;
      scene.spawn().add(runner);
      turns.add(new Turn(runner));
    }
    return turns;
  }

  @Test
  void whatAMigrationTakesOutOfASetStaysOut() {
    holder.first = new HashSet<>(List.of(new Vector2i(1, 1), new Vector2i(2, 2)));
    Migration dropOne = fields -> ((Set<?>) fields.get("first")).remove(new Vector2i(1, 1));

    Holder loaded = loadedBy(new Saves().register("holder", Holder.class, dropOne));

    assertThat(loaded.first).isEqualTo(Set.of(new Vector2i(2, 2)));
  }

  @Test
  void aKeyThatHasMovedIsFoundAgainAfterARestore() {
    Vector2i cell = new Vector2i(1, 1);
    Set<Vector2i> taken = new HashSet<>(List.of(cell));
    holder.first = cell;
    holder.second = taken;
    Snapshot before = scene.snapshot();
    taken.remove(cell);
    taken.add(cell.set(7, 4));

    scene.restore(before);

    assertThat(taken.contains(new Vector2i(1, 1))).isTrue();
  }

  @Test
  void aKeyThatCouldNoLongerBeComparedIsBackInItsSetAfterARestore() {
    Tag tag = new Tag("a");
    Set<Tag> tags = new TreeSet<>(List.of(tag));
    holder.first = tag;
    holder.second = tags;
    Snapshot before = scene.snapshot();
    tags.remove(tag);
    tag.name = null;

    scene.restore(before);

    assertThat(tags).containsExactly(tag);
  }

  @Test
  void aFixedSetWhoseMembersHaveChangedIsRestored() {
    List<Vector2i> cells = List.of(new Vector2i(1, 1), new Vector2i(2, 5), new Vector2i(7, 3));
    holder.first = Set.copyOf(cells);
    cells.forEach(cell -> cell.add(1, 2));
    Snapshot before = scene.snapshot();
    cells.forEach(cell -> cell.add(4, 4));

    scene.restore(before);

    assertThat(cells).extracting(cell -> cell.x).containsExactly(2, 3, 8);
  }

  @Test
  void aCollectionThatWouldLoadEmptyIsRefused() {
    Keyring keys = new Keyring();
    keys.add("brass");
    assertRefused(keys, "keeps its contents in transient fields");
  }

  @Test
  void aSortedViewThatWouldLoadUnsortedIsRefused() {
    assertRefused(Collections.unmodifiableSortedSet(new TreeSet<>(Set.of(1))), "cannot be saved");
  }

  @Test
  void aQueueThatCouldNotHoldItsViewNodesAsNullIsRefused() {
    assertRefused(new ArrayDeque<>(List.of(node.spawnView("ghost"))), "belongs to a view");
  }

  @Test
  void aListWithFieldsThatARestoreWouldMissIsRefused() {
    holder.first = new Route();
    assertThatThrownBy(scene::snapshot).hasMessageContainingAll("Route", "Have it hold one");
  }

  @Test
  void arraysOfSeveralMegabytesComeBackExactly() {
    byte[] bytes = new byte[700_001];
    new Random(1).nextBytes(bytes);
    holder.first = bytes;
    holder.second = new Random(2).ints(700_001).toArray();

    Holder loaded = loadedBy(saves);

    assertThat(loaded.first).isEqualTo(bytes);
    assertThat(loaded.second).isEqualTo(holder.second);
  }

  @Test
  void aSnapshotKeepsNumbersOfEveryWidth() {
    int least = Integer.MIN_VALUE;
    long[] numbers = {0, -1, least, least + 1, least - 1L, 1L << 31, Long.MIN_VALUE, ~(1L << 63)};
    Tally tally = new Tally();
    tally.numbers = numbers.clone();
    node.add(tally);
    Snapshot before = scene.snapshot();
    tally.numbers = new long[numbers.length];

    scene.restore(before);

    assertThat(tally.numbers).isEqualTo(numbers);
  }
}
