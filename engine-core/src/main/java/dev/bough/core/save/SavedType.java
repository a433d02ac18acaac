package dev.bough.core.save;

import dev.bough.core.state.StateFields;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisStd;

/** A class that a file may hold, and how to make one. */
final class SavedType {
  /** How a value is saved as a stand-in of another type. */
  record Conversion(Function<Object, Object> toSaved, Function<Object, Object> fromSaved) {}

  private static final ClassValue<Class<?>> BOXES =
      new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> primitive) {
          return MethodType.methodType(primitive).wrap().returnType();
        }
      };

  final String name;
  final Class<?> javaClass;
  final List<Migration> migrations;
  final @Nullable Conversion conversion;
  final boolean isRecord;
  private @Nullable Supplier<Object> blanks;
  private @Nullable Function<@Nullable Object[], Object> records;

  SavedType(
      String name,
      Class<?> javaClass,
      List<Migration> migrations,
      @Nullable Conversion conversion) {
    this.name = name;
    this.javaClass = javaClass;
    this.migrations = migrations;
    this.conversion = conversion;
    isRecord = javaClass.isRecord();
  }

  int version() {
    return 1 + migrations.size();
  }

  /** Returns the fields by the names that a file gives them. */
  Map<String, Field> fields() {
    Map<String, Field> byName = new LinkedHashMap<>();
    if (conversion == null && !javaClass.isEnum() && !javaClass.isInterface()) {
      for (Field field : StateFields.of(javaClass)) {
        String key = field.getName();
        while (byName.putIfAbsent(key, field) != null) {
          key = "super." + key;
        }
      }
    }
    return byName;
  }

  /** Makes an object to fill: with its constructor without parameters, or else with none at all. */
  Object blank() {
    if (blanks == null) {
      try {
        Constructor<?> constructor = javaClass.getDeclaredConstructor();
        constructor.setAccessible(true);
        Object[] none = {};
        blanks = () -> construct(constructor, none);
      } catch (NoSuchMethodException e) {
        blanks = new ObjenesisStd(false).getInstantiatorOf(javaClass)::newInstance;
      }
    }
    return blanks.get();
  }

  /** Makes a record from a value for each of its {@link #fields}. */
  Object record(@Nullable Object[] values) {
    if (records == null) {
      records = recordMaker();
    }
    return records.apply(values);
  }

  private Function<@Nullable Object[], Object> recordMaker() {
    RecordComponent[] parts = javaClass.getRecordComponents();
    Class<?>[] types = Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
    List<String> names = List.copyOf(fields().keySet());
    int[] places = Arrays.stream(parts).mapToInt(part -> names.indexOf(part.getName())).toArray();
    try {
      Constructor<?> constructor = javaClass.getDeclaredConstructor(types);
      constructor.setAccessible(true);
      return values -> {
        @Nullable Object[] arguments = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
          // A field that only ties the record to its scene is not saved.
          arguments[i] =
              places[i] < 0 ? null : fitted(values[places[i]], types[i], parts[i].getName());
        }
        return construct(constructor, arguments);
      };
    } catch (NoSuchMethodException e) {
      throw new LinkageError("A record lacks its own constructor", e);
    }
  }

  void set(Object object, Field field, @Nullable Object value) {
    try {
      field.set(object, fitted(value, field.getType(), field.getName()));
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot set " + field, e);
    }
  }

  /** Converts a number to a field's type where nothing but rounding is lost. */
  private @Nullable Object fitted(@Nullable Object value, Class<?> type, String field) {
    Class<?> boxed = type.isPrimitive() ? BOXES.get(type) : type;
    if (value == null ? !type.isPrimitive() : boxed.isInstance(value)) {
      return value;
    }
    if (value instanceof Number number) {
      if (boxed == Float.class || boxed == Double.class) {
        return boxed == Float.class ? (Object) number.floatValue() : (Object) number.doubleValue();
      }
      for (Number whole :
          List.<Number>of(
              number.longValue(), number.intValue(), number.shortValue(), number.byteValue())) {
        if (boxed.isInstance(whole) && whole.doubleValue() == number.doubleValue()) {
          return whole;
        }
      }
    }
    throw new IllegalStateException(
        "field \""
            + field
            + "\" of \""
            + name
            + "\" is a "
            + type.getSimpleName()
            + ", but the file has "
            + (value == null ? "null" : "a " + value.getClass().getSimpleName())
            + ". Register a migration that converts it");
  }

  private Object construct(Constructor<?> constructor, @Nullable Object[] arguments) {
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      Throwable cause = e.getCause() != null ? e.getCause() : e;
      throw new IllegalStateException("making a \"" + name + "\" failed: " + cause, cause);
    }
  }
}
