#pragma once

#include <QString>

class QLabel;
class QToolButton;
class QWidget;

namespace lifebench {

struct ParameterSpec;

/// A compact button that a click does not take the focus to, so Space goes on pausing.
QToolButton* textButton(const QString& text, const QString& help);

/// The same with a cross for its face.
QToolButton* removeButton(const QString& help);

/// A bold line that heads a group in a form.
QLabel* headingLabel(const QString& text);

/// "Radius (px)".
QString labelWithUnit(const ParameterSpec& spec);

/// A label, hidden at first, that points out a fault where it was made.
QLabel* problemLabel(QWidget* parent);

} // namespace lifebench
