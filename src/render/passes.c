#include "render/passes.h"

#include <string.h>

#include "base/buffer.h"
#include "base/log.h"
#include "base/memory.h"
#include "render/gpu/program.h"
#include "render/gpu/texture.h"
#include "render/lookups.h"
#include "render/shader_sources.h"

enum {
    GLOW_SCALE = 4,    // texels to a cell of the bloom
    VIEWER_REACH = 72, // texels around its feet that the viewer's figure can cover
};

struct Passes {
    GLuint no_vertices;
    GLuint glow, blur, present, present_viewer;

    // Built for one set of effects. The second `finish` adds bloom.
    bool effects[EFFECT_COUNT];
    GLuint light, finish[2];

    Texture palette, noise;
    Target lit, gathered, blurred, finished;
};

static GLuint build(const char *defines, const char *fragment, Error *err)
{
    return program_build(defines, cover_vert_glsl, fragment, err);
}

static void delete_effect_programs(const Passes *passes)
{
    glDeleteProgram(passes->light);
    glDeleteProgram(passes->finish[0]);
    glDeleteProgram(passes->finish[1]);
}

static bool build_effect_programs(Passes *passes, const RenderSettings *settings, Error *err)
{
#define AS_MACRO(id, name, quality) #id,
    static const char *const macros[EFFECT_COUNT] = {RENDER_EFFECTS(AS_MACRO)};
    Buffer defines = {0};
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (settings->effects[effect] && effect != EFFECT_BLOOM)
            buffer_printf(&defines, "#define %s\n", macros[effect]);
    }
    delete_effect_programs(passes);
    memcpy(passes->effects, settings->effects, sizeof passes->effects);
    passes->light = build(buffer_text(&defines), light_frag_glsl, err);
    passes->finish[0] = build(buffer_text(&defines), finish_frag_glsl, err);
    buffer_append_text(&defines, "#define BLOOM\n");
    passes->finish[1] = build(buffer_text(&defines), finish_frag_glsl, err);
    buffer_free(&defines);
    return passes->light && passes->finish[0] && passes->finish[1];
}

Passes *passes_create(const Palette *palette, Error *err)
{
    Passes *passes = MEMORY_NEW(Passes);
    glGenVertexArrays(1, &passes->no_vertices);
    passes->palette = lookup_palette(palette);
    passes->noise = lookup_noise();
    passes->glow = build("", glow_frag_glsl, err);
    passes->blur = build("", blur_frag_glsl, err);
    passes->present = build("", present_frag_glsl, err);
    passes->present_viewer = build("#define VIEWER\n", present_frag_glsl, err);

    // A driver that takes every effect at once will take any choice of them later.
    RenderSettings everything = render_settings_preset(QUALITY_HIGH);
    if (!passes->glow || !passes->blur || !passes->present || !passes->present_viewer ||
        !build_effect_programs(passes, &everything, err)) {
        passes_destroy(passes);
        return NULL;
    }
    return passes;
}

void passes_destroy(Passes *passes)
{
    if (!passes)
        return;
    glDeleteVertexArrays(1, &passes->no_vertices);
    glDeleteProgram(passes->glow);
    glDeleteProgram(passes->blur);
    glDeleteProgram(passes->present);
    glDeleteProgram(passes->present_viewer);
    delete_effect_programs(passes);
    texture_free(&passes->palette);
    texture_free(&passes->noise);
    target_free(&passes->lit);
    target_free(&passes->gathered);
    target_free(&passes->blurred);
    target_free(&passes->finished);
    free(passes);
}

static void cover(const Target *target, GLuint program)
{
    target_bind(target);
    glUseProgram(program);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void passes_light(Passes *passes, const Camera *camera, const RenderSettings *settings)
{
    Error err;
    if (memcmp(passes->effects, settings->effects, sizeof passes->effects) != 0 &&
        !build_effect_programs(passes, settings, &err))
        log_error("%s", err.text);

    int width = camera->rect.right - camera->rect.left;
    int height = camera->rect.bottom - camera->rect.top;
    target_reserve(&passes->lit, TEXTURE_TEXELS, width, height);
    target_reserve(&passes->finished, TEXTURE_COLOUR, width, height);
    target_reserve(&passes->gathered, TEXTURE_SMOOTH_COLOUR, width / GLOW_SCALE + 2,
                   height / GLOW_SCALE + 2);
    target_reserve(&passes->blurred, TEXTURE_SMOOTH_COLOUR, width / GLOW_SCALE + 2,
                   height / GLOW_SCALE + 2);

    glBindVertexArray(passes->no_vertices);
    texture_bind(&passes->palette, UNIT_PALETTE);
    texture_bind(&passes->noise, UNIT_NOISE);
    cover(&passes->lit, passes->light);
    texture_bind(&passes->lit.texture, UNIT_LIT);
}

void passes_finish(Passes *passes, const RenderSettings *settings, bool anything_glows)
{
    bool bloom = settings->effects[EFFECT_BLOOM] && anything_glows;
    if (bloom) {
        cover(&passes->gathered, passes->glow);
        texture_bind(&passes->gathered.texture, UNIT_SOURCE);
        cover(&passes->blurred, passes->blur);
        texture_bind(&passes->blurred.texture, UNIT_SOURCE);
    }
    cover(&passes->finished, passes->finish[bloom]);
}

static void enlarge(GLuint program, const Camera *camera, TexelPoint nudge)
{
    glUseProgram(program);
    glUniform3f(glGetUniformLocation(program, "u_placement"), (float)camera->pixel_x,
                (float)(camera->pixel_y + camera->height), 1 / (float)camera->zoom);
    glUniform2f(glGetUniformLocation(program, "u_nudge"), (float)nudge.x, (float)nudge.y);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void passes_present(Passes *passes, const Camera *camera, const RenderFrame *frame)
{
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, camera->width, camera->height);
    glBindVertexArray(passes->no_vertices);
    texture_bind(&passes->finished.texture, UNIT_SOURCE);
    enlarge(passes->present, camera, (TexelPoint){0});

    TexelPoint nudge = frame->has_viewer ? camera_remainder(camera, frame->viewer) : (TexelPoint){0};
    if (nudge.x == 0 && nudge.y == 0)
        return;
    ScreenPoint feet = view_to_screen(&frame->view, frame->viewer);
    int reach = VIEWER_REACH * camera->zoom;
    glEnable(GL_SCISSOR_TEST);
    glScissor((int)feet.x - reach, camera->height - (int)feet.y - reach / 2, 2 * reach,
              reach + reach / 2);
    enlarge(passes->present_viewer, camera, nudge);
    glDisable(GL_SCISSOR_TEST);
}
