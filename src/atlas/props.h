#include "world/props.h"
