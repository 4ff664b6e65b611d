// The law as a player meets it: a word at each border, a badge for an outlaw, and a second thought
// before a crime.
#include "client/hud/law.h"

#include "base/text.h"
#include "client/hud/hud.h"
#include "client/realms/realms.h"
#include "sdk/tempo.h"

enum {
    BADGE_WIDTH = 250,
    BADGE_HEIGHT = 48,
    BAND_WIDTH = 760,
    BAND_HEIGHT = 58,
};

#define SETTLE_SECONDS 1.0 // so that walking along a border says nothing
#define TOLD_SECONDS 4.5
#define CONFIRM_SECONDS 6.0

static const struct {
    const char *name, *rule;
} GROUNDS[JURISDICTION_COUNT] = {
    [JURISDICTION_LAWLESS] = {"Lawless", "Anyone may kill you, and take all that you carry."},
    [JURISDICTION_CONTESTED] = {"At war", "In the March, Karrak and Aelwyn fight on sight."},
    [JURISDICTION_OPEN] = {"Wilderness", "No guard will come. To harm the innocent is a crime."},
    [JURISDICTION_GUARDED] = {"Guarded",
                              "Only outlaws can be harmed. Cry \"guards\" if you see one."},
    [JURISDICTION_SANCTUARY] = {"Sanctuary", "Nobody can be harmed here, not even a murderer."},
};

const char *law_ground_name(Jurisdiction law)
{
    return GROUNDS[law].name;
}

Colour law_ground_colour(Jurisdiction law)
{
    return law >= JURISDICTION_GUARDED ? COLOUR_GAIN
           : law == JURISDICTION_OPEN  ? COLOUR_WARNING
                                       : COLOUR_FOE;
}

static Jurisdiction law_between(const Game *game, const ProtoEntity *other)
{
    return world_jurisdiction_between(player_shard(game->player)->map, player_place(game->player),
                                      proto_entity_place(other));
}

static const ProtoEntity *answerable(const Game *game, const ProtoEntity *entity)
{
    const ProtoEntity *master = live_view_entity(player_view(game->player), entity->master);
    return master ? master : entity;
}

bool law_is_enemy(const Game *game, const ProtoEntity *entity)
{
    const char *camp = player_self(game->player)->camp;
    if (camp[0] && entity->camp[0])
        return !text_equal(camp, entity->camp);
    entity = answerable(game, entity);
    if (text_equal(realms_stance_of(game, entity), "enemy"))
        return true;
    if (entity->kind != PROTO_KIND_PLAYER || law_between(game, entity) != JURISDICTION_CONTESTED)
        return false;
    const PeopleDef *mine = catalog_people(game_catalog(game), player_self(game->player)->people);
    const PeopleDef *theirs = catalog_people(game_catalog(game), entity->people);
    return mine && theirs && mine->faction != theirs->faction;
}

static bool is_outlaw(const ProtoEntity *entity)
{
    return text_equal(entity->repute, "criminal") || text_equal(entity->repute, "murderer");
}

// The shard judges; this only foresees it. Where harm is forbidden, the shard's refusal says so.
static bool would_be_crime(const Game *game, const ProtoEntity *target)
{
    const ProtoEntity *self = player_self(game->player);
    const SpeciesDef *species = catalog_species(game_catalog(game), target->species);
    bool person = target->kind == PROTO_KIND_PLAYER || target->master ||
                  (target->tame && species && text_equal(species->figure, "person"));
    Jurisdiction law = law_between(game, target);
    return person && !(self->camp[0] && target->camp[0]) && answerable(game, target) != self &&
           !is_outlaw(target) && !(is_outlaw(self) && text_equal(target->repute, "hunter")) &&
           (law == JURISDICTION_OPEN || law == JURISDICTION_CONTESTED) &&
           !law_is_enemy(game, target);
}

bool law_gives_pause(Game *game, Id id)
{
    const ProtoEntity *target = live_view_entity(player_view(game->player), id);
    LawNotes *notes = &game->law;
    if (!target || !would_be_crime(game, target))
        return false;
    bool meant = id == player_self(game->player)->target ||
                 (id == notes->warned_of && game->now - notes->warned_at < CONFIRM_SECONDS);
    notes->warned_of = id;
    notes->warned_at = game->now;
    if (!meant)
        journal_alert(&game->journal, "To harm %s is a crime. Do it again if you mean it.",
                      naming_entity(game_catalog(game), target).text);
    return !meant;
}

static void note_border(Game *game)
{
    LawNotes *notes = &game->law;
    Jurisdiction here =
        world_jurisdiction(player_shard(game->player)->map, player_place(game->player));
    if (!notes->begun)
        *notes = (LawNotes){true, (int)here, .told_at = game->now - TOLD_SECONDS};
    if ((int)here == notes->ground) {
        notes->there_at = game->now;
    } else if (game->now - notes->there_at >= SETTLE_SECONDS) {
        notes->ground = (int)here;
        notes->told_at = notes->there_at = game->now;
        journal_say(&game->journal, law_ground_colour(here), "%s. %s", GROUNDS[here].name,
                    GROUNDS[here].rule);
    }
}

void law_draw_border(Game *game, float y)
{
    note_border(game);
    Ui *ui = game->ui;
    double age = game->now - game->law.told_at;
    float opacity = (float)fmin(fmin(age * 3, TOLD_SECONDS - age), 1);
    if (opacity <= 0)
        return;
    Jurisdiction law = (Jurisdiction)game->law.ground;
    Rect left = {ui->screen.width / 2 - BAND_WIDTH / 2.0f, y - 18, BAND_WIDTH / 2.0f, BAND_HEIGHT};
    Rect right = {rect_right(left), left.y, left.width, left.height};
    Colour clear = colour_faded(COLOUR_NIGHT, 0), dark = colour_faded(COLOUR_NIGHT, 0.9f * opacity);
    canvas_shade_across(ui->canvas, left, clear, dark);
    canvas_shade_across(ui->canvas, right, dark, clear);
    LabelStyle title = {
        FONT_SERIF,         24,           colour_faded(law_ground_colour(law), opacity),
        .small_caps = true, .halo = true, .align = ALIGN_CENTRE};
    LabelStyle words = {FONT_SERIF, 17, colour_faded(COLOUR_TEXT, opacity), .halo = true,
                        .align = ALIGN_CENTRE};
    label_draw(ui, (Point){ui->screen.width / 2, y}, title, GROUNDS[law].name);
    label_draw(ui, (Point){ui->screen.width / 2, y + 24}, words, GROUNDS[law].rule);
}

void law_draw_badge(Game *game, Point corner)
{
    Ui *ui = game->ui;
    const ProtoEntity *self = player_self(game->player);
    if (!is_outlaw(self) || self->dead)
        return;
    Badge badge = naming_badge_of(game, self);
    Rect box = widget_panel(ui, (Rect){corner.x, corner.y, BADGE_WIDTH, BADGE_HEIGHT});
    symbol_draw(ui, rect_centre(rect_cut_left(&box, 34)), 20, SYMBOL_SCALES, badge.colour);
    label_draw_in(ui, rect_cut_top(&box, box.height / 2), label_coloured(STYLE_TITLE, badge.colour),
                  badge.word);
    int32_t left = tempo_until(game->player, self->criminal_until);
    char line[64];
    if (text_equal(self->repute, "murderer"))
        TEXT_FORMAT(line, "%d murders. Keep out of towns.", self->murders);
    else
        TEXT_FORMAT(line, "Wanted for %s more", naming_duration((left + 999) / 1000 * 1000).text);
    label_draw_in(ui, box, STYLE_BODY, line);
}
