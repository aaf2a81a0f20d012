#pragma once

#include <QString>

#include <functional>

class QLabel;
class QObject;
class QPushButton;
class QToolButton;
class QWidget;

namespace lifebench {

struct Label;

/// A compact button that a click does not take the focus to, so Space goes on pausing.
QToolButton* textButton(const QString& text, const QString& help);

/// The same with a cross for its face.
QToolButton* removeButton(const QString& help);

/// A full-sized button that calls `work` for as long as `owner` lives.
QPushButton* pushButton(const QString& text, const QString& help, const QObject* owner,
                        const std::function<void()>& work);

/// A bold line that heads a group in a form.
QLabel* headingLabel(const QString& text);

/// "Radius (px)".
QString labelWithUnit(const Label& label, const Label& unit);

/// A label, hidden at first, that points out a fault where it was made.
QLabel* problemLabel(QWidget* parent);

} // namespace lifebench
