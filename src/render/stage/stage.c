#include "render/stage/stage.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "render/gpu/atlas.h"
#include "render/gpu/program.h"
#include "render/shader_sources.h"

enum {
    ATLAS_SIDE = 2048, // the least that OpenGL ES 3.0 promises
    FRESH_SIDE = 1024,
    SHADE_MARGIN = 64, // as in shaders/common.glsl
    LAMP_SAMPLE_HEIGHT = 16,
    PICK_SLACK = 2,     // texels; a coin or a leg is hard to hit otherwise
    SHADOW_DROP = 48,   // texels below its foot down to which a sprite's shadow is looked for
    SHADOW_SLACK = 6,   // texels by which the light shader can displace its lookup
    FEET_ALLOWANCE = 5, // texels, as in the light shader
};

// One instance of shaders/stage.vert.glsl.
typedef struct Quad {
    TexelRect rect;
    int32_t atlas_x, atlas_y, base_height, dither;
    uint32_t texel[2], lamp, marks;
    FigureDyes dyes;
} Quad;

_Static_assert(sizeof(Quad) == 6 * sizeof(int32_t[4]), "uploads as six vectors");

typedef ARRAY(Quad) Quads;

struct Stage {
    GLuint draw_program, shade_program, vertices, instances;
    Atlas images, shadows;
    Atlas fresh; // made when it is first needed
    Target layer, shade;
    TexelRect layer_used, shade_used; // around all that is not empty in each
    ARRAY(StageSprite) sprites;
    ARRAY(StageSpeck) specks;
    Quads quads;
    size_t kept_quads; // those before the first that is drawn from `fresh`
};

Stage *stage_create(Error *err)
{
    Stage *stage = MEMORY_NEW(Stage);
    stage->draw_program = program_build("", stage_vert_glsl, stage_frag_glsl, err);
    stage->shade_program = program_build("#define SHADE\n", stage_vert_glsl, shade_frag_glsl, err);
    if (!stage->draw_program || !stage->shade_program) {
        stage_destroy(stage);
        return NULL;
    }
    stage->images = atlas_make(TEXTURE_TEXELS, ATLAS_SIDE);
    stage->shadows = atlas_make(TEXTURE_HEIGHTS, ATLAS_SIDE);

    glGenVertexArrays(1, &stage->vertices);
    glGenBuffers(1, &stage->instances);
    glBindVertexArray(stage->vertices);
    glBindBuffer(GL_ARRAY_BUFFER, stage->instances);
    for (GLuint i = 0; i < sizeof(Quad) / sizeof(int32_t[4]); i++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer
        const void *offset = (const void *)(i * sizeof(int32_t[4]));
        glEnableVertexAttribArray(i);
        glVertexAttribIPointer(i, 4, GL_INT, sizeof(Quad), offset);
        glVertexAttribDivisor(i, 1);
    }
    return stage;
}

void stage_destroy(Stage *stage)
{
    if (!stage)
        return;
    glDeleteProgram(stage->draw_program);
    glDeleteProgram(stage->shade_program);
    glDeleteVertexArrays(1, &stage->vertices);
    glDeleteBuffers(1, &stage->instances);
    atlas_free(&stage->images);
    atlas_free(&stage->shadows);
    atlas_free(&stage->fresh);
    target_free(&stage->layer);
    target_free(&stage->shade);
    ARRAY_FREE(&stage->sprites);
    ARRAY_FREE(&stage->specks);
    ARRAY_FREE(&stage->quads);
    free(stage);
}

void stage_clear(Stage *stage)
{
    stage->sprites.count = stage->specks.count = 0;
}

void stage_add_sprite(Stage *stage, const StageSprite *sprite)
{
    ARRAY_PUSH(&stage->sprites, *sprite);
}

void stage_add_speck(Stage *stage, const StageSpeck *speck)
{
    ARRAY_PUSH(&stage->specks, *speck);
}

static Quad quad_at(WorldPoint position, float fade)
{
    return (Quad){.base_height = maths_round(position.height * SPRITE_HEIGHT_STEPS),
                  .dither = maths_round(fade * TEXEL_DITHER_LEVELS)};
}

static void light_quad(Quad *quad, const Lamps *lamps, WorldPoint point, uint8_t object)
{
    LampSample sample = lamps_sample(lamps, point);
    quad->lamp = sample.lamp;
    quad->marks = (sample.indoors ? (uint32_t)TEXEL_INDOORS << 16 : 0) | (uint32_t)object << 24;
}

// False if the atlas has no room.
static bool list_sprite(Stage *stage, const StageSprite *sprite, Atlas *atlas, uint64_t key,
                        const Camera *camera, const Lamps *lamps)
{
    TexelPoint at = camera_project(sprite->position);
    TexelRect rect = texel_rect_of_image(sprite->image, at.x, at.y);
    if (!texel_rects_overlap(rect, camera->rect))
        return true;
    const AtlasEntry *entry = atlas_find(atlas, key);
    if (!entry)
        entry =
            atlas_add(atlas, key, texel_rect_of_image(sprite->image, 0, 0), sprite->image->texels);
    if (!entry)
        return false;
    Quad quad = quad_at(sprite->position, sprite->fade);
    quad.rect = texel_rect_moved(rect, -camera->rect.left, -camera->rect.top);
    quad.atlas_x = entry->x;
    quad.atlas_y = entry->y;
    quad.dyes = sprite->dyes;
    WorldPoint middle = sprite->position;
    middle.height += LAMP_SAMPLE_HEIGHT;
    light_quad(&quad, lamps, middle, sprite->object);
    ARRAY_PUSH(&stage->quads, quad);
    return true;
}

// False if the atlas ran out of room.
static bool list_sprites(Stage *stage, const Camera *camera, const Lamps *lamps)
{
    bool fits = true;
    stage->quads.count = 0;
    ARRAY_FOR_EACH (const StageSprite, sprite, &stage->sprites) {
        if (sprite->image_key != STAGE_FRESH_IMAGE)
            fits &= list_sprite(stage, sprite, &stage->images, sprite->image_key, camera, lamps);
    }
    return fits;
}

static void list_fresh_sprites(Stage *stage, const Camera *camera, const Lamps *lamps)
{
    atlas_clear(&stage->fresh);
    stage->kept_quads = stage->quads.count;
    ARRAY_FOR_EACH (const StageSprite, sprite, &stage->sprites) {
        if (sprite->image_key != STAGE_FRESH_IMAGE)
            continue;
        if (stage->fresh.texture.width == 0)
            stage->fresh = atlas_make(TEXTURE_TEXELS, FRESH_SIDE);
        list_sprite(stage, sprite, &stage->fresh, stage->quads.count, camera, lamps);
    }
}

static void list_specks(Stage *stage, const Camera *camera, const Lamps *lamps)
{
    ARRAY_FOR_EACH (const StageSpeck, speck, &stage->specks) {
        TexelPoint at = camera_project(speck->position);
        if (!texel_rect_contains(camera->rect, at.x, at.y) || speck->texel.ramp == PALETTE_NO_RAMP)
            continue;
        Quad quad = quad_at(speck->position, speck->fade);
        int left = at.x - speck->width / 2 - camera->rect.left;
        int top = at.y - speck->height / 2 - camera->rect.top;
        quad.rect = (TexelRect){left, top, left + speck->width, top + speck->height};
        memcpy(quad.texel, &speck->texel, sizeof quad.texel);
        light_quad(&quad, lamps, speck->position, TEXEL_OBJECT_MASK);
        ARRAY_PUSH(&stage->quads, quad);
    }
}

static const AtlasEntry *find_shadow(Stage *stage, const StageSprite *sprite, const Sun *sun)
{
    uint64_t key = hash_mix(sprite->image_key) + sun->step;
    const AtlasEntry *entry = atlas_find(&stage->shadows, key);
    if (entry)
        return entry;
    if (sprite->shadow && sprite->shadow->step == sun->step)
        return atlas_add(&stage->shadows, key, sprite->shadow->rect, sprite->shadow->heights);
    Shadow shadow = shadow_cast(sprite->image, sun);
    entry = atlas_add(&stage->shadows, key, shadow.rect, shadow.heights);
    shadow_free(&shadow);
    return entry;
}

// Whatever a sprite shades shows between the sprite and its shadow on the lowest ground.
static void mark_shade(DetailMap *details, const StageSprite *sprite, TexelRect shade, int drop,
                       const Sun *sun)
{
    TexelPoint at = camera_project(sprite->position);
    TexelRect lowest = texel_rect_moved(shade, maths_round((float)drop * sun->slide_x),
                                        maths_round((float)drop * sun->slide_y));
    TexelRect reach = texel_rect_joined(texel_rect_of_image(sprite->image, 0, 0),
                                        texel_rect_joined(shade, lowest));
    reach = texel_rect_grown(texel_rect_moved(reach, at.x, at.y), SHADOW_SLACK);
    detail_map_raise(details, reach, DETAIL_STAGE);
}

// False if the atlas ran out of room.
static bool list_shade(Stage *stage, const Camera *camera, const Sun *sun, bool shadows,
                       DetailMap *details)
{
    bool fits = true;
    TexelRect covered = texel_rect_grown(camera->rect, SHADE_MARGIN);
    stage->quads.count = 0;
    ARRAY_FOR_EACH (const StageSprite, sprite, &stage->sprites) {
        TexelPoint at = camera_project(sprite->position);
        float rise = sprite->position.height - (float)camera->ground;
        int x = at.x + maths_round(rise * sun->slide_x) - covered.left;
        int y = at.y + maths_round(rise * sun->slide_y) - covered.top;
        Quad quad = quad_at(sprite->position, sprite->fade);
        if (sprite->footprint > 0) {
            int depth = sprite->footprint * 5 / 8;
            TexelRect patch = {-sprite->footprint, -depth, sprite->footprint, depth};
            mark_shade(details, sprite, patch, FEET_ALLOWANCE, sun);
            quad.rect = texel_rect_moved(patch, x, y);
            quad.texel[0] = 1;
            ARRAY_PUSH(&stage->quads, quad);
        }
        if (!shadows || !sprite->casts_shadow)
            continue;
        const AtlasEntry *entry = find_shadow(stage, sprite, sun);
        fits = fits && entry;
        if (!entry)
            continue;
        mark_shade(details, sprite, entry->rect, SHADOW_DROP, sun);
        quad.rect = texel_rect_moved(entry->rect, x, y);
        quad.atlas_x = entry->x;
        quad.atlas_y = entry->y;
        quad.texel[0] = 0;
        ARRAY_PUSH(&stage->quads, quad);
    }
    return fits;
}

static void draw_quads(const Stage *stage, GLuint program, const Atlas *atlas, size_t first,
                       size_t end)
{
    if (first == end)
        return;
    glUseProgram(program);
    texture_bind(&atlas->texture, UNIT_SOURCE);
    glBindVertexArray(stage->vertices);
    glBindBuffer(GL_ARRAY_BUFFER, stage->instances);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)((end - first) * sizeof(Quad)),
                 stage->quads.items + first, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)(end - first));
}

// Binds a target and clears what was last drawn on it, which is seldom much.
static void wipe(const Target *target, TexelRect *used, const Quads *next)
{
    const GLuint no_texel[4] = {0};
    const GLfloat no_shade[4] = {0}, farthest = 1;
    target_bind(target);
    glEnable(GL_SCISSOR_TEST);
    glScissor(used->left, used->top, used->right - used->left, used->bottom - used->top);
    if (target->depth) {
        glClearBufferuiv(GL_COLOR, 0, no_texel);
        glClearBufferfv(GL_DEPTH, 0, &farthest);
    } else {
        glClearBufferfv(GL_COLOR, 0, no_shade);
    }
    glDisable(GL_SCISSOR_TEST);
    *used = (TexelRect){0};
    ARRAY_FOR_EACH (const Quad, quad, next)
        *used = texel_rect_joined(*used, quad->rect);
}

static void draw_layer(Stage *stage, const Camera *camera, const Lamps *lamps, DetailMap *details)
{
    if (!list_sprites(stage, camera, lamps)) {
        atlas_clear(&stage->images);
        list_sprites(stage, camera, lamps);
    }
    list_specks(stage, camera, lamps);
    list_fresh_sprites(stage, camera, lamps);
    ARRAY_FOR_EACH (const Quad, quad, &stage->quads) {
        detail_map_raise(details, texel_rect_moved(quad->rect, camera->rect.left, camera->rect.top),
                         DETAIL_STAGE);
    }
    wipe(&stage->layer, &stage->layer_used, &stage->quads);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    draw_quads(stage, stage->draw_program, &stage->images, 0, stage->kept_quads);
    draw_quads(stage, stage->draw_program, &stage->fresh, stage->kept_quads, stage->quads.count);
    glDisable(GL_DEPTH_TEST);
}

static void draw_shade(Stage *stage, const Camera *camera, const Sun *sun, bool shadows,
                       DetailMap *details)
{
    if (!list_shade(stage, camera, sun, shadows, details)) {
        atlas_clear(&stage->shadows);
        list_shade(stage, camera, sun, shadows, details);
    }
    wipe(&stage->shade, &stage->shade_used, &stage->quads);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    draw_quads(stage, stage->shade_program, &stage->shadows, 0, stage->quads.count);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);
}

void stage_draw(Stage *stage, const Camera *camera, const Lamps *lamps, const Sun *sun,
                bool shadows, DetailMap *details)
{
    int width = camera->rect.right - camera->rect.left;
    int height = camera->rect.bottom - camera->rect.top;
    if (width != stage->layer.texture.width || height != stage->layer.texture.height) {
        stage->layer_used = (TexelRect){0, 0, width, height};
        stage->shade_used = (TexelRect){0, 0, width + 2 * SHADE_MARGIN, height + 2 * SHADE_MARGIN};
    }
    target_reserve_with_depth(&stage->layer, TEXTURE_TEXELS, width, height);
    target_reserve(&stage->shade, TEXTURE_COLOUR, width + 2 * SHADE_MARGIN,
                   height + 2 * SHADE_MARGIN);
    draw_layer(stage, camera, lamps, details);
    draw_shade(stage, camera, sun, shadows, details);
    texture_bind(&stage->layer.texture, UNIT_STAGE);
    texture_bind(&stage->shade.texture, UNIT_SHADE);
}

static Id pick_within(const Stage *stage, TexelPoint at, int height, int slack)
{
    Id picked = 0;
    height -= (FEET_ALLOWANCE + slack) * SPRITE_HEIGHT_STEPS;
    ARRAY_FOR_EACH (const StageSprite, sprite, &stage->sprites) {
        if (sprite->actor == 0)
            continue;
        TexelPoint origin = camera_project(sprite->position);
        int base = maths_round(sprite->position.height * SPRITE_HEIGHT_STEPS);
        for (int y = at.y - slack; y <= at.y + slack; y++) {
            for (int x = at.x - slack; x <= at.x + slack; x++) {
                const SpriteTexel *texel =
                    sprite_image_at(sprite->image, x - origin.x, y - origin.y);
                if (texel && base + texel->front >= height) {
                    height = base + texel->front;
                    picked = sprite->actor;
                }
            }
        }
    }
    return picked;
}

Id stage_pick(const Stage *stage, TexelPoint at, int height)
{
    Id exact = pick_within(stage, at, height, 0);
    return exact != 0 ? exact : pick_within(stage, at, height, PICK_SLACK);
}
