#include "sdk/governing.h"

#include "sdk/player_state.h"

enum {
    CHARTER_MS = 2000,
    CLAIMS_MS = 20000,
    REPORT_MS = 2500,  // that a report stays news
    OUTCOME_MS = 8000, // and the end of the fight
};

static int64_t now_ms(const Player *player)
{
    return clock_now_ms(player->joining.clock);
}

static bool is_due(const Player *player, int64_t *asked_at, int64_t interval_ms)
{
    bool due = !*asked_at || now_ms(player) - *asked_at >= interval_ms;
    *asked_at = due ? now_ms(player) : *asked_at;
    return due;
}

const ProtoCharter *player_follow_charter(Player *player, Id claim)
{
    Governing *governing = &player->governing;
    if (is_due(player, &governing->asked_at, CHARTER_MS))
        player_send(player, &(ProtoCommand){PROTO_COMMAND_CHARTER, .charter = {claim}});
    return governing->charter.claim == claim ? &governing->charter : NULL;
}

void player_follow_towns(Player *player)
{
    if (is_due(player, &player->governing.claims_asked_at, CLAIMS_MS))
        player_send(player, &(ProtoCommand){PROTO_COMMAND_CLAIMS});
}

const ProtoEvent *player_warband(const Player *player)
{
    const Governing *governing = &player->governing;
    int64_t lasts = governing->warband.text[0] ? OUTCOME_MS : REPORT_MS;
    return governing->warband.item && now_ms(player) - governing->warband_at < lasts
               ? &governing->warband
               : NULL;
}

void governing_take_update(Player *player, const ProtoMessage *update)
{
    for (size_t i = 0; i < update->event_count; i++) {
        if (update->events[i].type == PROTO_EVENT_WARBAND) {
            player->governing.warband = update->events[i];
            player->governing.warband_at = now_ms(player);
        }
    }
}

bool governing_take_reply(Player *player, const ProtoCommand *command, const ProtoReply *reply)
{
    if (reply->charter_count)
        player->governing.charter = reply->charters[0];
    if (command->type == PROTO_COMMAND_CLAIM_PAY)
        player->governing.asked_at = 0;
    return command->type == PROTO_COMMAND_CHARTER && !command->charter.deed[0];
}
