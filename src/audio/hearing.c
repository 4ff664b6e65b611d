#include "audio/hearing.h"

#include <math.h>
#include <stdlib.h>

#include "base/maths.h"

// In metres.
#define NEAR 3.0f // within this nothing is fainter: the camera hangs above the ear
#define STOREY 2.7f
#define HALF_PAN_DISTANCE 6.0f
#define DULLING_DISTANCE 90.0f // air takes the highs

#define WIDEST_PAN 0.9f
#define WALL_GAIN 0.5f
#define WALL_MUFFLE 0.85f

Place hearing_place_of(Spot spot)
{
    return (Place){(int32_t)floor(spot.x), (int32_t)floor(spot.y), spot.level};
}

Spot hearing_spot(const WorldMap *map, double x, double y, int level)
{
    Spot spot = {x, y, level, 0};
    const Building *building = world_building_at(map, hearing_place_of(spot));
    spot.building = building ? building->id : 0;
    return spot;
}

float hearing_pan(float east, float south)
{
    float right = (east - south) / sqrtf(2);
    return WIDEST_PAN * right / (fabsf(right) + HALF_PAN_DISTANCE);
}

Placement hearing_place(Spot ear, Spot source, float reach)
{
    if (ear.level != source.level && MIN(ear.level, source.level) < 0)
        return (Placement){0}; // nothing carries through rock
    float east = (float)(source.x - ear.x), south = (float)(source.y - ear.y);
    float distance = hypotf(hypotf(east, south), (float)abs(source.level - ear.level) * STOREY);
    bool walled = ear.building != source.building || ear.level != source.level;
    float spreading = powf(NEAR / fmaxf(distance, NEAR), 0.8f);
    float ending = 1 - maths_smoothstep(reach / 2, reach, distance);
    return (Placement){
        .gain = spreading * ending * (walled ? WALL_GAIN : 1),
        .pan = hearing_pan(east, south),
        .muffle = fminf(distance / DULLING_DISTANCE + (walled ? WALL_MUFFLE : 0), 1),
    };
}
