#include "render/gpu/texture.h"

#include <stdbool.h>

static const struct {
    GLenum storage, layout, type;
    GLint filter;
} formats[] = {
    [TEXTURE_TEXELS] = {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, GL_NEAREST},
    [TEXTURE_HEIGHTS] = {GL_R16I, GL_RED_INTEGER, GL_SHORT, GL_NEAREST},
    [TEXTURE_HEIGHT_PAIRS] = {GL_R32I, GL_RED_INTEGER, GL_INT, GL_NEAREST},
    [TEXTURE_COLOUR] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_NEAREST},
    [TEXTURE_SMOOTH_COLOUR] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR},
};

static bool has_size(const Texture *texture, int width, int height)
{
    return texture->name != 0 && texture->width == width && texture->height == height;
}

void texture_reserve(Texture *texture, TextureFormat format, int width, int height)
{
    if (has_size(texture, width, height))
        return;
    texture_free(texture);
    *texture = (Texture){.format = format, .width = width, .height = height};
    glGenTextures(1, &texture->name);
    texture_bind(texture, UNIT_SOURCE);
    glTexStorage2D(GL_TEXTURE_2D, 1, formats[format].storage, width, height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, formats[format].filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, formats[format].filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void texture_free(Texture *texture)
{
    glDeleteTextures(1, &texture->name);
    *texture = (Texture){0};
}

void texture_write(const Texture *texture, int x, int y, int width, int height, const void *data)
{
    texture_bind(texture, UNIT_SOURCE);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, formats[texture->format].layout,
                    formats[texture->format].type, data);
}

void texture_bind(const Texture *texture, TextureUnit unit)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture->name);
}

void target_reserve(Target *target, TextureFormat format, int width, int height)
{
    if (has_size(&target->texture, width, height))
        return;
    target_free(target);
    texture_reserve(&target->texture, format, width, height);
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           target->texture.name, 0);
}

void target_reserve_with_depth(Target *target, TextureFormat format, int width, int height)
{
    if (has_size(&target->texture, width, height))
        return;
    target_reserve(target, format, width, height);
    glGenRenderbuffers(1, &target->depth);
    glBindRenderbuffer(GL_RENDERBUFFER, target->depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, target->depth);
}

void target_free(Target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->depth);
    texture_free(&target->texture);
    *target = (Target){0};
}

void target_bind(const Target *target)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->texture.width, target->texture.height);
}
