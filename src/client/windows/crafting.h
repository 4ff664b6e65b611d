// What the parts of the crafting window share.
#ifndef CLIENT_WINDOWS_CRAFTING_H
#define CLIENT_WINDOWS_CRAFTING_H

#include "catalog/crafts.h"
#include "client/windows/windows.h"

// The chosen craft, as the character stands now.
typedef struct Bench {
    Game *game;
    const Catalog *catalog;
    const CraftDef *craft;
    int32_t skill;
    bool at_station, has_tool;
} Bench;

// The two tabs: a list, and beside it what is chosen there.
void crafting_draw_recipes(const Bench *bench, Rect list, Rect detail);
void crafting_draw_pieces(const Bench *bench, Rect list, Rect detail);
void crafting_choose_recipe(Game *game, const RecipeDef *recipe);

int64_t bench_held(const Bench *bench, const char *key);
int64_t bench_affords(const Bench *bench, const Bill *bill); // how many times over

// Why work that needs that skill cannot begin; empty if it can. `bill` may be NULL.
Name bench_hindrance(const Bench *bench, int32_t needed, bool by_hand, const Bill *bill);

// Each cuts its rows from the top of the page.
void bench_draw_title(const Bench *bench, Rect *page, const ProtoItem *item, const char *caption);
void bench_draw_bill(const Bench *bench, Rect *page, const Bill *bill, int32_t times);
void bench_draw_odds(const Bench *bench, Rect *page, int32_t needed);

#endif
