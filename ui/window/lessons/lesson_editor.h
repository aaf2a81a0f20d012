#pragma once

#include "core/run/lesson.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace lifebench {

class LessonGuide;
class StepForm;
class TaskBar;

/// Writes a lesson for the open world, which stays in reach meanwhile. The lesson begins with the settings that the
/// world had when this was opened, or with those of the lesson that it already had.
class LessonEditor : public QDialog {
    Q_OBJECT
public:
    /// Opens one, or raises the one that is open.
    static void showFor(LessonGuide& guide, QWidget* parent);

    /// Opens the lesson in the window, at its start.
    void accept() override;
    /// Asks first if work would be lost.
    void reject() override;

private:
    LessonEditor(LessonGuide& guide, QWidget* parent);

    QLayout* createStepList();
    /// False, with the fault shown, if the form holds something that cannot be read.
    bool storeStep();
    void showStep(std::size_t index);
    void rearrange(const std::function<std::size_t()>& change);
    void showFault(const QString& message);
    /// Empty, with the step at fault shown, unless all can be taken.
    std::optional<Preset> written();
    void check();
    void save();

    LessonGuide& m_guide;
    Preset m_start;
    std::vector<LessonStep> m_steps;
    std::size_t m_shown = 0;
    bool m_isModified = false;
    QLineEdit* m_name;
    QListWidget* m_list;
    StepForm* m_form;
    QLabel* m_problem;
    QLabel* m_report;
    TaskBar* m_checking;
    std::shared_ptr<QStringList> m_failures; ///< Of the check that is under way.
};

} // namespace lifebench
