// Divides the bands into plots: the required premises first, each where it belongs, and then the
// rest by the lottery of its district.
#include <string.h>

#include "atlas/towns/works.h"

enum {
    SIDE_ROOM = 2,      // a plot is this much wider than its building
    FRONT_AND_BACK = 2, // and at least this much deeper
    SMALLEST_FIELD = 4,
    FOR_SALE_PERCENT = 13,
    FEWEST_TO_SELL = 5,
    WORKSHOP_WIDTH = 11,
    WORKSHOP_DEPTH = 8,
};

static int32_t gap(Place a, Place b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static int32_t gap_to_gate(const Works *works, Place place)
{
    int32_t least = 4 * works->half;
    ARRAY_FOR_EACH (const Gate, gate, &works->gates)
        if (gate->open)
            least = MIN(least, gap(place, gate->place));
    return least;
}

// The rich live across the square from the workshops.
static int32_t gap_to_district(const Works *works, District district, Place place)
{
    Place centre = works->town->centre, craft = works->craft;
    switch (district) {
    case DISTRICT_CIVIC:
        // Buildings north and west of the square show it their fronts.
        return gap(place, (Place){centre.x - 3, works->square.y - 4, 0});
    case DISTRICT_RICH:
        return gap(place, (Place){2 * centre.x - craft.x, 2 * centre.y - craft.y, 0});
    case DISTRICT_GATE:
        return gap_to_gate(works, place);
    case DISTRICT_CRAFT:
        return gap(place, craft);
    case DISTRICT_OUTER:
        return works_inset(works, place.x, place.y);
    default:
        return gap(place, centre);
    }
}

District works_district(const Works *works, Place place)
{
    static const int32_t REACH_PERCENT[] = {
        [DISTRICT_CIVIC] = 45, [DISTRICT_RICH] = 45, [DISTRICT_GATE] = 30, [DISTRICT_CRAFT] = 50};
    for (District district = 0; district < DISTRICT_COMMON; district++)
        if (gap_to_district(works, district, place) * 100 < works->half * REACH_PERCENT[district])
            return district;
    return works_inset(works, place.x, place.y) < works->half / 4 ? DISTRICT_OUTER
                                                                  : DISTRICT_COMMON;
}

// The free ground of a band behind a stretch of its street. It has no depth if there is none.
static TileBox plot_at(const Works *works, TileBox band, int32_t x, int32_t width)
{
    TileBox box = {x, band.y + band.depth, width, 0};
    if (!works_is_all(works, (TileBox){x, box.y, width, 1}, USE_STREET))
        return box;
    // The northmost band has no street behind it, and may reach further.
    for (; box.depth < band.depth + 4 &&
           works_is_all(works, (TileBox){x, box.y - 1, width, 1}, USE_FREE);
         box.y--)
        box.depth++;
    return box;
}

static void add_plot(Works *works, Plot plot)
{
    plot.district = works_district(works, box_middle(plot.box));
    works_claim(works, plot.box, USE_PLOT);
    ARRAY_PUSH(&works->plots, plot);
}

static int32_t count_of(const Works *works, const PremisesDef *premises, Place near, int32_t reach)
{
    int32_t count = 0;
    ARRAY_FOR_EACH (const Plot, plot, &works->plots)
        count += plot->premises == premises && gap(box_middle(plot->box), near) <= reach;
    return count;
}

static void place_required(Works *works, const PremisesDef *premises)
{
    int32_t width = premises->width + SIDE_ROOM + rng_range(&works->rng, 0, 1);
    TileBox best = {0};
    int32_t least = INT32_MAX;
    ARRAY_FOR_EACH (const TileBox, band, &works->bands) {
        int32_t front = band->y + band->depth - 1;
        for (int32_t x = band->x; x < band->x + band->width; x++) {
            // A plot in the middle of a free run would leave slivers on both sides.
            bool snug = works_use(works, x - 1, front) != USE_FREE ||
                        works_use(works, x + width, front) != USE_FREE;
            Place middle = {x + width / 2, front, 0};
            int32_t cost = gap_to_district(works, premises->district, middle) + (snug ? 0 : 20);
            if (cost >= least)
                continue;
            cost += works->half * count_of(works, premises, middle, works->half / 2);
            TileBox box = plot_at(works, *band, x, width);
            if (cost < least && box.depth >= premises->depth + FRONT_AND_BACK) {
                least = cost;
                best = box;
            }
        }
    }
    if (best.width)
        add_plot(works, (Plot){.box = best, .premises = premises, .required = true});
    else
        works->town->wanting++;
}

// The crafts' common workshop is open ground on a street, as near the square as there is room.
static void place_workshop(Works *works)
{
    TileBox best = {0};
    int32_t least = INT32_MAX;
    ARRAY_FOR_EACH (const TileBox, band, &works->bands) {
        for (int32_t x = band->x; x < band->x + band->width; x++) {
            TileBox box = plot_at(works, *band, x, WORKSHOP_WIDTH);
            box.y += box.depth - WORKSHOP_DEPTH;
            int32_t cost = gap(box_middle(box), box_middle(works->square));
            if (box.depth >= WORKSHOP_DEPTH && cost < least) {
                least = cost;
                best = (TileBox){x, box.y, WORKSHOP_WIDTH, WORKSHOP_DEPTH};
            }
        }
    }
    if (best.width &&
        scenes_set_near(works, TOWN_SPOT_CRAFTS, box_middle(best), 0, 1u << USE_FREE).width)
        works_claim(works, best, USE_PLOT);
}

static const PremisesDef *draw_premises(Works *works, Place place)
{
    const TierDef *tier = works->tier;
    const Picks *lottery = tier->premises.of_count
                               ? &tier->premises
                               : &works->charter->districts[works_district(works, place)].premises;
    const char *key = works_draw(works, lottery, place);
    const PremisesDef *premises = key ? charter_premises(works->charter, key) : NULL;
    for (int32_t i = 0; premises && i < tier->caps.of_count; i++)
        if (strcmp(tier->caps.of[i].key, key) == 0 &&
            count_of(works, premises, place, INT32_MAX) >= tier->caps.of[i].count)
            return NULL;
    return premises;
}

// Returns the width that it took, or 0 if the premises do not fit there.
static int32_t place_ordinary(Works *works, TileBox band, int32_t x, const PremisesDef *premises)
{
    int32_t smallest = charter_premises(works->charter, "cottage")->width + SIDE_ROOM;
    int32_t least = premises->width + SIDE_ROOM, room = 0;
    while (room < least + 2 * smallest &&
           plot_at(works, band, x + room, 1).depth >= premises->depth + FRONT_AND_BACK)
        room++;
    if (room < least)
        return 0;
    int32_t width = least + rng_range(&works->rng, 0, 1);
    if (room - width < smallest)
        width = room - least >= smallest ? room - smallest : MIN(room, least + 5);
    Plot plot = {.box = plot_at(works, band, x, width), .premises = premises};
    TileBox beside = {x + width, plot.box.y, 1, plot.box.depth};
    plot.faces_east = works_is_all(works, beside, USE_STREET) && rng_chance(&works->rng, 1, 2) &&
                      plot.box.depth >= least && width >= premises->depth + FRONT_AND_BACK;
    if (works_district(works, box_middle(plot.box)) != DISTRICT_CIVIC &&
        rng_chance(&works->rng, works->tier->fields, 100))
        plot.premises = NULL;
    add_plot(works, plot);
    return width;
}

static void fill_band(Works *works, TileBox band)
{
    const PremisesDef *cottage = charter_premises(works->charter, "cottage");
    for (int32_t x = band.x; x < band.x + band.width;) {
        int32_t width = 0;
        if (plot_at(works, band, x, 1).depth > 0) {
            const PremisesDef *drawn = draw_premises(works, (Place){x + 4, band.y + band.depth, 0});
            width = drawn ? place_ordinary(works, band, x, drawn) : 0;
            width = width ? width : place_ordinary(works, band, x, cottage);
        }
        x += MAX(width, 1);
    }
    // What is too small to build on is dug or planted.
    for (int32_t x = band.x; x < band.x + band.width; x++) {
        for (int32_t width = 2 * SMALLEST_FIELD; width >= SMALLEST_FIELD; width--) {
            TileBox box = plot_at(works, band, x, width);
            if (box.depth >= SMALLEST_FIELD)
                add_plot(works, (Plot){.box = box});
        }
    }
}

static void offer_for_sale(Works *works)
{
    int32_t built = 0;
    ARRAY_FOR_EACH (const Plot, plot, &works->plots)
        built += plot->premises != NULL;
    int32_t wanted = built < FEWEST_TO_SELL ? 0 : (built * FOR_SALE_PERCENT + 50) / 100;
    for (; wanted > 0; wanted--) {
        Plot *chosen = NULL;
        int32_t highest = 0;
        ARRAY_FOR_EACH (Plot, plot, &works->plots) {
            // Small plots far from the square leave the least of a gap.
            int32_t lot = INT16_MAX + gap(box_middle(plot->box), works->town->centre) -
                          plot->box.width * plot->box.depth / 4 +
                          rng_range(&works->rng, 0, works->half);
            if (plot->premises && !plot->required && lot > highest) {
                highest = lot;
                chosen = plot;
            }
        }
        if (!chosen)
            return;
        chosen->premises = NULL;
        chosen->for_sale = true;
        works->town->plots++;
    }
}

void plots_divide(Works *works)
{
    // One of each before two of any, in case room runs out.
    const Picks *required = &works->tier->required;
    for (int32_t round = 0, placed = 1; placed; round++) {
        placed = 0;
        for (int32_t i = 0; i < required->of_count; i++) {
            if (round < required->of[i].count &&
                locale_suits(locale_of(works->town, DISTRICT_CIVIC), &required->of[i].only)) {
                place_required(works, charter_premises(works->charter, required->of[i].key));
                placed++;
            }
        }
    }
    place_workshop(works);
    for (size_t i = 0; i < works->bands.count; i++)
        fill_band(works, works->bands.items[i]);
    offer_for_sale(works);
}
