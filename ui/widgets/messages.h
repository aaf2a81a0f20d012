#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace lifebench {

/// A tooltip that wraps, and shows `text` as it is even if it looks like HTML.
QString plainToolTip(const QString& text);

/// Gives a control its accessible name and its tooltip.
void describe(QWidget* widget, const QString& name, const QString& help);

/// Says what did not happen, and why. It does not block.
void showError(QWidget* parent, const QString& outcome, const QString& cause);

/// Runs `work`; if that throws an Error, shows it under `outcome` and returns false.
bool attempt(QWidget* parent, const QString& outcome, const std::function<void()>& work);

/// A short message beside the control that it concerns.
void pointOut(QWidget* widget, const QString& message);

/// Core's messages are written to follow a file's name. This makes a sentence of one.
QString asSentence(const QString& message);

} // namespace lifebench
