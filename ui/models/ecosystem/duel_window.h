#pragma once

#include "core/lab/duel/duel.h"
#include "ui/models/ecosystem/specimen.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace lifebench {
class ChartView;
class NumberBox;
class Session;
class TaskBar;
} // namespace lifebench

namespace lifebench::ecosystem {

/// Sets the living against an earlier moment of their run, the specimen, or the population of a file.
class DuelWindow : public QDialog {
    Q_OBJECT
public:
    DuelWindow(Session& session, Specimen& specimen, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Opponent : std::uint8_t { EarlierMoment, Editor, File };

    struct Outcome {
        QString first;
        QString second;
        std::optional<lab::DuelResult> result{};
    };

    NumberBox* addNumber(const QString& name, const QString& help, Step minimum, Step maximum, Step value);
    void begin();
    void fight(const RunRecord& record, const QString& path);
    void showOutcome();
    void refresh();

    Session& m_session;
    Specimen& m_specimen;
    QFormLayout* m_form;
    QComboBox* m_opponent;
    NumberBox* m_earlier = nullptr;
    NumberBox* m_repeats = nullptr;
    NumberBox* m_steps = nullptr;
    QCheckBox* m_control;
    QPushButton* m_start = nullptr;
    QPushButton* m_export = nullptr;
    TaskBar* m_bar;
    QLabel* m_verdict;
    ChartView* m_chart;
    std::shared_ptr<Outcome> m_outcome; ///< The duel's thread fills in its result.
};

} // namespace lifebench::ecosystem
