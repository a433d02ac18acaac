package dev.bough.core.save;

import dev.bough.core.state.StateFields;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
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

  final String name;
  final Class<?> javaClass;
  final List<Migration> migrations;
  final @Nullable Conversion conversion;
  private @Nullable Supplier<Object> blanks;

  SavedType(
      String name,
      Class<?> javaClass,
      List<Migration> migrations,
      @Nullable Conversion conversion) {
    this.name = name;
    this.javaClass = javaClass;
    this.migrations = migrations;
    this.conversion = conversion;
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
        blanks = () -> construct(constructor);
      } catch (NoSuchMethodException e) {
        blanks = new ObjenesisStd(false).getInstantiatorOf(javaClass)::newInstance;
      }
    }
    return blanks.get();
  }

  /** Makes a record from its fields. Those that are missing get zero or null. */
  Object record(Map<String, @Nullable Object> values) {
    RecordComponent[] parts = javaClass.getRecordComponents();
    Class<?>[] types = Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
    @Nullable Object[] arguments = new Object[parts.length];
    for (int i = 0; i < parts.length; i++) {
      arguments[i] =
          values.containsKey(parts[i].getName())
              ? fitted(values.get(parts[i].getName()), types[i], parts[i].getName())
              : Array.get(Array.newInstance(types[i], 1), 0);
    }
    try {
      return construct(javaClass.getDeclaredConstructor(types), arguments);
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
    if ((type == float.class && value instanceof Float)
        || (type == int.class && value instanceof Integer)) {
      return value;
    }
    Class<?> boxed = type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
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

  private Object construct(Constructor<?> constructor, @Nullable Object... arguments) {
    try {
      constructor.setAccessible(true);
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      Throwable cause = e.getCause() != null ? e.getCause() : e;
      throw new IllegalStateException("making a \"" + name + "\" failed: " + cause, cause);
    }
  }
}
