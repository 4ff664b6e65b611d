// `make soak` runs the whole week. Here its days are short.
#include "support/test.h"

#include "base/text.h"
#include "support/ring.h"
#include "trials/economy/economy.h"

TEST_WITH_CATALOG(NULL)

static int64_t dealt(const EconomyReport *report, const char *key, Venue venue)
{
    ARRAY_FOR_EACH (const EconomyPrice, price, &report->prices)
        if (price->venue == venue && text_equal(price->key, key))
            return price->amount;
    return 0;
}

TEST(every_trade_finds_its_living_and_the_purses_agree_with_the_ledger)
{
    EconomyReport report;
    REQUIRE(economy_run(&(EconomyDesc){*state, .seed = 1, .day_minutes = 6}, &report, NULL));
    assert_string_equal(report.problem.text, "");
    assert_true(report.balanced);

    int64_t held = report.opening, made = 0, paid_by_keepers = 0;
    for (const EconomyDay *day = report.days; day < report.days + ECONOMY_DAYS; day++) {
        held += day->made - day->sunk;
        made += day->made;
        assert_int_equal(day->held, held);
    }
    ARRAY_FOR_EACH (const EconomyPrice, price, &report.prices)
        paid_by_keepers += price->venue == VENUE_TO_KEEPERS ? price->gold : 0;
    assert_int_equal(paid_by_keepers, made + report.cargo);

    assert_true(dealt(&report, "iron_ingot", VENUE_MARKET) > 0);            // mined and smelted
    assert_true(dealt(&report, "arrow", VENUE_MARKET) > 0);                 // fletched
    assert_true(dealt(&report, "dull_copper_ingot", VENUE_TO_KEEPERS) > 0); // looted
    assert_true(dealt(&report, "iron_ingot", VENUE_FROM_KEEPERS) > 0);      // to be hauled
    economy_report_free(&report);
}

TEST(a_week_fails_if_wealth_piles_up_or_compounds_a_trade_starves_or_the_audit_is_out)
{
    EconomyReport report = {.balanced = true};
    for (size_t day = 0; day < ECONOMY_DAYS; day++)
        report.days[day] = (EconomyDay){.made = 100,
                                        .sunk = 100 - ECONOMY_MAX_KEPT_PERCENT,
                                        .held = (int64_t)day * ECONOMY_MAX_KEPT_PERCENT};
    assert_true(economy_judge(&report).ok);
    report.balanced = false;
    assert_false(economy_judge(&report).ok);
    report.balanced = true;
    report.purses[0] = (EconomyPurse){"miner", .profit = -1};
    assert_false(economy_judge(&report).ok);
    report.purses[0].profit = 0;
    report.days[ECONOMY_DAYS - 1].stock++;
    assert_false(economy_judge(&report).ok);
    report.days[ECONOMY_DAYS - 1].stock--;
    report.days[ECONOMY_DAYS - 1].sunk--;
    assert_false(economy_judge(&report).ok);
    report.days[ECONOMY_DAYS - 1] = (EconomyDay){.made = 200, .sunk = 200};
    assert_false(economy_judge(&report).ok);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_trade_finds_its_living_and_the_purses_agree_with_the_ledger),
        cmocka_unit_test(
            a_week_fails_if_wealth_piles_up_or_compounds_a_trade_starves_or_the_audit_is_out),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
