// What someone says, and what the player may answer.
#include <math.h>

#include "base/memory.h"
#include "base/text.h"
#include "client/windows/windows.h"

#define PANE "dialogue"

enum {
    FACE = 64,
    TOPIC_HEIGHT = 26,
    SYMBOL_WIDTH = 26,
    TWO_COLUMNS_FROM = 8, // topics
    STRAYED_TILES = 7,
};

static const struct {
    const char *kind, *symbol;
    bool urgent;
} KINDS[] = {
    {"quest", SYMBOL_SCROLL, true},
    {"quest_done", SYMBOL_CHECK, true},
    {"business", SYMBOL_SCALES},
    {"heal", SYMBOL_FLASK, true},
    {"lesson", SYMBOL_BOOK},
    {"rumour", SYMBOL_MAP},
    {"way", SYMBOL_COMPASS},
    {"back", SYMBOL_LEFT},
    {"", SYMBOL_SPEECH},
};

typedef struct Dialogue {
    uint32_t turns; // that it has opened for
} Dialogue;

const KeeperDef *dialogue_role_of(const Game *game, const ProtoEntity *entity)
{
    return entity && entity->kind == PROTO_KIND_CREATURE
               ? catalog_keeper(game_catalog(game), entity->key)
               : NULL;
}

static const ProtoEntity *find_speaker(const Game *game)
{
    return live_view_entity(player_view(game->player),
                            player_conversation(game->player)->speech.who);
}

static void follow_turns(Game *game, Name *title)
{
    Dialogue *dialogue = WINDOW_STATE(game, Dialogue);
    const Conversation *conversation = player_conversation(game->player);
    if (conversation->turns != dialogue->turns) {
        game->hud_hidden = false;
        desk_show(&game->ui->desk, PANE, conversation->speech.text[0]);
    }
    dialogue->turns = conversation->turns;
    const ProtoEntity *speaker = find_speaker(game);
    if (!speaker ||
        place_distance(player_place(game->player), proto_entity_place(speaker)) > STRAYED_TILES)
        desk_show(&game->ui->desk, PANE, false);
    TEXT_COPY(title->text, conversation->speech.name[0] ? conversation->speech.name : "Talk");
}

static void draw_speaker(Game *game, Rect *page, const ProtoSpeech *speech)
{
    Ui *ui = game->ui;
    const ProtoEntity *speaker = find_speaker(game);
    const KeeperDef *role = catalog_keeper(game_catalog(game), speech->key);
    const PeopleDef *people = speaker ? catalog_people(game_catalog(game), speaker->people) : NULL;
    Rect words = *page;
    Rect face = rect_cut_left(&words, FACE);
    face.height = FACE;
    rect_cut_left(&words, THEME_PADDING);
    widget_well(ui, face, false);
    thing_draw_portrait(game, rect_inset(face, 1, 1), speech->who);

    Name who;
    TEXT_FORMAT(who.text, "%s%s%s", people ? people->name : "", people ? " " : "",
                role ? role->name : "");
    label_draw_in(ui, rect_cut_top(&words, 18), label_coloured(STYLE_HEADING, COLOUR_BRASS),
                  naming_capitalised(who).text);
    LabelStyle style = {FONT_SERIF, 17, COLOUR_TEXT};
    words.height = 0;
    words.height = label_paragraph(ui, words, style, speech->text);
    label_paragraph(ui, words, style, speech->text);
    rect_cut_top(page, fmaxf(FACE, 18 + words.height) + THEME_GAP);
    widget_rule(ui, page->x, page->y, page->width);
    rect_cut_top(page, THEME_GAP);
}

static bool draw_topic(Ui *ui, Rect row, const char *kind, const char *text)
{
    size_t own = 0;
    while (KINDS[own].kind[0] && !text_equal(KINDS[own].kind, kind))
        own++;
    ui_push_name(ui, text);
    bool chosen = widget_button(ui, row, &(ButtonDesc){" ", .flat = true});
    ui_pop(ui);
    Colour colour = KINDS[own].urgent ? COLOUR_STAMINA : COLOUR_TEXT;
    symbol_draw(ui, rect_centre(rect_cut_left(&row, SYMBOL_WIDTH)), 15, KINDS[own].symbol,
                KINDS[own].urgent ? colour : COLOUR_BRASS);
    label_draw_in(ui, row, label_coloured(STYLE_BODY, colour), text);
    return chosen;
}

static void choose(Game *game, Id speaker, const ProtoTopic *topic)
{
    if (text_equal(topic->kind, "business")) {
        desk_show(&game->ui->desk, PANE, false);
        shop_bring(game, speaker, 0);
    } else {
        player_talk(game->player, speaker, topic->key);
    }
}

static void draw_dialogue(Game *game, Rect body)
{
    Ui *ui = game->ui;
    const Conversation *conversation = player_conversation(game->player);
    const ProtoSpeech *speech = &conversation->speech;
    Rect page = scroll_begin(ui, speech->text, body);
    draw_speaker(game, &page, speech);
    if (speech->place[0] && draw_topic(ui, rect_cut_top(&page, TOPIC_HEIGHT), "way",
                                       "I shall go there now. (It is pinned on your map.)")) {
        intent_apply(game, &(Intent){INTENT_WALK, .place = {speech->x, speech->y}});
        desk_show(&ui->desk, PANE, false);
    }
    bool halved = conversation->topic_count >= TWO_COLUMNS_FROM;
    Rect row = {0};
    for (size_t i = 0; i < conversation->topic_count; i++) {
        const ProtoTopic *topic = &conversation->topics[i];
        halved = halved && (i > 0 || text_equal(topic->kind, "way"));
        if (!halved || i % 2 == 0)
            row = rect_cut_top(&page, TOPIC_HEIGHT);
        Rect own = halved && i % 2 == 0 ? rect_cut_left(&row, row.width / 2) : row;
        if (draw_topic(ui, own, topic->kind, topic->text))
            choose(game, speech->who, topic);
    }
    scroll_end(ui, page);
}

const WindowDef DIALOGUE_WINDOW = {
    {PANE, "Talk", SYMBOL_SPEECH, .size = {440, 380}, .least = {320, 200}, .anchor = {0.08f, 0.2f}},
    draw_dialogue,
    .prepare = follow_turns,
};
