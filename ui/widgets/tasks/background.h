#pragma once

#include "ui/widgets/tasks/task.h"

class QWidget;

namespace lifebench {

/// Shows a task's error under `failure`. Work that keeps failing in the same way says so once.
Task::OnError shownAs(const QString& failure, QWidget* parent = nullptr);

/// A task for one piece of work, which it does not outlast. After half a second a dialog says `activity` and offers
/// to cancel.
Task& taskWithDialog(QWidget* parent, const QString& activity, Task::OnError onError);

inline Task& taskWithDialog(QWidget* parent, const QString& activity, const QString& failure) {
    return taskWithDialog(parent, activity, shownAs(failure, parent));
}

/// For writing, which cannot be taken back, and so offers no Cancel. What `work` throws is shown under `failure`, even
/// if the parent has gone meanwhile. Otherwise `onSuccess` is called, if the parent is still there.
void writeInBackground(QWidget* parent, const QString& failure, std::function<void()> work,
                       std::function<void()> onSuccess);

} // namespace lifebench
