/** Not for users: every OpenGL call, behind the {@code Device} interface. */
@NullMarked
package dev.bough.render.internal.gl;

import org.jspecify.annotations.NullMarked;
