#include "server/gateway/crier.h"

#include "base/memory.h"
#include "base/text.h"
#include "server/gateway/outbox.h"
#include "server/staff/wording.h"

// The seconds left at which a countdown is told.
static const int64_t MARKS[] = {86400, 3600, 1800, 900, 600, 300, 120, 60, 30, 10};

static void announce(Session *session, const char *how, const char *format, ...) PRINTF_LIKE(3);

static void announce(Session *session, const char *how, const char *format, ...)
{
    Gateway *gateway = session->gateway;
    if (!session->player.character || session->holding || session->phase == SESSION_CLOSED)
        return;
    ProtoEvent event = {.type = PROTO_EVENT_ANNOUNCED, .who = session->player.character};
    TEXT_COPY(event.how, how);
    va_list args;
    va_start(args, format);
    text_format_list(event.text, sizeof event.text, format, args);
    va_end(args);
    proto_update_add_event(&gateway->views.update, &event);
    proto_update_finish_delta(&gateway->views.update, gateway->tick, gateway_shard_time_ms(gateway),
                              &session->player.time_told, &gateway->json);
    session_send_json(session);
}

static const char *colon(const StoreEntry *entry)
{
    return entry->text[0] ? ": " : ".";
}

static void on_broadcast(Session *session, const StoreEntry *entry)
{
    announce(session, "broadcast", "%s", entry->text);
}

static void on_tell(Session *session, const StoreEntry *entry)
{
    announce(session, "staff", "From the staff: %s", entry->text);
}

static void on_kick(Session *session, const StoreEntry *entry)
{
    Error why;
    error_write(&why, "The staff have disconnected you%s%s", colon(entry), entry->text);
    session_close(session, CLOSE_EXPELLED, why.text);
}

static void on_bar(Session *session, const StoreEntry *entry)
{
    (void)entry;
    Error why;
    if (session->identity.account && warden_bars(session, &why))
        session_close(session, CLOSE_EXPELLED, why.text);
}

static void on_password(Session *session, const StoreEntry *entry)
{
    (void)entry;
    session_close(session, CLOSE_EXPELLED, "This account's password has been changed.");
}

static void on_mute(Session *session, const StoreEntry *entry)
{
    announce(session, "staff", "%s", wording_sanction("You are muted", entry, entry->time_ms).text);
}

static void on_unmute(Session *session, const StoreEntry *entry)
{
    (void)entry;
    announce(session, "staff", "You may speak again.");
}

static void on_role(Session *session, const StoreEntry *entry)
{
    (void)entry;
    Role role = warden_role(session);
    announce(session, "staff", "You are now %s.%s", role_name(role),
             role == ROLE_PLAYER ? "" : " /staff opens your desk.");
    session->player.misappointed = session->player.game_master != (role >= ROLE_GAME_MASTER);
}

static void on_teleport(Session *session, const StoreEntry *entry)
{
    if (session->phase != SESSION_PLAYING || session->player.character != entry->character)
        return;
    ProtoCommand command = {.type = PROTO_COMMAND_GM, .seq = -entry->number};
    TEXT_FORMAT(command.gm.line, "go %s", entry->text);
    outbox_command(session, &command);
    announce(session, "staff", "A game master has moved you.");
}

static void on_report(Session *session, const StoreEntry *entry)
{
    if (warden_role(session) >= ROLE_MODERATOR && session->identity.account != entry->account)
        announce(session, "report", "%s reports%s%s: %s", entry->actor_name,
                 entry->name[0] ? " " : "", entry->name, entry->text);
}

static void on_resolve(Session *session, const StoreEntry *entry)
{
    announce(session, "staff", "The staff have dealt with your report%s%s", colon(entry),
             entry->text);
}

static const struct {
    const char *verb;
    void (*apply)(Session *session, const StoreEntry *entry);
    bool to_all; // else to the sessions of the entry's account
} EFFECTS[] = {
    {"broadcast", on_broadcast, true},
    {"report", on_report, true},
    {"block", on_bar, true},
    {"tell", on_tell},
    {"kick", on_kick},
    {"ban", on_bar},
    {"delete", on_bar},
    {"password", on_password},
    {"mute", on_mute},
    {"unmute", on_unmute},
    {"role", on_role},
    {"summon", on_teleport},
    {"send", on_teleport},
    {"resolve", on_resolve},
};

void crier_note(Gateway *gateway, const StoreEntry *entry)
{
    for (size_t i = 0; i < COUNT_OF(EFFECTS); i++) {
        if (!text_equal(EFFECTS[i].verb, entry->verb))
            continue;
        IDMAP_FOR_EACH (Session, session, &gateway->sessions)
            if (EFFECTS[i].to_all || session->identity.account == entry->account)
                EFFECTS[i].apply(session, entry);
    }
}

static void tell_countdown(Session *session, const StoreEntry *entry, int64_t seconds)
{
    announce(session, "countdown", "The shard %s in %s%s%s",
             text_equal(entry->verb, "restart") ? "restarts" : "shuts down",
             wording_span(seconds).text, colon(entry), entry->text);
}

// Every node stops on the word of any gateway, so one lost message does no harm.
static void call_closing(Gateway *gateway, const StoreEntry *entry, int64_t late_ms)
{
    Buffer message = {0};
    buffer_put_u8(&message, text_equal(entry->verb, "restart"));
    buffer_put_varint(&message, late_ms);
    bus_publish(gateway->desc.bus, GATEWAY_SUBJECT_CLOSING, message.bytes, message.size);
    buffer_free(&message);
}

void crier_count_down(Gateway *gateway)
{
    Warden *warden = &gateway->warden;
    const StoreEntry *entry = decrees_find(&warden->decrees, "countdown", 0);
    int64_t left_ms = entry ? decree_ends_ms(entry) - warden_now_ms(gateway) : 0;
    if (left_ms <= 0) {
        // One that ran out before this gateway heard of it is the one that restarted it.
        if (entry && warden->countdown == entry->number)
            call_closing(gateway, entry, -left_ms);
        else if (warden->countdown)
            IDMAP_FOR_EACH (Session, session, &gateway->sessions)
                announce(session, "countdown", "The countdown is called off. Play on.");
        warden->countdown = 0;
        return;
    }
    int64_t seconds = (left_ms + 999) / 1000;
    bool due = warden->countdown != entry->number;
    if (due && entry->value - seconds <= 2) // it is told as it was given
        seconds = entry->value;
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        due |= seconds <= MARKS[i] && MARKS[i] < warden->told_seconds;
    if (!due)
        return;
    warden->countdown = entry->number;
    warden->told_seconds = seconds;
    IDMAP_FOR_EACH (Session, session, &gateway->sessions)
        tell_countdown(session, entry, seconds);
}

void crier_greet(Session *session)
{
    const Gateway *gateway = session->gateway;
    const Decrees *decrees = &gateway->warden.decrees;
    int64_t now_ms = warden_now_ms(gateway);
    if (decrees_text(decrees, "welcome")[0])
        announce(session, "welcome", "%s", decrees_text(decrees, "welcome"));
    const StoreEntry *countdown = decrees_find(decrees, "countdown", now_ms);
    if (countdown)
        tell_countdown(session, countdown, (decree_ends_ms(countdown) - now_ms + 999) / 1000);
    if (warden_role(session) == ROLE_PLAYER)
        return;
    StoreEntries reports = decrees_list(decrees, "report", now_ms);
    if (reports.count)
        announce(session, "report", "Open reports: %zu. /staff shows them.", reports.count);
    ARRAY_FREE(&reports);
}
