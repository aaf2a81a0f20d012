#pragma once

#include "core/parameters/parameters.h"

#include <QScrollArea>

class QLabel;

namespace lifebench::screening {

/// An editor for each option of a screening. It refuses a value that contradicts the others.
class OptionForm : public QScrollArea {
    Q_OBJECT
public:
    OptionForm();

    [[nodiscard]] const Parameters& options() const { return m_options; }

Q_SIGNALS:
    /// An option that needs no new runs was changed.
    void rankingChanged();

private:
    Parameters m_options;
    QLabel* m_problem;
};

} // namespace lifebench::screening
