#include "paperdoll/result/composite.h"

#include <string.h>

#include <cglm/struct.h>

#include "base/maths.h"
#include "import/srgb.h"

#define DEPTH_TIE (1.5 / 65535)
#define AMBIENT 0.3f
#define DIRECT 0.85f
#define GLOSS 24.0f

static void light_pixel(const Maps *maps, int x, int y, vec3s light, uint8_t rgba[4])
{
    const uint8_t *stored = maps_at(maps, MAP_NORMAL, x, y),
                  *colour = maps_at(maps, MAP_DIFFUSE, x, y);
    vec3s normal =
        glms_vec3_normalize((vec3s){{stored[0] - 127.5f, stored[1] - 127.5f, stored[2] - 127.5f}});
    float facing = fmaxf(glms_vec3_dot(normal, light), 0);
    vec3s halfway = glms_vec3_normalize(glms_vec3_add(light, (vec3s){{0, 0, 1}}));
    float gleam = facing > 0 ? powf(fmaxf(glms_vec3_dot(normal, halfway), 0), GLOSS) : 0;
    gleam *= (float)maps_at(maps, MAP_SPECULAR, x, y)[0] / 255;
    for (int i = 0; i < 3; i++)
        rgba[i] = srgb_encode(srgb_decode(colour[i]) * (AMBIENT + DIRECT * facing) + gleam);
}

void composite_draw(const CompositeDesc *desc, uint8_t *rgba)
{
    float turn = glm_rad(desc->azimuth), rise = glm_rad(desc->elevation);
    vec3s light = {{sinf(turn) * cosf(rise), sinf(rise), cosf(turn) * cosf(rise)}};
    for (int y = desc->top; y < desc->top + desc->height; y++) {
        for (int x = desc->left; x < desc->left + desc->width; x++, rgba += 4) {
            const Maps *nearest = NULL;
            double least = INFINITY;
            uint8_t alpha = 0;
            for (const Maps *layer = desc->layers; layer < desc->layers + desc->layer_count;
                 layer++) {
                uint8_t cover = maps_at(layer, MAP_DIFFUSE, x, y)[3];
                double depth = maps_decode_depth(layer->depth, maps_at(layer, MAP_DEPTH, x, y));
                alpha = MAX(alpha, cover);
                if (cover > 0 && depth < least - DEPTH_TIE) {
                    nearest = layer;
                    least = depth;
                }
            }
            memset(rgba, 0, 4);
            if (nearest && desc->mode == COMPOSITE_LIT)
                light_pixel(nearest, x, y, light, rgba);
            else if (nearest)
                maps_show_pixel(maps_format((MapKind)desc->mode, nearest->depth),
                                maps_at(nearest, (MapKind)desc->mode, x, y), rgba);
            rgba[3] = alpha;
        }
    }
}
