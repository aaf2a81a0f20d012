#pragma once

#include <QString>

class QLabel;
class QToolButton;
class QWidget;

namespace lifebench {

/// A compact button that a click does not take the focus to, so Space goes on pausing.
QToolButton* textButton(const QString& text, const QString& help);

/// The same with a cross for its face.
QToolButton* removeButton(const QString& help);

/// A label, hidden at first, that points out a fault where it was made.
QLabel* problemLabel(QWidget* parent);

} // namespace lifebench
