uniform float darkness = 0.7;

vec4 shade(vec2 uv) {
  vec4 color = picture(uv);
  float edge = smoothstep(0.25, 0.75, distance(uv, vec2(0.5)));
  return vec4(color.rgb * (1.0 - darkness * edge), color.a);
}
