#pragma once

#include "core/support/interrupt.h"

#include <QString>

#include <functional>
#include <memory>

class QWidget;

namespace lifebench {

/// Runs `work`, and returns the message of whatever it threw.
QString errorOf(const std::function<void()>& work);

/// For reading and computing: runs `work` on another thread, and then `done` on this one with the message of whatever
/// `work` threw. After half a second a dialog says `activity` and offers to cancel, in which case `done` is never
/// called. `interrupt` is then raised, as it is when the parent goes.
void runInBackground(QWidget* parent, const QString& activity, std::function<void()> work,
                     std::function<void(const QString& error)> done, const std::shared_ptr<Interrupt>& interrupt = {});

/// For writing, which cannot be taken back, and so offers no Cancel. What `work` throws is shown under `failure`, even
/// if the parent has gone meanwhile. Otherwise `onSuccess` is called, if the parent is still there.
void writeInBackground(QWidget* parent, const QString& failure, std::function<void()> work,
                       std::function<void()> onSuccess);

} // namespace lifebench
