#pragma once

#include "ui/compare/setup/names_dialog.h"
#include "ui/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace lifebench {
class NumberBox;
class ParameterForm;
} // namespace lifebench

namespace lifebench::lab {

class DesignEditor;
class FairnessTicks;

/// Gives the settings of a model's world as they stand in the main window.
using PresetSource = std::function<Preset(const Model&)>;

/// The form in which an experiment is put together.
class SetupPanel : public QWidget {
    Q_OBJECT
public:
    SetupPanel(PresetSource source, const Experiment& first);
    ~SetupPanel() override;

    void setExperiment(const Experiment& experiment);

    /// The same kind of world keeps what was set up; another starts from a study of its own.
    void takeWorld(const Preset& world);

    // These are chosen beside the results, and only carried by the form.
    void setMetric(const QString& metric, bool keepsSteering);
    void addNames(const LevelNames& names) { m_names.insert(names); }

    /// Throws InputError if it cannot be run.
    [[nodiscard]] Experiment experiment() const;

    /// As much of the form as makes sense, unchecked.
    [[nodiscard]] Experiment draft() const;

    /// Leaves the form to be looked at, but not changed.
    void setLocked(bool locked);

Q_SIGNALS:
    void changed();

private:
    void arrange();
    void showBudget(const Experiment& experiment);
    void followWorld(const Preset& before);
    void refreshFixed();

    PresetSource m_source;
    Document m_world;
    QString m_metric;
    QString m_steeringMetric;
    LevelNames m_names;
    QJsonArray m_founders;
    QLineEdit* m_name;
    QComboBox* m_model;
    QLabel* m_unusual;
    QTabWidget* m_tabs;
    DesignEditor* m_design = nullptr;
    ParameterForm* m_fixed = nullptr;
    DesignEditor* m_tests = nullptr;
    NumberBox* m_repeats;
    NumberBox* m_seed;
    NumberBox* m_budget;
    QComboBox* m_unit;
    QCheckBox* m_audit;
    FairnessTicks* m_fairness;
};

} // namespace lifebench::lab
