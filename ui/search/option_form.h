#pragma once

#include "core/parameters/changes.h"

#include <QScrollArea>

class QLabel;

namespace lifebench::search {

/// An editor for each option of a screening or an atlas. It refuses a value that contradicts the others.
class OptionForm : public QScrollArea {
    Q_OBJECT
public:
    explicit OptionForm(const ParameterTable& table);

    /// The options that lead, and any complaint. They are not in this widget: the caller gives them a place.
    [[nodiscard]] QWidget* leadingRows() const { return m_leading; }
    [[nodiscard]] const Parameters& options() const { return m_options; }

Q_SIGNALS:
    /// An option that needs no new runs was changed.
    void liveOptionChanged();

private:
    QWidget* createEditor(const ParameterSpec& spec);
    void complain(const QString& message);

    const ParameterTable& m_table;
    Parameters m_options;
    QWidget* m_leading = new QWidget;
    QLabel* m_problem;
};

} // namespace lifebench::search
