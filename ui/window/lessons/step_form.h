#pragma once

#include "core/run/lesson.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QMenu;

namespace lifebench {

class Document;
class NumberBox;

/// The fields of one step of a lesson.
class StepForm : public QWidget {
    Q_OBJECT
public:
    /// An edit can be taken from what the user has done to `world`.
    explicit StepForm(const Document& world);

    /// `before` has the settings that the steps before it lead to.
    void setStep(const LessonStep& step, const Preset& before);
    /// Throws InputError if the edit cannot be read.
    [[nodiscard]] LessonStep step() const;

Q_SIGNALS:
    void edited();

private:
    void takeChanges();
    void chooseTwin();
    void offerChoices(const Preset& settings);
    void offerNames(QMenu& menu);
    [[nodiscard]] Preset settings() const;

    const Document& m_world;
    Preset m_before;
    QString m_storedCaption; ///< A built-in's stays English unless it is changed.
    QPlainTextEdit* m_caption;
    QCheckBox* m_restarts;
    QPlainTextEdit* m_set;
    QComboBox* m_press;
    QLineEdit* m_twin;
    NumberBox* m_run;
    QList<QComboBox*> m_sliders;
    QComboBox* m_chart;
    QLineEdit* m_expect;
};

} // namespace lifebench
