/**
 * Sprites, cameras and the system that draws them.
 *
 * <pre>{@code
 * Scene scene = Scene.builder().frame(new RenderSystem(window)).build();
 * scene.spawn("camera").add(Camera.fit(16, 9));
 * scene.spawn("ball").at(0, 2).add(Sprite.of("ball.png"));
 * }</pre>
 */
@NullMarked
package dev.bough.render;

import org.jspecify.annotations.NullMarked;
