#include "apps/tool/siege.h"

#include <stdio.h>

#include "apps/common/failure.h"
#include "base/json_writer.h"

static bool is_ok(const Battle *battle)
{
    const BattleReport *report = &battle->report;
    return battle_reached(battle, MILESTONE_END) && report->truce && report->balanced &&
           !report->pieces_lost && !report->items_lost;
}

static const char *outcome_of(const Battle *battle)
{
    return !battle_reached(battle, MILESTONE_END) ? "undecided"
           : battle->report.taken                 ? "taken"
                                                  : "lifted";
}

static void print_json(const Battle *battle)
{
    const BattleReport *report = &battle->report;
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_bool(&json, "ok", is_ok(battle));
    json_put_string(&json, "outcome", outcome_of(battle));
    json_put_number(&json, "seconds", (double)report->ms / 1000);
    json_put_bool(&json, "truce", report->truce);
    json_put_int(&json, "towns", report->towns);
    json_put_int(&json, "vassals", report->vassals);
    json_put_int(&json, "pieces", report->pieces);
    json_put_int(&json, "regions", report->regions);
    json_put_int(&json, "nodes", report->nodes);
    json_put_int(&json, "ruined", report->ruined);
    json_put_int(&json, "attackers_fallen", report->fallen[HOST_ATTACK]);
    json_put_int(&json, "defenders_fallen", report->fallen[HOST_DEFENCE]);
    json_put_int(&json, "engines_wrecked", report->engines_wrecked);
    json_put_int(&json, "pieces_lost", report->pieces_lost);
    json_put_int(&json, "items_lost", report->items_lost);
    json_put_bool(&json, "balanced", report->balanced);
    json_begin_object(&json, "moments");
    for (Milestone each = 0; each < MILESTONE_COUNT; each++)
        if (battle_reached(battle, each))
            json_put_number(&json, milestone_key(each), (double)report->moments[each] / 1000);
    json_end_object(&json);
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static void print_story(const Battle *battle)
{
    const BattleReport *report = &battle->report;
    printf("%d towns, %d vassals, and a castle of %d pieces in %d regions on %d nodes\n",
           report->towns, report->vassals, report->pieces, report->regions, report->nodes);
    for (int64_t ms = 1; ms <= report->ms; ms++)
        for (Milestone each = 0; each < MILESTONE_COUNT; each++)
            if (report->moments[each] == ms)
                printf("%5.1f s  %s\n", (double)ms / 1000, milestone_text(each));
    printf("Outcome: %s. %d pieces ruined, %d engines wrecked; attackers fell %d times, defenders "
           "%d\n",
           outcome_of(battle), report->ruined, report->engines_wrecked, report->fallen[HOST_ATTACK],
           report->fallen[HOST_DEFENCE]);
    printf("Lost by the crash: %d pieces and %d items. The audit %s\n", report->pieces_lost,
           report->items_lost, report->balanced ? "balances" : "does not balance");
}

int tool_siege(BattleDesc desc, const char *content_folder, bool as_json)
{
    Error err;
    SiegePlan plan;
    desc.plan = &plan;
    Battle *battle = siege_plan_load(&plan, content_folder, desc.catalog, &err)
                         ? battle_create(&desc, &err)
                         : NULL;
    int status = battle ? EXIT_SUCCESS : failure_report(&err, as_json);
    if (battle) {
        battle_run(battle, BATTLE_LONGEST_MS);
        battle_audit(battle);
        (as_json ? print_json : print_story)(battle);
        status = is_ok(battle) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    battle_destroy(battle);
    siege_plan_free(&plan);
    return status;
}
