// Textures, and textures that can be drawn into. Row 0 is the top of the picture in all of them.
#ifndef RENDER_GPU_TEXTURE_H
#define RENDER_GPU_TEXTURE_H

#include <GLES3/gl3.h>

typedef enum TextureFormat {
    TEXTURE_TEXELS,        // two 32-bit words: a SceneTexel, a SpriteTexel or a lit texel
    TEXTURE_HEIGHTS,       // int16_t
    TEXTURE_HEIGHT_PAIRS,  // two of them in an int32_t
    TEXTURE_COLOUR,        // RGBA bytes
    TEXTURE_SMOOTH_COLOUR, // the same, filtered
} TextureFormat;

// Identifier and GLSL name. Every shader finds a texture on the same unit.
#define TEXTURE_UNITS(X)      \
    X(BACKDROP, "u_backdrop") \
    X(STAGE, "u_stage")       \
    X(SHADOWS, "u_shadows")   \
    X(SHADE, "u_shade")       \
    X(PALETTE, "u_palette")   \
    X(NOISE, "u_noise")       \
    X(LIT, "u_lit")           \
    X(SOURCE, "u_source") /* whatever the pass at hand reads */

#define AS_UNIT_ID(id, name) UNIT_##id,
typedef enum TextureUnit {
    TEXTURE_UNITS(AS_UNIT_ID) UNIT_COUNT
} TextureUnit;
#undef AS_UNIT_ID

// A zeroed texture or target holds nothing.
typedef struct Texture {
    GLuint name;
    TextureFormat format;
    int width, height;
} Texture;

typedef struct Target {
    Texture texture;
    GLuint framebuffer, depth;
} Target;

// Replaces the texture, with undefined contents, unless it has this size already.
void texture_reserve(Texture *texture, TextureFormat format, int width, int height);
void texture_free(Texture *texture);
void texture_write(const Texture *texture, int x, int y, int width, int height, const void *data);
void texture_bind(const Texture *texture, TextureUnit unit);

void target_reserve(Target *target, TextureFormat format, int width, int height);
void target_reserve_with_depth(Target *target, TextureFormat format, int width, int height);
void target_free(Target *target);
void target_bind(const Target *target); // and covers it with the viewport

#endif
