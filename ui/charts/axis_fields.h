#pragma once

#include "ui/charts/figure/extent.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QLineEdit;

namespace lifebench {

/// Edits the range and the scale of an axis for export. What the user leaves alone stays as each chart has it.
class AxisFields : public QWidget {
    Q_OBJECT
public:
    AxisFields(const QString& name, std::optional<Range> range, Scale scale);

    [[nodiscard]] Scale scaleFor(Scale own) const;

    /// An empty field takes its end from `values`. Throws InputError if the range makes no sense.
    [[nodiscard]] std::optional<Range> rangeFor(std::optional<Range> own, const charts::Extent& values) const;

Q_SIGNALS:
    void changed();

private:
    std::array<QLineEdit*, 2> m_ends;
    QCheckBox* m_logarithmic;
    bool m_rangeWasEdited = false;
    bool m_scaleWasEdited = false;
};

} // namespace lifebench
