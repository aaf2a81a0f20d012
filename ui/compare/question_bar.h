#pragma once

#include "core/lab/verdict/findings.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace lifebench::lab {

/// What is asked of an experiment's runs. Changing it needs no new ones.
class QuestionBar : public QWidget {
    Q_OBJECT
public:
    QuestionBar();

    /// For another study.
    void setQuestion(const Study& study, const Question& question);

    /// Takes what only an analysis tells: the groups, and whether the runs know an optimum. `question` is the latest.
    void follow(const Findings& findings, const Question& question);

Q_SIGNALS:
    void asked(const lifebench::lab::Question& question);
    void targetWanted(const QString& request);

private:
    void askForTarget();
    void takeTarget();
    void showQuestion();
    void submit();

    Question m_question;
    bool m_hasOptimum = false;
    bool m_awaitsTarget = false; ///< Times are wanted, and will be compared once there is something to time.
    double m_suggestedTarget = 0;
    QStringList m_groups;
    QComboBox* m_metric;
    QComboBox* m_outcome;
    QLineEdit* m_target;
    QComboBox* m_control;
};

} // namespace lifebench::lab
