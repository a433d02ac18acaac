package dev.bough.core.save;

import com.artemis.Component;
import dev.bough.core.scene.Columns;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneArchive;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.Transform;
import dev.bough.core.state.Containers;
import dev.bough.core.state.Stateful;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the body of a save back into values, making objects of registered types only. */
final class Decoder implements SceneArchive.Reader {
  /** A type as the file has it. */
  private static final class Layout {
    final SavedType type;
    final int version;
    final List<String> names;
    final Map<String, Field> fields;

    /** The fields in the class's own order. */
    final Field[] own;

    /** The field for each name, or null where the class has none. */
    final @Nullable Field[] named;

    /** Whether the file has just the fields of the class, with no migration due. */
    final boolean isCurrent;

    final boolean isStateful;

    Layout(SavedType type, int version, List<String> names) {
      this.type = type;
      this.version = version;
      this.names = names;
      fields = type.fields();
      own = fields.values().toArray(Field[]::new);
      named = names.stream().map(fields::get).toArray(Field[]::new);
      isCurrent = version == type.version() && names.equals(List.copyOf(fields.keySet()));
      isStateful = Stateful.class.isAssignableFrom(type.javaClass);
    }
  }

  private final Catalogue catalogue;
  private final Scene scene;
  private final Source in;
  private final ArrayList<@Nullable Object> objects = new ArrayList<>();
  private final List<Layout> layouts = new ArrayList<>();
  private final Map<Class<?>, Layout> layoutsByClass = new HashMap<>();
  private final ArrayDeque<Layout> reading = new ArrayDeque<>();
  private final LateFills lateFills = new LateFills();
  private int depth;

  Decoder(Catalogue catalogue, Scene scene, ByteBuffer body) {
    this.catalogue = catalogue;
    this.scene = scene;
    in = new Source(body);
  }

  /** Returns the type that was being read when reading stopped, as words for an error. */
  String place() {
    return reading.isEmpty() ? "" : " (in a \"" + reading.getFirst().type.name + "\")";
  }

  @Override
  public void number(Object object) {
    objects.add(object);
  }

  @Override
  public void expect(int count) {
    objects.ensureCapacity(count);
  }

  @Override
  public Component declared() {
    SavedType type = layout().type;
    Class<?> javaClass = type.javaClass;
    if (!Component.class.isAssignableFrom(javaClass)) {
      throw new IllegalStateException(javaClass.getName() + " is on a node, but is no component");
    }
    if (Columns.class.isAssignableFrom(javaClass)) {
      return scene.columns(javaClass.asSubclass(Columns.class));
    }
    Component component = (Component) type.blank();
    number(component);
    return component;
  }

  @Override
  public void getComponent(Component component) {
    getState(component, layoutOf(component.getClass()));
  }

  @Override
  public void getInPlace(List<Object> candidates) {
    Layout layout = layout();
    for (Object system : candidates) {
      if (system.getClass() == layout.type.javaClass) {
        candidates.remove(system);
        getState(system, layout);
        return;
      }
    }
    throw new IllegalStateException(
        "it has the state of a "
            + layout.type.javaClass.getSimpleName()
            + ", which this scene lacks");
  }

  @Override
  public void finish() {
    if (in.bytes.hasRemaining()) {
      throw new IllegalStateException("it goes on after its end");
    }
    lateFills.run();
  }

  @Override
  public long getLong() {
    in.expect(Tag.LONG, "a whole number");
    return in.number();
  }

  @Override
  public int getCount() {
    return in.checkedCount(getLong());
  }

  @Override
  public float getFloat() {
    in.expect(Tag.FLOAT, "a float");
    return in.bytes.getFloat();
  }

  @Override
  public void getInts(int[] values, int count) {
    bulk(Tag.INTS, count).asIntBuffer().get(values, 0, count);
  }

  @Override
  public void getFloats(float[] values, int count) {
    bulk(Tag.FLOATS, count).asFloatBuffer().get(values, 0, count);
  }

  @Override
  public int version() {
    return reading.isEmpty() ? 1 : reading.getFirst().version;
  }

  @Override
  public void getFields(Object self) {
    Layout layout = reading.getFirst();
    if (layout.version < layout.type.version()) {
      migratedFields(layout)
          .forEach((name, value) -> layout.type.set(self, fieldOf(layout, name), value));
      return;
    }
    in.expect(Tag.FIELDS, "fields");
    try {
      for (int i = 0; i < layout.named.length; i++) {
        Field field =
            layout.named[i] != null ? layout.named[i] : fieldOf(layout, layout.names.get(i));
        if (field.getType() == float.class && in.skip(Tag.FLOAT)) {
          field.setFloat(self, in.bytes.getFloat());
        } else if (field.getType() == int.class && in.skip(Tag.INT)) {
          field.setInt(self, (int) in.number());
        } else {
          layout.type.set(self, field, value());
        }
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot set " + self.getClass(), e);
    }
  }

  @Override
  public <T> @Nullable T findObject(Class<T> type) {
    return type.cast(value());
  }

  private @Nullable Object value() {
    if (in.peek() == Tag.STRING || in.peek() == Tag.SEEN_STRING) {
      return in.text();
    }
    byte tag = in.bytes.get();
    return switch (tag) {
      case Tag.NULL -> null;
      case Tag.FALSE, Tag.TRUE -> (Object) (tag == Tag.TRUE);
      case Tag.BYTE -> (byte) in.number();
      case Tag.SHORT -> (short) in.number();
      case Tag.CHAR -> (char) in.number();
      case Tag.INT -> (int) in.number();
      case Tag.LONG -> in.number();
      case Tag.FLOAT -> in.bytes.getFloat();
      case Tag.DOUBLE -> in.bytes.getDouble();
      case Tag.SEEN -> Objects.requireNonNull(objects.get((int) in.number()), "a cycle");
      case Tag.ENUM -> enumConstant(layout().type, in.text());
      default -> newObject(tag);
    };
  }

  private Object newObject(byte tag) {
    if (++depth > Tag.DEEPEST) {
      throw new IllegalStateException("objects lie over " + Tag.DEEPEST + " deep");
    }
    int number = objects.size();
    objects.add(null);
    Object object =
        switch (tag) {
          case Tag.CONSTANT -> catalogue.constant(in.text());
          case Tag.DESPAWNED_NODE -> SceneArchive.despawnedNode(scene, in.number(), in.text());
          case Tag.ARRAY -> array(number);
          case Tag.COLLECTION -> collection(number);
          case Tag.OBJECT -> instance(number);
          case Tag.FORMER_COMPONENT -> withFormerNode((SceneComponent) instance(number));
          case Tag.FORMER_TRANSFORM -> withFormerNode(new Transform());
          default ->
              throw new IllegalStateException(
                  "a value should come next. Do readState and writeState agree?");
        };
    objects.set(number, object);
    depth--;
    return object;
  }

  private SceneComponent withFormerNode(SceneComponent component) {
    Node node = findObject(Node.class);
    SceneArchive.setFormerNode(
        component, node != null ? node : SceneArchive.despawnedNode(scene, -1, ""));
    return component;
  }

  private Object instance(int number) {
    Layout layout = layout();
    SavedType type = layout.type;
    if (type.conversion != null) {
      return type.conversion.fromSaved().apply(getObject(Object.class));
    }
    if (type.isRecord) {
      return record(layout);
    }
    if (type.javaClass.isEnum() || Modifier.isAbstract(type.javaClass.getModifiers())) {
      throw new IllegalStateException("there can be no new \"" + type.name + "\"");
    }
    Object object = type.blank();
    objects.set(number, object);
    getState(object, layout);
    return object;
  }

  private Object record(Layout layout) {
    if (layout.isCurrent) {
      in.expect(Tag.FIELDS, "fields");
      @Nullable Object[] values = new Object[layout.named.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = value();
      }
      in.expect(Tag.END, "the end of an object");
      return newRecord(layout, values);
    }
    Map<String, @Nullable Object> values = migratedFields(layout);
    values.keySet().forEach(name -> fieldOf(layout, name));
    in.expect(Tag.END, "the end of an object");
    return newRecord(
        layout,
        layout.fields.values().stream()
            .map(field -> values.getOrDefault(field.getName(), zeroOf(field.getType())))
            .toArray());
  }

  private Object newRecord(Layout layout, @Nullable Object[] values) {
    Object record = layout.type.record(values);
    for (int i = 0; i < values.length; i++) {
      lateFills.follow(record, layout.own[i], values[i]);
    }
    return record;
  }

  private static @Nullable Object zeroOf(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  private void getState(Object object, Layout layout) {
    reading.push(layout);
    if (layout.isStateful) {
      ((Stateful) object).readState(this);
    } else {
      getFields(object);
    }
    in.expect(Tag.END, "the end of an object");
    reading.pop();
  }

  private Map<String, @Nullable Object> migratedFields(Layout layout) {
    in.expect(Tag.FIELDS, "fields");
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (String name : layout.names) {
      values.put(name, value());
    }
    for (int version = layout.version; version < layout.type.version(); version++) {
      layout.type.migrations.get(version - 1).apply(values);
    }
    return values;
  }

  private static Field fieldOf(Layout layout, String name) {
    Field field = layout.fields.get(name);
    if (field == null) {
      throw new IllegalStateException(
          "its \""
              + layout.type.name
              + "\" has a field \""
              + name
              + "\" that "
              + layout.type.javaClass.getSimpleName()
              + " lacks. Register it with Migration.rename or Migration.drop");
    }
    return field;
  }

  private Object array(int number) {
    long dimensions = in.number();
    String name = in.text();
    Class<?> element =
        Tag.ELEMENTS.containsKey(name) ? Tag.ELEMENTS.get(name) : catalogue.get(name).javaClass;
    for (int i = 1; i < dimensions; i++) {
      element = element.arrayType();
    }
    int length = in.count();
    Object array = Array.newInstance(element, length);
    objects.set(number, array);
    if (array instanceof int[] values) {
      getInts(values, length);
    } else if (array instanceof float[] values) {
      getFloats(values, length);
    } else if (array instanceof byte[] values) {
      in.bytes.get(values);
    } else {
      for (int i = 0; i < length; i++) {
        Array.set(array, i, value());
      }
    }
    return array;
  }

  private Object collection(int number) {
    String kind = in.text();
    Object collection =
        CollectionKinds.isOfAnEnum(kind)
            ? CollectionKinds.make(kind, layout().type.javaClass)
            : CollectionKinds.make(kind);
    objects.set(number, CollectionKinds.isFixed(kind) ? null : collection);
    @Nullable Object[] items = new Object[in.count()];
    for (int i = 0; i < items.length; i++) {
      items[i] = value();
    }
    if (Containers.placesByState(collection, items)) {
      lateFills.fillTwice(collection, items);
    } else {
      Containers.refill(collection, items);
    }
    return CollectionKinds.finish(kind, collection);
  }

  @SuppressWarnings("unchecked") // Only the file knows the enum.
  private static Object enumConstant(SavedType type, String name) {
    try {
      return Enum.valueOf(type.javaClass.asSubclass(Enum.class), name);
    } catch (IllegalArgumentException e) {
      throw new IllegalStateException(
          type.javaClass.getSimpleName() + " has no constant " + name + " any more", e);
    }
  }

  private ByteBuffer bulk(byte tag, int count) {
    in.expect(tag, "an array of numbers");
    if (in.number() != count) {
      throw new IllegalStateException("an array should have " + count + " numbers");
    }
    ByteBuffer numbers = in.bytes.slice(in.bytes.position(), Math.multiplyExact(4, count));
    in.bytes.position(in.bytes.position() + numbers.capacity());
    return numbers;
  }

  private Layout layoutOf(Class<?> javaClass) {
    return Objects.requireNonNull(layoutsByClass.get(javaClass));
  }

  private Layout layout() {
    long number = in.number();
    if (number == layouts.size()) {
      SavedType type = catalogue.get(in.text());
      long version = in.number();
      if (version < 1 || version > type.version()) {
        throw new IllegalStateException(
            "its \""
                + type.name
                + "\" is version "
                + version
                + ", from a newer game than this one, which knows "
                + type.version());
      }
      List<String> names = IntStream.range(0, in.count()).mapToObj(unused -> in.text()).toList();
      layouts.add(new Layout(type, (int) version, names));
      layoutsByClass.put(type.javaClass, layouts.get((int) number));
    }
    return layouts.get((int) number);
  }
}
