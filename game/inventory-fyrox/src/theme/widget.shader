// The frame of all our widget shaders. `shading.rs` fills in the two words in capitals.
(
    name: "NAME",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "cover", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
        (
            name: "view",
            // From screen pixels to texels of `cover`: an offset, and a factor.
            kind: PropertyGroup([(name: "toCover", kind: Vector3(value: (0.0, 0.0, 1.0)))]),
            binding: 1,
        ),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout (location = 0) in vec2 vertexPosition;
                layout (location = 1) in vec2 vertexTexCoord;
                layout (location = 2) in vec4 vertexColor;

                out vec2 texelAt;
                out vec2 coverAt;
                flat out vec4 tint;

                void main() {
                    vec3 onScreen = fyrox_widgetData.worldMatrix * vec3(vertexPosition, 1.0);
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(onScreen, 1.0);
                    // The nudge keeps a pixel centre that falls on a texel's edge to one side.
                    texelAt = vertexTexCoord * vec2(textureSize(fyrox_widgetTexture, 0)) - 0.001;
                    coverAt = onScreen.xy * view.toCover.z + view.toCover.xy;
                    tint = vertexColor * fyrox_widgetData.solidColor;
                    tint.a *= fyrox_widgetData.opacity;
                }
            "#,
            fragment_shader: r#"
                in vec2 texelAt;
                in vec2 coverAt;
                flat in vec4 tint;

                out vec4 fragColor;

                void main() {
                    vec4 texel = texelFetch(fyrox_widgetTexture, ivec2(texelAt), 0);
                    fragColor = tint * COLOUR;
                }
            "#,
        ),
    ],
)
