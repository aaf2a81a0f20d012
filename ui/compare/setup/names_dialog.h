#pragma once

#include "core/lab/experiment/experiment.h"

#include <QDialog>
#include <QHash>

class QLabel;
class QLineEdit;

namespace lifebench::lab {

/// The names that the user has given to levels, by the factor's key and the level's label.
using LevelNames = QHash<std::pair<QString, QString>, QString>;

LevelNames namesIn(const Experiment& experiment);
Experiment withNames(Experiment experiment, const LevelNames& names);

/// Edits what the levels of an experiment are called in figures, tables and the verdict.
class NamesDialog : public QDialog {
    Q_OBJECT
public:
    NamesDialog(const Experiment& experiment, QWidget* parent);

    /// An empty name stands for the usual one.
    [[nodiscard]] LevelNames names() const;

    void accept() override;

private:
    struct Field {
        LevelNames::key_type level;
        QLineEdit* editor;
    };

    QList<Field> m_fields;
    QLabel* m_problem;
};

} // namespace lifebench::lab
