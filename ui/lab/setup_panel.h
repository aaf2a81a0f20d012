#pragma once

#include "core/lab/experiment.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;
class QVBoxLayout;

namespace lifebench {
class NumberBox;
}

namespace lifebench::lab {

class FactorCard;

/// Gives the settings of a model's world as they stand in the main window.
using PresetSource = std::function<Preset(const Model&)>;

/// Where an experiment is put together.
class SetupPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit SetupPanel(PresetSource source);

    void setExperiment(const Experiment& experiment);

    /// Throws InputError if it cannot be run.
    [[nodiscard]] Experiment experiment() const;

Q_SIGNALS:
    void changed();

private:
    void addCard(FactorCard* card, bool first);
    void listArms();
    void takeWorld(const Model& model);
    void refreshButtons();

    PresetSource m_source;
    Preset m_preset;
    QLineEdit* m_name;
    QComboBox* m_world;
    QVBoxLayout* m_cardColumn;
    QList<FactorCard*> m_cards;
    QToolButton* m_addArms;
    QComboBox* m_metric;
    NumberBox* m_repeats;
    NumberBox* m_budget;
    QComboBox* m_unit;
    QCheckBox* m_audit;
};

/// What the window opens on: two selection methods on flat ground.
Experiment firstExperiment();

} // namespace lifebench::lab
