#include "ui/compare/setup/design_editor.h"

#include "core/lab/experiment/grounds.h"
#include "ui/compare/setup/arms_editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"

#include <QEvent>
#include <QLabel>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench::lab {
namespace {

/// Whether a FactorEditor can show it: whole tables, unset values and a choice that comes twice need the list of arms.
bool suitsFactorEditor(const Factor& factor) {
    return !factor.key.isEmpty() && std::all_of(factor.levels.begin(), factor.levels.end(), [](const Level& level) {
        const Value& value = level.changes.front().value;
        const bool isOption = std::holds_alternative<QString>(value) || std::holds_alternative<bool>(value);
        return (std::holds_alternative<double>(value) &&
                (!level.changes.front().isCell() || level.changes.front().column >= 0)) ||
               (isOption && level.label == valueToText(value));
    });
}

/// Other landscapes of the kind that is tested so far, or else rough ground.
Factor nextTestOf(Preset world, const std::vector<Factor>& tests) {
    for (const Factor& test : tests) {
        if (const Change& first = test.levels.front().changes.front(); !first.isCell()) {
            world.parameters.set(first.key, first.value);
        }
    }
    Changes values;
    if (const QString key = landscapeKeyOf(world); !key.isEmpty()) {
        for (const double beyond : {1, 2, 3, 4, 5}) {
            values.push_back({key, world.parameters.real(key) + beyond});
        }
    } else if (world.parameters.declares("terrain_kind")) {
        values.push_back({"terrain_kind", QString("rough")});
    }
    return Factor::of(values);
}

} // namespace

DesignEditor::DesignEditor(const Preset& world, const std::vector<Factor>& factors, Subject subject)
    : m_world(world), m_cardColumn(new QVBoxLayout),
      m_addArms(textButton(tr("List the Arms Freely"),
                           tr("Turn what is compared into a list of arms, each with any settings of its own."))) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QToolButton* addFactor = textButton(
        tr("+ Parameter"),
        subject == Subject::Tests
            ? tr("Test under other values of a parameter. Every combination is one test.")
            : tr("Vary one more parameter. Every combination becomes an arm, and the first one is what is compared."));
    auto* adders = new QHBoxLayout;
    adders->addWidget(addFactor);
    adders->addWidget(m_addArms);
    adders->addStretch();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(4, 4, 4, 4);
    if (subject == Subject::Tests) {
        auto* hint = new QLabel(tr("Each run's champion is scored again on ground that it was not bred on."));
        hint->setWordWrap(true);
        column->addWidget(hint);
        m_addArms->hide();
    }
    column->addLayout(m_cardColumn);
    column->addLayout(adders);
    column->addStretch();
    setWidget(page);
    for (const Factor& factor : factors) {
        addCard(suitsFactorEditor(factor) ? static_cast<FactorCard*>(new FactorEditor(world, factor))
                                          : new ArmsEditor(world, factor),
                false);
    }
    connect(addFactor, &QToolButton::clicked, this, [this, subject] {
        addCard(new FactorEditor(m_world, subject == Subject::Tests ? nextTestOf(m_world, soundFactors()) : Factor()),
                false);
        QTimer::singleShot(50, m_addArms, [this] { ensureWidgetVisible(m_addArms); }); // Once it is laid out.
    });
    connect(m_addArms, &QToolButton::clicked, this, &DesignEditor::listArms);
}

QSize DesignEditor::minimumSizeHint() const {
    const int widest = 28 * fontMetrics().height(); // A long name of the user's must not push the results aside.
    return {std::min(widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), widest),
            QScrollArea::minimumSizeHint().height()};
}

bool DesignEditor::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        updateGeometry();
    }
    return QScrollArea::event(event);
}

/// What is being compared becomes the list, to be edited from there.
void DesignEditor::listArms() {
    Factor arms;
    if (!m_cards.isEmpty()) {
        attempt(this, tr("Its values were not taken over."), [&] { arms = m_cards.front()->factor(); });
        delete m_cards.takeFirst();
    }
    for (Level& arm : arms.levels) {
        arm.label.clear();
    }
    addCard(new ArmsEditor(m_world, arms), true);
}

void DesignEditor::addCard(FactorCard* card, bool first) {
    m_cards.insert(first ? 0 : m_cards.size(), card);
    m_cardColumn->insertWidget(first ? 0 : -1, card);
    connect(card, &FactorCard::changed, this, &DesignEditor::changed);
    connect(card, &FactorCard::removalWanted, this, [this, card] {
        m_cards.removeOne(card);
        card->hide();
        card->deleteLater();
        followCards();
    });
    followCards();
}

void DesignEditor::followCards() {
    m_addArms->setEnabled(std::none_of(m_cards.begin(), m_cards.end(), [](const FactorCard* card) {
        return qobject_cast<const ArmsEditor*>(card) != nullptr;
    }));
    Q_EMIT changed();
}

std::vector<Factor> DesignEditor::factors() const {
    std::vector<Factor> factors;
    for (const FactorCard* card : m_cards) {
        factors.push_back(card->factor());
    }
    // A file holds a list of arms and one of panels, and holds them first.
    const auto isList = [](const Factor& factor) { return factor.key.isEmpty() && !factor.levels.empty(); };
    std::stable_partition(factors.begin(), factors.end(), isList);
    if (std::count_if(factors.begin(), factors.end(), isList) > 2) {
        throw InputError(tr("there can be only one list of arms, and one of panels"));
    }
    return factors;
}

std::vector<Factor> DesignEditor::soundFactors() const {
    std::vector<Factor> factors;
    for (const FactorCard* card : m_cards) {
        try {
            factors.push_back(card->factor());
        } catch (const InputError&) {
            continue;
        }
    }
    std::erase_if(factors, [](const Factor& factor) { return factor.levels.empty(); });
    return factors;
}

} // namespace lifebench::lab
