// Draws the quads of quads.rs as blit.rs does.

@group(0) @binding(0) var<uniform> screen: vec4<f32>;
@group(0) @binding(1) var atlas: texture_2d<f32>;

struct Quad {
    @location(0) rect: vec4<f32>,
    @location(1) turn: vec2<f32>,
    @location(2) source: vec4<u32>,
    @location(3) clip: vec4<u32>,
    @location(4) top_left: vec4<u32>,
    @location(5) top_right: vec4<u32>,
    @location(6) bottom_left: vec4<u32>,
    @location(7) bottom_right: vec4<u32>,
    @location(8) tint: vec4<f32>,
    // Opacity, whether it is additive, and whether it is flipped.
    @location(9) flags: vec4<u32>,
}

struct Pixel {
    @builtin(position) position: vec4<f32>,
    @location(0) share: vec2<f32>,
    @location(1) @interpolate(flat, either) source: vec4<u32>,
    @location(2) @interpolate(flat, either) clip: vec4<u32>,
    @location(3) @interpolate(flat, either) top_left: vec4<u32>,
    @location(4) @interpolate(flat, either) top_right: vec4<u32>,
    @location(5) @interpolate(flat, either) bottom_left: vec4<u32>,
    @location(6) @interpolate(flat, either) bottom_right: vec4<u32>,
    @location(7) @interpolate(flat, either) tint: vec4<f32>,
    @location(8) @interpolate(flat, either) flags: vec4<u32>,
}

@vertex
fn corner(@builtin(vertex_index) index: u32, quad: Quad) -> Pixel {
    let share = vec2(f32(index & 1u), f32(index >> 1u));
    let upright = (share - 0.5) * quad.rect.zw;
    let turned = upright.x * quad.turn + upright.y * vec2(-quad.turn.y, quad.turn.x);
    let at = (quad.rect.xy + quad.rect.zw / 2.0 + turned) / screen.xy;
    return Pixel(
        vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0),
        vec2(select(share.x, 1.0 - share.x, quad.flags.z != 0u), share.y),
        quad.source, quad.clip,
        quad.top_left, quad.top_right, quad.bottom_left, quad.bottom_right,
        quad.tint, quad.flags,
    );
}

@fragment
fn shade(pixel: Pixel) -> @location(0) vec4<f32> {
    let at = vec2<u32>(pixel.position.xy);
    if any(at < pixel.clip.xy) || any(at >= pixel.clip.zw) {
        discard;
    }
    let size = vec2<f32>(pixel.source.zw);
    let texel = clamp(floor(pixel.share * size + 1.0 / 512.0), vec2(0.0), size - 1.0);
    let source = textureLoad(atlas, pixel.source.xy + vec2<u32>(texel), 0);

    let across = (texel + 0.5) / size;
    let top = mix(vec3<f32>(pixel.top_left.rgb), vec3<f32>(pixel.top_right.rgb), across.x);
    let bottom = mix(vec3<f32>(pixel.bottom_left.rgb), vec3<f32>(pixel.bottom_right.rgb), across.x);
    let lit = min(source.rgb * mix(top, bottom, across.y) / 256.0, vec3(source.a));

    let color = mix(lit, pixel.tint.rgb * source.a, pixel.tint.a);
    let cover = select(source.a, 0.0, pixel.flags.y != 0u);
    return vec4(color, cover) * (f32(pixel.flags.x) / 255.0);
}
