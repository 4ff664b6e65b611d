#include "apps/client/stats.h"

#include <math.h>

#include "base/json_writer.h"

static int compare_floats(const void *a, const void *b)
{
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

static double to_hundredths(double value)
{
    return round(value * 100) / 100;
}

static double percentile(const Stats *stats, int percent)
{
    if (stats->frame_ms.count == 0)
        return 0;
    size_t rank = (stats->frame_ms.count * (size_t)percent + 99) / 100;
    return to_hundredths(stats->frame_ms.items[rank - 1]);
}

void stats_write(Stats *stats, const Player *player, Buffer *out)
{
    ARRAY_SORT(&stats->frame_ms, compare_floats);
    const Prediction *prediction = player_prediction(player);
    JsonWriter json = {.out = out};
    json_begin_object(&json, NULL);
    json_put_number(&json, "start_seconds", to_hundredths(stats->start_seconds));
    json_put_number(&json, "seconds", to_hundredths(stats->seconds));
    json_put_int(&json, "frames", (int64_t)stats->frame_ms.count);
    json_put_number(&json, "frame_ms_p50", percentile(stats, 50));
    json_put_number(&json, "frame_ms_p99", percentile(stats, 99));
    json_put_int(&json, "steps", prediction->steps);
    json_put_int(&json, "corrections", prediction->corrections);
    json_put_int(&json, "x", prediction->confirmed.x);
    json_put_int(&json, "y", prediction->confirmed.y);
    json_put_int(&json, "level", prediction->confirmed.level);

    json_begin_array(&json, "items");
    ARRAY_FOR_EACH (const ProtoItem, item, &player_view(player)->held) {
        json_begin_object(&json, NULL);
        json_put_string(&json, "key", item->key);
        json_put_int(&json, "amount", item->amount);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
    buffer_append_text(out, "\n");
}
