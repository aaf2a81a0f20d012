#include "ui/search/player.h"

#include "core/formats/own/built_ins.h"
#include "ui/charts/chart_view.h"
#include "ui/document/session.h"
#include "ui/models/particles/particle_scene.h"
#include "ui/search/atlas_tools.h"
#include "ui/search/gallery.h"
#include "ui/search/map/atlas_figures.h"
#include "ui/search/preview.h"
#include "ui/search/scatter.h"
#include "ui/view/world_view.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace lifebench::search {

Player::Player(Session& session, SearchRunner& search, Gallery& gallery, const std::function<QJsonValue()>& ownGenome)
    : m_session(session), m_hasTables(&session.document().model() == &screenedModel()), m_playing(new QLabel),
      m_screens(new QStackedWidget), m_world(new WorldView), m_preview(new Preview),
      m_breed(pushButton(tr("More Like This"), tr("Try small mutations of the table that is playing."), this,
                         [this] { Q_EMIT moreWanted(); })),
      m_use(pushButton(tr("Use This Table"),
                       tr("Return to the main window, with this table in the world at its full size."), this,
                       [this] { useTable(); })),
      m_tools(new AtlasTools(search, gallery, ownGenome)), m_scatter(new ChartView), m_progress(new ChartView),
      m_key(new QLabel(tr("Large dots are kept, and the largest is playing. Click any dot."))) {
    m_playing->setTextFormat(Qt::PlainText);
    m_playing->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scatter->setAccessibleName(tr("All tables, by speed and merit"));
    m_scatter->setChart(scatterOf({}));
    m_progress->setAccessibleName(tr("Coverage and QD score"));
    m_progress->setObjectName("progress");
    m_key->setWordWrap(true);
    m_screens->addWidget(m_world);
    m_screens->addWidget(m_preview);
    m_screens->setCurrentIndex(m_hasTables ? 0 : 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_playing, 0, 0, 1, 2);
    grid->addWidget(m_screens, 1, 0, 1, 2);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_breed);
    buttons->addWidget(m_use);
    grid->addLayout(buttons, 2, 0, 1, 2);
    grid->addWidget(m_tools, 3, 0, 1, 2);
    grid->addWidget(m_scatter, 4, 0, 1, 2);
    grid->addWidget(m_progress, 4, 0, 1, 2);
    grid->addWidget(m_key, 5, 0, 1, 2);
    grid->setRowStretch(1, 4);
    grid->setRowStretch(4, 5);
    m_breed->setVisible(m_hasTables);

    connect(m_scatter, &ChartView::dotClicked, this,
            [this](qint64 id) { Q_EMIT chosen(static_cast<std::size_t>(id)); });
    connect(m_scatter, &ChartView::xRangeWanted, this, [this](std::optional<Range> range) {
        Chart zoomed = m_scatter->chart();
        zoomed.xRange = range;
        m_scatter->setChart(zoomed);
    });
    connect(&gallery, &Gallery::pointedAt, this, [this](std::size_t number) {
        const Specimen specimen = m_round->search().specimenOf(number);
        m_screens->setCurrentWidget(m_preview);
        m_preview->play(specimen);
        m_playing->setText(tr("%1. Click to open it.").arg(shownText(specimen.preset.name)));
    });
    if (m_hasTables) {
        gallery.installEventFilter(this);
        connect(&session, &Session::frameChanged, this, &Player::showFrame);
        connect(&session, &Session::runReplaced, m_world, [this] { m_world->setTrails({}); });
    }
}

void Player::display(const std::shared_ptr<Round>& round) {
    const bool isAtlas = round && round->atlas() != nullptr;
    m_round = round;
    m_use->setVisible(round && m_hasTables);
    m_tools->display(round);
    m_tools->setVisible(isAtlas);
    m_progress->setVisible(isAtlas);
    m_scatter->setVisible(round && !isAtlas);
    m_key->setVisible(round && !isAtlas);
    if (isAtlas) {
        m_progress->setFigure(progressOf(round->atlases()));
    } else if (round) {
        Chart chart = scatterOf(*round);
        chart.xRange = m_scatter->chart().xRange;
        m_scatter->setChart(chart);
    }
}

void Player::noteOpened(const Preset& copy, const Preset& fullSize) {
    m_replay = {copy, fullSize};
}

Preset Player::fullWorld() const {
    Preset world = m_session.document().preset();
    if (!m_replay || world.seed != m_replay->copy.seed) {
        return world;
    }
    Changes growth;
    for (const char* key : {"count", "width", "height", "depth"}) {
        if (world.parameters.real(key) != m_replay->copy.parameters.real(key)) {
            return world;
        }
        growth.push_back({key, m_replay->fullSize.parameters.real(key)});
    }
    world.change(growth);
    return world;
}

void Player::useTable() {
    Document& document = m_session.document();
    if (const Preset world = fullWorld(); world != document.preset()) {
        document.edit(tr("Grow the world"), world);
    } else if (m_replay && world == m_replay->copy) {
        document.setSaved(std::nullopt); // No file holds this table, so it must be autosaved and asked about.
    }
    window()->close();
}

void Player::showEvent(QShowEvent* /*event*/) {
    showFrame();
}

/// Away from the gallery, the buttons apply to the main window's table, so that is the one to show.
bool Player::eventFilter(QObject* /*target*/, QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_screens->setCurrentWidget(m_world);
        showFrame();
    }
    return false;
}

void Player::showFrame() {
    const std::shared_ptr<const Frame>& frame = m_session.frame();
    if (frame && m_world->isVisible() && !window()->isMinimized()) {
        const Preset& preset = m_session.document().preset();
        m_world->setScene(particles::sceneOf(*frame, preset));
        m_playing->setText(tr("%1, step %L2").arg(excerpt(shownText(preset.name))).arg(frame->step));
    }
}

} // namespace lifebench::search
