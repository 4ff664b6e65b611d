#include "client/sitting.h"

#include "base/text.h"
#include "support/test.h"

void sitting_run(Sitting *sitting, int ms)
{
    Game *game = &sitting->game;
    for (; ms > 0; ms -= 10) {
        rig_run(sitting->rig, 10);
        game->now = (double)sitting->rig->now_ms / 1000;
        stage_update(&game->stage, game->player, game->now);
        if (game->spectacle.book.pack)
            spectacle_update(&game->spectacle, &game->stage, game->player, NULL);
        journal_update(&game->journal, game->player, &game->stage, 12);
        for (Refusal refusal; player_next_refusal(game->player, &refusal);)
            journal_alert(&game->journal, "%s", refusal.message);
        intent_run_macro(game);
    }
}

void sitting_begin(Sitting *sitting, TestShardDesc shard, RigDesc rig)
{
    sitting->shard = test_shard_create(shard);
    sitting->rig = rig_join(sitting->shard, rig);
    sitting->game = (Game){.player = sitting->rig->player, .settings = settings_create()};
    player_follow_stats(sitting->game.player);
    sitting_run(sitting, 500);
}

void sitting_end(Sitting *sitting)
{
    stage_free(&sitting->game.stage);
    journal_free(&sitting->game.journal);
    settings_destroy(sitting->game.settings);
    rig_destroy(sitting->rig);
    test_shard_destroy(sitting->shard);
}

void sitting_type(Sitting *sitting, const char *line)
{
    intent_submit_line(&sitting->game, line);
    sitting_run(sitting, 100);
    SITTING_RUN_UNTIL(sitting, !session_is_waiting(player_session(sitting->game.player)));
    sitting_run(sitting, 100);
}

int sitting_lines_with(const Sitting *sitting, const char *start)
{
    int count = 0;
    ARRAY_FOR_EACH (const JournalLine, line, &sitting->game.journal.lines)
        count += text_starts_with(line->text, start);
    return count;
}
