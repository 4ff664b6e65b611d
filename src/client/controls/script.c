#include "client/controls/script.h"

#include "base/text.h"
#include "client/hud/hud.h"

#define MACRO_STEP_SECONDS 0.1 // so that a macro that runs itself cannot flood the shard

void script_apply(Game *game, const char *text)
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
        script_apply(game, text);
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
        script_apply(game, step.text);
}

void script_say(Game *game, const char *text)
{
    ProtoCommand command = {.type = PROTO_COMMAND_SAY};
    TEXT_COPY(command.say.text, text);
    player_send(game->player, &command);
}
