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

    // Built for one set of effects.
    bool effects[EFFECT_COUNT];
    GLuint light[DETAIL_COUNT];
    GLuint finish[2][2]; // by whether it adds bloom, and reflections
    Detail least_detail;
    bool rehearsed;

    Texture palette, noise;
    Target lit, gathered, blurred, finished;
};

static void delete_effect_programs(Passes *passes)
{
    for (int detail = 0; detail < DETAIL_COUNT; detail++)
        glDeleteProgram(passes->light[detail]);
    for (int i = 0; i < 4; i++)
        glDeleteProgram(passes->finish[i / 2][i % 2]);
    memset(passes->light, 0, sizeof passes->light);
    memset(passes->finish, 0, sizeof passes->finish);
}

static GLuint build_for(RenderSettings settings, Detail detail, const char *fragment, Error *err)
{
#define AS_MACRO(id, name, quality) #id,
    static const char *const macros[EFFECT_COUNT] = {RENDER_EFFECTS(AS_MACRO)};
    Buffer defines = {0};
    if (detail >= DETAIL_STAGE)
        buffer_append_text(&defines, "#define STAGE\n");
    if (detail == DETAIL_FULL)
        buffer_append_text(&defines, "#define WATER\n");
    else
        settings.effects[EFFECT_WEATHER] = settings.effects[EFFECT_REFLECTIONS] = false;
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (settings.effects[effect])
            buffer_printf(&defines, "#define %s\n", macros[effect]);
    }
    GLuint program = program_build_cover(buffer_text(&defines), fragment, err);
    buffer_free(&defines);
    return program;
}

static bool build_effect_programs(Passes *passes, const RenderSettings *settings, Error *err)
{
    delete_effect_programs(passes);
    memcpy(passes->effects, settings->effects, sizeof passes->effects);
    passes->rehearsed = false;
    for (Detail detail = passes->least_detail; detail < DETAIL_COUNT; detail++) {
        passes->light[detail] = build_for(*settings, detail, light_frag_glsl, err);
        if (!passes->light[detail])
            return false;
    }
    for (int bloom = 0; bloom <= settings->effects[EFFECT_BLOOM]; bloom++) {
        RenderSettings variant = *settings;
        variant.effects[EFFECT_BLOOM] = bloom;
        for (int wet = passes->least_detail == DETAIL_FULL; wet < 2; wet++) {
            passes->finish[bloom][wet] =
                build_for(variant, wet ? DETAIL_FULL : DETAIL_STAGE, finish_frag_glsl, err);
            if (!passes->finish[bloom][wet])
                return false;
        }
    }
    return true;
}

Passes *passes_create(const Palette *palette, Detail least_detail, Error *err)
{
    Passes *passes = MEMORY_NEW(Passes);
    glGenVertexArrays(1, &passes->no_vertices);
    passes->palette = lookup_palette(palette);
    passes->noise = lookup_noise();
    passes->glow = program_build_cover("", glow_frag_glsl, err);
    passes->blur = program_build_cover("", blur_frag_glsl, err);
    passes->present = program_build("", present_vert_glsl, present_frag_glsl, err);
    passes->present_viewer =
        program_build("#define VIEWER\n", present_vert_glsl, present_frag_glsl, err);

    // A driver that takes every effect at once will take any choice of them later.
    RenderSettings everything = render_settings_preset(QUALITY_HIGH);
    passes->least_detail = least_detail;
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

static void cover_details(GLuint program, const DetailMap *details, Detail least, Detail most)
{
    if (program == 0)
        return;
    glUseProgram(program);
    detail_map_cover(details, least, most);
}

static void draw_one_texel(const Target *target, GLuint program)
{
    if (program == 0)
        return;
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    cover(target, program);
    glDisable(GL_SCISSOR_TEST);
}

// Drivers finish compiling a program when it first draws, which must not be the moment that a pond
// or a lamp comes into view.
static void rehearse(Passes *passes)
{
    for (int detail = 0; detail < DETAIL_COUNT; detail++)
        draw_one_texel(&passes->lit, passes->light[detail]);
    texture_bind(&passes->lit.texture, UNIT_LIT);
    if (passes->effects[EFFECT_BLOOM]) {
        draw_one_texel(&passes->gathered, passes->glow);
        texture_bind(&passes->gathered.texture, UNIT_SOURCE);
        draw_one_texel(&passes->blurred, passes->blur);
        texture_bind(&passes->blurred.texture, UNIT_SOURCE);
    }
    for (int i = 0; i < 4; i++)
        draw_one_texel(&passes->finished, passes->finish[i / 2][i % 2]);
    passes->rehearsed = true;
}

void passes_light(Passes *passes, const Camera *camera, const RenderSettings *settings,
                  const DetailMap *details)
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
    if (!passes->rehearsed)
        rehearse(passes);
    target_bind(&passes->lit);
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        cover_details(passes->light[detail], details, detail, detail);
    texture_bind(&passes->lit.texture, UNIT_LIT);
}

void passes_finish(Passes *passes, const DetailMap *details, bool anything_glows)
{
    bool bloom = passes->effects[EFFECT_BLOOM] && anything_glows;
    if (bloom) {
        cover(&passes->gathered, passes->glow);
        texture_bind(&passes->gathered.texture, UNIT_SOURCE);
        cover(&passes->blurred, passes->blur);
        texture_bind(&passes->blurred.texture, UNIT_SOURCE);
    }
    target_bind(&passes->finished);
    cover_details(passes->finish[bloom][0], details, DETAIL_STILL, DETAIL_STAGE);
    cover_details(passes->finish[bloom][1], details, DETAIL_FULL, DETAIL_FULL);
}

static void enlarge(GLuint program, const Camera *camera, TexelPoint nudge)
{
    float across = (float)((camera->rect.right - camera->rect.left) * camera->zoom);
    float down = (float)((camera->rect.bottom - camera->rect.top) * camera->zoom);
    glUseProgram(program);
    glUniform4f(glGetUniformLocation(program, "u_placement"), (float)camera->pixel_x / across,
                (float)(camera->pixel_y + camera->height) / down, (float)camera->width / across,
                (float)-camera->height / down);
    glUniform2f(glGetUniformLocation(program, "u_nudge"), (float)nudge.x / across,
                (float)nudge.y / down);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void passes_present(Passes *passes, const Camera *camera, const RenderFrame *frame)
{
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, camera->width, camera->height);
    glBindVertexArray(passes->no_vertices);
    texture_bind(&passes->finished.texture, UNIT_SOURCE);
    enlarge(passes->present, camera, (TexelPoint){0});

    TexelPoint nudge =
        frame->has_viewer ? camera_remainder(camera, frame->viewer) : (TexelPoint){0};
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
