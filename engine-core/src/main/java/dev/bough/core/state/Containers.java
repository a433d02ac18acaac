package dev.bough.core.state;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Copies the contents out of arrays, collections and maps, and puts them back.
 *
 * @hidden
 */
public final class Containers {
  private Containers() {}

  /** Returns whether a class is that of text, of an enum constant or of a boxed primitive. */
  public static boolean isPlainValue(Class<?> type) {
    return type == String.class
        || Enum.class.isAssignableFrom(type)
        || type == Boolean.class
        || type == Character.class
        || (type.getSuperclass() == Number.class && type.getPackageName().equals("java.lang"));
  }

  /** Returns whether a class is one of the JDK's whose objects are described by their text. */
  static boolean isJdkValue(Class<?> type) {
    String home = type.isArray() ? "" : type.getPackageName();
    return home.equals("java.time")
        || home.equals("java.math")
        || type == UUID.class
        || type == Locale.class
        || type == Class.class
        || Path.class.isAssignableFrom(type);
  }

  static boolean isValue(Class<?> type) {
    return isPlainValue(type) || isJdkValue(type);
  }

  /** Returns whether a class is an array, a collection or a map. */
  public static boolean isContainer(Class<?> type) {
    return type.isArray()
        || Collection.class.isAssignableFrom(type)
        || Map.class.isAssignableFrom(type);
  }

  /**
   * Returns whether a collection or a map keeps a part of itself in transient fields, as most
   * libraries' do. The JDK's abstract ones keep only caches there.
   */
  public static boolean hidesContents(Class<?> type) {
    return isContainer(type)
        && fieldsOf(type)
            .anyMatch(
                field ->
                    Modifier.isTransient(field.getModifiers())
                        && !field.getDeclaringClass().getName().startsWith("java.util.Abstract"));
  }

  /** Returns whether a class extends a collection or a map of the JDK with fields that change. */
  static boolean addsState(Class<?> type) {
    Class<?> base = type;
    while (!StateFields.isOfTheJdk(base)) {
      base = base.getSuperclass();
    }
    int fixed = Modifier.FINAL | Modifier.TRANSIENT;
    return isContainer(base)
        && !Modifier.isAbstract(base.getModifiers())
        && fieldsOf(type)
            .anyMatch(
                field ->
                    (field.getModifiers() & fixed) == 0
                        && !StateFields.isOfTheJdk(field.getDeclaringClass()));
  }

  private static Stream<Field> fieldsOf(Class<?> type) {
    return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
        .flatMap(level -> Arrays.stream(level.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()));
  }

  /** Returns a new array of a container's contents. For a map, keys and values alternate. */
  public static Object copyOf(Object container) {
    if (container instanceof Collection<?> items) {
      return items.toArray();
    }
    if (container instanceof Map<?, ?> map) {
      List<Object> flat = new ArrayList<>(2 * map.size());
      map.forEach(
          (key, value) -> {
            flat.add(key);
            flat.add(value);
          });
      return flat.toArray();
    }
    int length = Array.getLength(container);
    Object copy = Array.newInstance(container.getClass().getComponentType(), length);
    System.arraycopy(container, 0, copy, 0, length);
    return copy;
  }

  /** Gives a container the contents of such an array. One that has them is left untouched. */
  @SuppressWarnings("unchecked") // The contents came from a container of this kind.
  public static void refill(Object container, Object contents) {
    if (container.getClass().isArray()) {
      System.arraycopy(contents, 0, container, 0, Array.getLength(contents));
      return;
    }
    String type = container.getClass().getName();
    if (type.startsWith("java.util.Collections$Unmodifiable")
        || type.startsWith("java.util.ImmutableCollections$")) {
      return; // It never changes, or it shows another container, which is refilled if that can.
    }
    Object[] items = (Object[]) contents;
    if (holds(container, items) && findsAll(container, items)) {
      return;
    }
    if (container instanceof Map<?, ?> map) {
      map.clear();
      for (int i = 0; i < items.length; i += 2) {
        ((Map<Object, Object>) map).put(items[i], items[i + 1]);
      }
    } else if (container instanceof List<?> list && list.size() == items.length) {
      Collections.copy(
          (List<Object>) list, Arrays.asList(items)); // Arrays.asList cannot be cleared.
    } else {
      ((Collection<?>) container).clear();
      Collections.addAll((Collection<Object>) container, items);
    }
  }

  /**
   * Returns whether a container hashes or sorts some of its keys by their fields, and so must be
   * filled after those are set.
   */
  public static boolean placesByState(Object container, Object[] items) {
    if (container instanceof Object[] || container instanceof List || container instanceof Deque) {
      return false;
    }
    for (int i = 0; i < items.length; i += container instanceof Map ? 2 : 1) {
      if (items[i] != null && !isPlainValue(items[i].getClass())) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns whether a container finds all its keys. One that was taken out, changed and put back
   * lies in the wrong place for its old state.
   */
  public static boolean findsAll(Object container, Object[] items) {
    Set<?> keys =
        container instanceof Map<?, ?> map
            ? map.keySet()
            : container instanceof Set<?> set ? set : null;
    return keys == null
        || !placesByState(container, items)
        || keys.stream().allMatch(keys::contains);
  }

  /** Returns whether a collection or a map has just these objects, in this order. */
  public static boolean holds(Object container, Object[] items) {
    if (!(container instanceof ArrayList<?> list)) {
      return Arrays.equals(items, (Object[]) copyOf(container), (a, b) -> a == b ? 0 : 1);
    }
    int same = 0;
    while (same < items.length && same < list.size() && list.get(same) == items[same]) {
      same++;
    }
    return same == items.length && same == list.size();
  }
}
