#include "ui/lab/screening/screen_window.h"

#include "core/formats/lab/screening_folder.h"
#include "core/formats/own/built_ins.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/export_dialog.h"
#include "ui/document/session.h"
#include "ui/lab/screening/gallery.h"
#include "ui/lab/screening/option_form.h"
#include "ui/lab/screening/scatter.h"
#include "ui/models/particles/particle_scene.h"
#include "ui/view/world_view.h"
#include "ui/widgets/background.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

namespace lifebench::screening {

ScreenWindow::ScreenWindow(Session& session, OpenPreset openPreset, const QString& autosaveFolder, QWidget* parent)
    : QWidget(parent, Qt::Window), m_session(session), m_openPreset(std::move(openPreset)), m_form(new OptionForm),
      m_gallery(new Gallery), m_scatter(new ChartView), m_world(new WorldView), m_bar(new TaskBar),
      m_roundList(new QComboBox), m_playing(new QLabel), m_status(new QLabel), m_search(*m_bar),
      m_autosave(autosaveFolder) {
    setWindowTitle(tr("Screen – Lifebench"));
    resize(QSize(1280, 740).boundedTo(screen()->availableSize() - QSize(10, 40)));
    for (QLabel* label : {m_playing, m_status}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    m_status->setObjectName("status");
    auto* row = new QHBoxLayout(this);
    row->addLayout(createControls());
    row->addLayout(createResults(), 7);
    row->addLayout(createPlayer(), 4);

    connect(m_form, &OptionForm::rankingChanged, this, [this] {
        if (m_round) {
            m_search.rerank(m_round, m_form->options());
        }
    });
    connect(&m_search, &Search::ranked, this, &ScreenWindow::showRound);
    connect(&m_search, &Search::ranked, &m_autosave, &RoundAutosave::follow);
    connect(&m_autosave, &RoundAutosave::failed, this, [this](const QString& message) {
        showError(this, tr("The results could not be autosaved, so save them yourself."), message);
    });
    connect(m_bar, &TaskBar::busyChanged, this, &ScreenWindow::refreshControls);
    connect(m_bar, &TaskBar::failed, this,
            [this](const QString& message) { showError(this, tr("The screening has stopped."), message); });
    connect(m_gallery, &Gallery::chosen, this, &ScreenWindow::replay);
    connect(m_scatter, &ChartView::dotClicked, this, [this](qint64 id) { replay(static_cast<std::size_t>(id)); });
    connect(m_scatter, &ChartView::xRangeWanted, this, [this](std::optional<Range> range) {
        Chart zoomed = m_scatter->chart();
        zoomed.xRange = range;
        m_scatter->setChart(zoomed);
    });
    connect(m_roundList, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_round = m_rounds[static_cast<std::size_t>(index)];
        showRound();
    });
    connect(&session, &Session::frameChanged, this, &ScreenWindow::showFrame);
    connect(&session, &Session::runReplaced, m_world, [this] { m_world->wipeTrails(); });
    m_scatter->setChart(scatterOf({}));
    refreshControls();
    m_start->setFocus();
}

QLayout* ScreenWindow::createControls() {
    m_start = pushButton(tr("Start"), tr("Screen random tables, or cancel and keep those that have finished."), this,
                         [this] { m_bar->isBusy() ? m_bar->cancel() : start(Source::Random); });
    m_start->setStyleSheet("font-weight: bold");
    m_needResults = {
        pushButton(tr("Save Results…"), tr("Write the ranking, and a preset for each table kept."), this,
                   [this] { save(); }),
        pushButton(tr("Export Chart…"), tr("Save or copy the scatter plot, over a preview."), this, [this] {
            const auto csv = [screening = m_round->screening, ranking = m_round->ranking] {
                return rankingCsv(screening, ranking);
            };
            auto* dialog = new ExportDialog({m_roundList->currentText(), {m_scatter->chart()}, csv},
                                            {m_scatter->chart().key}, this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        })};
    auto* column = new QVBoxLayout;
    column->addWidget(m_form, 1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_status, m_bar, m_start, m_needResults[0], m_needResults[1]}) {
        column->addWidget(widget);
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{m_form, m_status, m_bar}) {
        widget->setFixedWidth(20 * fontInfo().pixelSize());
    }
    return column;
}

QLayout* ScreenWindow::createResults() {
    m_back = pushButton(tr("Back"), tr("Show the round before this one."), this,
                        [this] { m_roundList->setCurrentIndex(m_roundList->currentIndex() - 1); });
    describe(m_roundList, tr("Round"), tr("Show the results of any round."));
    m_roundList->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* grid = new QGridLayout;
    grid->addWidget(m_back, 0, 0);
    grid->addWidget(m_roundList, 0, 1);
    grid->addWidget(m_gallery, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    return grid;
}

QLayout* ScreenWindow::createPlayer() {
    m_breed = pushButton(tr("More Like This"), tr("Screen small mutations of the table that is playing."), this,
                         [this] { start(Source::Mutations); });
    QPushButton* use = pushButton(tr("Use This Table"),
                                  tr("Return to the main window, with this table in the world at its full size."), this,
                                  [this] { useTable(); });
    m_playing->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scatter->setAccessibleName(tr("All tables, by speed and merit"));
    auto* key = new QLabel(tr("Large dots are kept, and the largest is playing. Click any dot."));
    key->setWordWrap(true);
    auto* grid = new QGridLayout;
    grid->addWidget(m_playing, 0, 0, 1, 2);
    grid->addWidget(m_world, 1, 0, 1, 2);
    grid->addWidget(m_breed, 2, 0);
    grid->addWidget(use, 2, 1);
    grid->addWidget(m_scatter, 3, 0, 1, 2);
    grid->addWidget(key, 4, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setRowStretch(3, 1);
    return grid;
}

Preset ScreenWindow::fullWorld() const {
    Preset world = m_session.document().preset();
    if (!m_replay || world.seed != m_replay->copy.seed) {
        return world;
    }
    Changes growth;
    for (const char* key : {"count", "width", "height"}) {
        if (world.parameters.real(key) != m_replay->copy.parameters.real(key)) {
            return world;
        }
        growth.push_back({key, m_replay->fullSize.parameters.real(key)});
    }
    world.change(growth);
    return world;
}

void ScreenWindow::useTable() {
    Document& document = m_session.document();
    if (const Preset world = fullWorld(); world != document.preset()) {
        document.edit(tr("Grow the world"), world);
    } else if (m_replay && world == m_replay->copy) {
        document.setSaved(std::nullopt); // No file holds this table, so it must be autosaved and asked about.
    }
    close();
}

void ScreenWindow::start(Source source) {
    attempt(this, tr("The screening was not started."), [&] {
        Screening screening{fullWorld(), m_form->options(), source};
        screening.check();
        // The seed decides the tables, and who starts again wants others.
        while (std::any_of(m_rounds.begin(), m_rounds.end(), [&](const std::shared_ptr<Round>& earlier) {
            return earlier->screening.world.seed == screening.world.seed;
        })) {
            screening.world.seed = (screening.world.seed + 1) % maxSeed;
        }
        list(std::make_shared<Round>(Round{screening}));
        m_start->setFocus(); // It is about to say Cancel.
        m_search.start(m_rounds.back());
    });
}

void ScreenWindow::restore(const std::shared_ptr<Round>& round) {
    list(round);
    m_search.rerank(round, round->screening.options);
}

void ScreenWindow::list(const std::shared_ptr<Round>& round) {
    m_rounds.push_back(round);
    m_roundList->addItem(
        round->screening.source == Source::Random
            ? tr("Round %1: random tables").arg(m_rounds.size())
            : tr("Round %1: like “%2”").arg(m_rounds.size()).arg(excerpt(shownText(round->screening.world.name))));
    m_roundList->setCurrentIndex(m_roundList->count() - 1);
}

void ScreenWindow::replay(std::size_t number) {
    m_openPreset(m_round->screening.presetOf(number), [this, round = m_round, number] {
        m_replay = {round->screening.presetOf(number), round->screening.fullSize(number)};
        round->chosen = number;
    });
    showRound();
}

void ScreenWindow::save() {
    const QString folder = askForEmptyFolder(this, tr("Choose a Folder for the Results"), QStringLiteral("screening"));
    if (folder.isEmpty()) {
        return;
    }
    writeInBackground(
        this, tr("The results were not saved."),
        [folder, screening = m_round->screening, ranking = m_round->ranking] {
            ScreeningFolder(folder).write(screening, ranking);
        },
        [this, folder, round = m_round] {
            round->saved = true;
            round->copy.reset();
            m_status->setText(tr("Saved in %1.").arg(folder));
        });
}

bool ScreenWindow::mayDropResults() {
    constexpr qint64 aMinute = 60'000;
    if (m_rounds.empty()) {
        return true;
    }
    const Round& last = *m_rounds.back();
    const bool tookTrouble = last.screening.source == Source::Mutations || last.milliseconds > aMinute;
    if (last.saved || !tookTrouble ||
        QMessageBox::question(parentWidget(), tr("Unsaved Results"),
                              tr("The last screening is not saved. Drop its results? Cancel shows them again."),
                              QMessageBox::Discard | QMessageBox::Cancel,
                              QMessageBox::Cancel) == QMessageBox::Discard) {
        return true;
    }
    show();
    raise();
    return false;
}

void ScreenWindow::showRound() {
    m_gallery->display(m_round);
    Chart chart = scatterOf(*m_round);
    chart.xRange = m_scatter->chart().xRange;
    m_scatter->setChart(chart);
    refreshControls();
}

void ScreenWindow::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    showFrame();
}

void ScreenWindow::showFrame() {
    const std::shared_ptr<const Frame>& frame = m_session.frame();
    if (frame && isVisible() && !isMinimized()) {
        const Preset& preset = m_session.document().preset();
        m_world->setScene(particles::sceneOf(*frame, preset));
        m_playing->setText(tr("%1, step %L2").arg(excerpt(shownText(preset.name))).arg(frame->step));
    }
}

void ScreenWindow::refreshControls() {
    const std::size_t finished = m_round ? m_round->ranking.placings.size() : 0;
    m_start->setText(m_bar->isBusy() ? tr("Cancel") : tr("Start"));
    m_breed->setEnabled(!m_bar->isBusy());
    m_back->setEnabled(m_roundList->currentIndex() > 0);
    m_roundList->setEnabled(m_round != nullptr);
    for (QPushButton* button : std::as_const(m_needResults)) {
        button->setEnabled(finished > 0 && !m_search.isBusy());
    }
    if (m_round) {
        const QString count = tr("%L1 of %L2 tables, in %L3 s.")
                                  .arg(finished)
                                  .arg(m_round->screening.size())
                                  .arg(static_cast<double>(m_round->milliseconds) / 1000, 0, 'f', 1);
        m_status->setText((QStringList{count} + m_round->ranking.warnings).join(u' '));
    }
}

} // namespace lifebench::screening
