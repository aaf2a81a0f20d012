#pragma once

#include <QToolButton>

namespace lifebench {

/// A button that shows and hides the controls that few users need. They are hidden at first.
class Fold : public QToolButton {
    Q_OBJECT
public:
    Fold(const QString& text, const QString& help);

    /// From now on only this button may show or hide the widget, which must be in a layout by the time it is shown.
    void add(QWidget* widget);

    /// A pinned fold is open, and needs no button.
    void setPinned(bool pinned);
};

} // namespace lifebench
