#include "apps/common/environment.h"

#include <stdlib.h>

static const char *value_of(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value ? value : NULL;
}

const char *environment_store(void)
{
    return value_of("FELUCCA_STORE");
}

const char *environment_bus(void)
{
    return value_of("FELUCCA_BUS");
}
