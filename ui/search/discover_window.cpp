#include "ui/search/discover_window.h"

#include "core/formats/own/built_ins.h"
#include "core/lab/search/keys.h"
#include "core/lab/search/options.h"
#include "ui/document/session.h"
#include "ui/search/gallery.h"
#include "ui/search/map/atlas_figures.h"
#include "ui/search/option_form.h"
#include "ui/search/player.h"
#include "ui/search/round_exports.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/messages.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

namespace lifebench::search {

DiscoverWindow::DiscoverWindow(Session& session, Host host, const QString& autosaveFolder, QWidget* parent)
    : QWidget(parent, Qt::Window), m_host(std::move(host)), m_ways(new ChoiceBox),
      m_more(new Fold(tr("More Options"), tr("Show every option of the search."))),
      m_atlasForm(new OptionForm(atlasOptionTable(session.document().model()))),
      m_control(new QCheckBox(tr("Run the random control too"))), m_gallery(new Gallery), m_bar(new TaskBar),
      m_roundList(new QComboBox), m_status(new QLabel), m_search(*m_bar),
      m_player(new Player(session, m_search, *m_gallery, m_host.ownGenome)), m_autosave(autosaveFolder) {
    setWindowTitle(tr("Discover – Lifebench"));
    resize(QSize(1280, 740).boundedTo(QWidget::screen()->availableSize() - QSize(10, 40)));
    if (&session.document().model() == &screenedModel()) {
        m_screeningForm = new OptionForm(optionTable());
        m_ways->addItem(tr("The best of many tables"));
        connect(m_screeningForm, &OptionForm::liveOptionChanged, this, [this] {
            if (m_round && m_round->atlas() == nullptr) {
                m_search.rerank(m_round, m_screeningForm->options());
            }
        });
    }
    m_ways->addItem(tr("An atlas of every kind"));
    auto* row = new QHBoxLayout(this);
    row->addWidget(createControls());
    row->addLayout(createResults(), 7);
    row->addWidget(m_player, 4);

    connect(m_ways, &QComboBox::currentIndexChanged, this, &DiscoverWindow::showRound);
    connect(m_more, &Fold::toggled, this, &DiscoverWindow::showOptions);
    connect(m_atlasForm, &OptionForm::liveOptionChanged, this, &DiscoverWindow::refreshControls);
    connect(&m_search, &SearchRunner::changed, this, &DiscoverWindow::showRound);
    connect(&m_search, &SearchRunner::changed, &m_autosave, &RoundAutosave::follow);
    connect(&m_autosave, &RoundAutosave::failed, this, [this](const QString& message) {
        showError(this, tr("The results could not be autosaved, so save them yourself."), message);
    });
    connect(m_bar, &TaskBar::busyChanged, this, &DiscoverWindow::showRound);
    connect(m_bar, &TaskBar::failed, this,
            [this](const QString& message) { showError(this, tr("The search has stopped."), message); });
    connect(m_gallery, &Gallery::chosen, this, &DiscoverWindow::replay);
    connect(m_player, &Player::chosen, this, &DiscoverWindow::replay);
    connect(m_player, &Player::moreWanted, this, [this] { start(Method::Variations); });
    connect(m_roundList, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_round = m_rounds[static_cast<std::size_t>(index)];
        setWay(m_round->atlas() != nullptr ? Way::Atlas : Way::Screening);
        showRound();
    });
    showRound();
    m_start->setFocus();
}

QWidget* DiscoverWindow::createControls() {
    m_ways->setObjectName("way");
    describe(m_ways, tr("Look for"), tr("A ranked list of the best finds, or a map that keeps the best of each kind."));
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setObjectName("status");
    m_control->setChecked(true);
    describe(m_control, m_control->text(),
             tr("Puts as many random genomes into a second grid, which doubles the time."));
    m_start =
        pushButton(tr("Start"), tr("Begin a new round, or stop this one and keep what it has found."), this, [this] {
            if (m_bar->isBusy()) {
                m_bar->cancel();
            } else {
                start(makesAtlas() ? Method::Atlas : Method::Screening);
            }
        });
    m_start->setStyleSheet("font-weight: bold");
    m_goOn = pushButton(tr("Resume"), tr("Go on with the round on show."), this, [this] { goOn(); });
    m_save = pushButton(tr("Save Results…"), tr("Write a table, and a file for each find."), this, [this] {
        saveRound(this, m_round, [this](const QString& folder) { m_status->setText(tr("Saved in %1.").arg(folder)); });
    });
    m_export = pushButton(tr("Export"), tr("Save a picture of the results."), this, [] {});
    auto* exports = new QMenu(m_export);
    m_atlasExports = {exports->addAction(tr("Poster…"), this, [this] { exportPoster(this, *m_round->atlas()); }),
                      exports->addAction(tr("Heat Map…"), this, [this] { exportHeatMap(this, *m_round->atlas()); })};
    exports->addAction(tr("Chart…"), this, [this] { exportChartOf(this, *m_round, m_roundList->currentText()); });
    m_export->setMenu(exports);
    auto* side = new QWidget;
    side->setFixedWidth(22 * fontInfo().pixelSize());
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(headingLabel(m_screeningForm != nullptr ? tr("Look for") : m_ways->currentText()));
    column->addWidget(m_ways);
    if (m_screeningForm != nullptr) {
        column->addWidget(m_screeningForm->leadingRows());
    } else {
        m_ways->hide();
    }
    column->addWidget(m_atlasForm->leadingRows());
    column->addWidget(m_start);
    column->addWidget(m_more, 0, Qt::AlignLeft);
    column->addWidget(m_control);
    if (m_screeningForm != nullptr) {
        column->addWidget(m_screeningForm, 1);
    }
    column->addWidget(m_atlasForm, 1);
    column->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_status, m_bar, m_goOn}) {
        column->addWidget(widget);
    }
    return side;
}

QLayout* DiscoverWindow::createResults() {
    m_back = pushButton(tr("Back"), tr("Show the round before this one."), this,
                        [this] { m_roundList->setCurrentIndex(m_roundList->currentIndex() - 1); });
    describe(m_roundList, tr("Round"), tr("Show the results of any round."));
    m_roundList->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* grid = new QGridLayout;
    grid->addWidget(m_back, 0, 0);
    grid->addWidget(m_roundList, 0, 1);
    grid->addWidget(m_save, 0, 2);
    grid->addWidget(m_export, 0, 3);
    grid->addWidget(m_gallery, 1, 0, 1, 4);
    grid->setColumnStretch(1, 1);
    return grid;
}

void DiscoverWindow::setWay(Way way) {
    m_ways->setCurrentIndex(way == Way::Screening ? 0 : m_ways->count() - 1);
}

bool DiscoverWindow::makesAtlas() const {
    return m_ways->currentIndex() == m_ways->count() - 1;
}

void DiscoverWindow::start(Method method) {
    attempt(this, tr("The search was not started."), [&] {
        SearchPlan plan{m_player->fullWorld(), {}, method};
        plan.options = (plan.hasGrid() ? m_atlasForm : m_screeningForm)->options();
        // The seed decides the genomes, and who starts again wants others.
        while (std::ranges::any_of(m_rounds, [&](const std::shared_ptr<Round>& earlier) {
            return earlier->search().plan().hasGrid() == plan.hasGrid() && earlier->world().seed == plan.world.seed;
        })) {
            plan.world.seed = (plan.world.seed + 1) % maxSeed;
        }
        const auto round = std::make_shared<Round>(Round{{Search::of(plan)}});
        if (plan.hasGrid() && m_control->isChecked()) {
            round->searches.push_back(Search::of({plan.world, plan.options, Method::Control}));
        }
        list(round);
        goOn();
    });
}

std::int64_t DiscoverWindow::nextBudget() const {
    const std::int64_t done = std::min(m_round->search().evaluations(), m_round->searches.back()->evaluations());
    if (const RankedList* list = m_round->list()) { // Once it has been stopped, it only confirms what it has.
        return done > 0 ? done : list->plan().options.integer(keys::candidates);
    }
    const std::int64_t wanted = m_atlasForm->options().integer(keys::evaluations);
    return (done / wanted + 1) * wanted;
}

void DiscoverWindow::goOn() {
    m_start->setFocus(); // It is about to say Cancel.
    m_search.goOn(m_round, nextBudget());
}

void DiscoverWindow::restore(const std::shared_ptr<Round>& round) {
    list(round);
    if (round->atlas() == nullptr) {
        m_search.rerank(round, round->search().plan().options);
    }
}

void DiscoverWindow::list(const std::shared_ptr<Round>& round) {
    m_rounds.push_back(round);
    QString name = round->search().plan().method == Method::Screening
                       ? tr("random tables")
                       : tr("like “%1”").arg(excerpt(shownText(round->world().name)));
    if (round->atlas() != nullptr) {
        name = atlasTitle(round->atlas()->plan());
    }
    m_roundList->addItem(tr("Round %1: %2").arg(QString::number(m_rounds.size()), name));
    m_roundList->setCurrentIndex(m_roundList->count() - 1);
}

void DiscoverWindow::replay(std::size_t number) {
    attempt(this, tr("It was not opened."), [&] {
        const Specimen specimen = m_round->search().specimenOf(number);
        m_host.open(specimen);
        if (!specimen.preset.model->info().hasGenomeFiles()) {
            m_player->noteOpened(specimen.preset, m_round->world());
        }
        m_round->chosen = number;
    });
    showRound();
}

bool DiscoverWindow::mayDropResults() {
    constexpr qint64 aMinute = 60'000;
    const auto lost = std::ranges::find_if(m_rounds, [this](const std::shared_ptr<Round>& round) {
        const bool tookTrouble = round->search().isSteered() || round->milliseconds > aMinute;
        return !round->saved && tookTrouble && (round == m_rounds.back() || round->atlas() != nullptr);
    });
    if (lost == m_rounds.end() ||
        QMessageBox::question(parentWidget(), tr("Unsaved Results"),
                              tr("The results of a search are not saved. Drop them? Cancel shows them again."),
                              QMessageBox::Discard | QMessageBox::Cancel,
                              QMessageBox::Cancel) == QMessageBox::Discard) {
        return true;
    }
    m_roundList->setCurrentIndex(static_cast<int>(lost - m_rounds.begin()));
    show();
    raise();
    return false;
}

void DiscoverWindow::showOptions() {
    for (OptionForm* form : {m_screeningForm, m_atlasForm}) {
        if (form != nullptr) {
            const bool isChosen = (form == m_atlasForm) == makesAtlas();
            form->leadingRows()->setVisible(isChosen);
            form->setVisible(isChosen && m_more->isChecked());
        }
    }
    m_control->setVisible(makesAtlas() && m_more->isChecked());
}

void DiscoverWindow::showRound() {
    showOptions();
    m_gallery->setInvitation(
        makesAtlas() ? tr("Choose two axes and press Start. Each cell of the map keeps the best of its kind, and "
                          "the cells are bred from each other.")
                     : tr("Press Start to try many rule tables in the world of the main window. The best appear "
                          "here, and a click replays one."));
    if (m_round) {
        m_gallery->display(m_round, m_search.running() == m_round);
        m_status->setText(statusText());
    }
    m_player->display(m_round);
    refreshControls();
}

void DiscoverWindow::refreshControls() {
    const bool showsAtlas = m_round && m_round->atlas() != nullptr;
    const bool isAtRest = m_round && m_round->hasResults() && !m_search.isBusy();
    const QString stop = m_search.running() && m_search.running()->atlas() != nullptr ? tr("Pause") : tr("Cancel");
    m_start->setText(m_bar->isBusy() ? stop : tr("Start"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_back, m_roundList, m_save, m_export}) {
        widget->setVisible(m_round != nullptr);
    }
    m_back->setEnabled(m_roundList->currentIndex() > 0);
    m_save->setEnabled(isAtRest);
    m_export->setEnabled(isAtRest);
    for (QAction* action : std::as_const(m_atlasExports)) {
        action->setVisible(showsAtlas);
    }
    const bool awaitsConfirming = isAtRest && !showsAtlas && m_round->list()->plan().confirms() &&
                                  std::ranges::any_of(std::span(m_round->ranking.placings).first(m_round->ranking.kept),
                                                      [](const Placing& placing) { return !placing.candidate.lasts; });
    m_goOn->setVisible(showsAtlas || awaitsConfirming);
    m_goOn->setEnabled(!m_search.isBusy());
    m_goOn->setText(showsAtlas ? tr("Go On to %L1").arg(nextBudget()) : tr("Confirm the Finalists"));
}

QString DiscoverWindow::statusText() const {
    if (const Atlas* atlas = m_round->atlas()) {
        return (QStringList{standingInWords(*atlas)} + m_round->notices).join(u' ');
    }
    const QString count = tr("%L1 of %L2 tables, in %L3 s.")
                              .arg(m_round->ranking.placings.size())
                              .arg(m_round->list()->plan().size())
                              .arg(static_cast<double>(m_round->milliseconds) / 1000, 0, 'f', 1);
    return (QStringList{count} + m_round->ranking.warnings).join(u' ');
}

} // namespace lifebench::search
