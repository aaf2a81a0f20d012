#pragma once

#include "core/support/interrupt.h"

#include <QString>

#include <functional>
#include <memory>

class QWidget;

namespace lifebench {

/// Runs `work` on another thread, and then `done` on this one with the message of whatever `work` threw.
/// After half a second a dialog says `activity` and offers to cancel, in which case `done` is never called.
/// `interrupt` is then raised, as it is when the parent goes.
void runInBackground(QWidget* parent, const QString& activity, std::function<void()> work,
                     std::function<void(const QString& error)> done, const std::shared_ptr<Interrupt>& interrupt = {});

} // namespace lifebench
