// 100 against 100 round a castle of 5,000 pieces on two sims: the CPU time of each node's tick.
#include <stdio.h>

#include "base/folders.h"
#include "base/memory.h"
#include "content/content.h"
#include "served.h"
#include "trials/siege/battle.h"

enum {
    TICK_MS = 50,
    LONGEST_MS = 300000,
};

typedef ARRAY(double) Times;

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(const char *what, Times *times, const char *limit)
{
    char name[96];
    ASSERT(times->count > 0);
    array_sort(times->items, times->count, sizeof *times->items, compare_times);
    snprintf(name, sizeof name, "siege: CPU a tick, %s, p50", what);
    served_print(name, times->items[times->count / 2] * 1e3, "ms", NULL);
    snprintf(name, sizeof name, "siege: CPU a tick, %s, p99", what);
    served_print(name, times->items[times->count * 99 / 100] * 1e3, "ms", limit);
    ARRAY_FREE(times);
}

int main(void)
{
    Error err;
    SiegePlan plan = {0};
    Catalog *catalog = content_load(folders_content().text, &err);
    BattleDesc desc = {&plan, catalog, .seed = 1, {BATTLE_GREATEST_HOST, BATTLE_GREATEST_HOST}};
    Battle *battle = catalog && siege_plan_load(&plan, folders_content().text, catalog, &err)
                         ? battle_create(&desc, &err)
                         : NULL;
    if (!battle) {
        fprintf(stderr, "%s\n", err.text);
        return EXIT_FAILURE;
    }
    Times sims = {0}, gateway = {0};
    const BattleReport *report = &battle->report;
    while (!battle_reached(battle, MILESTONE_END) && report->ms < LONGEST_MS) {
        battle_run(battle, report->ms + TICK_MS);
        // Both sims, and all that any node spends on reading the bus: what one process would do.
        PocketTimes times = pocket_times(battle->pocket);
        ARRAY_PUSH(&sims, times.sims[0] + times.sims[1] + times.bus);
        ARRAY_PUSH(&gateway, times.gateway);
    }
    served_print("siege: pieces", report->pieces, "", NULL);
    served_print("siege: ruined", report->ruined, "", NULL);
    served_print("siege: fallen", report->fallen[HOST_ATTACK] + report->fallen[HOST_DEFENCE], "",
                 NULL);
    served_print("siege: length", (double)report->ms / 1000, "s", NULL);
    print_times("both sims", &sims, "10");
    print_times("gateway", &gateway, "10");
    battle_destroy(battle);
    siege_plan_free(&plan);
    catalog_destroy(catalog);
    return EXIT_SUCCESS;
}
