#include "apps/tool/economy.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "apps/common/failure.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "trials/economy/economy.h"

static const char *const VENUES[VENUE_COUNT] = {"from_keepers", "to_keepers", "market"};

static double hundredths(double value)
{
    return round(value * 100) / 100;
}

static void put_flows(JsonWriter *json, const EconomyReport *report)
{
    json_begin_object(json, "sources");
    ARRAY_FOR_EACH (const EconomyFlow, flow, &report->flows)
        if (flow->made)
            json_put_int(json, flow->reason, flow->made);
    json_end_object(json);
    json_begin_object(json, "sinks");
    ARRAY_FOR_EACH (const EconomyFlow, flow, &report->flows)
        if (flow->sunk)
            json_put_int(json, flow->reason, flow->sunk);
    json_end_object(json);
    json_begin_array(json, "days");
    for (const EconomyDay *day = report->days; day < report->days + ECONOMY_DAYS; day++) {
        json_begin_object(json, NULL);
        json_put_int(json, "made", day->made);
        json_put_int(json, "sunk", day->sunk);
        json_put_int(json, "held", day->held);
        json_put_int(json, "stock", day->stock);
        json_end_object(json);
    }
    json_end_array(json);
}

static void print_json(const EconomyReport *report, EconomyVerdict verdict)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_bool(&json, "ok", verdict.ok);
    json_put_bool(&json, "balanced", report->balanced);
    if (!report->balanced)
        json_put_string(&json, "problem", report->problem.text);
    json_put_number(&json, "sunk_percent", hundredths(verdict.sunk_percent));
    json_put_number(&json, "kept_percent", hundredths(verdict.kept_percent));
    json_put_number(&json, "growth_percent", hundredths(verdict.growth_percent));
    json_put_int(&json, "commands", report->commands);
    json_put_int(&json, "refusals", report->refusals);
    json_put_int(&json, "opening", report->opening);
    json_put_int(&json, "cargo", report->cargo);
    put_flows(&json, report);
    json_begin_object(&json, "purses");
    for (size_t i = 0; i < ECONOMY_PEOPLE; i++)
        json_put_int(&json, report->purses[i].vocation, report->purses[i].gold);
    json_end_object(&json);
    json_begin_object(&json, "profits");
    for (size_t i = 0; i < ECONOMY_PEOPLE; i++)
        json_put_int(&json, report->purses[i].vocation, report->purses[i].profit);
    json_end_object(&json);
    json_begin_array(&json, "prices");
    ARRAY_FOR_EACH (const EconomyPrice, price, &report->prices) {
        json_begin_object(&json, NULL);
        json_put_string(&json, "key", price->key);
        json_put_string(&json, "venue", VENUES[price->venue]);
        json_put_int(&json, "amount", price->amount);
        json_put_int(&json, "gold", price->gold);
        json_put_number(&json, "first", hundredths(price->first));
        json_put_number(&json, "last", hundredths(price->last));
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static void print_tables(const EconomyReport *report, EconomyVerdict verdict)
{
    printf("%-24s %8s %8s %8s %8s\n", "Prices", "amount", "gold", "first", "last");
    for (Venue venue = 0; venue < VENUE_COUNT; venue++) {
        puts(VENUES[venue]);
        ARRAY_FOR_EACH (const EconomyPrice, price, &report->prices)
            if (price->venue == venue)
                printf("  %-22s %8" PRId64 " %8" PRId64 " %8.1f %8.1f\n", price->key, price->amount,
                       price->gold, price->first, price->last);
    }
    printf("\n%-24s %8s %8s %8s %8s\n", "Gold", "made", "sunk", "held", "stock");
    ARRAY_FOR_EACH (const EconomyFlow, flow, &report->flows)
        printf("  %-22s %8" PRId64 " %8" PRId64 "\n", flow->reason, flow->made, flow->sunk);
    printf("  %-22s %8" PRId64 " %8" PRId64 "\n", "less traders' cargo", -report->cargo,
           -report->cargo);
    for (int i = 0; i < ECONOMY_DAYS; i++)
        printf("  day %-18d %8" PRId64 " %8" PRId64 " %8" PRId64 " %8" PRId64 "\n", i + 1,
               report->days[i].made, report->days[i].sunk, report->days[i].held,
               report->days[i].stock);
    printf("\n%-24s %8s %8s\n", "People", "profit", "held");
    for (const EconomyPurse *purse = report->purses; purse < report->purses + ECONOMY_PEOPLE;
         purse++)
        printf("  %-22s %8" PRId64 " %8" PRId64 "\n", purse->vocation, purse->profit, purse->gold);
    printf("\nIn the last %d days sinks took back %.0f %% (at least %d), gold and stock grew by "
           "%.0f %% "
           "of what sources made (at most %d),\nand sources made %.0f %% of what they did before "
           "(at most %d).\n",
           ECONOMY_JUDGED_DAYS, verdict.sunk_percent, 100 - ECONOMY_MAX_KEPT_PERCENT,
           verdict.kept_percent, ECONOMY_MAX_KEPT_PERCENT, verdict.growth_percent,
           ECONOMY_MAX_GROWTH_PERCENT);
    if (!report->balanced)
        printf("The audit fails: %s\n", report->problem.text);
    else if (verdict.loser)
        printf("The audit balances, but the %s does not cover its costs.\n", verdict.loser);
    else
        printf("The audit balances, %s.\n",
               verdict.ok ? "and gold does not run away" : "but gold runs away");
}

int tool_economy(const Catalog *catalog, uint64_t seed, bool as_json)
{
    Error err;
    EconomyReport report;
    if (!economy_run(&(EconomyDesc){catalog, seed}, &report, &err))
        return failure_report(&err, as_json);
    EconomyVerdict verdict = economy_judge(&report);
    if (as_json)
        print_json(&report, verdict);
    else
        print_tables(&report, verdict);
    economy_report_free(&report);
    return verdict.ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
