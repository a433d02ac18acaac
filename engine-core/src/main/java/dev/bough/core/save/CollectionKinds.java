package dev.bough.core.save;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;

/** The JDK's collections and maps, by the names that a save has for them. */
final class CollectionKinds {
  private static final String ENUM_SET = "EnumSet";
  private static final String ENUM_MAP = "EnumMap";

  /** Those that can change. */
  @SuppressWarnings("JdkObsolete") // A game may hold a LinkedList.
  private static final Map<String, Supplier<Object>> CHANGEABLE =
      Map.of(
          "ArrayList", ArrayList::new,
          "LinkedList", LinkedList::new,
          "ArrayDeque", ArrayDeque::new,
          "PriorityQueue", PriorityQueue::new,
          "HashSet", HashSet::new,
          "LinkedHashSet", LinkedHashSet::new,
          "TreeSet", TreeSet::new,
          "HashMap", HashMap::new,
          "LinkedHashMap", LinkedHashMap::new,
          "TreeMap", TreeMap::new);

  /** Those that cannot, with what holds their contents. */
  private static final Map<String, Supplier<Object>> FIXED =
      Map.of("List", ArrayList::new, "Set", LinkedHashSet::new, "Map", LinkedHashMap::new);

  private CollectionKinds() {}

  static String of(Class<?> type) {
    String kind = type.getName().substring("java.util.".length());
    if (kind.startsWith("ImmutableCollections$")
        || kind.matches(
            "Collections\\$(Empty|Singleton|Unmodifiable(RandomAccess)?)(List|Set|Map)")) {
      return Map.class.isAssignableFrom(type)
          ? "Map"
          : Set.class.isAssignableFrom(type) ? "Set" : "List";
    }
    if (EnumSet.class.isAssignableFrom(type)) {
      return ENUM_SET;
    }
    return kind.equals("Arrays$ArrayList") ? "ArrayList" : kind;
  }

  static boolean isFixed(String kind) {
    return FIXED.containsKey(kind);
  }

  /** Returns whether the type of an enum follows the name in a save. */
  static boolean isOfAnEnum(String kind) {
    return kind.equals(ENUM_SET) || kind.equals(ENUM_MAP);
  }

  static void requireSavable(Object collection, String kind) {
    boolean sorted = CHANGEABLE.containsKey(kind) && hasComparator(collection, kind);
    if (sorted || !(CHANGEABLE.containsKey(kind) || isFixed(kind) || isOfAnEnum(kind))) {
      throw new IllegalStateException(
          "a "
              + collection.getClass().getName()
              + (sorted ? " with a comparator" : "")
              + " cannot be saved. Use an ArrayList, a LinkedHashSet or a LinkedHashMap");
    }
  }

  /**
   * Returns the enum of an {@code EnumSet} or {@code EnumMap}. An empty map tells it only by which
   * keys it takes, so some enums are tried, and the one that fits is moved to the front.
   */
  @SuppressWarnings({"unchecked", "rawtypes"}) // The key is of any enum, on purpose.
  static Class<?> enumOf(Object collection, List<Class<?>> candidates) {
    Set<? extends Enum<?>> keys =
        collection instanceof EnumSet<?> set
            ? (set.isEmpty() ? EnumSet.complementOf(set) : set)
            : ((EnumMap<?, ?>) collection).keySet();
    if (!keys.isEmpty()) {
      return keys.iterator().next().getDeclaringClass();
    }
    for (int i = 0; i < candidates.size() && collection instanceof EnumMap<?, ?> map; i++) {
      Object[] constants = candidates.get(i).getEnumConstants();
      if (constants.length > 0 && takes(new EnumMap(map), constants[0])) {
        Collections.swap(candidates, 0, i);
        return candidates.get(0);
      }
    }
    throw new IllegalStateException(
        "the enum of an empty EnumMap or EnumSet is not registered, or has no constants. Add it with saves.register");
  }

  /** Returns an empty one to fill. */
  static Object make(String kind) {
    return Objects.requireNonNull(CHANGEABLE.getOrDefault(kind, FIXED.get(kind)), kind).get();
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // Only the file knows the enum.
  static Object make(String kind, Class<?> keys) {
    Class<? extends Enum> type = keys.asSubclass(Enum.class);
    return kind.equals(ENUM_SET) ? EnumSet.noneOf(type) : new EnumMap(type);
  }

  /** Returns what the game gets of one that was made and filled. */
  static Object finish(String kind, Object collection) {
    return switch (kind) {
      case "List" -> Collections.unmodifiableList((List<?>) collection);
      case "Set" -> Collections.unmodifiableSet((Set<?>) collection);
      case "Map" -> Collections.unmodifiableMap((Map<?, ?>) collection);
      default -> collection;
    };
  }

  private static boolean takes(Map<Object, Object> map, Object key) {
    try {
      map.put(key, key);
      return true;
    } catch (ClassCastException e) {
      return false;
    }
  }

  private static boolean hasComparator(Object collection, String kind) {
    return switch (kind) {
      case "TreeSet" -> ((SortedSet<?>) collection).comparator() != null;
      case "TreeMap" -> ((SortedMap<?, ?>) collection).comparator() != null;
      case "PriorityQueue" -> ((PriorityQueue<?>) collection).comparator() != null;
      default -> false;
    };
  }
}
