// The step from a prop's rules in the catalog to what a region stores of them.
#ifndef WORLD_PROPS_H
#define WORLD_PROPS_H

#include "catalog/definitions.h"
#include "world/statics.h"

StaticKind prop_static_kind(const PropDef *prop);

#endif
