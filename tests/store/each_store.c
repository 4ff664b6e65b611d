#include "store/each_store.h"

int each_store_open_memory(void **state)
{
    *state = sample_memory(clock_system());
    return 0;
}

int each_store_open_sqlite(void **state)
{
    *state = sample_open(sample_store_path().text, STORE_SERVE, NULL);
    return *state ? 0 : -1;
}

int each_store_open_postgres(void **state)
{
    database_clear(*state);
    *state = database_serve(*state);
    sample_join(*state, SAMPLE_NODE, "test");
    return 0;
}

int each_store_close(void **state)
{
    store_close(*state);
    return 0;
}
