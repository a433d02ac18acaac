package dev.bough.core.save;

import com.artemis.Component;
import dev.bough.core.internal.ClassCache;
import dev.bough.core.scene.Columns;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneArchive;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.Transform;
import dev.bough.core.state.Containers;
import dev.bough.core.state.Stateful;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the values of a scene into the body of a save. */
final class Encoder implements SceneArchive.Writer {
  private final Catalogue catalogue;
  private final Output out = new Output();
  private final Numbering numbers;
  private final List<Class<?>> enums;
  private final Map<Class<?>, Form> byClass = new HashMap<>();
  private final ClassCache<Form> forms = new ClassCache<>(this::formOf);
  private int typeCount;

  /** The objects being written that a reader can only make once it has their contents. */
  private final List<Object> unfinished = new ArrayList<>();

  /** The innermost object whose {@code writeState} is running. */
  private @Nullable Object describing;

  // What is being written, for an error to name.
  private @Nullable Object owner;
  private @Nullable Node ownersNode;
  private final List<Field> trail = new ArrayList<>();

  private int depth;

  Encoder(Catalogue catalogue, int nodes) {
    this.catalogue = catalogue;
    enums = catalogue.enums();
    numbers = new Numbering(nodes);
  }

  List<ByteBuffer> finish() {
    return out.finish();
  }

  /** Returns where writing stopped, as in "Timers on /bomb#3, timers, payload". */
  String place() {
    if (owner == null) {
      return "the scene";
    }
    Stream<String> fields = trail.stream().limit(6).map(field -> ", field " + field.getName());
    return owner.getClass().getSimpleName()
        + (ownersNode != null ? " on " + ownersNode : "")
        + fields.collect(Collectors.joining());
  }

  @Override
  public void number(Object object) {
    numbers.add(object);
  }

  @Override
  public void declare(Component component, Node node) {
    start(component, node);
    if (component instanceof Columns) {
      putType(forms.of(component));
      return;
    }
    if (numbers.add(component) != Numbering.NONE) {
      throw new IllegalStateException("the same object is on another node too. Give each its own");
    }
    Form form = forms.of(component);
    if (form.type().conversion != null) {
      throw new IllegalStateException(
          "a component cannot be saved as a stand-in. Implement Stateful");
    }
    putType(form);
  }

  @Override
  public void putComponent(Component component, Node node) {
    start(component, node);
    putState(component, forms.of(component));
  }

  @Override
  public void putInPlace(Object keeper) {
    start(keeper, null);
    putType(forms.of(keeper));
    putState(keeper, forms.of(keeper));
  }

  @Override
  public void putLong(long value) {
    out.tag(Tag.LONG).number(value);
  }

  @Override
  public void putFloat(float value) {
    out.tag(Tag.FLOAT).room(Float.BYTES).putFloat(value);
  }

  @Override
  public void putInts(int[] values, int count) {
    out.tag(Tag.INTS)
        .number(count)
        .elements(count, Integer.BYTES, (to, at, run) -> to.asIntBuffer().put(values, at, run));
  }

  @Override
  public void putFloats(float[] values, int count) {
    out.tag(Tag.FLOATS)
        .number(count)
        .elements(count, Float.BYTES, (to, at, run) -> to.asFloatBuffer().put(values, at, run));
  }

  @Override
  public void putFields(Object self) {
    if (self != describing) {
      throw new IllegalStateException(
          "putFields is for the object that is writing its state. Use putObject for another");
    }
    putFields(self, forms.of(self));
  }

  private void putFields(Object self, Form form) {
    out.tag(Tag.FIELDS);
    try {
      for (Field field : form.fields) {
        if (field.getType() == float.class) {
          putFloat(field.getFloat(self));
        } else if (field.getType() == int.class) {
          out.tag(Tag.INT).number(field.getInt(self));
        } else {
          trail.add(field);
          putObject(field.get(self));
          trail.remove(trail.size() - 1);
        }
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + self.getClass(), e);
    }
  }

  @Override
  public void putObject(@Nullable Object value) {
    if (value == null || isOfAView(value)) {
      out.tag(Tag.NULL);
      return;
    }
    Form form = forms.of(value);
    if (form.isPlain) {
      putPlain(value);
      return;
    }
    int known = numbers.add(value);
    if (known != Numbering.NONE) {
      requireFinished(value);
      out.tag(Tag.SEEN).number(known);
    } else if (++depth > Tag.DEEPEST) {
      throw new IllegalStateException(
          "objects lie over " + Tag.DEEPEST + " deep. Keep them in a list");
    } else {
      putNew(value, form);
      depth--;
    }
  }

  private void requireFinished(Object value) {
    for (int i = 0; i < unfinished.size(); i++) {
      if (unfinished.get(i) == value) {
        throw new IllegalStateException(
            "a "
                + value.getClass().getSimpleName()
                + " that cannot be changed leads back to itself");
      }
    }
  }

  private static boolean isOfAView(@Nullable Object value) {
    if (value instanceof SceneComponent component) {
      return component.isAttached() && component.node().isViewOnly();
    }
    return value instanceof Node node && node.isViewOnly();
  }

  private void start(Object part, @Nullable Node node) {
    owner = part;
    ownersNode = node;
  }

  private void putPlain(Object value) {
    if (value instanceof Float number) {
      putFloat(number);
    } else if (value instanceof Double number) {
      out.tag(Tag.DOUBLE).room(Double.BYTES).putDouble(number);
    } else if (value instanceof Number number) {
      byte small = value instanceof Short ? Tag.SHORT : Tag.BYTE;
      out.tag(value instanceof Integer ? Tag.INT : value instanceof Long ? Tag.LONG : small)
          .number(number.longValue());
    } else if (value instanceof Boolean flag) {
      out.tag(flag ? Tag.TRUE : Tag.FALSE);
    } else if (value instanceof Character unit) {
      out.tag(Tag.CHAR).number(unit);
    } else if (value instanceof Enum<?> constant) {
      out.tag(Tag.ENUM);
      putType(formOf(constant.getDeclaringClass()));
      out.text(constant.name());
    } else {
      out.text((String) value);
    }
  }

  private void putNew(Object value, Form form) {
    String constant = catalogue.nameOfConstant(value);
    if (constant != null) {
      out.tag(Tag.CONSTANT).text(constant);
    } else if (value instanceof Node node) {
      if (node.isAlive()) {
        throw new IllegalStateException(node + " is in another scene");
      }
      out.tag(Tag.DESPAWNED_NODE).number(node.handle()).text(node.name());
    } else if (form.isWiring) {
      throw new IllegalStateException(
          "a " + value.getClass().getSimpleName() + " cannot be saved. Make the field transient");
    } else if (value.getClass().isArray()) {
      putArray(value);
    } else if (form.collection != null) {
      putCollection(value, form.collection);
    } else if (value instanceof SceneComponent component
        && SceneArchive.formerNode(component) != null) {
      if (component instanceof Transform) {
        out.tag(Tag.FORMER_TRANSFORM);
      } else {
        putInstance(Tag.FORMER_COMPONENT, component, form);
      }
      putObject(component.node());
    } else {
      putInstance(Tag.OBJECT, value, form);
    }
  }

  private void putInstance(byte tag, Object value, Form form) {
    SavedType type = form.type();
    out.tag(tag);
    putType(form);
    boolean isMadeLast = type.conversion != null || type.isRecord;
    if (isMadeLast) {
      unfinished.add(value);
    }
    if (type.conversion != null) {
      putObject(type.conversion.toSaved().apply(value));
    } else {
      putState(value, form);
    }
    if (isMadeLast) {
      unfinished.remove(unfinished.size() - 1);
    }
  }

  private void putState(Object object, Form form) {
    if (form.isStateful) {
      Object outer = describing;
      describing = object;
      ((Stateful) object).writeState(this);
      describing = outer;
    } else {
      putFields(object, form);
    }
    out.tag(Tag.END);
  }

  private void putArray(Object array) {
    Class<?> element = array.getClass().getComponentType();
    int dimensions = 1;
    for (; element.isArray(); element = element.getComponentType()) {
      dimensions++;
    }
    boolean builtIn = Tag.ELEMENTS.containsValue(element);
    out.tag(Tag.ARRAY)
        .number(dimensions)
        .text(builtIn ? element.getSimpleName() : formOf(element).type().name);
    int length = Array.getLength(array);
    out.number(length);
    if (array instanceof int[] values) {
      putInts(values, length);
    } else if (array instanceof float[] values) {
      putFloats(values, length);
    } else if (array instanceof byte[] values) {
      out.elements(length, 1, (to, at, run) -> to.put(values, at, run));
    } else {
      for (int i = 0; i < length; i++) {
        putObject(array instanceof Object[] items ? items[i] : Array.get(array, i));
      }
    }
  }

  private void putCollection(Object collection, String kind) {
    CollectionKinds.requireSavable(collection, kind);
    Object[] items = (Object[]) Containers.copyOf(collection);
    out.tag(Tag.COLLECTION).text(kind);
    if (CollectionKinds.isOfAnEnum(kind)) {
      putType(formOf(CollectionKinds.enumOf(collection, enums)));
    }
    out.number(items.length);
    boolean isMadeLast = CollectionKinds.isFixed(kind);
    if (isMadeLast) {
      unfinished.add(collection);
    }
    int keyStep = collection instanceof Map ? 2 : 1;
    for (int i = 0; i < items.length; i++) {
      // A set, a queue or a map would refuse such nulls, or count them as one.
      if (i % keyStep == 0 && isOfAView(items[i]) && !(collection instanceof List)) {
        throw new IllegalStateException(
            items[i] + " belongs to a view, and would load as null. Make the field transient");
      }
      putObject(items[i]);
    }
    if (isMadeLast) {
      unfinished.remove(unfinished.size() - 1);
    }
  }

  /** Writes a type's number and, the first time, its name, version and field names. */
  private void putType(Form form) {
    if (form.number >= 0) {
      out.number(form.number);
      return;
    }
    form.requireWhole();
    SavedType type = form.type();
    Map<String, Field> fields = type.fields();
    form.number = typeCount++;
    form.fields = fields.values().toArray(Field[]::new);
    out.number(form.number).text(type.name).number(type.version()).number(fields.size());
    fields.keySet().forEach(out::text);
  }

  private Form formOf(Class<?> javaClass) {
    Form form = byClass.get(javaClass);
    if (form == null) {
      form = new Form(javaClass, catalogue.find(javaClass));
      byClass.put(javaClass, form);
    }
    return form;
  }
}
