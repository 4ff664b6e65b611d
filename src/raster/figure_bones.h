// Where a figure's bones go for one picture: the clip's pose, turned to the facing and then fitted
// to the screen.
#ifndef RASTER_FIGURE_BONES_H
#define RASTER_FIGURE_BONES_H

#include <cglm/types-struct.h>

#include "raster/figure.h"

// Fills one matrix for each bone, as skeleton_place does, in world axes and not yet squashed. The
// pose's clip and frame must exist.
void figure_place_bones(const FigurePose *pose, mat4s *placed);

// Where a bone's joint is drawn, in metres from the feet. False if there is no such bone.
bool figure_locate_bone(const FigurePose *pose, const char *name, vec3s *position);

// The screen position, in texels from the origin, of a point that is not yet squashed.
vec2s figure_project(const Figure *figure, vec3s position);

// From the figure to the viewer, before the squash. It has length 1.
vec3s figure_view_ray(const Figure *figure);

#endif
