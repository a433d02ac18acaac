/** Not for users: the quad format, the atlas and the stream to a device. Calls no OpenGL. */
@NullMarked
package dev.bough.render.internal.quad;

import org.jspecify.annotations.NullMarked;
