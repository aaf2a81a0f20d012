#pragma once

#include "core/lab/findings.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace lifebench::lab {

/// What is asked of an experiment's runs. Changing it needs no new ones.
class QuestionBar : public QWidget {
    Q_OBJECT
public:
    /// `suggestTarget` is called when times are wanted and there is nothing yet to time.
    explicit QuestionBar(std::function<double()> suggestTarget);

    void setQuestion(const Experiment& experiment, const Question& question);

Q_SIGNALS:
    void asked(const lifebench::lab::Question& question);

private:
    void takeTarget();
    void showQuestion();
    void submit();

    std::function<double()> m_suggestTarget;
    Question m_question;
    bool m_hasOptimum = false;
    QComboBox* m_metric;
    QComboBox* m_outcome;
    QLineEdit* m_target;
    QComboBox* m_control;
};

} // namespace lifebench::lab
