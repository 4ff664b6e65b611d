#include "client/controls/script.h"

#include <string.h>

#include "base/text.h"
#include "client/hud/hud.h"

#define GM_PREFIX "/gm "
#define MACRO_STEP_SECONDS 0.1 // so that a macro that runs itself cannot flood the shard

static void apply_text(Game *game, const char *text)
{
    Intent intent;
    Error err;
    if (!intent_parse(text, &intent, &err))
        journal_alert(&game->journal, "That cannot be done: %s.", err.text);
    else
        intent_apply(game, &intent);
}

void script_use_slot(Game *game, const Intent *intent)
{
    ActionBar bar = hud_action_bar(game);
    const char *text = bar.slots[intent->number].text;
    Intent held;
    if (text[0] && !(intent_parse(text, &held, NULL) && held.kind == INTENT_SLOT))
        apply_text(game, text);
}

void script_start_macro(Game *game, const Intent *intent)
{
    const Macro *macro = settings_find_macro(game->settings, intent->text);
    if (!macro) {
        journal_alert(&game->journal, "There is no macro called \"%s\".", intent->text);
        return;
    }
    bool interrupts = game->run.resumes_at > game->now + MACRO_STEP_SECONDS;
    game->run =
        (MacroRun){.macro = *macro, .resumes_at = interrupts ? game->now : game->run.resumes_at};
}

void script_wait(Game *game, const Intent *intent)
{
    game->run.resumes_at = fmax(game->run.resumes_at, game->now + intent->number / 1000.0);
}

void intent_run_macro(Game *game)
{
    MacroRun *run = &game->run;
    if (run->next >= run->macro.step_count || game->now < run->resumes_at)
        return;
    IntentText step = run->macro.steps[run->next++];
    run->resumes_at = game->now + MACRO_STEP_SECONDS;
    if (step.text[0])
        apply_text(game, step.text);
}

void script_say(Game *game, const char *text)
{
    ProtoCommand command = {.type = PROTO_COMMAND_SAY};
    TEXT_COPY(command.say.text, text);
    player_send(game->player, &command);
}

static void set_from_line(Game *game, const char *words)
{
    char key[2 * KEY_SIZE];
    size_t size = strcspn(words, " =");
    TEXT_FORMAT(key, "%.*s", (int)size, words);
    Error err;
    if (!settings_set(game->settings, key, words + size + strspn(words + size, " ="), &err))
        journal_say(&game->journal, COLOUR_WARNING, "That cannot be set: %s.", err.text);
}

void intent_submit_line(Game *game, const char *line)
{
    line += strspn(line, " ");
    if (text_starts_with(line, GM_PREFIX) && line[strlen(GM_PREFIX)]) {
        ProtoCommand gm = {.type = PROTO_COMMAND_GM};
        TEXT_COPY(gm.gm.line, line + strlen(GM_PREFIX));
        player_halt(game->player);
        player_send(game->player, &gm);
    } else if (text_equal(line, "/where")) {
        Place place = player_place(game->player);
        journal_say(&game->journal, COLOUR_BRASS, "You are at %d, %d on level %d.", place.x,
                    place.y, place.level);
    } else if (text_equal(line, "/post on") || text_equal(line, "/post off")) {
        ProtoCommand post = {.type = PROTO_COMMAND_POST,
                             .post.accept = text_equal(line, "/post on")};
        player_send(game->player, &post);
        journal_say(&game->journal, COLOUR_BRASS, "Parcels will be %s.",
                    post.post.accept ? "delivered" : "sent back");
    } else if (text_equal(line, "/sit") || text_equal(line, "/stand")) {
        ProtoCommand posture = {text_equal(line, "/sit") ? PROTO_COMMAND_SIT : PROTO_COMMAND_STOP};
        player_halt(game->player);
        player_send(game->player, &posture);
    } else if (line[0] == '/' && catalog_emote(game_catalog(game), line + 1)) {
        ProtoCommand emote = {.type = PROTO_COMMAND_EMOTE};
        TEXT_COPY(emote.emote.key, line + 1);
        player_send(game->player, &emote);
    } else if (text_starts_with(line, "/set ")) {
        set_from_line(game, line + strlen("/set "));
    } else if (line[0] == '/') {
        apply_text(game, line + 1);
    } else if (line[0]) {
        script_say(game, line);
    }
}
