#include "art/sprites.h"

#include <lauxlib.h>

#include "art/blame.h"
#include "art/lights.h"
#include "art/model.h"
#include "art/output.h"
#include "art/values.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

#define WORK_TYPE "felucca.art.sprite"

enum {
    DEFINITION = 1 // its place on the Lua stack
};

// Owned by Lua, which frees it however the call ends.
typedef struct SpriteWork {
    Sprite sprite;
    RasterOptions options;
    RasterCrispness crispness;
    ArtModel model;
    Raster *raster;
} SpriteWork;

static int close_work(lua_State *lua)
{
    SpriteWork *work = lua_touserdata(lua, 1);
    sprite_free_frames(&work->sprite);
    art_model_free(&work->model);
    raster_destroy(work->raster);
    return 0;
}

static SpriteWork *push_work(lua_State *lua)
{
    SpriteWork *work = lua_newuserdatauv(lua, sizeof *work, 0);
    *work = (SpriteWork){0};
    luaL_newmetatable(lua, WORK_TYPE);
    lua_pushcfunction(lua, close_work);
    lua_setfield(lua, -2, "__close");
    lua_setmetatable(lua, -2);
    lua_toclose(lua, -1);
    work->raster = raster_create();
    return work;
}

static void read_definition(lua_State *lua, SpriteWork *work)
{
    Sprite *sprite = &work->sprite;
    const char *key = art_field_text(lua, DEFINITION, "key");
    Error err;
    if (!art_check_key(key, &err))
        art_fail(lua, "%s", err.text);
    TEXT_COPY(sprite->key, key);
    sprite->variants = art_field_integer(lua, DEFINITION, "variants", 1, PACK_MAX_VARIANTS);
    sprite->facings = art_field_integer(lua, DEFINITION, "facings", 1, PACK_MAX_FACINGS);
    if (PACK_MAX_FACINGS % sprite->facings != 0)
        art_fail(lua, "'facings' must be 1, 2, 4 or 8");
    sprite->has_bare = art_field_flag(lua, DEFINITION, "bare");
    sprite->frames = MEMORY_NEW_ARRAY(SpriteFrame, sprite_frame_total(sprite));
    work->options = (RasterOptions){
        .squash = (float)art_field_number(lua, DEFINITION, "squash", 0.1, 1),
        .occlusion = (float)art_field_number(lua, DEFINITION, "occlusion", 0, PALETTE_TONES),
        .below_ground = art_field_flag(lua, DEFINITION, "below_ground"),
    };
}

static void describe_frame(SpriteFrame *frame, const ArtModel *model, const RasterOptions *options,
                           const SpriteImage *image)
{
    frame->anchor_count = (uint32_t)model->anchors.count;
    frame->anchors = MEMORY_NEW_ARRAY(SpriteAnchor, frame->anchor_count);
    for (size_t i = 0; i < model->anchors.count; i++) {
        frame->anchors[i] = model->anchors.items[i];
        frame->anchors[i].position = raster_place(options, frame->anchors[i].position);
    }
    frame->lights = MEMORY_NEW_ARRAY(SpriteLight, PACK_MAX_LIGHTS);
    frame->light_count = art_find_lights(image, frame->lights);
}

// The renderer fades a crown by swapping texels, so the twin may show only where the whole does.
static void confine_twin(SpriteImage *twin, const SpriteImage *whole)
{
    for (int y = 0; y < twin->height; y++)
        for (int x = 0; x < twin->width; x++)
            if (!sprite_image_at(whole, twin->left + x, twin->top + y))
                twin->texels[y * twin->width + x] = (SpriteTexel){0};
}

static void add_crispness(RasterCrispness *sum, RasterCrispness frame)
{
    sum->texels += frame.texels;
    sum->mixed += frame.mixed;
    sum->edges += frame.edges;
    sum->unsure += frame.unsure;
}

static bool bake_facing(SpriteWork *work, ArtOutput *output, uint32_t variant, uint32_t facing,
                        Error *err)
{
    const Sprite *sprite = &work->sprite;
    SpriteFrame *frame = &sprite->frames[variant * sprite->facings + facing];
    RasterOptions options = work->options;
    options.turn = (float)facing * MATHS_PI / (sprite->facings == PACK_MAX_FACINGS ? 4 : 2);

    SpriteImage whole = {0}, twin = {0};
    bool ok = art_model_draw(&work->model, work->raster, options, &whole, err) &&
              art_output_add_image(output, &whole, frame, err);
    describe_frame(frame, &work->model, &options, &whole);
    add_crispness(&work->crispness, raster_crispness(work->raster));
    if (ok && sprite->has_bare) {
        frame += sprite_frame_total(sprite) / 2;
        options.bare = true;
        ok = art_model_draw(&work->model, work->raster, options, &twin, err);
        confine_twin(&twin, &whole);
        describe_frame(frame, &work->model, &options, &twin);
        ok = ok && art_output_add_image(output, &twin, frame, err);
    }
    sprite_image_free(&whole);
    sprite_image_free(&twin);
    return ok;
}

int art_bake_sprite(lua_State *lua)
{
    ArtOutput *output = art_output_of(lua);
    SpriteWork *work = push_work(lua);
    read_definition(lua, work);
    for (uint32_t variant = 0; variant < work->sprite.variants; variant++) {
        lua_getfield(lua, DEFINITION, "model");
        lua_pushinteger(lua, variant + 1);
        if (!art_call(lua, 1, 1))
            return lua_error(lua);
        art_model_read(&work->model, lua);
        for (uint32_t facing = 0; facing < work->sprite.facings; facing++) {
            Error err;
            if (!bake_facing(work, output, variant, facing, &err))
                art_fail(lua, "%s (variant %u of '%s')", err.text, variant + 1, work->sprite.key);
        }
        lua_pop(lua, 1);
    }
    art_output_add_sprite(output, &work->sprite, work->crispness);
    return 0;
}
