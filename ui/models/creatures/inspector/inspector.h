#pragma once

#include "ui/models/creatures/inspector/inspection.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QTabWidget;
class QTextBrowser;
class QToolButton;

namespace lifebench {
class NumberBox;
class Session;
} // namespace lifebench

namespace lifebench::creatures {

class FootfallDiagram;
class TimingDiagram;

/// The genome dock: a blueprint, a timing diagram and tables of one body, and what can be done with it.
class Inspector : public QWidget {
    Q_OBJECT
public:
    /// `edit` gets a button.
    Inspector(Session& session, Inspection& inspection, QAction& edit);

    /// Of the inspected body's replay. Unset while others are replayed.
    void setTime(std::optional<double> seconds);

Q_SIGNALS:
    void tryWanted();
    void openWanted();

private:
    QWidget* createPeriod();
    QHBoxLayout* createEditRow();
    /// The first two of its buttons go at the end of `editRow`.
    QLayout* createActionRow(QHBoxLayout& editRow);
    void createTabs();
    void addJointInAGap();
    void inject();
    void showAncestor(std::int64_t id);
    void save();
    [[nodiscard]] const Lineage* lineage() const;
    void showProblem(const QString& message);
    void refresh();
    void followSelection();

    Session& m_session;
    Inspection& m_inspection;
    QLabel* m_title;
    QLabel* m_problem;
    QToolButton* m_backToDraft;
    TimingDiagram* m_timing;
    FootfallDiagram* m_footfalls;
    QTabWidget* m_tabs;
    QTextBrowser* m_gait;
    QTextBrowser* m_family;
    QTextBrowser* m_audit;
    NumberBox* m_period;
    QToolButton* m_addJoint = nullptr;
    QToolButton* m_remove = nullptr;
    QList<QToolButton*> m_needValidBody;
};

} // namespace lifebench::creatures
