(
    name: "SHADER_NAME",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout (location = 0) in vec2 vertexPosition;
                layout (location = 1) in vec2 vertexTexCoord;
                layout (location = 2) in vec4 vertexColor;

                out vec2 texCoord;
                out vec4 color;
                flat out float edge;

                void main()
                {
                    // The engine's vertex has no room for a glyph's edge, so it rides in the whole part of U.
                    float band = IS_GLYPHS ? floor(vertexTexCoord.x / 2.0) : 0.0;
                    edge = band / EDGE_STEPS;
                    texCoord = vec2(vertexTexCoord.x - 2.0 * band, vertexTexCoord.y);
                    color = vertexColor;
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(vertexPosition, 1.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec4 color;
                flat in float edge;

                out vec4 fragColor;

                void main()
                {
                    if (IS_PLAIN) {
                        fragColor = color;
                        return;
                    }
                    if (!IS_GLYPHS) {
                        fragColor = color * texture(fyrox_widgetTexture, texCoord, -0.3);
                        return;
                    }
                    // The glyph sheet has only as many of its rows as are in use.
                    vec2 sheet = vec2(textureSize(fyrox_widgetTexture, 0));
                    float field = texture(fyrox_widgetTexture, texCoord * vec2(1.0, sheet.x / sheet.y)).r;
                    float fieldPerPixel = max(fwidth(texCoord.x) * FIELD_PER_U, 0.0001);
                    float ink = clamp((field - edge) / fieldPerPixel + 0.5, 0.0, 1.0) * step(0.04, field);
                    fragColor = vec4(color.rgb, color.a * ink);
                }
            "#,
        ),
    ],
)
