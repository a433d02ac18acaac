package dev.bough.core.internal;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.Objects;

/**
 * Makes hidden copies of a class that holds a hot loop. The JIT profiles each copy on its own, so a
 * call that would be megamorphic in a shared loop is inlined in every copy.
 */
public final class ClassCopies<T> {
  private final MethodHandles.Lookup lookup;
  private final Class<T> face;
  private final byte[] bytes;

  /**
   * Reads the class to copy, which has no lambdas or nested classes.
   *
   * @param lookup a lookup in the template's package
   * @param face the interface through which copies are called
   */
  public ClassCopies(MethodHandles.Lookup lookup, Class<T> face, Class<? extends T> template) {
    this.lookup = lookup;
    this.face = face;
    String file = template.getSimpleName() + ".class";
    try (InputStream in = Objects.requireNonNull(template.getResourceAsStream(file), file)) {
      bytes = in.readAllBytes();
    } catch (IOException e) {
      throw new LinkageError("Cannot read " + file, e);
    }
  }

  /** Returns the data of the copy that a lookup was made in. */
  public static <D> D dataOf(MethodHandles.Lookup copy, Class<D> type) {
    try {
      return MethodHandles.classData(copy, ConstantDescs.DEFAULT_NAME, type);
    } catch (IllegalAccessException e) {
      throw new LinkageError("A class cannot read its own data", e);
    }
  }

  /** Returns an instance of a new copy, which can read the data as a constant. */
  public T copy(Object classData) {
    try {
      Class<?> copy = lookup.defineHiddenClassWithClassData(bytes, classData, true).lookupClass();
      Constructor<?> constructor = copy.getDeclaredConstructor();
      constructor.setAccessible(true);
      return face.cast(constructor.newInstance());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot copy an implementation of " + face.getName(), e);
    }
  }
}
